//! Smooth ground: walls that touch act as one outline, however it is cut into parts.
//!
//! ```text
//!        ┌─────┐ →
//!   ─────┴─────┴─┬──────────    The box has sunk a hair into the cover, so it would catch on the
//!      cover     │   wall       wall's side. But that side is no part of the outline. The box
//!   ─────────────┴──────────    meets the wall's top instead, which carries the cover's top on.
//! ```
//!
//! A point of a wall is *covered* if another wall reaches it, and goes on from there in the
//! direction of the normal. A contact at such a point is a ghost collision (Catto, 2020).

use carom_geometry::prelude::*;

use super::manifold::Manifold;
use super::narrow::Contact;
use super::scene::{Placed, Scene};
use crate::world::bodies::ProxyIndex;
use crate::world::pairs::Hull;
use crate::world::tolerances::GRAZE;

/// A flat side of a part, as seen from the centre of mass of the body that meets it.
#[derive(Clone, Copy, Debug)]
struct Face {
    ends: [Vec2; 2],
    normal: Vec2,
}

impl Face {
    fn height_of(&self, point: Vec2) -> f32 {
        (point - self.ends[0]).dot(self.normal)
    }
}

/// Gives a contact with a wall the normal of the whole outline. `others` are the walls that may
/// touch that one. Returns whether there is still a contact.
pub(crate) fn smooth(
    contact: &mut Contact,
    scene: &Scene,
    others: impl Iterator<Item = ProxyIndex> + Clone,
) -> bool {
    let Contact { manifold, pair: [wall, body], time, tolerance, skin, .. } = *contact;
    let velocity = |proxy: ProxyIndex| scene.motion.velocity[scene.proxies.all[proxy].solver];
    // Walls that move against each other have no outline in common.
    let others = others.filter(|&other| other != wall && velocity(other) == velocity(wall));
    let others = others.filter_map(|other| {
        let placed = scene.placed(other, body, time);
        // A one-way surface is no cover for a body that is not on its solid side.
        let side = scene.bodies[scene.proxies.labels[other].body].body.one_way();
        side.is_none_or(|side| placed.height(side) < 0.0).then_some(placed)
    });
    let cover_of = |point: Vec2, normal: Vec2| {
        others.clone().find(|other| other.covers(point, normal, tolerance))
    };

    let [nearest, furthest] =
        stretch(&manifold, tolerance).map(|point| point - manifold.normal * (skin / 2.0));
    if way_round(contact, scene).is_some_and(|(corner, way)| cover_of(corner, way).is_none()) {
        return false;
    }
    let Some(cover) = cover_of(nearest, manifold.normal) else { return true };

    let (wall, body) = (scene.placed(wall, body, time), scene.placed(body, body, time));
    let center = body.pose.apply(body.shape.centroid());
    let is_in_front = |face: &Face| face.height_of(center) > 0.0;
    let rest = [furthest, nearest.midpoint(furthest)];
    let face = if furthest != nearest
        && rest.iter().any(|&it| cover_of(it, manifold.normal).is_none())
    {
        // The body lies along a face that is real, and only its own tilt is in the normal.
        wall.best_face(|_| true, |face| face.normal.dot(manifold.normal))
    } else if wall.contains(center) {
        // A buried body takes the shortest way out that leads into the open.
        let is_open = |face: &Face| {
            cover_of(center - face.normal * face.height_of(center), face.normal).is_none()
        };
        wall.best_face(is_open, |face| face.height_of(center))
    } else if cover.contains(center) {
        return false;
    } else {
        let is_exposed = |&Face { ends: [start, end], normal }: &Face| {
            let is_open =
                |at| cover_of(at, normal).is_none() && !wall.covers(at, normal, tolerance);
            [start.midpoint(end), start, end].into_iter().any(is_open)
        };
        let is_outline = |face: &Face| is_in_front(face) && is_exposed(face);
        let carried_on = cover.best_face(is_outline, |face| face.height_of(nearest));
        // What falls away behind the cover is out of reach, until the body is past its end.
        let is_in_reach = |face: &Face| {
            carried_on.is_none_or(|cover| {
                let [start, end] = face.ends.map(|end| cover.height_of(end));
                start.max(end) > tolerance || start.min(end) > -tolerance
            })
        };
        let up = carried_on.map_or(center - nearest, |face| face.normal);
        let face = wall.best_face(|it| is_in_reach(it) && is_outline(it), |it| it.normal.dot(up));
        if face.is_none() {
            // Round walls can cover each other's nearest points, with a body deep in their crease.
            let is_round = scene.proxies.all[contact.pair[0]].radius > 0.0;
            return is_round && contact.is_deeper_than(GRAZE);
        }
        face
    };
    if let Some(face) = face {
        contact.manifold = against_face(face, body, &manifold, skin);
    }
    true
}

/// If the body only [grazes](GRAZE) a corner of the wall: that corner, and the way round it.
fn way_round(contact: &Contact, scene: &Scene) -> Option<(Vec2, Vec2)> {
    let Contact { manifold, pair: pair @ [wall, body], time, thickness, skin, .. } = *contact;
    let (tangent, graze) = (manifold.normal.perp(), GRAZE * thickness);
    let width = (manifold.anchors[1] - manifold.anchors[0]).dot(tangent).abs();
    if width > graze || skin > 0.0 || scene.proxies.all[body].radius > 0.0 {
        return None;
    }
    let sliding = manifold.closing(0, tangent, scene.velocities(pair)).abs() * (scene.step - time);
    let (wall, body) = (scene.placed(wall, body, time), scene.placed(body, body, time));
    let inset = |way: Vec2| wall.height(way) + body.height(-way);
    let way = [tangent, -tangent].into_iter().find(|&way| inset(way) + sliding <= graze)?;
    let point = manifold.anchors[0] - manifold.normal * (manifold.separations[0] / 2.0);
    Some((point + way * (wall.height(way) - point.dot(way)), way))
}

/// The ends of the stretch of the wall along which the body is as near as anywhere, or overlaps it.
fn stretch(manifold: &Manifold, tolerance: f32) -> [Vec2; 2] {
    let Manifold { normal, separations, anchors, .. } = *manifold;
    let near = usize::from(separations.y < separations.x);
    let [nearest, other] =
        [near, 1 - near].map(|it| anchors[it] - normal * (separations[it] / 2.0));
    let rise = separations[1 - near] - separations[near];
    [nearest, if rise <= tolerance { other } else { nearest.lerp(other, tolerance / rise) }]
}

/// The manifold of a body against the plane of a face.
fn against_face(face: Face, body: Placed, ghost: &Manifold, skin: f32) -> Manifold {
    let (normal, tangent) = (face.normal, face.normal.perp());
    let down = body.pose.inverse().rotation.rotate(-normal);
    let edge = Hull::with(body.shape, |hull| {
        let facing = |edge: &usize| hull.normals[*edge].dot(down);
        let lowest = (0..hull.normals.len()).max_by(|a, b| facing(a).total_cmp(&facing(b)));
        let [end, start] = hull.edge(lowest.unwrap_or(0));
        [start, end].map(|it| body.pose.apply(it) - normal * hull.radius)
    });

    let [first, last] = face.ends.map(|end| end.dot(tangent));
    let along = edge.map(|end| end.dot(tangent));
    let points = along.map(|place| {
        let length = (along[1] - along[0]).max(f32::MIN_POSITIVE);
        edge[0].lerp(edge[1], ((place.min(last).max(first) - along[0]) / length).clamp(0.0, 1.0))
    });
    let mut separations = Vec2::from(points.map(|point| face.height_of(point) - skin));
    if ghost.separation() > 0.0 || along[1] < first || along[0] > last {
        // The plane goes on beyond the face. There it may stop the body, but must not lift it.
        separations = separations.max(Vec2::ZERO);
    }
    let anchors = [0, 1].map(|end| points[end] - normal * (separations[end] / 2.0));
    Manifold { normal, separations, anchors, offset: ghost.offset }
}

impl Placed<'_> {
    /// How far the part reaches along `direction`.
    #[inline]
    fn height(&self, direction: Vec2) -> f32 {
        let local = self.pose.inverse().rotation.rotate(direction);
        self.pose.position.dot(direction) + self.shape.shadow(local).max
    }

    fn contains(&self, point: Vec2) -> bool {
        self.shape.contains(self.pose.inverse().apply(point))
    }

    /// A convex part that rises above a point of its own anywhere does so right at that point.
    #[inline]
    fn covers(&self, point: Vec2, normal: Vec2, tolerance: f32) -> bool {
        self.height(normal) > point.dot(normal) + tolerance && {
            let local = self.pose.inverse().apply(point);
            self.shape.closest_point(local).distance_squared(local) <= 4.0 * tolerance * tolerance
        }
    }

    /// The face with the highest score, of those that are allowed.
    fn best_face(
        &self,
        is_allowed: impl Fn(&Face) -> bool,
        score: impl Fn(&Face) -> f32,
    ) -> Option<Face> {
        Hull::with(self.shape, |hull| {
            let faces = hull.normals.iter().enumerate().filter_map(|(index, &normal)| {
                let ([start, end], normal) = (hull.edge(index), self.pose.rotation.rotate(normal));
                let ends = [start, end].map(|it| self.pose.apply(it) + normal * hull.radius);
                (start != end).then_some(Face { ends, normal })
            });
            faces.filter(is_allowed).max_by(|a, b| score(a).total_cmp(&score(b)))
        })
    }
}
