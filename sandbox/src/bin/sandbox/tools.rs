//! What the pointer does to the world.

use carom_dynamics::prelude::*;
use carom_sandbox::prelude::*;

use crate::Viewer;
use crate::shapes::{Kind, wall};
use crate::stage::Stage;

/// In points, so that they look the same at any zoom.
const DROPPED_REACH: f32 = 16.0;
const WALL_THICKNESS: f32 = 8.0;
const ERASER_RADIUS: f32 = 12.0;
const PICKING_RADIUS: f32 = 5.0;

/// A click may drop a body onto this many others. Pouring waits for a free spot.
const MOST_OVERLAPS_OF_A_CLICK: usize = 12;
/// The hardest that a hand pulls, in px/s². Any harder, and it would crush what is in the way.
const STRONGEST_PULL: f32 = 15_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tool {
    Grab,
    Drop(Kind),
    Wall,
    Erase,
}

pub(crate) const TOOLS: [(&str, Tool); 7] = [
    ("Grab", Tool::Grab),
    ("Wall", Tool::Wall),
    ("Erase", Tool::Erase),
    ("Circle", Tool::Drop(Kind::Circle)),
    ("Box", Tool::Drop(Kind::Box)),
    ("Capsule", Tool::Drop(Kind::Capsule)),
    ("Polygon", Tool::Drop(Kind::Polygon)),
];

impl Tool {
    pub(crate) fn hint(self) -> &'static str {
        match self {
            Self::Grab => "Drag a body to throw it, or click it to see its numbers.",
            Self::Drop(_) => "Click to drop one, or hold to pour.",
            Self::Wall => "Drag to draw a wall.",
            Self::Erase => "Click or drag over bodies and walls to delete them.",
        }
    }
}

/// What the main button is doing, for as long as it is down.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Gesture {
    Holding(Grip),
    Panning,
    Pouring(Kind),
    Drawing { start: Vec2 },
    Erasing { last: Vec2 },
}

/// A hold on one point of a body.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Grip {
    id: BodyId,
    /// In the body's own frame.
    anchor: Vec2,
    click: Vec2,
    /// A click only inspects, so there is no joint until the pointer leaves it.
    grab: Option<JointId>,
}

/// Carries out one frame of input.
pub(crate) fn apply(
    input: &Input,
    stage: &mut Stage,
    gesture: &mut Option<Gesture>,
    viewer: &mut Viewer,
) {
    for (key, (_, tool)) in ('1'..).zip(TOOLS) {
        if input.pressed(Key::Char(key)) {
            viewer.tool = tool;
        }
    }
    if input.pressed(Key::Delete) || input.pressed(Key::Backspace) {
        viewer.inspected.take().and_then(|id| stage.world.remove(id));
    }
    if let Some(click) = input.clicked() {
        end(gesture, &mut stage.world);
        *gesture = Some(begin(click, stage, viewer));
    }
    let point = viewer.view.point_size();
    match (gesture.as_mut(), input.pointer()) {
        (Some(Gesture::Drawing { start }), Some(end)) if input.released(Key::Mouse) => {
            stage.add(wall(*start, end, WALL_THICKNESS * point));
            *gesture = None;
        }
        (Some(_), _) if !input.held(Key::Mouse) => end(gesture, &mut stage.world),
        (Some(Gesture::Pouring(kind)), Some(pointer)) => {
            let body = kind.body(pointer, DROPPED_REACH * point, &mut stage.random);
            let is_click = input.clicked().is_some();
            stage.add_if_room(body, if is_click { MOST_OVERLAPS_OF_A_CLICK } else { 0 });
        }
        (Some(Gesture::Erasing { last }), Some(pointer)) => {
            // All the way from the last frame, or a quick stroke would skip things.
            let stroke = Capsule::new(*last, pointer, ERASER_RADIUS * point);
            for part in stage.world.overlapping(stroke, Filter::ALL) {
                stage.world.remove(part.id);
            }
            *last = pointer;
        }
        (Some(Gesture::Holding(grip)), Some(pointer))
            if grip.grab.is_some() || grip.click.distance(pointer) > PICKING_RADIUS * point =>
        {
            grip.pull(&mut stage.world, pointer);
            // A drag is a throw, and the numbers would only be in its way.
            viewer.inspected = None;
        }
        _ => {}
    }
}

fn begin(click: Vec2, stage: &Stage, viewer: &mut Viewer) -> Gesture {
    match viewer.tool {
        Tool::Drop(kind) => Gesture::Pouring(kind),
        Tool::Wall => Gesture::Drawing { start: click },
        Tool::Erase => Gesture::Erasing { last: click },
        Tool::Grab => {
            let world = &stage.world;
            let fingertip = Circle::new(click, PICKING_RADIUS * viewer.view.point_size());
            let distance = |id: &BodyId| world[*id].shape().closest_point(click).distance(click);
            let touched = world.overlapping(fingertip, Filter::ALL).into_iter().map(|it| it.id);
            viewer.inspected = touched.min_by(|a, b| distance(a).total_cmp(&distance(b)));
            viewer.inspected.filter(|&id| world[id].is_dynamic()).map_or(Gesture::Panning, |id| {
                let anchor = world[id].pose().inverse().apply(click);
                Gesture::Holding(Grip { id, anchor, click, grab: None })
            })
        }
    }
}

/// Ends the gesture, if there is one, and lets go of what it holds.
fn end(gesture: &mut Option<Gesture>, world: &mut World) {
    if let Some(Gesture::Holding(Grip { grab: Some(grab), .. })) = gesture.take() {
        world.remove_joint(grab);
    }
}

impl Grip {
    /// Has the held point head for `target`. A body that has been removed took its joint with it.
    fn pull(&mut self, world: &mut World, target: Vec2) {
        let Some(body) = world.get(self.id) else { return };
        let (point, strength) = (body.pose().apply(self.anchor), body.mass() * STRONGEST_PULL);
        let hand = Grab::new(self.id, point).with_strength(strength);
        let grab = *self.grab.get_or_insert_with(|| world.add_joint(hand));
        world.edit_joint(grab, |grab| grab.set_target(target));
    }
}

impl Gesture {
    pub(crate) fn draw(self, canvas: &mut Canvas, world: &World, pointer: Vec2) {
        match self {
            Self::Holding(Grip { id, anchor, .. }) => {
                if let Some(point) = world.get(id).map(|body| body.pose().apply(anchor)) {
                    canvas.line(point, pointer, 1.5, Color::INK);
                    canvas.dot(point, Color::INK);
                }
            }
            Self::Drawing { start } => canvas.line(start, pointer, WALL_THICKNESS, Color::MUTED),
            Self::Erasing { .. } => {
                let eraser = Circle::new(pointer, ERASER_RADIUS * canvas.point_size());
                canvas.outline(&eraser, Color::SALMON);
            }
            Self::Panning | Self::Pouring(_) => {}
        }
    }
}
