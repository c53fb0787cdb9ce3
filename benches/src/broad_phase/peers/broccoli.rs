//! The crate broccoli, whose tree borrows its boxes.

use broccoli::Tree;
use broccoli::aabb::pin::AabbPin;
use broccoli::axgeom::Rect;
use carom_geometry::prelude::*;

use crate::broad_phase::{Query, Runner, Workload};

type Item = (Rect<f32>, u32);

pub(super) fn runner(workload: &Workload) -> Runner<'_> {
    let mut items = Vec::new();
    match workload.query {
        Query::Pairs => workload.each_frame(move |boxes, pairs| {
            pairs.clear();
            build(&mut items, boxes, closed)
                .find_colliding_pairs(|a, b| pairs.push((a.1.min(b.1), a.1.max(b.1))));
        }),
        Query::TwoSets => workload.each_two_sets(move |ours, others, pairs| {
            pairs.clear();
            let mut tree = build(&mut items, ours, half_open);
            for (j, area) in (0..).zip(others) {
                visit_area(&mut tree, area, |i| pairs.push((i, j)));
            }
        }),
        Query::Area => {
            // A runner cannot hold both a tree and the list that it borrows.
            let mut tree = build(Box::leak(Box::new(items)), workload.first_frame(), half_open);
            workload.each_search(move |search, found| {
                found.clear();
                visit_area(&mut tree, &search.area(), |index| found.push(index));
            })
        }
        Query::Ray => unreachable!("broccoli is not a contender for rays"),
    }
}

fn build<'a>(
    items: &'a mut Vec<Item>,
    boxes: &[Aabb],
    to_rect: impl Fn(&Aabb) -> Rect<f32>,
) -> Tree<'a, Item> {
    items.clear();
    items.extend(boxes.iter().map(to_rect).zip(0..));
    Tree::new(items)
}

fn visit_area(tree: &mut Tree<Item>, area: &Aabb, mut visit: impl FnMut(u32)) {
    tree.find_all_intersect_rect(AabbPin::new(&mut half_open(area)), |_, item| visit(item.1));
}

fn closed(Aabb { min, max }: &Aabb) -> Rect<f32> {
    broccoli::rect(min.x, max.x, min.y, max.y)
}

/// Its search of an area leaves out boxes that only touch. Ending each one float later puts them in.
fn half_open(bounds: &Aabb) -> Rect<f32> {
    closed(&Aabb { max: bounds.max.map(f32::next_up), ..*bounds })
}
