//! Sliding along walls, walking on floors, and taking steps.

use carom_geometry::prelude::*;

use super::sweep::Against;
use super::tolerances::MOST_SLIDES;
use super::trip::Trip;

impl Trip<'_> {
    /// Sweeps, stops, turns what is left of the motion along the surface, and goes round again.
    pub(super) fn slide(&mut self, mut motion: Vec2, duration: f32) {
        let (stance, end) = (self.mover.stance, self.t + duration);
        if let Some(floor) = self.floor {
            motion = stance.along_floor(motion, floor);
        }
        let mut last_normals = [Vec2::ZERO; 2];
        for _ in 0..MOST_SLIDES {
            if motion == Vec2::ZERO {
                break;
            }
            let Some(stop) = self.advance(motion, end - self.t, Against::Everything) else { break };
            let Hit { t, normal, .. } = stop.hit;
            motion *= 1.0 - t;
            if stance.is_floor(normal) {
                motion = self.meet_floor(motion, normal);
            } else if self.floor.is_some() && stance.is_wall(normal) {
                motion = self.walk_into_wall(motion, normal);
            } else {
                motion = stance.along_wall(motion, normal);
                self.mover.velocity = stance.along_wall(self.mover.velocity, normal);
            }
            // In a corner, each surface turns the motion into the other.
            if t == 0.0 && normal == last_normals[0] && normal != last_normals[1] {
                self.mover.velocity = Vec2::ZERO;
                break;
            }
            last_normals = [last_normals[1], normal];
        }
        self.t = end;
    }

    fn meet_floor(&mut self, motion: Vec2, normal: Vec2) -> Vec2 {
        let stance = self.mover.stance;
        // A jump that grazes a slope goes on rising.
        if stance.height(self.mover.velocity) <= 0.0 {
            self.mover.velocity = stance.level(self.mover.velocity);
            self.floor = Some(normal);
        }
        stance.along_floor(motion, normal)
    }

    /// Climbs the wall if it is only a step, and stops if it is not.
    fn walk_into_wall(&mut self, motion: Vec2, normal: Vec2) -> Vec2 {
        let stance = self.mover.stance;
        let forwards = stance.level(motion);
        if let Some(left) = self.step_up(forwards) {
            return left;
        }
        if stance.level(self.mover.velocity).dot(normal) < 0.0 {
            self.mover.velocity -= stance.level(self.mover.velocity);
        }
        Vec2::ZERO
    }

    /// Tries up, forwards and down. If that ends on a floor, goes there and returns what is left.
    ///
    /// Even with no step height this clears a feeler, so a level need not be built to the last bit.
    fn step_up(&mut self, forwards: Vec2) -> Option<Vec2> {
        let (stance, start) = (self.mover.stance, self.mover.position);
        let lift = stance.up * (self.mover.step_height + self.feeler);
        let mut clear_share = |from: Vec2, motion: Vec2| {
            self.first_stop(from, motion, Against::Everything).map_or(1.0, |stop| stop.hit.t)
        };
        let lift = lift * clear_share(start, lift);
        let share = clear_share(start + lift, forwards);
        let stride = forwards * share;
        if stride.length() <= self.feeler.min(forwards.length() / 2.0) {
            return None;
        }
        let drop = -lift - stance.up * self.feeler;
        let landing = self.first_stop(start + lift + stride, drop, Against::Everything)?;
        if !stance.is_floor(landing.hit.normal) {
            return None;
        }
        self.travel(lift + stride + drop * landing.hit.t, 0.0);
        self.arrive(landing);
        Some(self.meet_floor(forwards - stride, landing.hit.normal))
    }

    /// Follows the floor over a crest or down a step, where a straight line would leave it.
    pub(super) fn stay_on_floor(&mut self, start: Vec2) {
        let (stance, position) = (self.mover.stance, self.mover.position);
        let walked = position - start;
        if self.floor.is_none() || walked == Vec2::ZERO || self.is_on_level_floor() {
            return;
        }
        let slope = stance.level(walked).length() * stance.steepest_drop;
        let reach = stance.height(walked).max(0.0) + slope + self.mover.step_height + self.feeler;
        // Rounding may have sunk the mover into a slope, so the sweep begins just above.
        let (above, drop) = (stance.up * self.feeler, -stance.up * (reach + self.feeler));
        let stop = self.first_stop(position + above, drop, Against::Everything);
        if let Some(stop) = stop.filter(|stop| stance.is_floor(stop.hit.normal)) {
            self.travel(above + drop * stop.hit.t, 0.0);
            self.arrive(stop);
        }
    }

    /// The usual case, which needs no wider look at the world.
    fn is_on_level_floor(&mut self) -> bool {
        let (up, position) = (self.mover.stance.up, self.mover.position);
        let stop = self.first_stop(position, -up * self.feeler, Against::Everything);
        stop.is_some_and(|stop| stop.hit.normal == up && stop.hit.t == 0.0)
    }
}
