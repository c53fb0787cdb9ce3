//! What a small random sample says about a scene. This is why no option needs tuning.
//!
//! A survey only ever affects speed: the answers are right whatever it says.

use carom_geometry::prelude::*;

use super::FAR;

/// The spacing is read from this many of the sample's closest pairs.
const CLOSE_PAIRS: usize = 6;
/// A box this many times the size of those in the thick of the crowd is not a typical one.
const ATYPICAL: f32 = 8.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Survey {
    /// The least corner of each sampled box, as a list of x and a list of y.
    pub(super) corners: [Vec<f32>; 2],
    sizes: Vec<Vec2>,
    /// For each sampled box, the bits of the distance to its nearest successor, and of its size.
    nearest: Vec<(u32, u32)>,
}

/// The scene as most of its boxes see it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crowd {
    /// The side of a square that holds one box, on average, where the boxes are. Above 0.
    pub(super) spacing: f32,
    /// The mean size of a box, giants aside.
    pub(super) size: Vec2,
    /// The bounds of the sampled corners.
    pub(super) extent: Aabb,
}

impl Survey {
    /// Samples the boxes. `None` if it finds none that is finite.
    #[inline(always)] // To be vectorised at the caller's SIMD level.
    pub(super) fn take(&mut self, boxes: &[Aabb]) -> Option<Crowd> {
        // Of the order of √n boxes make of the order of n pairs: enough for a few to be close
        // neighbours, and few enough to try them all.
        let draws = (2 * boxes.len()).isqrt();
        let extent = self.draw(boxes, draws)?;
        let (distance, crowded_size) = self.closest_pairs();
        // A square of side 2 × distance about a box holds this many others.
        let neighbours = (2 * CLOSE_PAIRS * boxes.len()) as f32 / (draws * draws) as f32;
        let spacing = (2.0 * distance / neighbours.sqrt()).clamp(1e-30, FAR);

        let limit = ATYPICAL * crowded_size.max(spacing);
        let typical = self.sizes.iter().filter(|size| size.max_element() <= limit);
        let (sum, count) = typical.fold((Vec2::ZERO, 0.0), |(sum, n), &size| (sum + size, n + 1.0));
        Some(Crowd { spacing, size: (sum / count).min(Vec2::splat(FAR)), extent })
    }

    /// Picks boxes at random, since evenly spaced picks could fall in step with a pattern.
    #[inline(always)]
    fn draw(&mut self, boxes: &[Aabb], draws: usize) -> Option<Aabb> {
        let [xs, ys] = &mut self.corners;
        xs.clear();
        ys.clear();
        self.sizes.clear();
        let mut extent = Aabb { min: Vec2::MAX, max: Vec2::MIN };
        let mut random = 1_u64;
        for _ in 0..draws {
            // Knuth's linear congruential generator.
            random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let Aabb { min, max } = boxes[(((random >> 32) * boxes.len() as u64) >> 32) as usize];
            if (min.abs() + max.abs()).cmple(Vec2::splat(FAR)).all() {
                xs.push(min.x);
                ys.push(min.y);
                self.sizes.push((max - min).abs());
                extent = Aabb { min: extent.min.min(min), max: extent.max.max(min) };
            }
        }
        (!xs.is_empty()).then_some(extent)
    }

    /// The distance within which the sample has `CLOSE_PAIRS` pairs, and the least size of a box
    /// among those.
    #[inline(always)]
    fn closest_pairs(&mut self) -> (f32, f32) {
        let [xs, ys] = &self.corners;
        self.nearest.clear();
        for (i, size) in self.sizes.iter().enumerate() {
            // Positive floats sort as their bits do. Taking 1 away wraps a distance of 0 round to
            // the top: no cell could part such boxes, and most are one box drawn twice.
            let mut nearest = u32::MAX;
            for (x, y) in xs[i + 1..].iter().zip(&ys[i + 1..]) {
                let distance = (x - xs[i]).abs().to_bits().max((y - ys[i]).abs().to_bits());
                nearest = nearest.min(distance.wrapping_sub(1));
            }
            self.nearest.push((nearest.min(FAR.to_bits()), size.max_element().to_bits()));
        }
        let last = CLOSE_PAIRS.min(self.nearest.len()) - 1;
        let (closer, &mut (distance, size), _) = self.nearest.select_nth_unstable(last);
        let least_size = closer.iter().fold(size, |least, &(_, size)| least.min(size));
        (f32::from_bits(distance), f32::from_bits(least_size))
    }

    /// The width and height of the middle half of the sample, which outliers cannot stretch.
    pub(super) fn spread(&mut self) -> Vec2 {
        Vec2::from(self.corners.each_mut().map(|values| {
            values.sort_unstable_by(f32::total_cmp);
            values[values.len() * 3 / 4] - values[values.len() / 4]
        }))
    }
}
