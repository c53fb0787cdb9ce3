use carom_geometry::prelude::*;

/// Maps the world to the window: `window = world * scale + offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Window pixels to one unit of the world.
    pub scale: f32,
    /// Where the world's origin lies in the window, in pixels.
    pub offset: Vec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { scale: 1.0, offset: Vec2::ZERO }
    }
}

impl Camera {
    /// The camera that shows all of `view`, as large as it fits, in the middle of `area`.
    pub fn fitting(view: Aabb, area: Aabb) -> Self {
        let scale = (area.size() / view.size()).min_element();
        Self { scale, offset: area.center() - view.center() * scale }
    }

    // ANCHOR: camera
    /// The window pixel that shows a point of the world.
    #[inline]
    pub fn to_window(&self, world: Vec2) -> Vec2 {
        world * self.scale + self.offset
    }

    /// The point of the world under a window pixel.
    #[inline]
    pub fn to_world(&self, window: Vec2) -> Vec2 {
        (window - self.offset) / self.scale
    }
    // ANCHOR_END: camera

    pub(crate) fn box_to_window(&self, world: Aabb) -> Aabb {
        Aabb { min: self.to_window(world.min), max: self.to_window(world.max) }
    }

    /// The camera that applies `inner` first and then this one.
    pub(crate) fn after(&self, inner: Self) -> Self {
        Self { scale: self.scale * inner.scale, offset: self.to_window(inner.offset) }
    }
}
