//! The push that parts two shapes of which at least one is a compound.
//!
//! No push can be shorter than that of the deepest pair of parts, and often that one clears the
//! rest too. If it leads into another part, the two suggest directions for a [`Race`].

use core::f32::consts::FRAC_1_SQRT_2;

use glam::Vec2;

use super::pairing::{Pair, Pairing, Reach};
use super::race::{Finish, Race};
use crate::tolerance::{THIN_PADDING, same_line};
use crate::view::View;
use crate::{Contact, convex, hull};

/// How often the face through which the winner came out may call for another race.
const REMATCHES: usize = 2;

pub(crate) fn contact(a: View<'_>, b: View<'_>) -> Option<Contact> {
    let pairing = Pairing::new(a, b);
    let (pair, contact) = deepest_contact(&pairing)?;

    let is_thin = |shape: View<'_>| matches!(shape, View::Convex(shape) if shape.is_thin());
    let padding = if is_thin(a) || is_thin(b) { THIN_PADDING * pairing.skin } else { 0.0 };
    let deepest = Obstacle { pair, normal: contact.normal, depth: contact.depth + padding };
    let Some(next) = next_obstacle(&pairing, &deepest, padding) else { return Some(contact) };

    let Some(Finish { direction, distance, .. }) = way_out(&pairing, &deepest, &next, padding)
    else {
        return Some(contact);
    };
    Some(Contact { normal: direction, depth: (distance - padding).max(0.0), ..contact })
}

/// A pair of parts, which any push that goes `depth` along `normal` is sure to clear.
struct Obstacle<'a> {
    pair: Pair<'a>,
    normal: Vec2,
    depth: f32,
}

impl Obstacle<'_> {
    /// The line of the push that just clears both, as in the corner of a room.
    fn joint_line(&self, other: &Self) -> Vec2 {
        (self.normal * other.depth - other.normal * self.depth).perp().normalize_or(self.normal)
    }
}

#[inline(always)]
fn deepest_contact<'a>(pairing: &Pairing<'a>) -> Option<(Pair<'a>, Contact)> {
    let (mut deepest, mut best_rank) = (None, f32::NEG_INFINITY);
    let mut reach = Reach { shift: Vec2::ZERO, margin: 0.0 };
    pairing.scan(
        reach,
        #[inline(always)]
        |pair| {
            let Some(contact) = convex::contact(pair.a, pair.b) else { return reach };
            // Of two touches, that on a face wins: a corner's normal may point along the surface.
            let is_corner_touch = contact.depth <= pair.skin
                && convex::on_hulls(pair.a, pair.b, |a, b| {
                    hull::meet_at_corners(a, b, contact.normal)
                });
            let rank = if is_corner_touch { -1.0 } else { contact.depth };
            if rank > best_rank {
                (deepest, best_rank) = (Some((pair, contact)), rank);
                // Parts overlap no deeper than their boxes do.
                reach.margin = -contact.depth;
            }
            reach
        },
    );
    deepest
}

/// The pair that overlaps most once `b` has been pushed just clear of `cleared`.
#[inline(always)]
fn next_obstacle<'a>(
    pairing: &Pairing<'a>,
    cleared: &Obstacle<'a>,
    padding: f32,
) -> Option<Obstacle<'a>> {
    let shift = cleared.normal * cleared.depth;
    let (mut next, mut reach) = (None, Reach { shift, margin: padding });
    pairing.scan(
        reach,
        #[inline(always)]
        |pair| {
            let margin = reach.margin.min(padding - pair.skin);
            if pair.indices != cleared.pair.indices
                && let Some(gap) = convex::gap_after(pair.a, pair.b, shift, margin)
            {
                let depth = gap.normal.dot(shift) + padding - gap.width;
                (next, reach.margin) =
                    (Some(Obstacle { pair, normal: gap.normal, depth }), gap.width);
            }
            reach
        },
    );
    next
}

/// The shortest push that the races find. Only an endless shape has none.
#[inline(never)]
fn way_out<'a>(
    pairing: &Pairing<'a>,
    deepest: &Obstacle<'a>,
    next: &Obstacle<'a>,
    padding: f32,
) -> Option<Finish<'a>> {
    let race = |lines, limit| {
        Race::new(pairing, lines, deepest.depth, padding).run([&deepest.pair, &next.pair], limit)
    };
    let normal = deepest.normal;
    // Where one part lies straight behind the other, nothing says which way is out: try all round.
    let mut lines = if same_line(normal, next.normal) {
        let diagonal = (normal + normal.perp()) * FRAC_1_SQRT_2;
        [normal, normal.perp(), diagonal, diagonal.perp()]
    } else {
        [normal, normal.perp(), next.normal, deepest.joint_line(next)]
    };
    let mut best = race(lines, f32::INFINITY)?;

    // The winner may have come out through a face at a slant. Straight out may be shorter still.
    for _ in 0..REMATCHES {
        let Some(face) = face_crossed(&best) else { break };
        if lines.iter().any(|&line| same_line(line, face.normal)) {
            break;
        }
        lines = [face.normal, face.normal.perp(), face.joint_line(deepest), face.joint_line(next)];
        let Some(rival) = race(lines, best.distance) else { break };
        best = rival;
    }
    Some(best)
}

/// The face through which the winner came out. On a curve, a second race would gain little.
fn face_crossed<'a>(finish: &Finish<'a>) -> Option<Obstacle<'a>> {
    let (pair, push) = (finish.last_pair?, finish.direction * finish.distance);
    let normal = convex::gap_after(pair.a, pair.b, push, f32::INFINITY)?.normal;
    (pair.a.has_face(normal) || pair.b.has_face(-normal)).then(|| Obstacle {
        pair,
        normal,
        depth: normal.dot(push),
    })
}
