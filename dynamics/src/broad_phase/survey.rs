//! What a small random sample says about a scene. This is why no option needs tuning.
//!
//! A survey only ever affects speed: the answers are right whatever it says.

use carom_geometry::prelude::*;

use super::{EVERYWHERE, FAR, sort_key};

/// The spacing is read from this many of the sample's closest pairs.
const CLOSE_PAIRS: usize = 6;
/// A box this many times the size of those in the thick of the crowd is not a typical one.
const ATYPICAL: f32 = 8.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Survey {
    /// The least corner of each sampled box, as a list of x and a list of y.
    corners: [Vec<f32>; 2],
    /// One coordinate of some of the corners, in order.
    sorted: Vec<f32>,
    sizes: Vec<Vec2>,
    /// For each sampled box, the bits of the distance to its nearest successor, and its place.
    nearest: Vec<(u32, u32)>,
}

/// The scene as most of its boxes see it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crowd {
    /// The side of a square that holds one box, on average, where the boxes are. Above 0.
    pub(super) spacing: f32,
    /// The mean size of a box, giants aside.
    pub(super) size: Vec2,
    /// A point where they are thickest.
    pub(super) heart: Vec2,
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
        let (distance, smallest) = self.closest_pairs();
        // A square of side 2 × distance about a box holds this many others.
        let neighbours = (2 * CLOSE_PAIRS * boxes.len()) as f32 / (draws * draws) as f32;
        let spacing = (2.0 * distance / neighbours.sqrt()).clamp(1e-30, FAR);

        let limit = ATYPICAL * self.sizes[smallest].max_element().max(spacing);
        let typical = self.sizes.iter().filter(|size| size.max_element() <= limit);
        let (sum, count) = typical.fold((Vec2::ZERO, 0.0), |(sum, n), &size| (sum + size, n + 1.0));
        Some(Crowd {
            spacing,
            size: (sum / count).min(Vec2::splat(FAR)),
            heart: self.corner(smallest),
            extent,
        })
    }

    /// Picks boxes at random, since evenly spaced picks could fall in step with a pattern.
    #[inline(always)]
    fn draw(&mut self, boxes: &[Aabb], draws: usize) -> Option<Aabb> {
        let [xs, ys] = &mut self.corners;
        xs.clear();
        ys.clear();
        self.sizes.clear();
        self.sorted.clear();
        self.sorted.reserve(draws); // Now, in case it is first needed long after warming up.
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

    /// The distance within which the sample has `CLOSE_PAIRS` pairs, and the place of the smallest
    /// box among those.
    #[inline(always)]
    fn closest_pairs(&mut self) -> (f32, usize) {
        let [xs, ys] = &self.corners;
        self.nearest.clear();
        for i in 0..xs.len() {
            // Positive floats sort as their bits do. Taking 1 away wraps a distance of 0 round to
            // the top: no cell could part such boxes, and most are one box drawn twice.
            let mut nearest = u32::MAX;
            for (x, y) in xs[i + 1..].iter().zip(&ys[i + 1..]) {
                let distance = (x - xs[i]).abs().to_bits().max((y - ys[i]).abs().to_bits());
                nearest = nearest.min(distance.wrapping_sub(1));
            }
            self.nearest.push((nearest.min(FAR.to_bits()), i as u32));
        }
        let last = CLOSE_PAIRS.min(self.nearest.len()) - 1;
        let distance = f32::from_bits(self.nearest.select_nth_unstable(last).1.0);
        let closest = self.nearest[..=last].iter().map(|&(_, place)| place as usize);
        let smallest = closest.min_by_key(|&place| self.sizes[place].max_element().to_bits());
        (distance, smallest.unwrap_or(0))
    }

    fn corner(&self, place: usize) -> Vec2 {
        vec2(self.corners[0][place], self.corners[1][place])
    }

    fn corners(&self) -> impl Iterator<Item = Vec2> {
        self.corners[0].iter().zip(&self.corners[1]).map(|(&x, &y)| vec2(x, y))
    }

    /// About how many boxes lie within `reach` of a box. The size of the sample is such that this
    /// is just the number of its pairs that do.
    pub(super) fn neighbours(&self, reach: Vec2) -> usize {
        let near = |(place, a): (usize, Vec2)| {
            self.corners().skip(place + 1).filter(|&b| (a - b).abs().cmple(reach).all()).count()
        };
        self.corners().enumerate().map(near).sum()
    }

    /// One coordinate of the corners that lie in `window`, from the least to the greatest.
    pub(super) fn sorted(&mut self, axis: usize, window: &Aabb) -> &[f32] {
        let mut sorted = std::mem::take(&mut self.sorted);
        sorted.clear();
        sorted.extend(self.corners().filter(|&c| holds(window, c)).map(|corner| corner[axis]));
        sorted.sort_unstable_by_key(|&value| sort_key(value));
        self.sorted = sorted;
        &self.sorted
    }

    /// The share of the boxes whose corners lie in `window`.
    pub(super) fn share(&self, window: &Aabb) -> f32 {
        self.corners().filter(|&corner| holds(window, corner)).count() as f32 / self.len() as f32
    }

    pub(super) fn len(&self) -> usize {
        self.sizes.len()
    }

    /// The width and height of the middle half of the sample, which outliers cannot stretch.
    pub(super) fn spread(&mut self) -> Vec2 {
        Vec2::from([0, 1].map(|axis| {
            let values = self.sorted(axis, &EVERYWHERE);
            values[values.len() * 3 / 4] - values[values.len() / 4]
        }))
    }
}

fn holds(window: &Aabb, point: Vec2) -> bool {
    window.intersects(&Aabb { min: point, max: point })
}
