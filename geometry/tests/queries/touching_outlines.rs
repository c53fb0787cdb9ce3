//! Outlines that touch themselves, and those that really cross.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use carom_geometry::prelude::*;
use rand::RngExt;

use crate::assert_near;
use crate::generate::Scene;

fn point([x, y]: [i32; 2]) -> Vec2 {
    vec2(x as f32, y as f32)
}

fn pixel(point: Vec2) -> [i32; 2] {
    [point.x as i32, point.y as i32]
}

/// The outline from each of its points, in both directions.
fn every_way(points: &[[i32; 2]]) -> impl Iterator<Item = Vec<Vec2>> {
    (0..2 * points.len()).map(|way| {
        let mut points: Vec<Vec2> = points.iter().copied().map(point).collect();
        points.rotate_left(way / 2);
        if way % 2 == 1 {
            points.reverse();
        }
        points
    })
}

#[track_caller]
fn assert_area(points: &[[i32; 2]], area: f32) {
    for points in every_way(points) {
        assert_eq!(Compound::from_outline(&points).map(|it| it.area()), Ok(area), "{points:?}");
    }
}

#[track_caller]
fn assert_refused(points: &[[i32; 2]], error: PolygonError) {
    for points in every_way(points) {
        assert_eq!(Compound::from_outline(&points), Err(error), "{points:?}");
    }
}

#[test]
fn two_pixels_may_meet_at_a_corner() {
    assert_area(&[[0, 0], [1, 0], [1, 1], [2, 1], [2, 2], [1, 2], [1, 1], [0, 1]], 2.0);
}

#[test]
fn a_cone_of_sight_may_have_a_ray_of_no_length() {
    assert_area(&[[0, 0], [4, 0], [4, 1], [0, 0], [4, 3], [4, 4]], 4.0);
}

#[test]
fn a_corner_may_lie_on_an_edge() {
    assert_area(&[[0, 0], [4, 0], [4, 2], [2, 0], [0, 2]], 4.0);
    assert_area(&[[0, 0], [8, 0], [8, 2], [6, 0], [4, 2], [2, 0], [0, 2]], 8.0);
}

#[test]
fn spikes_and_corridors_with_no_width_are_dropped() {
    assert_area(&[[0, 0], [2, 0], [2, 1], [5, 1], [2, 1], [2, 2], [0, 2]], 4.0);
    assert_area(&[[0, 0], [4, 0], [4, 1], [3, 1], [3, 0], [1, 0], [1, 1], [0, 1]], 2.0);
    assert_refused(&[[0, 0], [2, 0], [2, 2], [2, 0]], PolygonError::NoArea);
}

#[test]
fn a_hole_that_is_reached_at_a_point_or_by_a_slit_stays_empty() {
    assert_area(&[[0, 0], [4, 0], [4, 4], [0, 4], [0, 0], [1, 3], [3, 1]], 12.0);
    let frame = [[0, 0], [3, 0], [3, 3], [0, 3], [0, 0], [1, 1], [1, 2], [2, 2], [2, 1], [1, 1]];
    assert_area(&frame, 8.0);
}

#[test]
fn a_notch_that_ends_in_a_slit_is_not_filled() {
    assert_area(&[[0, 0], [2, -2], [6, 0], [2, 2], [0, 0], [3, 0]], 12.0);
    assert_area(&[[2, 0], [0, -2], [6, 0], [0, 2], [2, 0], [4, 0]], 8.0);
}

#[test]
fn a_crossing_is_refused_wherever_it_lies() {
    let crossings: [&[[i32; 2]]; 5] = [
        // Between corners, at one, at two, and along an edge.
        &[[0, 0], [2, 2], [2, 0], [0, 2]],
        &[[0, 0], [1, 1], [3, 3], [3, -1], [0, 2]],
        &[[0, 0], [1, 0], [1, 1], [1, 2], [2, 2], [2, 1], [1, 1], [0, 1]],
        &[[0, 0], [1, 1], [2, 1], [4, 3], [4, -1], [2, 1], [1, 1], [0, 2]],
        // A loop inside, which is gone round twice.
        &[[0, 0], [4, 0], [4, 4], [0, 4], [0, 0], [3, 1], [1, 3]],
    ];
    crossings.into_iter().for_each(|points| assert_refused(points, PolygonError::SelfCrossing));
}

/// The pixels' edges in a loop, from the lowest of the leftmost. Where two pixels meet at a corner
/// it crosses over to the other if `joins_corners`, and keeps to its own if not.
fn trace(pixels: &BTreeSet<[i32; 2]>, joins_corners: bool) -> Vec<Vec2> {
    let has_left = |at: Vec2, along: Vec2| {
        pixels.contains(&pixel(at + (along + along.perp()).min(Vec2::ZERO)))
    };
    let start = point(*pixels.first().unwrap());
    let (mut points, mut at, mut along) = (vec![start], start + Vec2::X, Vec2::X);
    while at != start {
        points.push(at);
        let left = if joins_corners { -along.perp() } else { along.perp() };
        let is_edge = |way: &Vec2| has_left(at, *way) && !has_left(at + *way, -*way);
        along = [left, along, -left].into_iter().find(is_edge).unwrap();
        at += along;
    }
    points
}

/// How many times the outline goes round `point`, which must not be level with any corner.
fn winding(points: &[Vec2], point: Vec2) -> i32 {
    let passes = |(&a, &b): (&Vec2, &Vec2)| {
        let up = i32::from(b.y > point.y) - i32::from(a.y > point.y);
        if (b - a).perp_dot(point - a) * up as f32 > 0.0 { up } else { 0 }
    };
    points.iter().zip(points.iter().cycle().skip(1)).map(passes).sum()
}

fn parts_holding(compound: &Compound, point: Vec2) -> usize {
    compound.parts().iter().filter(|part| part.contains(point)).count()
}

#[test]
fn a_traced_sprite_has_the_area_of_its_pixels() {
    let grid = || (0..100).map(|index| [index % 10, index / 10]);
    let mut touching = 0;
    for seed in 0..2_000 {
        let mut random = Scene::new(seed).random;
        let pixels = grid().filter(|_| random.random_bool(0.6)).collect();
        let mut points = trace(&pixels, seed % 2 == 0);
        let distinct: BTreeSet<[i32; 2]> = points.iter().copied().map(pixel).collect();
        touching += usize::from(distinct.len() < points.len());

        // The sprite is what was traced: without other islands, and with closed holes filled.
        let spots = grid().map(|pixel| point(pixel) + vec2(0.513, 0.471));
        let sprite: Vec<(Vec2, bool)> = spots.map(|it| (it, winding(&points, it) == 1)).collect();
        let pixel_count = sprite.iter().filter(|(_, is_solid)| *is_solid).count();

        if random.random() {
            let at = |index: usize| points[index % points.len()];
            let turns = |&i: &usize| at(i + 1) - at(i) != at(i + 2) - at(i + 1);
            points = (0..points.len()).filter(turns).map(|index| at(index + 1)).collect();
        }
        let start = random.random_range(0..points.len());
        points.rotate_left(start);
        if random.random() {
            points.reverse();
        }
        let compound = Compound::from_outline(&points).unwrap();
        assert_eq!(compound.area(), pixel_count as f32, "seed {seed}");
        for (spot, is_solid) in sprite {
            assert_eq!(parts_holding(&compound, spot), usize::from(is_solid), "seed {seed}");
        }
    }
    assert!(touching > 1_000, "only {touching} touch themselves");
}

#[test]
fn a_cone_of_sight_has_the_area_of_its_wedges_however_many_rays_are_blocked() {
    for seed in 0..1_000 {
        let mut random = Scene::new(seed).random;
        let eye = vec2(random.random_range(-9.0..9.0), random.random_range(-9.0..9.0));
        let step = random.random_range(0.1..0.99) * TAU / 30.0;
        let ray = |index: usize| {
            let is_blocked = index > 1 && random.random_bool(0.3);
            let length = if is_blocked { 0.0 } else { random.random_range(5.0..20.0) };
            eye + Vec2::from_angle(step * index as f32) * length
        };
        let mut points: Vec<Vec2> = (0..30).map(ray).collect();
        let area: f32 = points.windows(2).map(|it| (it[0] - eye).perp_dot(it[1] - eye) / 2.0).sum();
        points.push(eye);
        assert_near(Compound::from_outline(&points).unwrap().area() / area, 1.0);
    }
}

/// On so small a lattice, most scribbles repeat points, retrace edges or put corners on them.
#[test]
fn a_scribble_is_tiled_exactly_unless_it_crosses_itself() {
    let spots = (0..900).map(|i| point([i % 30, i / 30]) / 10.0 + vec2(0.0137, 0.0591));
    let mut accepted = 0;
    for seed in 0..20_000 {
        let mut random = Scene::new(seed).random;
        let corner = |_| point([random.random_range(0..4), random.random_range(0..4)]);
        let points: Vec<Vec2> = (0..4 + seed % 7).map(corner).collect();
        let edges = || points.iter().zip(points.iter().cycle().skip(1)).map(|(&a, &b)| [a, b]);
        let straddles = |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| {
            (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0
        };
        if edges().any(|a| edges().any(|b| straddles(a, b) && straddles(b, a))) {
            assert_eq!(Compound::from_outline(&points), Err(PolygonError::SelfCrossing));
            continue;
        }
        let windings: Vec<i32> = spots.clone().map(|spot| winding(&points, spot)).collect();
        let range = windings.iter().max().unwrap().max(&0) - windings.iter().min().unwrap().min(&0);
        match (range, Compound::from_outline(&points)) {
            (0, Err(PolygonError::NoArea)) | (2.., Err(PolygonError::SelfCrossing)) => {}
            (1, Ok(compound)) => {
                accepted += 1;
                for (spot, winding) in spots.clone().zip(windings) {
                    assert_eq!(parts_holding(&compound, spot) as i32, winding.abs(), "{points:?}");
                }
            }
            (_, result) => panic!("{points:?} gives {result:?}"),
        }
    }
    assert!(accepted > 2_000, "only {accepted} were accepted");
}
