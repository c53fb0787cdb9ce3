use std::ops::Range;

use carom_geometry::prelude::*;

use super::ray::Ray;
use super::{BroadPhase, Item, check_count, finite_center, items, ordered};

/// A square with more boxes than this is quartered.
const LEAF_SIZE: usize = 12;

/// Quarters each crowded square, again and again, so that cells are small only where boxes are.
///
/// This is a loose quadtree: a box belongs to the square that holds its centre, and each node
/// remembers how far its boxes stick out. So a box is stored once, and those that lie across a
/// dividing line do not pile up near the root.
#[derive(Clone, Debug, Default)]
pub struct Quadtree {
    /// Ordered so that the boxes under any node are side by side.
    items: Vec<Item>,
    /// The root comes first.
    nodes: Vec<Node>,
}

#[derive(Clone, Debug)]
struct Node {
    /// Holds the centres of the node's boxes.
    square: Aabb,
    /// Holds the whole of them.
    bounds: Aabb,
    items: Range<u32>,
    /// The quarters that hold anything. A leaf has none.
    children: Range<u32>,
}

impl Node {
    fn leaf(square: Aabb, items: Range<u32>) -> Self {
        Self { square, bounds: square, items, children: 0..0 }
    }
}

impl Quadtree {
    fn items(&self, node: &Node) -> &[Item] {
        &self.items[widen(&node.items)]
    }

    fn children(&self, node: &Node) -> &[Node] {
        &self.nodes[widen(&node.children)]
    }

    /// Gives a crowded node a child for each quarter of its square that holds a box.
    fn split(&mut self, node: usize) {
        let Node { mut square, items: ref range, .. } = self.nodes[node];
        let (mut start, items) = (range.start, &mut self.items[widen(range)]);
        let mut counts = sort_into_quarters(items, square.center());
        if counts.contains(&items.len()) {
            // All in one quarter: close in on them at once, however far the outlier was.
            square = square_around(items);
            counts = sort_into_quarters(items, square.center());
            if counts.contains(&items.len()) {
                return; // They are on one spot.
            }
        }
        let first_child = self.nodes.len() as u32;
        let Aabb { min, max } = square;
        let corners = [min, vec2(max.x, min.y), vec2(min.x, max.y), max];
        for (corner, count) in corners.into_iter().zip(counts).filter(|&(_, count)| count > 0) {
            let end = start + count as u32;
            self.nodes.push(Node::leaf(Aabb::new(corner, square.center()), start..end));
            start = end;
        }
        self.nodes[node].children = first_child..self.nodes.len() as u32;
    }

    /// A pair lies within one child, or between two.
    fn pairs_within(&self, node: &Node, pairs: &mut Vec<(u32, u32)>) {
        let children = self.children(node);
        for (place, child) in children.iter().enumerate() {
            self.pairs_within(child, pairs);
            for sibling in &children[place + 1..] {
                self.pairs_between(child, sibling, pairs);
            }
        }
        if children.is_empty() {
            let items = self.items(node);
            for (place, item) in items.iter().enumerate() {
                pair_up(item, &items[place + 1..], pairs);
            }
        }
    }

    fn pairs_between(&self, a: &Node, b: &Node, pairs: &mut Vec<(u32, u32)>) {
        if !a.bounds.intersects(&b.bounds) {
            return;
        }
        let opens_a = b.children.is_empty() || a.items.len() > b.items.len();
        if opens_a && !a.children.is_empty() {
            self.children(a).iter().for_each(|child| self.pairs_between(child, b, pairs));
        } else if !b.children.is_empty() {
            self.children(b).iter().for_each(|child| self.pairs_between(a, child, pairs));
        } else {
            for item in self.items(a).iter().filter(|item| item.bounds.intersects(&b.bounds)) {
                pair_up(item, self.items(b), pairs);
            }
        }
    }

    /// Visits the boxes that pass `test`, entering only the nodes that pass it.
    fn search(&self, nodes: &[Node], test: &impl Fn(&Aabb) -> bool, visit: &mut impl FnMut(&Item)) {
        for node in nodes.iter().filter(|node| test(&node.bounds)) {
            if node.children.is_empty() {
                self.items(node).iter().filter(|item| test(&item.bounds)).for_each(&mut *visit);
            } else {
                self.search(self.children(node), test, visit);
            }
        }
    }

    /// The root, unless the tree is empty.
    fn roots(&self) -> &[Node] {
        self.nodes.get(..1).unwrap_or_default()
    }
}

impl BroadPhase for Quadtree {
    fn name(&self) -> &'static str {
        "Quadtree"
    }

    #[track_caller]
    fn update(&mut self, boxes: &[Aabb]) {
        check_count(boxes);
        self.items.clear();
        self.items.extend(items(boxes));
        self.nodes.clear();
        if !self.items.is_empty() {
            self.nodes.push(Node::leaf(square_around(&self.items), 0..self.items.len() as u32));
        }
        let mut next = 0;
        while let Some(node) = self.nodes.get(next) {
            if node.items.len() > LEAF_SIZE {
                self.split(next);
            }
            next += 1;
        }
        // Children come after their parents, so going backwards finds their bounds ready.
        for place in (0..self.nodes.len()).rev() {
            let node = &self.nodes[place];
            self.nodes[place].bounds = match self.children(node) {
                [] => enclose(self.items(node).iter().map(|item| item.bounds)),
                children => enclose(children.iter().map(|child| child.bounds)),
            };
        }
    }

    fn pairs(&self, pairs: &mut Vec<(u32, u32)>) {
        pairs.clear();
        self.roots().iter().for_each(|root| self.pairs_within(root, pairs));
    }

    fn visit_area(&self, area: &Aabb, visit: &mut dyn FnMut(u32)) {
        self.search(self.roots(), &|bounds| bounds.intersects(area), &mut |item| visit(item.index));
    }

    fn query_ray(&self, origin: Vec2, motion: Vec2, found: &mut Vec<u32>) {
        let ray = Ray::new(origin, motion);
        found.clear();
        self.search(self.roots(), &|bounds| ray.may_hit(bounds), &mut |item| {
            if ray.hits(&item.bounds) {
                found.push(item.index);
            }
        });
    }

    /// The square of each node.
    fn structure(&self) -> Vec<Aabb> {
        self.nodes.iter().map(|node| node.square).collect()
    }
}

fn widen(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

fn pair_up(item: &Item, others: &[Item], pairs: &mut Vec<(u32, u32)>) {
    for other in others.iter().filter(|other| other.bounds.intersects(&item.bounds)) {
        pairs.push(ordered(item.index, other.index));
    }
}

fn enclose(boxes: impl Iterator<Item = Aabb>) -> Aabb {
    let nothing = Aabb { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
    boxes.fold(nothing, |all, bounds| all.union(&bounds))
}

/// The least square about the centres of the boxes.
fn square_around(items: &[Item]) -> Aabb {
    let centers = items.iter().map(|item| finite_center(&item.bounds));
    let bounds = enclose(centers.map(|center| Aabb { min: center, max: center }));
    let half_side = bounds.size().max_element() / 2.0;
    Aabb { min: bounds.center() - half_side, max: bounds.center() + half_side }
}

/// Groups the boxes by quarter, row by row, and counts each group.
fn sort_into_quarters(items: &mut [Item], middle: Vec2) -> [usize; 4] {
    let (low, high) = partition(items, 1, middle);
    let ((a, b), (c, d)) = (partition(low, 0, middle), partition(high, 0, middle));
    [a.len(), b.len(), c.len(), d.len()]
}

/// Parts the boxes whose centres come before `middle` on an axis from the rest.
fn partition(items: &mut [Item], axis: usize, middle: Vec2) -> (&mut [Item], &mut [Item]) {
    let mut before = 0;
    for place in 0..items.len() {
        // Swapping every time is harmless, and saves a branch that could not be predicted.
        let is_before = finite_center(&items[place].bounds)[axis] < middle[axis];
        items.swap(before, place);
        before += usize::from(is_before);
    }
    items.split_at_mut(before)
}
