use carom_geometry::prelude::*;

use super::ray::Ray;
use super::survey::Survey;
use super::{BroadPhase, Item, check_count, has_nan, is_finite, items, ordered, sort_key};

/// Beyond this many moves a box, on average, sorting afresh beats mending the old order.
const MAX_MOVES_PER_BOX: usize = 16;

/// Sorts the boxes along one axis, and compares each only with those that start before it ends.
///
/// It keeps its order from one update to the next, so a scene that changes slowly needs little
/// sorting. It prunes along one axis only: in a square scene each box still meets about √n others.
#[derive(Clone, Debug, Default)]
pub struct SweepAndPrune {
    /// 0 for x or 1 for y: the one along which the boxes are more spread out, for their size.
    axis: usize,
    /// In the order in which they start along the axis.
    sorted: Vec<Item>,
    /// The furthest that any box up to this one in `sorted` reaches along the axis.
    reach: Vec<f32>,
    survey: Survey,
}

impl SweepAndPrune {
    /// The boxes that may overlap `area` along the axis.
    fn alongside(&self, area: &Aabb) -> impl Iterator<Item = &Item> {
        let first = self.reach.partition_point(|&reach| reach < area.min[self.axis]);
        let end = area.max[self.axis];
        self.sorted[first..].iter().take_while(move |item| item.bounds.min[self.axis] <= end)
    }

    /// Moves the boxes, keeping their order. False if they are not the same set as before.
    fn refresh(&mut self, boxes: &[Aabb]) -> bool {
        for item in &mut self.sorted {
            match boxes.get(item.index as usize) {
                Some(bounds) if !has_nan(bounds) => item.bounds = *bounds,
                _ => return false,
            }
        }
        self.sorted.len() == items(boxes).count()
    }
}

impl BroadPhase for SweepAndPrune {
    fn name(&self) -> &'static str {
        "SweepAndPrune"
    }

    #[track_caller]
    fn update(&mut self, boxes: &[Aabb]) {
        check_count(boxes);
        if let Some(crowd) = self.survey.take(boxes) {
            // A change of axis throws the order away, so it has to be clearly better.
            let spread = self.survey.spread() / (crowd.size + crowd.spacing / 16.0);
            if spread[1 - self.axis] > 1.5 * spread[self.axis] {
                self.axis = 1 - self.axis;
            }
        }
        let axis = self.axis;
        let key = |item: &Item| sort_key(item.bounds.min[axis]);
        if !(self.refresh(boxes) && mend_order(&mut self.sorted, key)) {
            self.sorted.clear();
            self.sorted.extend(items(boxes));
            self.sorted.sort_unstable_by_key(|item| (key(item), item.index));
        }
        self.reach.clear();
        self.reach.extend(self.sorted.iter().scan(f32::NEG_INFINITY, |reach, item| {
            *reach = reach.max(item.bounds.max[axis]);
            Some(*reach)
        }));
    }

    fn pairs(&self, pairs: &mut Vec<(u32, u32)>) {
        pairs.clear();
        let (along, across) = (self.axis, 1 - self.axis);
        for (place, a) in self.sorted.iter().enumerate() {
            let Aabb { min, max } = a.bounds;
            for b in &self.sorted[place + 1..] {
                if b.bounds.min[along] > max[along] {
                    break; // This one starts after `a` ends, and so do all the rest.
                }
                // One `&` and one branch, which is nearly always false and so well predicted.
                let is_level =
                    (b.bounds.min[across] <= max[across]) & (min[across] <= b.bounds.max[across]);
                if is_level && a.bounds.intersects(&b.bounds) {
                    pairs.push(ordered(a.index, b.index));
                }
            }
        }
    }

    fn visit_area(&self, area: &Aabb, visit: &mut dyn FnMut(u32)) {
        for item in self.alongside(area).filter(|item| item.bounds.intersects(area)) {
            visit(item.index);
        }
    }

    fn query_ray(&self, origin: Vec2, motion: Vec2, found: &mut Vec<u32>) {
        let ray = Ray::new(origin, motion);
        found.clear();
        let hit = self.alongside(&ray.bounds).filter(|item| ray.hits(&item.bounds));
        found.extend(hit.map(|item| item.index));
    }

    /// For a few dozen boxes along the order, the strip of the scene that the sweep searches.
    fn structure(&self) -> Vec<Aabb> {
        let finite = || self.sorted.iter().map(|item| item.bounds).filter(is_finite);
        let Some(scene) = finite().reduce(|all, bounds| all.union(&bounds)) else {
            return Vec::new();
        };
        let strip = |bounds: Aabb| {
            let mut strip = scene;
            strip.min[self.axis] = bounds.min[self.axis];
            strip.max[self.axis] = bounds.max[self.axis];
            strip
        };
        finite().step_by(self.sorted.len().div_ceil(32)).map(strip).collect()
    }
}

/// Insertion sort, which is quick on a nearly sorted list. Gives up, with false, on any other.
fn mend_order(items: &mut [Item], key: impl Fn(&Item) -> i32) -> bool {
    let mut moves = 0;
    for next in 1..items.len() {
        let item = items[next];
        let mut place = next;
        while place > 0 && key(&items[place - 1]) > key(&item) {
            items[place] = items[place - 1];
            place -= 1;
        }
        items[place] = item;
        moves += next - place;
        if moves > MAX_MOVES_PER_BOX * items.len() {
            return false;
        }
    }
    true
}
