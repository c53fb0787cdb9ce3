//! Whether two things collide.

use carom_sandbox::prelude::*;

use super::{aabb, circle, never};
use crate::exercises::Task;
use crate::exercises::sketch::Mark;
use crate::exercises::value::TOLERANCE;

const TOUCHING_COUNTS: &str = "shapes that only touch count too. Compare with <=, not <.";

/// Lesson 2.
pub const BOX_OVERLAP: Task<(Aabb, Aabb), bool> = Task {
    lesson: "02_box_overlap",
    function: "boxes_overlap",
    arguments: named!(a, b),
    library: |(a, b)| a.intersects(&b),
    is_also_right: never,
    edge_cases: || {
        let a = aabb(0.0, 0.0, 3.0, 3.0);
        vec![
            ("the corners overlap", (a, aabb(2.0, 2.0, 4.0, 4.0))),
            ("b is to the right", (a, aabb(4.0, 1.0, 5.0, 2.0))),
            ("b is to the left", (a, aabb(-2.0, 1.0, -1.0, 2.0))),
            ("b is below", (a, aabb(1.0, 4.0, 2.0, 5.0))),
            ("b is above", (a, aabb(1.0, -2.0, 2.0, -1.0))),
            ("b is inside a", (a, aabb(1.0, 1.0, 2.0, 2.0))),
            ("they cross", (aabb(0.0, 1.0, 3.0, 2.0), aabb(1.0, 0.0, 2.0, 3.0))),
            ("they only touch", (a, aabb(3.0, 1.0, 4.0, 2.0))),
        ]
    },
    seeded_case: |dice| (dice.aabb(), dice.aabb()),
    mistakes: &[
        (TOUCHING_COUNTS, |(a, b)| a.grown(-TOLERANCE).intersects(&b)),
        ("boxes can cross with no corner inside each other. Look for a gap instead.", |(a, b)| {
            let has_corner_in = |a: Aabb, b: Aabb| a.corners().iter().any(|&it| b.contains(it));
            has_corner_in(a, b) || has_corner_in(b, a)
        }),
        ("the shadows must overlap on both axes. Join the tests with &&, not ||.", |(a, b)| {
            Vec2::AXES.iter().any(|&axis| overlap(axis, &a, &b) >= 0.0)
        }),
    ],
    sketch: |(a, b), _| vec![Mark::shape("a", a), Mark::shape("b", b)],
};

/// Lesson 3.
pub const CIRCLE_OVERLAP: Task<(Circle, Circle), bool> = Task {
    lesson: "03_circle_overlap",
    function: "circles_overlap",
    arguments: named!(a, b),
    library: |(a, b)| a.intersects(&b),
    is_also_right: never,
    edge_cases: || {
        let a = circle(0.0, 0.0, 2.0);
        vec![
            ("they overlap", (a, circle(3.0, 0.0, 2.0))),
            ("they are apart", (a, circle(4.0, 0.0, 1.0))),
            ("only their boxes overlap", (a, circle(3.0, 3.0, 2.0))),
            ("they have the same centre", (a, circle(0.0, 0.0, 1.0))),
            ("they only touch", (a, circle(3.0, 4.0, 3.0))),
        ]
    },
    seeded_case: |dice| (dice.circle(), dice.circle()),
    mistakes: &[
        (TOUCHING_COUNTS, |(a, b)| a.center.distance(b.center) < a.radius + b.radius),
        ("if you square the distance, square the sum of the radii as well.", |(a, b)| {
            a.center.distance_squared(b.center) <= a.radius + b.radius
        }),
        ("add the radii first and then square: (a + b)² is more than a² + b².", |(a, b)| {
            a.center.distance_squared(b.center) <= a.radius.powi(2) + b.radius.powi(2)
        }),
        ("this tests the boxes around the circles. Measure from centre to centre.", |(a, b)| {
            a.bounds().intersects(&b.bounds())
        }),
    ],
    sketch: |(a, b), _| vec![Mark::shape("a", a), Mark::shape("b", b)],
};

/// Lesson 5.
pub const POINT_PICKING: Task<(Circle, Vec2, f32, Vec2), bool> = Task {
    lesson: "05_point_picking",
    function: "is_picked",
    arguments: named!(circle, pointer, scale, offset),
    library: |(circle, pointer, scale, offset)| {
        circle.contains(Camera { scale, offset }.to_world(pointer))
    },
    is_also_right: never,
    edge_cases: || {
        let ball = circle(4.0, 4.0, 2.0);
        vec![
            ("the pointer is inside", (ball, vec2(5.0, 4.0), 1.0, Vec2::ZERO)),
            ("the pointer is outside", (ball, vec2(6.0, 6.0), 1.0, Vec2::ZERO)),
            ("the view is panned", (ball, vec2(9.0, 4.0), 1.0, vec2(5.0, 0.0))),
            ("the view is zoomed", (ball, vec2(8.0, 8.0), 2.0, Vec2::ZERO)),
            ("the view is panned and zoomed", (ball, vec2(14.0, 8.0), 2.0, vec2(6.0, 0.0))),
            ("the pointer is on the outline", (ball, vec2(6.0, 4.0), 1.0, Vec2::ZERO)),
        ]
    },
    seeded_case: |dice| {
        let circle = dice.circle();
        let camera = Camera { scale: dice.one_of([0.5, 2.0, 4.0]), offset: dice.vector() };
        let pointer = camera.to_window(circle.center + dice.vector() / 2.0);
        (circle, pointer, camera.scale, camera.offset)
    },
    mistakes: &[
        ("the pointer is in window pixels. Convert it to the world first.", |(it, pointer, ..)| {
            it.contains(pointer)
        }),
        ("that formula goes from the world to the window. Undo it.", |(it, at, scale, offset)| {
            it.contains(Camera { scale, offset }.to_window(at))
        }),
        ("undo the last step first: subtract, then divide.", |(it, at, scale, offset)| {
            it.contains(at / scale - offset)
        }),
        (TOUCHING_COUNTS, |(it, at, scale, offset)| {
            Camera { scale, offset }.to_world(at).distance(it.center) < it.radius
        }),
    ],
    sketch: |(circle, pointer, scale, offset), _| {
        let pointer = Camera { scale, offset }.to_world(pointer);
        vec![Mark::shape("circle", circle), Mark::point("pointer", pointer)]
    },
};

/// Lesson 6.
pub const SEPARATING_AXES: Task<(Polygon, Polygon), Option<Vec2>> = Task {
    lesson: "06_separating_axes",
    function: "separating_axis",
    arguments: |(a, b)| {
        let corners = |name, it: &Polygon| format!("{name}.vertices() = {:?}", it.vertices());
        vec![corners("a", a), corners("b", b)]
    },
    library: |(a, b)| a.separating_axis(&b),
    // Even between polygons that are well apart, the shadows on one axis may all but touch.
    is_also_right: |(a, b), axis| {
        let axis = axis.and_then(Vec2::try_normalize);
        !a.intersects(b) && axis.is_some_and(|axis| overlap(axis, a, b) < TOLERANCE)
    },
    edge_cases: || {
        let square = |side| Polygon::from(aabb(0.0, 0.0, side, side));
        let wedge = || Polygon::new(&[[4.0, 1.0], [4.0, 4.0], [1.0, 4.0]]).expect("a triangle");
        vec![
            ("they are side by side", (square(2.0), square(2.0).translated([3.0, 0.0]))),
            ("they overlap", (square(3.0), wedge())),
            ("only an edge of b fits between them", (square(2.0), wedge())),
            ("only an edge of a fits between them", (wedge(), square(2.0))),
            ("b is inside a", (square(3.0), square(1.0).translated([1.0, 1.0]))),
            ("they only touch", (square(2.0), square(2.0).translated([2.0, 0.0]))),
        ]
    },
    seeded_case: |dice| {
        dice.retry(|dice| {
            // Along a slanted edge, rounding decides whether a touch is a gap.
            let (a, b) = (dice.polygon(), dice.polygon());
            let clearance = a.contact(&b).map_or(a.distance(&b), |contact| contact.depth);
            (clearance > 0.1).then_some((a, b))
        })
    },
    mistakes: &[
        ("the gap may lie along an edge of either polygon. Try b's normals too.", |(a, b)| {
            a.normals().iter().copied().find(|&axis| overlap(axis, &a, &b) < 0.0)
        }),
        ("the axes to try are at right angles to the edges, not along them.", |(a, b)| {
            let mut edges = a.normals().iter().chain(b.normals()).map(|normal| normal.perp());
            edges.find(|&axis| overlap(axis, &a, &b) < 0.0)
        }),
        ("shadows that only touch leave no gap. Compare with <, not <=.", |(a, b)| {
            let mut axes = a.normals().iter().chain(b.normals()).copied();
            axes.find(|&axis| overlap(axis, &a, &b) <= 0.0)
        }),
    ],
    sketch: |(a, b), axis| {
        let middle = a.centroid().midpoint(b.centroid());
        let axis = axis.map(|axis| Mark::arrow("axis", middle, axis).answer());
        [Mark::shape("a", a), Mark::shape("b", b)].into_iter().chain(axis).collect()
    },
};

/// How far the two shadows on `axis` overlap: negative if they leave a gap.
fn overlap<G: Geometry>(axis: Vec2, a: &G, b: &G) -> f32 {
    a.shadow(axis).overlap(&b.shadow(axis))
}
