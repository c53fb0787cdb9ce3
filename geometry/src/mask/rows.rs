//! A mask against a shape. A convex shape covers one run of each row, and a run is tested a word
//! at a time.

use core::ops::Range;

use glam::{DVec2, Vec2};

use super::{Mask, WORD};
use crate::Geometry;
use crate::hull::Hull;
use crate::view::{Convex, View};

impl Mask {
    /// Whether `shape` overlaps or touches the square of any solid pixel.
    pub fn intersects(&self, shape: &impl Geometry) -> bool {
        self.intersects_view(shape.view())
    }

    fn intersects_view(&self, shape: View<'_>) -> bool {
        match shape {
            View::Convex(shape) => self.intersects_convex(shape),
            View::Compound(shape) => {
                shape.parts_near(self.bounds()).any(|part| self.intersects_convex(part))
            }
        }
    }

    fn intersects_convex(&self, shape: Convex<'_>) -> bool {
        let bounds = shape.bounds();
        let mut room = None;
        let hull = shape.hull(&mut room);
        if !bounds.intersects(&self.bounds()) || hull.radius.is_nan() {
            return false;
        }
        let origin = self.origin();
        let (top, bottom) = (f64::from(bounds.min.y), f64::from(bounds.max.y));
        let [mut left, mut right] = [-1.0, 1.0].map(|way| Flank::new(&hull, way));
        touched(top - origin.y, bottom - origin.y, self.height).any(|y| {
            let row = origin.y + y as f64;
            let (start, end) = (left.extent(row) - origin.x, right.extent(row) - origin.x);
            self.any_solid(touched(start, end, self.width), y)
        })
    }

    fn any_solid(&self, columns: Range<i64>, y: i64) -> bool {
        let wanted = |x: i64| u64::MAX >> (x + WORD as i64 - columns.end).max(0);
        columns.clone().step_by(WORD).any(|x| self.pixels_from(x, y) & wanted(x) != 0)
    }
}

/// Those of `count` unit cells that the stretch from `start` to `end` overlaps or touches.
fn touched(start: f64, end: f64, count: usize) -> Range<i64> {
    // Casts round towards zero, so each end is measured from the side on which that is outwards.
    let (count, length) = (count as i64, count as f64);
    let first = count - (length + 1.0 - start.clamp(0.5, length + 1.0)) as i64;
    first..((end + 1.0) as i64).min(count)
}

/// The left or right side of a hull, followed from its least y to its greatest.
struct Flank<'a> {
    hull: &'a Hull<'a>,
    /// -1 for the left side, 1 for the right.
    way: f32,
    /// The y at which this side bulges furthest.
    widest: f64,
    vertex: usize,
    last_vertex: usize,
}

impl<'a> Flank<'a> {
    fn new(hull: &'a Hull<'a>, way: f32) -> Self {
        let widest = hull.vertices[hull.support(Vec2::X * way)].y.into();
        let [vertex, last_vertex] = [Vec2::NEG_Y, Vec2::Y].map(|end| hull.support(end));
        Self { hull, way, widest, vertex, last_vertex }
    }

    /// The furthest x within the row from `row` to `row + 1`. Rows must come in order.
    fn extent(&mut self, row: f64) -> f64 {
        let (hull, y) = (self.hull, self.widest.clamp(row, row + 1.0));
        let radius = f64::from(hull.radius);
        loop {
            let corner = hull.vertices[self.vertex].as_dvec2();
            let previous = hull.previous(self.vertex);
            let (face, next) = if self.way > 0.0 {
                (self.vertex, hull.next(self.vertex))
            } else {
                (previous, previous)
            };
            let lift = hull.normals[face].as_dvec2() * radius;
            let (start, end) = (corner + lift, hull.vertices[next].as_dvec2() + lift);
            if self.vertex == self.last_vertex || y < start.y {
                let half_chord_squared = radius * radius - (y - corner.y) * (y - corner.y);
                let half_chord = DVec2::splat(half_chord_squared.max(0.0)).sqrt().x;
                return corner.x + f64::from(self.way) * half_chord;
            }
            if y <= end.y && start.y < end.y {
                return start.x + (end.x - start.x) * (y - start.y) / (end.y - start.y);
            }
            if y <= end.y && (end.x - start.x) * f64::from(self.way) < 0.0 {
                return start.x;
            }
            self.vertex = next;
        }
    }
}
