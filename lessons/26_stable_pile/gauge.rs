//! Overlap and energy, measured after the step and in the same way on both sides.

use carom_lessons::prelude::*;

use crate::near_pairs;

/// A ball counts as squashed when another is this many percent of a radius inside it.
const SQUASHED: f32 = 25.0;

#[derive(Clone, Default)]
pub(crate) struct Gauge {
    /// The mean over the pairs that overlap, in percent of their radius.
    pub(crate) overlap: Series,
    /// The mean kinetic energy.
    pub(crate) energy: Series,
    squashed: Vec<bool>,
}

impl Gauge {
    pub(crate) fn measure<'a>(&mut self, balls: impl Iterator<Item = &'a Body>) {
        let balls: Vec<&Body> = balls.collect();
        self.squashed = vec![false; balls.len()];
        let mut depths = Depths::default();
        for pair in near_pairs(balls.iter().copied()) {
            let [a, b] = [pair.0, pair.1].map(|index| index as usize);
            if let Some(contact) = balls[a].contact(balls[b]) {
                let radius = radius_of(balls[a]).midpoint(radius_of(balls[b]));
                let depth = 100.0 * contact.depth / radius;
                depths.add(&Contact { depth, ..contact });
                self.squashed[a] |= depth > SQUASHED;
                self.squashed[b] |= depth > SQUASHED;
            }
        }
        self.overlap.push(depths.mean());
        let energy: f32 = balls.iter().map(|ball| ball.kinetic_energy()).sum();
        self.energy.push(energy / balls.len() as f32);
    }

    /// A ball that has been dropped since the last measurement is not.
    pub(crate) fn is_squashed(&self, ball: usize) -> bool {
        self.squashed.get(ball) == Some(&true)
    }
}
