//! Making the boxes of a frame.

use carom_geometry::prelude::*;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::layout::{Layout, Rng, point};

/// Everything about a scene but its number of boxes.
#[derive(Clone, Copy, Debug)]
pub struct Scene {
    /// Where the boxes are.
    pub layout: Layout,
    /// Multiplies the layout's number of boxes to a unit of area.
    pub density: f32,
    /// Each box is scaled at random, the most by this many times as much as the least.
    pub size_spread: f32,
    /// How far each box moves from frame to frame. With `None`, every frame is a new scene.
    pub motion: Option<f32>,
    /// Seeds the random numbers.
    pub seed: u64,
}

impl From<Layout> for Scene {
    fn from(layout: Layout) -> Self {
        Self { layout, density: 1.0, size_spread: 1.0, motion: None, seed: 0 }
    }
}

impl Scene {
    /// One frame, in shuffled order unless the layout is the sorted one.
    pub(super) fn boxes(&self, count: usize, rng: &mut Rng) -> Vec<Aabb> {
        let blobs: [Vec2; 16] = std::array::from_fn(|_| point(rng));
        let spacing = self.density.sqrt().recip();
        let make = |index| {
            let (center, size) = self.layout.place(index, count, &blobs, rng);
            let scale = self.size_spread.powf(rng.random::<f32>() - 0.5);
            Aabb::from_center(center * spacing, size * scale)
        };
        let mut boxes: Vec<Aabb> = (0..count).map(make).collect();
        if self.layout == Layout::Giants {
            let side = 2.0 * (count as f32).sqrt() * spacing;
            let giants = [
                Aabb::new([-1.0, 0.0], [0.0, side]),
                Aabb::new([side, 0.0], [side + 1.0, side]),
                Aabb::new([0.0, -1.0], [side, 0.0]),
                Aabb::new([0.0, side], [side, side + 1.0]),
                Aabb::from_center(Vec2::splat(1e6), Vec2::ONE),
            ];
            boxes.iter_mut().zip(giants).for_each(|(bounds, giant)| *bounds = giant);
        }
        match self.layout {
            Layout::Sorted => boxes.sort_by(|a, b| a.min.x.total_cmp(&b.min.x)),
            _ => boxes.shuffle(rng),
        }
        boxes
    }
}
