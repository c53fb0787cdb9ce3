//! What the queries return. All of it is in world space.

use glam::Vec2;

/// How two shapes that intersect can be parted.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Contact {
    /// A unit vector from the first shape to the second.
    pub normal: Vec2,
    /// Moving the second shape by `normal * depth` leaves the two touching. Never negative.
    pub depth: f32,
    /// Midway between the two surfaces, where they overlap most.
    pub point: Vec2,
}

impl Contact {
    /// The same contact with the shapes swapped.
    #[inline]
    #[must_use]
    pub fn flipped(self) -> Self {
        Self { normal: -self.normal, ..self }
    }
}

/// Where a ray or a moving shape meets an obstacle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hit {
    /// The share of the motion done by then, in `0..=1`.
    pub t: f32,
    /// The place on the obstacle.
    pub point: Vec2,
    /// The obstacle's outward unit normal. From inside, the way out of that convex shape or part.
    pub normal: Vec2,
    /// Whether the two overlapped before any motion. Then `t` is 0.
    pub started_inside: bool,
}

impl Hit {
    /// The same hit with the mover's outward normal in place of the obstacle's.
    #[inline]
    #[must_use]
    pub fn flipped(self) -> Self {
        Self { normal: -self.normal, ..self }
    }

    #[inline]
    pub(crate) fn outside(t: f32, point: Vec2, normal: Vec2) -> Self {
        Self { t, point, normal, started_inside: false }
    }

    /// For a mover that starts with this contact between itself and the obstacle.
    #[inline]
    pub(crate) fn inside(contact: Contact) -> Self {
        Self { t: 0.0, point: contact.point, normal: -contact.normal, started_inside: true }
    }
}

/// Where two convex shapes touch or nearly do, as a solver needs it: two points where edges lie
/// together, and otherwise one.
///
/// ```text
///        ┌───────┐ b
///        │       │        ↑ normal
///   ┌────•───────•────┐
///   └─────────────────┘ a
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manifold {
    /// A unit vector from the first shape to the second.
    pub normal: Vec2,
    points: [ManifoldPoint; 2],
    is_pair: bool,
}

/// One point of a [`Manifold`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ManifoldPoint {
    /// Midway between the two surfaces.
    pub point: Vec2,
    /// The gap between the surfaces along the normal: negative where they overlap.
    pub separation: f32,
    /// Stays the same while the same corners and edges touch, and differs between the two points.
    /// A solver uses it to find the impulse that it applied here in the last step.
    pub id: u32,
}

impl Manifold {
    /// One point or two.
    #[inline]
    pub fn points(&self) -> &[ManifoldPoint] {
        &self.points[..1 + usize::from(self.is_pair)]
    }

    #[inline]
    pub(crate) fn single(normal: Vec2, point: ManifoldPoint) -> Self {
        Self { normal, points: [point; 2], is_pair: false }
    }

    #[inline]
    pub(crate) fn pair(normal: Vec2, points: [ManifoldPoint; 2]) -> Self {
        Self { normal, points, is_pair: true }
    }

    pub(crate) fn least_separation(&self) -> f32 {
        self.points[0].separation.min(self.points[1].separation)
    }
}
