//! How to share the children of an overflowing node between two.

use std::array::from_fn;
use std::hint::select_unpredictable;

use carom_geometry::glam::{Vec4, Vec4Swizzles};
use carom_geometry::prelude::*;

use super::node::{WIDTH, half_perimeter};

const COUNT: usize = WIDTH + 1;

/// Each side gets at least this many.
const FEWEST: usize = 2;

/// Sorts the boxes by x, by y and by size. Returns the order, and the place to cut it, that leave
/// the least to search.
pub(super) fn best_cut(boxes: &[Aabb; COUNT]) -> ([usize; COUNT], usize) {
    let orders = [
        order_by(boxes.map(|bounds| bounds.center().x)),
        order_by(boxes.map(|bounds| bounds.center().y)),
        order_by(boxes.map(|bounds| half_perimeter(&bounds))),
    ];
    // As (min, −max), two boxes are joined by one instruction.
    let boxes = boxes.map(|bounds| Vec4::from((bounds.min, -bounds.max)));
    let cost =
        |joined: Vec4, count: usize| -(joined + joined.zwxy()).xy().element_sum() * count as f32;
    let mut best = (f32::INFINITY, 0, COUNT / 2);
    for (way, order) in orders.iter().enumerate() {
        let (mut before, mut after, mut costs) = (Vec4::INFINITY, Vec4::INFINITY, [0.0; COUNT]);
        for count in 1..COUNT {
            before = before.min(boxes[order[count - 1]]);
            after = after.min(boxes[order[COUNT - count]]);
            costs[count] += cost(before, count);
            costs[COUNT - count] += cost(after, count);
        }
        for (cut, &cost) in (FEWEST..).zip(&costs[FEWEST..=COUNT - FEWEST]) {
            best = select_unpredictable(cost < best.0, (cost, way, cut), best);
        }
    }
    (orders[best.1], best.2)
}

/// The indices of the keys, from least to greatest. So few are quickest sorted by counting.
fn order_by(keys: [f32; COUNT]) -> [usize; COUNT] {
    // Integers in the same order, with the index in the last bits so that no two tie.
    let keys: [i32; COUNT] = from_fn(|index| {
        let magnitude = keys[index].abs().to_bits() as i32 & !15;
        index as i32 + if keys[index] < 0.0 { -magnitude } else { magnitude }
    });
    let mut order = [0; COUNT];
    for (index, key) in keys.iter().enumerate() {
        order[keys.iter().map(|other| u32::from(other < key)).sum::<u32>() as usize] = index;
    }
    order
}
