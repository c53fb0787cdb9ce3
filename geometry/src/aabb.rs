use glam::Vec2;

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb {
    /// The corner with the least x and y.
    pub min: Vec2,
    /// The corner with the greatest x and y.
    pub max: Vec2,
}

impl Aabb {
    /// The box between two opposite corners, given in either order.
    pub fn new(corner: impl Into<Vec2>, opposite_corner: impl Into<Vec2>) -> Self {
        let (a, b) = (corner.into(), opposite_corner.into());
        Self { min: a.min(b), max: a.max(b) }
    }

    /// Whether the boxes overlap or touch.
    #[inline]
    pub fn intersects(&self, other: &Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }
}
