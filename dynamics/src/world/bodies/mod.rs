//! The bodies, their convex parts, and which of them are awake.
//!
//! A [`Body`] is the truth about itself. A step copies the awake ones into [`Motion`], works on
//! that, and copies the result back.

mod exclusions;
mod motion;
mod motions;

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use carom_geometry::prelude::*;
use slotmap::SlotMap;

use self::exclusions::Exclusions;
pub(super) use self::motion::{Motion, Size};
pub(super) use self::motions::Motions;
use super::clock::Level;
use super::storage::{Paged, Slab, index_type};
use crate::body::Thickness;
use crate::{Body, BodyId, BodyKind, Layers};

/// One convex part of a body, with what is needed to tell the body after it has been removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BodyPart {
    /// The body.
    pub id: BodyId,
    /// The index in a compound's parts; 0 for any other shape.
    pub part: usize,
    /// The body's [tag](crate::Body::tag).
    pub tag: u64,
    /// The [layers](crate::Body::layers) that the body is on.
    pub layers: Layers,
}

index_type! {
    /// A body that is known to be there. Unlike a [`BodyId`], it needs no check.
    BodyIndex
}
index_type! {
    /// One convex part of one body.
    PartIndex
}
index_type! {
    /// An awake body's place in the arrays of [`Motion`].
    SolverIndex
}
index_type! {
    /// A part as one step sees it: see `pairs::Proxy`.
    ProxyIndex
}

impl SolverIndex {
    /// Stands for every body that is fixed or asleep. It never moves.
    pub(super) const GROUND: Self = Self(0);
}

/// A body, and where the world keeps the rest of what it knows about it.
#[derive(Clone, Debug)]
#[repr(C)] // Keeps these numbers beside the fields of the body that a step reads.
pub(super) struct Entry {
    pub(super) id: BodyId,
    pub(super) solver: SolverIndex,
    pub(super) first_part: PartIndex,
    /// What rounding has cut off its position. Without it, a slow body far from the origin stalls.
    pub(super) remainder: Vec2,
    pub(super) body: Body,
}

impl Default for Entry {
    /// What a vacant place holds.
    fn default() -> Self {
        let (id, solver, first_part, remainder) = Default::default();
        Self { id, solver, first_part, remainder, body: Body::fixed(Circle::new(Vec2::ZERO, 0.0)) }
    }
}

impl Entry {
    #[inline]
    pub(super) fn is_awake(&self) -> bool {
        self.solver != SolverIndex::GROUND
    }

    #[inline]
    pub(super) fn is_sleeping(&self) -> bool {
        !self.is_awake() && self.body.kind() != BodyKind::Fixed
    }

    pub(super) fn shift_origin(&mut self, origin: Vec2) {
        let exact = self.body.position().as_dvec2() - origin.as_dvec2() + self.remainder.as_dvec2();
        self.body.pose.position = exact.as_vec2();
        self.remainder = (exact - self.body.position().as_dvec2()).as_vec2();
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Part {
    pub(super) body: BodyIndex,
    /// The index in [`Shape::parts`].
    pub(super) number: u32,
    pub(super) thickness: Thickness,
    next: Option<PartIndex>,
}

/// What only an awake body has.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Awake {
    pub(super) body: BodyIndex,
    /// That of its first part, when pairs were last found. The others follow it.
    pub(super) first_proxy: ProxyIndex,
    /// For how many seconds its island has been at rest.
    pub(super) rested: f32,
    /// Its speed when that was last checked, in bulks a second.
    pub(super) speed: f32,
    /// That of its island in the last step, which its velocity is in step with.
    pub(super) level: Level,
}

#[derive(Clone, Debug)]
pub(super) struct Bodies {
    indices: Arc<SlotMap<BodyId, BodyIndex>>,
    entries: Paged<Entry>,
    entry_slab: Slab,
    pub(super) parts: Paged<Part>,
    part_slab: Slab,
    /// By [`SolverIndex`], so the first is not a body.
    pub(super) awake: Vec<Awake>,
    pub(super) exclusions: Exclusions,
}

impl Default for Bodies {
    fn default() -> Self {
        let (indices, entries, entry_slab, parts, part_slab, exclusions) = Default::default();
        let awake = vec![Awake::default()];
        Self { indices, entries, entry_slab, parts, part_slab, awake, exclusions }
    }
}

impl Bodies {
    /// Adds a body, which is not yet awake.
    pub(super) fn insert(&mut self, body: Body) -> BodyIndex {
        let index = self.entry_slab.take();
        let id = Arc::make_mut(&mut self.indices).insert(index);
        let first_part = self.link_parts(index, body.local_shape(), &[]);
        self[index] = Entry { id, first_part, body, ..Entry::default() };
        index
    }

    /// Removes a body that is not awake.
    pub(super) fn remove(&mut self, index: BodyIndex) -> Body {
        let entry = std::mem::take(&mut self[index]);
        for part in walk(&self.parts, entry.first_part) {
            self.part_slab.give_back(part);
        }
        Arc::make_mut(&mut self.indices).remove(entry.id);
        self.entry_slab.give_back(index);
        entry.body
    }

    /// Puts a body of another shape in an entry. The parts keep their indices as far as they go.
    pub(super) fn reshape(&mut self, index: BodyIndex, body: Body) {
        let old = Vec::from_iter(self.parts_of(index));
        for &part in old.iter().skip(body.local_shape().parts().len()) {
            self.part_slab.give_back(part);
        }
        self.link_parts(index, body.local_shape(), &old);
        self[index].body = body;
    }

    fn link_parts(&mut self, body: BodyIndex, shape: &Shape, old: &[PartIndex]) -> PartIndex {
        let mut next = None;
        for (number, shape) in shape.parts().iter().enumerate().rev() {
            let index = old.get(number).copied().unwrap_or_else(|| self.part_slab.take());
            let thickness = Thickness::of(shape);
            self.parts[index] = Part { body, number: number as u32, thickness, next };
            next = Some(index);
        }
        next.expect("a shape has a part")
    }

    pub(super) fn add_to_awake(&mut self, index: BodyIndex) {
        self[index].solver = self.awake.len().into();
        self.awake.push(Awake { body: index, ..Awake::default() });
    }

    /// The last awake body takes this one's [`SolverIndex`].
    pub(super) fn remove_from_awake(&mut self, index: BodyIndex) {
        let (solver, last) = (self[index].solver, self.awake[self.awake.len() - 1].body);
        self[last].solver = solver;
        self[index].solver = SolverIndex::GROUND;
        self.awake.swap_remove(solver.into());
    }

    /// Calls `visit` with each awake body, in order.
    #[inline]
    pub(super) fn for_each_awake(&mut self, visit: impl FnMut(&mut Entry)) {
        self.entries.for_each_mut(&self.awake[1..], |awake| awake.body.into(), visit);
    }

    /// Calls `visit` with each of these bodies.
    pub(super) fn for_each(&mut self, bodies: &[BodyIndex], mut visit: impl FnMut(&mut Body)) {
        self.entries.for_each_mut(bodies, |&body| body.into(), |entry| visit(&mut entry.body));
    }

    #[inline]
    pub(super) fn index_of(&self, id: BodyId) -> Option<BodyIndex> {
        self.indices.get(id).copied()
    }

    pub(super) fn indices(&self) -> impl ExactSizeIterator<Item = BodyIndex> + Clone {
        self.indices.values().copied()
    }

    /// A body's parts, in the order of [`Shape::parts`].
    #[inline]
    pub(super) fn parts_of(&self, index: BodyIndex) -> impl Iterator<Item = PartIndex> {
        walk(&self.parts, self[index].first_part)
    }

    /// The body of a part, and the part's shape in that body's own frame.
    #[inline]
    pub(super) fn owner_and_shape(&self, part: PartIndex) -> (&Entry, &Shape) {
        let Part { body, number, .. } = self.parts[part];
        let entry = &self[body];
        (entry, &entry.body.local_shape().parts()[number as usize])
    }

    /// A part's shape where it now is.
    #[inline(always)]
    pub(super) fn placed(&self, part: PartIndex) -> Shape {
        let (entry, shape) = self.owner_and_shape(part);
        shape.placed(entry.body.pose)
    }

    /// Whether two bodies take notice of each other.
    pub(super) fn meet(&self, pair @ [a, b]: [BodyIndex; 2]) -> bool {
        self[a].body.meets(&self[b].body) && !self.exclusions.contains(pair)
    }

    /// A part as the user knows it.
    #[inline]
    pub(super) fn describe(&self, part: PartIndex) -> BodyPart {
        let Part { body, number, .. } = self.parts[part];
        let Entry { id, ref body, .. } = self[body];
        BodyPart { id, part: number as usize, tag: body.tag(), layers: body.layers() }
    }
}

#[inline]
fn walk(parts: &Paged<Part>, first: PartIndex) -> impl Iterator<Item = PartIndex> {
    std::iter::successors(Some(first), |&part| parts[part].next)
}

impl Index<BodyIndex> for Bodies {
    type Output = Entry;

    #[inline]
    fn index(&self, index: BodyIndex) -> &Entry {
        &self.entries[index]
    }
}

impl IndexMut<BodyIndex> for Bodies {
    #[inline]
    fn index_mut(&mut self, index: BodyIndex) -> &mut Entry {
        &mut self.entries[index]
    }
}
