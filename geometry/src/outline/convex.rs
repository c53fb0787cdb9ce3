//! Convex hulls, and the check that an outline is its own hull.

use alloc::vec::Vec;

use glam::Vec2;

use super::quickhull::exact_hull;
use super::{PolygonError, is_backwards, is_near};
use crate::tolerance::storage_error;
use crate::{Aabb, tolerance};

/// The corners of the smallest convex polygon around `points`.
pub(crate) fn convex_hull(points: &[Vec2]) -> Result<Vec<Vec2>, PolygonError> {
    Ok(corner_indices(points)?.into_iter().map(|index| points[index]).collect())
}

/// The corners of the hull, provided that `points` go round it once and stay on it.
pub(crate) fn convex_outline(points: &[Vec2]) -> Result<Vec<Vec2>, PolygonError> {
    let indices = corner_indices(points)?;
    let corner = |number: usize| points[indices[number % indices.len()]];
    let edge = |number: usize| [corner(number), corner(number + 1)];
    let bounds = Aabb::around(points);
    let reach = tolerance(&bounds, &bounds);
    let stride = if is_backwards(points) { points.len() - 1 } else { 1 };

    let (mut index, mut edges_done) = (indices[0], 0);
    for _ in 0..points.len() {
        index = (index + stride) % points.len();
        let point = points[index];
        while edges_done < indices.len() && is_near(point, [corner(edges_done + 1); 2], reach) {
            edges_done += 1;
        }
        if !is_near(point, edge(edges_done), reach) {
            let is_on_hull = (0..indices.len()).any(|number| is_near(point, edge(number), reach));
            let dent = PolygonError::NotConvex { index };
            return Err(if is_on_hull { PolygonError::SelfCrossing } else { dent });
        }
    }
    Ok((0..indices.len()).map(corner).collect())
}

/// The hull's corners in order, starting from the one that the user gave first.
fn corner_indices(points: &[Vec2]) -> Result<Vec<usize>, PolygonError> {
    let mut corners = without_bumps(points, exact_hull(points));
    if corners.len() < 3 {
        return Err(PolygonError::NoArea);
    }
    let first = (0..corners.len()).min_by_key(|&number| corners[number]).unwrap_or(0);
    corners.rotate_left(first);
    Ok(corners)
}

/// Drops the corners that stand out from an edge by no more than rounding.
fn without_bumps(points: &[Vec2], mut hull: Vec<usize>) -> Vec<usize> {
    // The point furthest from any other is a true corner, so it is a safe place to start.
    let spread = |number: usize| points[hull[number]].as_dvec2().distance_squared(points[0].into());
    let Some(first) = (0..hull.len()).max_by(|&a, &b| spread(a).total_cmp(&spread(b))) else {
        return hull;
    };
    hull.rotate_left(first);
    hull.push(hull[0]);

    let reach = storage_error(&Aabb::around(points));
    let mut kept = Vec::with_capacity(hull.len());
    kept.push(hull[0]);
    let mut start = 0;
    for end in 2..hull.len() {
        let shortcut = [points[hull[start]], points[hull[end]]];
        if !hull[start + 1..end].iter().all(|&index| is_near(points[index], shortcut, reach)) {
            start = end - 1;
            kept.push(hull[start]);
        }
    }
    kept
}
