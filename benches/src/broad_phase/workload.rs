//! The frames of a benchmark, and running an index through them.

use std::f32::consts::TAU;

use carom_dynamics::broad_phase::{BroadPhase, GridSweep};
use carom_geometry::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::index::Index;
use super::layout::Rng;
use super::query::{AREA_SIDE, QUERIES_PER_FRAME, RAY_LENGTH};
use super::{Pairs, Query, Runner, Scene};

/// Frames hold this many boxes or queries in all. One small frame, repeated, would be learnt by
/// the branch predictor, which makes a tree look three times as fast as it is.
const FRESH_ITEMS: usize = 200_000;
/// A moving scene gets this many frames if it can, so that a tree has time to wear out.
const MOVING_FRAMES: usize = 32;
/// Frames never hold more boxes than this for the sake of `MOVING_FRAMES`.
const MAX_ITEMS: usize = 8_000_000;
/// A moving box turns back this far from where it began, so that the layout lasts.
const ROAMING: f32 = 10.0;

/// The frames of a scene, made ahead of time so that making them is not timed.
#[derive(Debug)]
pub struct Workload {
    pub(super) query: Query,
    frames: Vec<Vec<Aabb>>,
    searches: Vec<Search>,
    is_moving: bool,
}

/// An area or a ray. It starts on a box, as a game's would.
#[derive(Clone, Copy, Debug)]
pub(super) struct Search {
    point: Vec2,
    direction: Vec2,
}

impl Search {
    pub(super) fn area(self) -> Aabb {
        Aabb { min: self.point, max: self.point }.grown(AREA_SIDE / 2.0)
    }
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
            let mut search = || {
                Some(Search { point: frames[0].choose(rng)?.center(), direction: direction(rng) })
            };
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
        let boxes = self.first_frame();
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

    /// The frames, for ever. Moving ones play forwards and then backwards, so as never to jump.
    fn frames(&self) -> impl Iterator<Item = &[Aabb]> {
        let inner = if self.is_moving { &self.frames[1..self.frames.len() - 1] } else { &[] };
        self.frames.iter().chain(inner.iter().rev()).map(Vec::as_slice).cycle()
    }

    pub(super) fn runner<'a>(&'a self, mut index: impl Index + 'a) -> Runner<'a> {
        match self.query {
            Query::Pairs => self.each_frame(move |boxes, pairs| {
                index.update(boxes);
                index.pairs(boxes, pairs);
            }),
            Query::TwoSets => self.each_two_sets(move |ours, others, pairs| {
                index.update(ours);
                index.pairs_with(others, pairs);
            }),
            Query::Area | Query::Ray => {
                index.update(self.first_frame());
                self.each_search(move |search, found| self.search(&mut index, search, found))
            }
        }
    }

    pub(super) fn each_frame<'a>(
        &'a self,
        mut answer: impl FnMut(&[Aabb], &mut Pairs) + 'a,
    ) -> Runner<'a> {
        let mut frames = self.frames();
        Box::new(move |pairs| answer(frames.next().unwrap_or_default(), pairs))
    }

    pub(super) fn each_two_sets<'a>(
        &'a self,
        mut answer: impl FnMut(&[Aabb], &[Aabb], &mut Pairs) + 'a,
    ) -> Runner<'a> {
        self.each_frame(move |boxes, pairs| {
            let (ours, others) = boxes.split_at(boxes.len() / 2);
            answer(ours, others, pairs);
        })
    }

    /// `answer` replaces its list with the boxes of the first frame that a search finds.
    pub(super) fn each_search<'a>(
        &'a self,
        mut answer: impl FnMut(Search, &mut Vec<u32>) + 'a,
    ) -> Runner<'a> {
        let mut frames = self.searches.chunks(QUERIES_PER_FRAME).cycle();
        let mut found = Vec::new();
        Box::new(move |pairs| {
            pairs.clear();
            for (j, &search) in (0..).zip(frames.next().unwrap_or_default()) {
                answer(search, &mut found);
                pairs.extend(found.iter().map(|&i| (i, j)));
            }
        })
    }

    pub(super) fn first_frame(&self) -> &[Aabb] {
        &self.frames[0]
    }

    fn search(&self, index: &mut impl Index, search: Search, found: &mut Vec<u32>) {
        if self.query == Query::Area {
            index.query_area(&search.area(), found);
        } else {
            index.query_ray(self.first_frame(), search.point, search.direction * RAY_LENGTH, found);
        }
    }
}
