//! Making shapes, moving them, and masks.

use std::f32::consts::TAU;
use std::hint::black_box;
use std::rc::Rc;

use carom_geometry::prelude::*;
use rand::RngExt;

use super::samples::{seeded, within};
use super::{Batch, Cell, Kind, Race, Workload, count};

/// Builds a shape from points, and returns its area.
type Builder = fn(&[Vec2]) -> f32;

/// The points for each call of a batch.
type Inputs = Rc<[Vec<Vec2>]>;

pub(super) fn cells() -> Vec<Cell> {
    let mut cells = Vec::new();
    let hull: Builder = |points| Polygon::convex_hull(points).expect("not in line").area();
    let outline: Builder = |points| Compound::from_outline(points).expect("simple").area();
    #[cfg(feature = "peers")]
    let peers: [Option<Builder>; 2] =
        [Some(super::parry::hull_area), Some(super::parry::outline_area)];
    #[cfg(not(feature = "peers"))]
    let peers = [None; 2];
    for points in [8, 100, 10_000] {
        cells.push(building("convex_hull", stars, points, hull, peers[0]));
        cells.push(building("convex_hull of a cloud", clouds, points, hull, peers[0]));
        // parry2d gives up on the largest outline.
        let peer = peers[1].filter(|_| points < 10_000);
        cells.push(building("from_outline", stars, points, outline, peer));
    }
    for kind in [Kind::Polygon(4), Kind::Polygon(100), Kind::Compound(100)] {
        cells.push(moving(kind, "placed", |shape, pose| drop(black_box(shape.placed(pose)))));
        cells.push(moving(kind, "bounds", |shape, _| _ = black_box(shape.bounds())));
    }
    for side in [32, 256, 2_048] {
        cells.push(masking(side, "overlaps", |mask, other, _| mask.overlaps(other)));
        cells.push(masking(side, "intersects", |mask, _, shape| mask.intersects(shape)));
    }
    cells
}

/// Star-shaped outlines whose edges are about as long as they are deep.
fn stars(points: usize) -> Inputs {
    let mut random = seeded();
    let depth = (TAU / points as f32).min(0.5);
    let mut corner = |index| {
        let radius = points as f32 * (1.0 - random.random_range(0.0..depth));
        Vec2::from_angle(TAU * index as f32 / points as f32) * radius
    };
    (0..10_000 / points).map(|_| (0..points).map(&mut corner).collect()).collect()
}

/// Points scattered over a square, too many in all for a branch predictor to learn.
fn clouds(points: usize) -> Inputs {
    let mut random = seeded();
    (0..200_000 / points).map(|_| (0..points).map(|_| within(&mut random, 1.0)).collect()).collect()
}

fn building(
    column: &'static str,
    inputs: fn(usize) -> Inputs,
    points: usize,
    carom: Builder,
    peer: Option<Builder>,
) -> Cell {
    let prepare = move || {
        let inputs = inputs(points);
        let batch = |build: Builder| -> Batch {
            let inputs = Rc::clone(&inputs);
            Box::new(move || inputs.iter().map(|points| f64::from(build(points))).sum())
        };
        Race { calls: inputs.len(), carom: batch(carom), peer: peer.map(batch) }
    };
    Cell { table: "building", row: format!("{points} points"), column, prepare: Box::new(prepare) }
}

fn moving(kind: Kind, column: &'static str, act: impl Fn(&Shape, Pose) + Copy + 'static) -> Cell {
    let prepare = move || {
        let workload = Workload::new([kind; 2]);
        let (calls, rotation) = (workload.trials.len(), Vec2::from_angle(1.0));
        let batch = move || {
            workload.mean(&workload.shapes, |shape, _, trial| {
                act(shape, Pose { position: trial.point, rotation: black_box(rotation) });
                1.0
            })
        };
        Race { calls, carom: Box::new(batch), peer: None }
    };
    Cell { table: "moving", row: kind.to_string(), column, prepare: Box::new(prepare) }
}

/// A disc against a copy of itself, or against a hexagon, wherever their bounds may overlap.
fn masking(side: usize, column: &'static str, ask: fn(&Mask, &Mask, &Shape) -> bool) -> Cell {
    let prepare = move || {
        let disc = Circle::new(Vec2::splat(side as f32 / 2.0), side as f32 / 2.0);
        let mask = Mask::from_fn(side, side, |x, y| disc.contains([x as f32, y as f32]));
        let mut random = seeded();
        let other = |_| {
            let offset = within(&mut random, side as f32);
            let hexagon = Polygon::regular(disc.center + offset, disc.radius, 6);
            (mask.at(offset.to_array().map(|pixels| pixels as i32)), Shape::from(hexagon))
        };
        let others: Vec<_> = (0..200_000 / side).map(other).collect();
        let calls = others.len();
        let batch = move || {
            others.iter().map(|(other, shape)| f64::from(count(ask(&mask, other, shape)))).sum()
        };
        Race { calls, carom: Box::new(batch), peer: None }
    };
    Cell { table: "masks", row: format!("{side} by {side}"), column, prepare: Box::new(prepare) }
}
