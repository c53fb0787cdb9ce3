//! Contacts that are not really there: seams between flush walls, and one-way surfaces.

use carom_geometry::prelude::*;

use super::{Terms, Touch};
use crate::BodyKind;
use crate::world::World;
use crate::world::pairs::{Pair, Place, Report};
use crate::world::tolerances::*;

/// Whether the parts of a pair stop each other.
#[derive(Clone, Copy, Debug)]
pub(in crate::world) struct Passage {
    pub(in crate::world) is_solid: bool,
    /// The new value of [`Pair::is_passing`].
    pub(in crate::world) is_passing: bool,
}

impl World {
    /// What lies between the parts of a pair, which were measured at `time`.
    #[inline]
    pub(in crate::world) fn passage(
        &self,
        index: u32,
        touch: &Touch,
        terms: &Terms,
        time: f32,
    ) -> Passage {
        let pair = &self.pairs[index];
        let is_seam = pair.role.has_wall && self.is_seam(index, touch, terms, time);
        if is_seam || !pair.role.has_one_way {
            return Passage { is_solid: !is_seam, is_passing: pair.is_passing };
        }
        self.one_way_passage(pair, touch, terms)
    }

    /// Once a body has entered a one-way surface from a side that is not solid, it passes through
    /// until it is clear.
    fn one_way_passage(&self, pair: &Pair, touch: &Touch, terms: &Terms) -> Passage {
        let is_on_solid_side = self.is_on_solid_side(pair, touch.normal);
        let appeared_inside =
            pair.report == Report::Apart && touch.gap() < -DEEP_OVERLAP * terms.thickness;
        let is_passing =
            touch.gap() <= 0.0 && (pair.is_passing || appeared_inside || !is_on_solid_side);
        Passage { is_solid: is_on_solid_side && !is_passing, is_passing }
    }

    fn is_on_solid_side(&self, pair: &Pair, normal: Vec2) -> bool {
        pair.proxies.into_iter().zip([normal, -normal]).all(|(proxy, outward)| {
            self.body_of(proxy).one_way().is_none_or(|side| side.dot(outward) >= ONE_WAY_COSINE)
        })
    }

    /// Whether another wall covers the spot at which this one would be touched.
    ///
    /// ```text
    ///        ┌─────┐ →
    ///   ─────┴─────┴─┬──────────    The box has sunk a hair into the cover, so it would catch on
    ///      cover     │   wall       the wall's side. But the wall is wholly behind the plane of
    ///   ─────────────┴──────────    the cover's face, and the box cannot get behind that plane.
    /// ```
    fn is_seam(&self, index: u32, touch: &Touch, terms: &Terms, time: f32) -> bool {
        let pair = &self.pairs[index];
        let tolerance = touch.touching_gap(terms.thickness);
        let as_near = touch.gap() + tolerance;
        let least_tilt = if touch.points().len() == 2 { FLAT_SINE } else { FACE_SINE };
        self.pairs.around(pair.proxies[1]).any(|(other_index, side)| {
            let other = &self.pairs[other_index];
            let is_wall = side == 1 && other.role.has_wall && !other.role.has_sensor;
            if other_index == index || !is_wall || other.is_passing {
                return false;
            }
            // Two checks that usually save measuring the other pair.
            let is_level = matches!(other.place, Place::Seated(_))
                && other.plane.normal.distance(touch.normal) <= least_tilt;
            if is_level
                || other.plane.clearance(self.outlooks_of(other, time)) + terms.margin > as_near
            {
                return false;
            }
            let cover = self.measure(other, time);
            let (shape, pose) = self.part_at(other.proxies[0], time);
            let face = face_near(shape, pose, cover.normal, FLAT_SINE);
            let (wall, wall_pose) = self.part_at(pair.proxies[0], time);
            // A kinematic body that has crushed its way in has taken its plane past real walls.
            let is_crushing = cover.gap() < -DEEP_OVERLAP * terms.thickness
                && self.index.proxies[other.proxies[0]].kinship.kind != BodyKind::Fixed;
            cover.gap() <= as_near
                && !is_crushing
                && touch.normal.distance(face) > cover.normal.distance(face) + least_tilt
                && self.is_on_solid_side(other, cover.normal)
                && (wall_pose.position - pose.position).dot(face) + height(wall, wall_pose, face)
                    <= height(shape, pose, face) + tolerance
        })
    }
}

/// How far a part reaches from its body's centre along `direction`.
fn height(part: &Shape, pose: Pose, direction: Vec2) -> f32 {
    part.shadow(pose.inverse().rotation.rotate(direction)).max
}

/// The outward normal of the part's face that is within `most_tilt` of `normal`, or else `normal` itself.
pub(super) fn face_near(part: &Shape, pose: Pose, normal: Vec2, most_tilt: f32) -> Vec2 {
    let local = pose.inverse().rotation.rotate(normal);
    let sides = |a: Vec2, b: Vec2| [(b - a).perp(), (a - b).perp()].map(Vec2::normalize_or_zero);
    let faces: &[Vec2] = match part {
        Shape::Aabb(_) => &[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y],
        Shape::Polygon(polygon) => polygon.normals(),
        Shape::Segment(Segment { a, b }) | Shape::Capsule(Capsule { a, b, .. }) => &sides(*a, *b),
        Shape::Circle(_) | Shape::Compound(_) => &[],
    };
    let nearest = faces.iter().max_by(|a, b| a.dot(local).total_cmp(&b.dot(local)));
    let flat = nearest.filter(|face| face.distance(local) <= most_tilt);
    flat.map_or(normal, |&face| pose.rotation.rotate(face))
}
