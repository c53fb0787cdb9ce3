use std::f32::consts::TAU;

use carom_dynamics::broad_phase::{BroadPhase, GridSweep};
use carom_geometry::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::scene::{Rng, Scene};
use super::{Index, Pairs, Runner};

/// Frames hold this many boxes or queries in all. One small frame, repeated, would be learnt by
/// the branch predictor, which makes a tree look three times as fast as it is.
const FRESH_ITEMS: usize = 200_000;
/// A moving scene gets this many frames if it can, so that a tree has time to wear out.
const MOVING_FRAMES: usize = 32;
/// Frames never hold more boxes than this for the sake of `MOVING_FRAMES`.
const MAX_ITEMS: usize = 8_000_000;
/// A moving box turns back this far from where it began, so that the layout lasts.
const ROAMING: f32 = 10.0;
const QUERIES_PER_FRAME: usize = 500;
const AREA_SIDE: f32 = 8.0;
const RAY_LENGTH: f32 = 50.0;

/// What is asked in each frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// Index the boxes and find all their pairs.
    Pairs,
    /// Index half of the boxes and find their pairs with the other half.
    TwoSets,
    /// Find the boxes in 500 squares of side 8, in an index built beforehand.
    Area,
    /// Find the boxes on 500 rays of length 50, in an index built beforehand.
    Ray,
}

impl Query {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Pairs, Self::TwoSets, Self::Area, Self::Ray];

    /// The name that `compare` knows it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pairs => "pairs",
            Self::TwoSets => "two-sets",
            Self::Area => "area",
            Self::Ray => "ray",
        }
    }

    /// What a frame's time is shared among: "box" or "query".
    pub fn item(self) -> &'static str {
        if self.is_search() { "query" } else { "box" }
    }

    /// How many boxes or queries there are in a frame of a scene of `count` boxes.
    pub fn items_per_frame(self, count: usize) -> usize {
        if self.is_search() { QUERIES_PER_FRAME } else { count }
    }

    /// Whether it searches an index that was built beforehand.
    pub fn is_search(self) -> bool {
        matches!(self, Self::Area | Self::Ray)
    }
}

/// The frames of a scene, made ahead of time so that making them is not timed.
#[derive(Debug)]
pub struct Workload {
    query: Query,
    frames: Vec<Vec<Aabb>>,
    /// A point and a direction for each area or ray. They start on boxes, as a game's would.
    searches: Vec<(Vec2, Vec2)>,
    is_moving: bool,
}

impl Workload {
    /// Enough frames of `count` boxes to time. `count` must not be 0.
    pub fn new(scene: &Scene, query: Query, count: usize) -> Self {
        Self::with_items(scene, query, count, FRESH_ITEMS)
    }

    /// Just a few frames, for a rough time or a check.
    pub fn brief(scene: &Scene, query: Query, count: usize) -> Self {
        Self::with_items(&Scene { motion: None, ..*scene }, query, count, 2 * QUERIES_PER_FRAME)
    }

    fn with_items(scene: &Scene, query: Query, count: usize, items: usize) -> Self {
        let rng = &mut Rng::seed_from_u64(scene.seed);
        let direction = |rng: &mut Rng| Vec2::from_angle(rng.random::<f32>() * TAU);
        let mut frames = vec![scene.boxes(count, rng)];
        let mut searches = Vec::new();
        let frame_count = (items / count).max(2);
        if query.is_search() {
            let mut search = || Some((frames[0].choose(rng)?.center(), direction(rng)));
            searches.extend((0..items).filter_map(|_| search()));
        } else if let Some(motion) = scene.motion {
            let directions: Vec<Vec2> = (0..count).map(|_| direction(rng)).collect();
            for frame in 1..frame_count.max(MOVING_FRAMES.min(MAX_ITEMS / count)) {
                let travelled = (frame as f32 * motion + ROAMING) % (4.0 * ROAMING);
                let distance = ROAMING - (travelled - 2.0 * ROAMING).abs();
                let moved = frames[0].iter().zip(&directions).map(|(bounds, &direction)| {
                    Aabb::from_center(bounds.center() + direction * distance, bounds.size())
                });
                frames.push(moved.collect());
            }
        } else {
            frames.extend((1..frame_count).map(|_| scene.boxes(count, rng)));
        }
        Self { query, frames, searches, is_moving: scene.motion.is_some() }
    }

    /// About how many pairs a frame's answer has, found without listing them all.
    pub fn estimated_pairs(&self) -> usize {
        let boxes = &self.frames[0];
        let mut index: Box<dyn BroadPhase> = Box::new(GridSweep::default());
        Index::update(&mut index, boxes);
        let mut found = Vec::new();
        if self.query.is_search() {
            let count = |&search| {
                self.search(&mut index, search, &mut found);
                found.len()
            };
            return 10 * self.searches[..QUERIES_PER_FRAME / 10].iter().map(count).sum::<usize>();
        }
        let step = boxes.len().div_ceil(500);
        let count_others = |area| {
            Index::query_area(&mut index, area, &mut found);
            found.len() - 1
        };
        // Each pair has two boxes, and half of all pairs lie between the two sets.
        let sharers = if self.query == Query::Pairs { 2 } else { 4 };
        boxes.iter().step_by(step).map(count_others).sum::<usize>() * step / sharers
    }

    fn search(
        &self,
        index: &mut impl Index,
        (point, direction): (Vec2, Vec2),
        found: &mut Vec<u32>,
    ) {
        if self.query == Query::Area {
            index.query_area(&Aabb { min: point, max: point }.grown(AREA_SIDE / 2.0), found);
        } else {
            index.query_ray(&self.frames[0], point, direction * RAY_LENGTH, found);
        }
    }

    /// The frames, for ever. Moving ones play forwards and then backwards, so as never to jump.
    pub(super) fn frames(&self) -> impl Iterator<Item = &[Aabb]> {
        let inner = if self.is_moving { &self.frames[1..self.frames.len() - 1] } else { &[] };
        self.frames.iter().chain(inner.iter().rev()).map(Vec::as_slice).cycle()
    }

    pub(super) fn runner<'a>(&'a self, mut index: impl Index + 'a) -> Runner<'a> {
        if !self.query.is_search() {
            let mut frames = self.frames();
            return Box::new(move |pairs: &mut Pairs| {
                let boxes = frames.next().unwrap_or_default();
                if self.query == Query::Pairs {
                    index.update(boxes);
                    index.pairs(boxes, pairs);
                } else {
                    let (ours, others) = boxes.split_at(boxes.len() / 2);
                    index.update(ours);
                    index.pairs_with(others, pairs);
                }
            });
        }
        index.update(&self.frames[0]);
        let mut frames = self.searches.chunks(QUERIES_PER_FRAME).cycle();
        let mut found = Vec::new();
        Box::new(move |pairs: &mut Pairs| {
            pairs.clear();
            for (j, &search) in (0..).zip(frames.next().unwrap_or_default()) {
                self.search(&mut index, search, &mut found);
                pairs.extend(found.iter().map(|&i| (i, j)));
            }
        })
    }
}
