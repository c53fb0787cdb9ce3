use carom_geometry::prelude::*;

use crate::Input;

/// Lets the pointer pick up one of several shapes and carry it.
///
/// ```
/// # use carom_sandbox::prelude::*;
/// # fn input(drag: &mut Drag, circles: &mut [Circle], input: &Input) {
/// if let Some((index, offset)) = drag.update(input, circles) {
///     circles[index] = circles[index].translated(offset);
/// }
/// # }
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Drag {
    /// The shape in hand, and where the pointer was when it last moved it.
    grip: Option<(usize, Vec2)>,
    hovered: Option<usize>,
}

impl Drag {
    /// Follows the pointer for one frame. While a shape is in hand, gives its index and how far to
    /// move it. Where shapes overlap the smallest is picked, so that none can be lost behind another.
    pub fn update<S>(&mut self, input: &Input, shapes: &[S]) -> Option<(usize, Vec2)>
    where
        S: Clone + Into<Shape>,
    {
        let under = |point: Vec2| {
            let shapes = shapes.iter().map(|shape| shape.clone().into()).enumerate().rev();
            let hits = shapes.filter(|(_, shape): &(usize, Shape)| shape.contains(point));
            hits.min_by(|(_, a), (_, b)| a.area().total_cmp(&b.area())).map(|(index, _)| index)
        };
        if let Some(click) = input.clicked() {
            self.grip = under(click).map(|index| (index, click));
        }
        let grip = self.grip.take().filter(|&(index, _)| index < shapes.len());
        self.hovered = grip.map(|(index, _)| index).or_else(|| under(input.pointer()?));

        // The frame in which the button comes up still carries the shape the last of the way.
        let carrying = input.dragging().is_some();
        let (index, from) = grip.filter(|_| carrying || input.released(crate::Key::Mouse))?;
        let to = input.pointer()?;
        self.grip = carrying.then_some((index, to));
        Some((index, to - from))
    }

    /// The shape in hand.
    pub fn held(&self) -> Option<usize> {
        self.grip.map(|(index, _)| index)
    }

    /// The shape in hand, or else the one that a click would pick up.
    pub fn hovered(&self) -> Option<usize> {
        self.hovered
    }
}
