//! Leaving the solid parts that a mover begins inside.
//!
//! The shortest way out of one tile usually leads into the next. So this is a search: try the
//! nearest place that has not been tried, and if that is inside something too, add the ways out of
//! that to the list.

use std::collections::BTreeSet;

use carom_geometry::prelude::*;
use carom_geometry::tolerance;

use super::obstacles::Obstacle;
use super::tolerances::MOST_ESCAPE_TRIES;
use super::trip::Trip;

impl Trip<'_> {
    pub(super) fn escape(&mut self) {
        if self.deepest_overlap(Vec2::ZERO).is_some() {
            let offset = self.shortest_way_out().unwrap_or_else(|| self.straight_way_out());
            self.mover.position += offset;
            self.mover.pushed_out = offset;
        }
    }

    fn shortest_way_out(&mut self) -> Option<Vec2> {
        let mut places = BTreeSet::from([Place::of(Vec2::ZERO)]);
        let (upwards, right) = (self.upwards(), self.mover.stance.right);
        for _ in 0..MOST_ESCAPE_TRIES {
            let place = places.pop_first()?;
            let offset = place.offset();
            let Some((obstacle, contact)) = self.deepest_overlap(offset) else {
                return Some(offset);
            };
            let sides = [upwards, -upwards, right, -right];
            let exits = sides.map(|side| self.exit(&obstacle, offset, side));
            let exits = exits.into_iter().chain([offset + contact.normal * contact.depth]);
            // Only ever further away, so the search never comes back to a place.
            places.extend(exits.map(Place::of).filter(|exit| *exit > place));
        }
        None
    }

    /// For a mover that is buried too deep to search.
    fn straight_way_out(&mut self) -> Vec2 {
        let mut offset = Vec2::ZERO;
        while let Some((obstacle, _)) = self.deepest_overlap(offset) {
            offset = self.exit(&obstacle, offset, self.upwards());
        }
        offset
    }

    fn upwards(&self) -> Vec2 {
        self.mover.stance.up.normalize_or(Vec2::Y)
    }

    /// The offset at which the mover clears an obstacle, going on from `offset` along `direction`.
    fn exit(&self, obstacle: &Obstacle, offset: Vec2, direction: Vec2) -> Vec2 {
        // Leaving is arriving, played backwards from a place that is sure to be outside.
        let position = self.mover.position + offset;
        let far = obstacle.bounds.union(&self.mover.bounds_at(position)).size().element_sum();
        let outside = self.mover.local_shape.translated(position + direction * far);
        let hit = outside.sweep(-direction * far, &obstacle.shape);
        let distance = hit.map_or(0.0, |hit| far * (1.0 - hit.t));
        // However the numbers were rounded, this gets somewhere.
        offset + direction * distance.max(tolerance(&outside.bounds(), &obstacle.bounds))
    }

    /// The part that the mover would be furthest inside at `offset`, and the way out of it.
    fn deepest_overlap(&mut self, offset: Vec2) -> Option<(Obstacle, Contact)> {
        let position = self.mover.position + offset;
        let bounds = self.mover.bounds_at(position);
        self.look_around(bounds);
        let shape = self.mover.local_shape.translated(position);
        let solid = self.mover.surroundings.solid.iter().filter(|it| it.one_way.is_none());
        let overlaps = solid.filter_map(|it| Some((it, it.overlap(&shape, &bounds)?)));
        let (obstacle, contact) = overlaps.max_by(|a, b| a.1.depth.total_cmp(&b.1.depth))?;
        Some((obstacle.clone(), contact))
    }
}

/// An offset in a form that sorts nearest first: the bits of positive floats sort as they do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place([u32; 3]);

impl Place {
    fn of(offset: Vec2) -> Self {
        Self([offset.length(), offset.x, offset.y].map(f32::to_bits))
    }

    fn offset(self) -> Vec2 {
        vec2(f32::from_bits(self.0[1]), f32::from_bits(self.0[2]))
    }
}
