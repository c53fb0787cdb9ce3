//! The order in which blocks are solved, and which can be solved side by side.
//!
//! A block that joins a *leaf*, a body with no other such block left, can be solved exactly, and
//! then counts as gone. What remains when there are no more leaves is in a loop, or between loops.
//! The ground joins nothing to anything, so a bridge is a tree too.

use carom_geometry::glam::{Vec4, vec4};

use super::block::Block;
use crate::world::bodies::SolverIndex;
use crate::world::clock::Level;
use crate::world::lanes::LANES;

/// A dynamic body that has joints.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub(super) body: SolverIndex,
    /// (linear, linear, angular, 0).
    pub(super) inverse_mass: Vec4,
    pub(super) is_in_tree: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    node: Node,
    /// How many of its blocks with other dynamic bodies are left, ...
    degree: u32,
    /// ... and the exclusive or of their indices, which is the index itself once only one is.
    others: u32,
    /// The first round in which it is free, among the loops and among the trees.
    free_from: [u32; 2],
}

/// Blocks with the same key share no dynamic body, and are solved alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Key(u64);

impl Key {
    fn new(level: Level, is_tree: bool, round: u32, block: &Block) -> Self {
        let stage = u64::from(level.0) << 1 | u64::from(is_tree);
        Self(stage << 40 | u64::from(round) << 8 | block.form as u64)
    }

    fn stage(self) -> (Level, bool) {
        (Level((self.0 >> 41) as u8), self.0 >> 40 & 1 == 1)
    }
}

/// Only its memory lasts, so a clone starts empty.
#[derive(Debug, Default)]
pub(super) struct Order {
    blocks: Vec<Block>,
    tallies: Vec<Tally>,
    keys: Vec<Key>,
    sorted: Vec<(Key, u32)>,
    leaves: Vec<SolverIndex>,
}

impl Clone for Order {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Order {
    pub(super) fn sort(
        &mut self,
        blocks: impl Iterator<Item = Block>,
        bodies: usize,
        level_of: impl Fn(SolverIndex) -> Level,
    ) {
        self.blocks.clear();
        self.blocks.extend(blocks);
        self.tallies.clear();
        self.tallies.resize(bodies, Tally::default());
        self.keys.clear();
        self.keys.resize(self.blocks.len(), Key(u64::MAX));
        for index in 0..self.blocks.len() {
            let block = &self.blocks[index];
            let is_pair = block.dynamic_sides().count() == 2;
            for side in block.dynamic_sides() {
                let (body, linear) = (block.bodies[side], block.inverse_mass[side]);
                let tally = &mut self.tallies[body];
                tally.node.body = body;
                tally.node.inverse_mass = vec4(linear, linear, block.inverse_inertia[side], 0.0);
                if is_pair && block.is_branch() {
                    (tally.degree, tally.others) = (tally.degree + 1, tally.others ^ index as u32);
                }
            }
            if !is_pair && block.is_branch() {
                self.take(index, true, &level_of);
            }
        }
        self.peel(&level_of);
        for index in 0..self.blocks.len() {
            if self.keys[index] == Key(u64::MAX) {
                self.take(index, false, &level_of);
            }
        }
        self.sorted.clear();
        self.sorted.extend(self.keys.iter().copied().zip(0..));
        self.sorted.sort_unstable();
    }

    /// Takes the block of each leaf, which may make its other body one.
    fn peel(&mut self, level_of: &impl Fn(SolverIndex) -> Level) {
        self.leaves.clear();
        self.leaves.extend(self.tallies.iter().filter(|it| it.degree == 1).map(|it| it.node.body));
        let mut next = 0;
        while let Some(&leaf) = self.leaves.get(next) {
            if let Tally { degree: 1, others: index, .. } = self.tallies[leaf] {
                self.take(index as usize, true, level_of);
                for body in self.blocks[index as usize].bodies {
                    let tally = &mut self.tallies[body];
                    (tally.degree, tally.others) = (tally.degree - 1, tally.others ^ index);
                    self.leaves.extend((tally.degree == 1).then_some(body));
                }
            }
            next += 1;
        }
    }

    /// Puts a block in the first round after all that its bodies are in so far.
    fn take(&mut self, index: usize, is_tree: bool, level_of: &impl Fn(SolverIndex) -> Level) {
        let (block, stage) = (&self.blocks[index], usize::from(is_tree));
        let bodies = block.dynamic_sides().map(|side| block.bodies[side]);
        let round =
            bodies.clone().map(|body| self.tallies[body].free_from[stage]).fold(0, u32::max);
        for body in bodies {
            self.tallies[body].free_from[stage] = round + 1;
            self.tallies[body].node.is_in_tree |= is_tree;
            self.keys[index] = Key::new(level_of(body), is_tree, round, block);
        }
    }

    /// The level of each batch, whether it is of trees, and its blocks. Each level's loops come first.
    pub(super) fn batches(&self) -> impl Iterator<Item = (Level, bool, Blocks<'_>)> {
        let batches = self.sorted.chunk_by(|a, b| a.0 == b.0).flat_map(|same| same.chunks(LANES));
        batches.map(|keys| {
            let (level, is_tree) = keys[0].0.stage();
            (level, is_tree, Blocks { all: &self.blocks, keys })
        })
    }

    pub(super) fn nodes(&self) -> impl Iterator<Item = Node> {
        self.tallies.iter().map(|tally| tally.node).filter(|node| node.body != SolverIndex::GROUND)
    }
}

/// The one to eight blocks of a batch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blocks<'a> {
    all: &'a [Block],
    keys: &'a [(Key, u32)],
}

impl<'a> Iterator for Blocks<'a> {
    type Item = &'a Block;

    fn next(&mut self) -> Option<&'a Block> {
        self.keys.split_off_first().map(|&(_, index)| &self.all[index as usize])
    }
}
