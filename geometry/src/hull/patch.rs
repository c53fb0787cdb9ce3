//! Where two hulls meet, once the normal between them is known.
//!
//! Each hull turns one edge towards the other. Seen along the normal the two edges share a
//! stretch, and its ends are the points of contact. Neither edge is a "reference" for the other, so
//! there is no choice to flip from one step to the next.
//!
//! ```text
//!            b ╲_____________╱
//!               ┊     ┊            ↑ normal
//!        _______•_____•
//!     a ╱              ╲
//! ```

use core::hint::select_unpredictable;

use glam::{Vec2, Vec4, Vec4Swizzles};

use super::Hull;
use crate::convex::Gap;
use crate::tolerance::{CORNER_REACH, SAME_DIRECTION, tolerance_at};
use crate::{Contact, Manifold, ManifoldPoint, math};

/// One edge must be this many times the other's length, squared, to count as longer. Equal edges
/// then never trade places through rounding.
const CLEARLY_LONGER: f32 = 1.03;

pub(super) struct Patch {
    face_a: usize,
    face_b: usize,
    /// The two ends of the shared stretch, on the surface of `b`.
    points: [Vec2; 2],
    /// How much wider the gap is at each end than at the narrower. One of the two is 0.
    rises: Vec2,
    /// Where the edges' ends lie along the stretch: a's two, then b's two.
    along: Vec4,
    /// Where the stretch's own ends lie.
    ends: Vec2,
    /// That of the two edges, which can be less than that of the whole hulls.
    tolerance: f32,
}

impl Patch {
    /// With `a` moved by `shift`.
    #[inline(always)]
    pub(super) fn new(a: &Hull<'_>, shift: Vec2, b: &Hull<'_>, normal: Vec2) -> Self {
        let (face_a, face_b) = (a.facing(normal), b.facing(-normal));
        // Facing edges run opposite ways, so b's is read backwards.
        let ([start_a, end_a], [end_b, start_b]) = (a.edge(face_a), b.edge(face_b));
        let (start_a, end_a) = (start_a + shift, end_a + shift);
        let x = Vec4::new(start_a.x, end_a.x, start_b.x, end_b.x);
        let y = Vec4::new(start_a.y, end_a.y, start_b.y, end_b.y);
        let reach = x.abs().max(y.abs()).max_element() + math::max(a.radius, b.radius);

        // From here on the lanes are a's start, a's end, b's start and b's end.
        let (x, y) = (x - start_b.x, y - start_b.y);
        let (along, height) = (y * normal.x - x * normal.y, x * normal.x + y * normal.y);
        let (low, high) = (math::max(along.x, along.z), math::min(along.y, along.w));
        let spans = (along.yyww() - along.xxzz()).max(Vec4::splat(f32::MIN_POSITIVE));
        let shares = (Vec4::new(low, high, low, high) - along.xxzz()) / spans;
        let shares = shares.clamp(Vec4::ZERO, Vec4::ONE);
        let heights = height.xxzz() + (height.yyww() - height.xxzz()) * shares;

        let widths = heights.zw() - heights.xy();
        let on_b = |share: f32| start_b + (end_b - start_b) * share - normal * b.radius;
        Self {
            face_a,
            face_b,
            points: [on_b(shares.z), on_b(shares.w)],
            rises: widths - widths.min_element(),
            along,
            ends: Vec2::new(low, high),
            tolerance: tolerance_at(Vec2::splat(reach)),
        }
    }

    /// The end where the gap is narrower.
    #[inline(always)]
    fn nearer_end(&self) -> usize {
        usize::from(self.rises.y < self.rises.x)
    }

    /// The point of `b` nearest to `a`: the middle of the stretch, if the edges lie flat together.
    #[inline(always)]
    pub(super) fn point_on_b(&self) -> Vec2 {
        self.points[0].lerp(self.points[1], self.nearest_share())
    }

    /// How far along the stretch that point is.
    #[inline(always)]
    fn nearest_share(&self) -> f32 {
        let is_flat = self.rises.max_element() <= self.tolerance;
        [0.0, 1.0, 0.5][select_unpredictable(is_flat, 2, self.nearer_end())]
    }

    /// Whether that point is at a vertex of both hulls.
    #[inline(always)]
    pub(super) fn is_at_corners(&self, skin: f32) -> bool {
        let place = self.ends.x + (self.ends.y - self.ends.x) * self.nearest_share();
        let is_near = (self.along - place).abs().cmple(Vec4::splat(CORNER_REACH * skin)).bitmask();
        (is_near & 0b0011 != 0) & (is_near & 0b1100 != 0)
    }

    /// An id for each end: the longer edge, and the vertex of the shorter at that end.
    #[inline(always)]
    fn ids(&self, a: &Hull<'_>, b: &Hull<'_>) -> [u32; 2] {
        let squared_length = |[start, end]: [Vec2; 2]| start.distance_squared(end);
        let (edge_a, edge_b) = (a.edge(self.face_a), b.edge(self.face_b));
        let is_b_longer = squared_length(edge_b) > CLEARLY_LONGER * squared_length(edge_a);
        let (face, vertices) = select_unpredictable(
            is_b_longer,
            (2 * self.face_b + 1, [self.face_a, a.next(self.face_a)]),
            (2 * self.face_a, [b.next(self.face_b), self.face_b]),
        );
        let shorter = select_unpredictable(is_b_longer, a, b);
        let id = |vertex: usize| {
            // A segment has two vertices at each end, which must count as one.
            let twin = shorter.previous(vertex);
            let is_twin = shorter.vertices[twin] == shorter.vertices[vertex];
            (face as u32).rotate_left(16) ^ if is_twin { twin } else { vertex } as u32
        };
        [id(vertices[0]), id(vertices[1])]
    }
}

/// Whether `hull` points a corner along `direction` so squarely that the face on its other side had
/// as good a claim as `face`. A second point on either would be lopsided.
#[inline(always)]
fn is_on_tiptoe(hull: &Hull<'_>, face: usize, direction: Vec2) -> bool {
    let tilt = hull.normals[face].perp_dot(direction);
    let other = select_unpredictable(tilt > 0.0, hull.next(face), hull.previous(face));
    let other_tilt = hull.normals[other].perp_dot(direction);
    ((tilt + other_tilt).abs() <= SAME_DIRECTION) & (tilt.abs() > SAME_DIRECTION)
}

#[inline(always)]
pub(crate) fn contact(a: &Hull<'_>, b: &Hull<'_>, gap: Gap) -> Contact {
    let on_b = Patch::new(a, Vec2::ZERO, b, gap.normal).point_on_b();
    gap.contact_at(on_b - gap.normal * (gap.width / 2.0))
}

#[inline(always)]
pub(crate) fn manifold(a: &Hull<'_>, b: &Hull<'_>, gap: Gap, margin: f32) -> Manifold {
    let Gap { normal, width } = gap;
    let patch = Patch::new(a, Vec2::ZERO, b, normal);
    let ids = patch.ids(a, b);
    let at = |end: usize| {
        let separation = width + patch.rises[end];
        let point = patch.points[end] - normal * (separation / 2.0);
        ManifoldPoint { point, separation, id: ids[end] }
    };
    let is_pair = (width + patch.rises.max_element() <= margin + patch.tolerance)
        & (patch.ends.y - patch.ends.x > patch.tolerance)
        && !(is_on_tiptoe(a, patch.face_a, normal) | is_on_tiptoe(b, patch.face_b, -normal));
    if is_pair {
        Manifold::pair(normal, [at(0), at(1)])
    } else {
        Manifold::single(normal, at(patch.nearer_end()))
    }
}

/// Whether hulls that touch across `normal` do so corner to corner.
pub(crate) fn meet_at_corners(a: &Hull<'_>, b: &Hull<'_>, normal: Vec2) -> bool {
    let patch = Patch::new(a, Vec2::ZERO, b, normal);
    patch.is_at_corners(patch.tolerance)
}
