//! Which way, and how far, to push what overlaps.

use carom_dynamics::prelude::*;

use super::{aabb, circle, never};
use crate::exercises::Task;
use crate::exercises::sketch::Mark;
use crate::exercises::value::agree;

/// Lesson 4.
pub const CIRCLE_AND_BOX: Task<(Vec2, Aabb), Vec2> = Task {
    lesson: "04_circle_and_box",
    function: "bounce_direction",
    arguments: named!(center, aabb),
    library: |(center, aabb)| contact_with_box(center, aabb).normal,
    // From inside, two sides may be equally near.
    is_also_right: |&(center, aabb), direction| {
        let to_side = |normal: Vec2| aabb.shadow(normal).max - center.dot(normal);
        let sides = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        let nearest = sides.map(to_side).into_iter().fold(f32::INFINITY, f32::min);
        nearest >= 0.0 && sides.iter().any(|it| to_side(*it) == nearest && agree(it, direction))
    },
    edge_cases: || {
        let aabb = aabb(0.0, 0.0, 6.0, 4.0);
        vec![
            ("above the middle", (vec2(3.0, -1.0), aabb)),
            ("above, off centre", (vec2(5.0, -2.0), aabb)),
            ("beyond a corner", (vec2(9.0, 8.0), aabb)),
            ("the centre is inside the box", (vec2(5.0, 2.0), aabb)),
            ("the centre is on the outline", (vec2(2.0, 0.0), aabb)),
            ("two sides are equally near, and either is right", (vec2(3.0, 2.0), aabb)),
        ]
    },
    seeded_case: |dice| (dice.vector(), dice.aabb()),
    mistakes: &[
        (FROM_THE_CLOSEST_POINT, |(center, aabb)| (center - aabb.center()).normalize()),
        (FROM_THE_CLOSEST_POINT, |(center, aabb)| {
            let corner = Vec2::select(center.cmple(aabb.center()), aabb.min, aabb.max);
            (center - corner).normalize()
        }),
        (
            "a centre inside the box is its own closest point, and dividing by that distance of \
             zero gives NaN. Leave by the nearest side.",
            |(center, aabb)| (center - aabb.closest_point(center)).normalize(),
        ),
        (
            "with no direction, a centre inside the box stays there. Leave by the nearest side.",
            |(center, aabb)| (center - aabb.closest_point(center)).normalize_or_zero(),
        ),
        ("the direction must have a length of 1.", |(center, aabb)| {
            center - aabb.closest_point(center)
        }),
    ],
    sketch: |(center, aabb), &direction| {
        vec![
            Mark::shape("aabb", aabb),
            Mark::point("center", center),
            Mark::arrow("direction", center, direction).answer(),
        ]
    },
};

const FROM_THE_CLOSEST_POINT: &str = "a direction taken from the box's centre or corners sends a \
    ball off a flat side at an angle. Take it from the closest point.";

/// The contact of the box with a circle around `center` that is sure to reach it.
fn contact_with_box(center: Vec2, aabb: Aabb) -> Contact {
    let reach = center.distance(aabb.center()) + 1.0;
    aabb.contact(&Circle::new(center, reach)).expect("the circle holds the centre of the box")
}

/// Lesson 13.
pub const WALLS: Task<(Circle, Vec2, Aabb), (Vec2, Vec2)> = Task {
    lesson: "13_walls",
    function: "confine",
    arguments: named!(ball, velocity, arena),
    library: confined,
    is_also_right: never,
    edge_cases: || {
        let (arena, right) = (aabb(0.0, 0.0, 10.0, 10.0), vec2(2.0, 1.0));
        vec![
            ("the ball is clear of the walls", (circle(5.0, 5.0, 2.0), right, arena)),
            ("it has sunk into the right wall", (circle(9.0, 5.0, 2.0), right, arena)),
            ("it is already leaving the wall", (circle(9.0, 5.0, 2.0), -right, arena)),
            ("it has sunk into a corner", (circle(1.0, 1.0, 2.0), -right, arena)),
            ("it only touches the wall", (circle(8.0, 5.0, 2.0), right, arena)),
        ]
    },
    seeded_case: |dice| {
        let ball = dice.circle();
        let half = vec2(dice.positive(), dice.positive()) + ball.radius;
        (ball, dice.vector(), Aabb::new(-half, half))
    },
    mistakes: &[
        (
            "this wall reflects whatever reaches it, so a ball that is already leaving is turned \
             back. Reflect only a velocity that points into the wall.",
            |case @ (ball, velocity, arena)| {
                let room = arena.grown(-ball.radius);
                let at_wall = ball.center.cmple(room.min) | ball.center.cmpge(room.max);
                (confined(case).0, Vec2::select(at_wall, -velocity, velocity))
            },
        ),
        ("the ball is left in the wall. Move it back inside too.", |case @ (ball, ..)| {
            (ball.center, confined(case).1)
        }),
        (
            "the ball's edge meets the wall, a radius before its centre.",
            |(ball, velocity, arena)| confined((ball, velocity, arena.grown(ball.radius))),
        ),
    ],
    sketch: |(ball, velocity, arena), &(center, new_velocity)| {
        vec![
            Mark::shape("arena", arena),
            Mark::shape("ball", ball),
            Mark::arrow("before", ball.center, velocity),
            Mark::shape("", Circle { center, ..ball }).answer(),
            Mark::arrow("after", center, new_velocity).answer(),
        ]
    },
};

fn confined((ball, velocity, arena): (Circle, Vec2, Aabb)) -> (Vec2, Vec2) {
    let mut body = Body::dynamic(ball).with_velocity(velocity).with_restitution(1.0);
    Walls::new(arena).confine(&mut body);
    (body.position(), body.velocity())
}

/// Lesson 15.
pub const SEPARATION: Task<(Circle, f32, Circle, f32), (Vec2, Vec2)> = Task {
    lesson: "15_separation",
    function: "separate",
    arguments: named!(a, mass_a, b, mass_b),
    library: separated,
    // Circles on one spot may part in any direction.
    is_also_right: |&case @ (a, _, b, _), centers @ (new_a, new_b)| {
        let normal = (new_b - new_a).try_normalize().filter(|_| a.center == b.center);
        normal.is_some_and(|normal| agree(&separated_along(case, Some(normal)), centers))
    },
    edge_cases: || {
        let a = circle(0.0, 0.0, 3.0);
        vec![
            ("the masses are equal", (a, 1.0, circle(4.0, 0.0, 3.0), 1.0)),
            ("b is heavier", (a, 1.0, circle(2.0, 0.0, 3.0), 3.0)),
            ("they are apart", (a, 1.0, circle(8.0, 0.0, 3.0), 1.0)),
            ("they are on one spot, and any direction is right", (a, 1.0, a, 1.0)),
        ]
    },
    seeded_case: |dice| (dice.circle(), dice.positive(), dice.circle(), dice.positive()),
    mistakes: &[
        (
            "dividing by a distance of zero gives NaN. Pick any direction for that case.",
            |case @ (a, _, b, _)| separated_unless(a.center == b.center, Vec2::NAN, case),
        ),
        (
            "if you skip circles that share a spot, they stay there for ever. Pick any direction.",
            |case @ (a, _, b, _)| separated_unless(a.center == b.center, a.center, case),
        ),
        ("the lighter circle should move more.", |(a, _, b, _)| separated((a, 1.0, b, 1.0))),
        ("the heavier circle moves less. Share by inverse mass.", |(a, mass_a, b, mass_b)| {
            separated((a, mass_b, b, mass_a))
        }),
    ],
    sketch: |(a, _, b, _), &(new_a, new_b)| {
        vec![
            Mark::shape("a", a),
            Mark::shape("b", b),
            Mark::shape("a", Circle { center: new_a, ..a }).answer(),
            Mark::shape("b", Circle { center: new_b, ..b }).answer(),
        ]
    },
};

fn separated(case: (Circle, f32, Circle, f32)) -> (Vec2, Vec2) {
    separated_along(case, None)
}

fn separated_unless(fails: bool, center: Vec2, case: (Circle, f32, Circle, f32)) -> (Vec2, Vec2) {
    if fails { (center, center) } else { separated(case) }
}

/// The centres after separation, along the contact's normal unless another is given.
fn separated_along(
    (a, mass_a, b, mass_b): (Circle, f32, Circle, f32),
    normal: Option<Vec2>,
) -> (Vec2, Vec2) {
    let (mut a, mut b) = (Body::dynamic(a).with_mass(mass_a), Body::dynamic(b).with_mass(mass_b));
    if let Some(contact) = a.contact(&b) {
        separate(&mut a, &mut b, &Contact { normal: normal.unwrap_or(contact.normal), ..contact });
    }
    (a.position(), b.position())
}
