//! A tree of boxes, so that a query visits only the items near it.

use alloc::vec::Vec;

use glam::{Vec2, Vec4};

use crate::Aabb;

/// A subtree of up to this many nodes is a twig: testing them all beats deciding which to test.
const TWIG: usize = 7;

/// The nodes are listed depth first, so a node's first child comes straight after it.
#[derive(Clone)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
struct Node {
    bounds: Aabb,
    /// How many nodes this one and its descendants make: 1 for a leaf.
    size: u32,
    /// The number of a leaf's box.
    item: u32,
}

impl Tree {
    pub(crate) fn new(boxes: impl Iterator<Item = Aabb>) -> Self {
        let leaf = |(bounds, item)| Node { bounds, size: 1, item };
        let mut leaves: Vec<Node> = boxes.zip(0..).map(leaf).collect();
        let mut tree = Self { nodes: Vec::with_capacity(2 * leaves.len()) };
        tree.grow(&mut leaves);
        tree
    }

    /// Halves the leaves across their longer extent, again and again.
    fn grow(&mut self, leaves: &mut [Node]) {
        if leaves.len() < 2 {
            return self.nodes.extend_from_slice(leaves);
        }
        let bounds = leaves.iter().fold(Aabb::EMPTY, |bounds, leaf| leaf.bounds.union(&bounds));
        self.nodes.push(Node { bounds, size: 2 * leaves.len() as u32 - 1, item: 0 });
        let (axis, half) = (bounds.size().max_position(), leaves.len() / 2);
        let key = |leaf: &Node| leaf.bounds.center()[axis];
        leaves.select_nth_unstable_by(half, |a, b| {
            key(a).total_cmp(&key(b)).then(a.item.cmp(&b.item))
        });
        let (first, second) = leaves.split_at_mut(half);
        self.grow(first);
        self.grow(second);
    }

    /// The same tree round boxes that have moved together.
    pub(crate) fn refitted(&self, box_of: impl Fn(usize) -> Aabb) -> Self {
        let mut tree = self.clone();
        for index in (0..tree.nodes.len()).rev() {
            tree.nodes[index].bounds = match tree.children(index) {
                Some([first, second]) => tree.nodes[first].bounds.union(&tree.nodes[second].bounds),
                None => box_of(tree.nodes[index].item as usize),
            };
        }
        tree
    }

    #[inline]
    pub(crate) fn bounds(&self) -> Aabb {
        self.nodes[0].bounds
    }

    #[inline]
    fn children(&self, index: usize) -> Option<[usize; 2]> {
        (self.nodes[index].size > 1)
            .then(|| [index + 1, index + 1 + self.nodes[index + 1].size as usize])
    }

    /// The items whose boxes touch `region`, each with its box.
    #[inline]
    pub(crate) fn touching(&self, region: Aabb) -> Touching<'_> {
        Touching { region, rest: &self.nodes, twig: &[], found: 0 }
    }

    /// Visits items, the most promising first, until none could score `limit` or less.
    ///
    /// Nothing in a box can score less than its `promise`. `visit` returns the new limit.
    #[inline]
    pub(crate) fn search(
        &self,
        mut limit: f32,
        promise: impl Fn(&Aabb) -> f32,
        mut visit: impl FnMut(usize, Aabb) -> f32,
    ) {
        // One node waits at each level, and halving a `u32` count gives at most 32 levels.
        let mut waiting = [(0, 0.0); 32];
        let mut count = 0;
        let (mut index, mut score) = (0, promise(&self.bounds()));
        loop {
            if score <= limit {
                if let Some(children) = self.children(index) {
                    let [a, b] = children.map(|child| (child, promise(&self.nodes[child].bounds)));
                    let (near, far) = if b.1 < a.1 { (b, a) } else { (a, b) };
                    waiting[count] = (far.0 as u32, far.1);
                    (count, (index, score)) = (count + 1, near);
                    continue;
                }
                limit = visit(self.nodes[index].item as usize, self.nodes[index].bounds);
            }
            if count == 0 {
                return;
            }
            count -= 1;
            (index, score) = (waiting[count].0 as usize, waiting[count].1);
        }
    }
}

/// The iterator of [`Tree::touching`].
pub(crate) struct Touching<'a> {
    /// May be changed on the way. The items of the present twig were picked by the old one.
    pub(crate) region: Aabb,
    rest: &'a [Node],
    twig: &'a [Node],
    /// A bit for each node of the twig that is still to be returned.
    found: u32,
}

impl Iterator for Touching<'_> {
    type Item = (usize, Aabb);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        // The four comparisons of two boxes, as one. Negating two of them makes all four `<=`.
        let sides =
            |low: Vec2, high: Vec2| Vec4::from((low, high)) * Vec4::new(1.0, 1.0, -1.0, -1.0);
        let limits = sides(self.region.max, self.region.min);
        let touches = |node: &Node| sides(node.bounds.min, node.bounds.max).cmple(limits).all();
        while self.found == 0 {
            let node = self.rest.first()?;
            let size = node.size as usize;
            if size > TWIG {
                self.rest = &self.rest[if touches(node) { 1 } else { size }..];
                continue;
            }
            (self.twig, self.rest) = self.rest.split_at(size);
            let bit = |node: &Node| u32::from((node.size == 1) & touches(node));
            self.found = self.twig.iter().rfold(0, |found, node| found << 1 | bit(node));
        }
        let leaf = &self.twig[self.found.trailing_zeros() as usize];
        self.found &= self.found - 1;
        Some((leaf.item as usize, leaf.bounds))
    }
}
