//! A polygon is saved with its normals, because its vertices do not always tell them: an edge may
//! have no length, or be so short that rounding has turned it.

use alloc::vec::Vec;
use core::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::tolerance::BACKWARD_TURN;
use crate::{Aabb, Polygon, outline, tolerance};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Polygon", deny_unknown_fields)]
struct Record {
    vertices: Vec<Vec2>,
    /// If there are none, the vertices go through [`Polygon::new`].
    #[serde(default)]
    normals: Vec<Vec2>,
    /// The [`misfit`](Self::misfit) when it was saved. Every move adds some, so no fixed limit could
    /// tell a well-worn polygon from one whose vertices were edited without its normals.
    #[serde(default)]
    rounding: f32,
}

impl Record {
    /// How far an edge ends from where it would if it ran square to its normal, at most.
    fn misfit(&self) -> f32 {
        let misfits = with_next(&self.vertices).zip(&self.normals).map(|([start, end], normal)| {
            let edge = end.as_dvec2() - start.as_dvec2();
            edge.distance(normal.perp().as_dvec2() * edge.length()) as f32
        });
        misfits.fold(0.0, f32::max)
    }

    /// Whether the normals turn one way only, and go round once.
    fn normals_go_round(&self) -> bool {
        let mut way_round = 0.0;
        for pair in with_next(&self.normals) {
            let [Some(normal), Some(next)] = pair.map(Vec2::try_normalize) else { return false };
            if normal.perp_dot(next) < -BACKWARD_TURN {
                return false;
            }
            way_round += normal.distance(next);
        }
        // Chords are shorter than their arcs: once round is from 4 to 2π, and twice is at least 8.
        (3.9..TAU + 1.0).contains(&way_round)
    }

    fn check<E>(&self, error: fn(&dyn core::fmt::Display) -> E) -> Result<(), E> {
        outline::checked_points(&self.vertices).map_err(|cause| error(&cause))?;
        let bounds = Aabb::around(&self.vertices);
        let do_fit = self.normals.len() == self.vertices.len()
            && self.normals_go_round()
            && self.misfit() <= self.rounding + tolerance(&bounds, &bounds);
        let cause = "a polygon's normals do not fit its vertices; leave them out to have them made";
        if do_fit { Ok(()) } else { Err(error(&cause)) }
    }
}

/// Each entry of a ring, with the one after it.
fn with_next(ring: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> {
    (0..ring.len()).map(|index| [ring[index], ring[(index + 1) % ring.len()]])
}

impl Serialize for Polygon {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        let (vertices, normals) = (self.vertices().to_vec(), self.normals().to_vec());
        let mut record = Record { vertices, normals, rounding: 0.0 };
        record.rounding = record.misfit();
        record.check(|cause| ser::Error::custom(cause))?;
        record.serialize(sink)
    }
}

impl<'de> Deserialize<'de> for Polygon {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let record = Record::deserialize(source)?;
        if record.normals.is_empty() {
            return Self::new(&record.vertices).map_err(de::Error::custom);
        }
        record.check(|cause| de::Error::custom(cause))?;
        let Record { vertices, normals, .. } = record;
        Ok(Self::from_fn(vertices.len(), |index| vertices[index], |index| normals[index]))
    }
}
