//! Where things are on the page.
//!
//! ```text
//! header ........................ views   subtitle
//! stage                                   panel
//! hint
//! transport ............................. clock
//! footer
//! ```

use carom_geometry::prelude::*;

pub(crate) const PAGE: Aabb = area(0.0, 0.0, 1200.0, 640.0);
/// A recording leaves out the transport and the footer, which nobody can use there.
pub(crate) const RECORDED_PAGE: Aabb = area(0.0, 0.0, 1200.0, 560.0);

pub(super) const HEADER: Aabb = area(20.0, 15.0, 1180.0, 47.0);
pub(crate) const STAGE: Aabb = area(20.0, 60.0, 845.0, 500.0);
pub(super) const HINT: Aabb = area(20.0, 508.0, 845.0, 548.0);
pub(super) const PANEL: Aabb = area(860.0, 60.0, 1180.0, 548.0);
pub(super) const TRANSPORT: Aabb = area(20.0, 562.0, 1180.0, 594.0);
pub(super) const FOOTER: Aabb = area(20.0, 604.0, 1180.0, 634.0);

pub(super) const CORNER_RADIUS: f32 = 6.0;

pub(super) const fn area(left: f32, top: f32, right: f32, bottom: f32) -> Aabb {
    Aabb { min: vec2(left, top), max: vec2(right, bottom) }
}

/// The middle of the left edge.
pub(super) fn left_of(area: Aabb) -> Vec2 {
    vec2(area.min.x, area.center().y)
}

/// The middle of the right edge.
pub(super) fn right_of(area: Aabb) -> Vec2 {
    vec2(area.max.x, area.center().y)
}

/// The part of `whole` that starts `down` from its top and is `height` high.
pub(super) fn strip(whole: Aabb, down: f32, height: f32) -> Aabb {
    area(whole.min.x, whole.min.y + down, whole.max.x, whole.min.y + down + height)
}

/// `whole` without `margin` at its left and its right.
pub(super) fn narrowed(whole: Aabb, margin: f32) -> Aabb {
    area(whole.min.x + margin, whole.min.y, whole.max.x - margin, whole.max.y)
}
