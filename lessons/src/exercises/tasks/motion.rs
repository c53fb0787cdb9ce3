//! How one body moves.

use std::f32::consts::PI;

use carom_dynamics::prelude::*;

use super::{ball, never};
use crate::exercises::Task;
use crate::exercises::sketch::Mark;
use crate::exercises::value::agree;

const TIED_TO_THE_DISPLAY: &str =
    "this takes the same step whatever `dt` is, so a faster display would run a faster game.";

/// The position and the velocity after one step.
fn stepped(position: Vec2, velocity: Vec2, gravity: Vec2, dt: f32) -> (Vec2, Vec2) {
    let mut ball = ball(position, velocity);
    integrate(&mut ball, gravity, dt);
    (ball.position(), ball.velocity())
}

/// Lesson 1.
pub const MOVING_SQUARES: Task<(Vec2, Vec2, f32), Vec2> = Task {
    lesson: "01_moving_squares",
    function: "moved",
    arguments: named!(position, velocity, dt),
    library: |(position, velocity, dt)| stepped(position, velocity, Vec2::ZERO, dt).0,
    is_also_right: never,
    edge_cases: || {
        vec![
            ("one second", (vec2(1.0, 1.0), vec2(2.0, 0.0), 1.0)),
            ("half a second", (vec2(1.0, 1.0), vec2(4.0, 2.0), 0.5)),
            ("no time passes", (vec2(1.0, 1.0), vec2(2.0, 0.0), 0.0)),
        ]
    },
    seeded_case: |dice| (dice.vector(), dice.vector(), dice.time_step()),
    mistakes: &[
        (TIED_TO_THE_DISPLAY, |(position, velocity, _)| position + velocity),
        (TIED_TO_THE_DISPLAY, |(position, velocity, _)| position + velocity / 60.0),
        ("that is how far it moves. Add where it was.", |(_, velocity, dt)| velocity * dt),
    ],
    sketch: |(position, velocity, _), &moved| {
        vec![
            Mark::point("position", position),
            Mark::arrow("velocity", position, velocity),
            Mark::point("moved", moved).answer(),
        ]
    },
};

/// Lesson 11.
pub const HEADING: Task<(Vec2,), f32> = Task {
    lesson: "11_heading",
    function: "heading",
    arguments: named!(velocity),
    library: |(velocity,)| heading(velocity),
    is_also_right: |&(it,), angle| agree(&heading(it).abs(), &PI) && agree(&angle.abs(), &PI),
    edge_cases: || {
        vec![
            ("to the right", (Vec2::X,)),
            ("down the screen", (Vec2::Y,)),
            ("up and to the left", (Vec2::NEG_ONE,)),
            ("to the left, where π and −π are both right", (Vec2::NEG_X,)),
            ("at rest", (Vec2::ZERO,)),
        ]
    },
    seeded_case: |dice| (dice.vector(),),
    mistakes: &[
        ("atan2 takes y first: `y.atan2(x)`.", |(it,)| heading(vec2(it.y, it.x))),
        ("y / x is the same for opposite directions. Use atan2.", |(it,)| (it.y / it.x).atan()),
        ("those are degrees. Return radians.", |(it,)| heading(it).to_degrees()),
        ("y points down, so angles already run clockwise. Negate nothing.", |(it,)| -heading(it)),
    ],
    sketch: |(velocity,), &angle| {
        vec![
            Mark::arrow("velocity", Vec2::ZERO, velocity),
            Mark::arrow("heading", Vec2::ZERO, Vec2::from_angle(angle) * 0.7).answer(),
        ]
    },
};

/// Lesson 12.
pub const GRAVITY: Task<(Vec2, Vec2, Vec2, f32), (Vec2, Vec2)> = Task {
    lesson: "12_gravity",
    function: "integrate",
    arguments: named!(position, velocity, gravity, dt),
    library: |(position, velocity, gravity, dt)| stepped(position, velocity, gravity, dt),
    is_also_right: never,
    edge_cases: || {
        let gravity = vec2(0.0, 4.0);
        vec![
            ("there is no gravity", (Vec2::ZERO, vec2(2.0, 0.0), Vec2::ZERO, 1.0)),
            ("dropped from rest", (Vec2::ZERO, Vec2::ZERO, gravity, 1.0)),
            ("thrown, for half a second", (Vec2::ZERO, vec2(4.0, 0.0), gravity, 0.5)),
        ]
    },
    seeded_case: |dice| (dice.vector(), dice.vector(), dice.vector(), dice.time_step()),
    mistakes: &[
        (
            "moving with the old velocity adds energy at every step. Change the velocity first.",
            |(at, velocity, gravity, dt)| (at + velocity * dt, velocity + gravity * dt),
        ),
        (TIED_TO_THE_DISPLAY, |(at, velocity, gravity, _)| stepped(at, velocity, gravity, 1.0)),
        (
            "gravity is a change of velocity per second, so it needs `dt` too.",
            |(at, velocity, gravity, dt)| stepped(at, velocity + gravity, Vec2::ZERO, dt),
        ),
    ],
    sketch: |(position, velocity, ..), &(new_position, new_velocity)| {
        vec![
            Mark::point("", position),
            Mark::arrow("before", position, velocity),
            Mark::point("", new_position).answer(),
            Mark::arrow("after", new_position, new_velocity).answer(),
        ]
    },
};

/// Lesson 23.
pub const PLATFORMER_MOTION: Task<(f32, f32, f32), f32> = Task {
    lesson: "23_platformer_motion",
    function: "slowed",
    arguments: named!(speed, kept_per_frame, dt),
    library: |(speed, kept, dt)| speed * decay(-kept.ln() * 60.0, dt),
    is_also_right: never,
    edge_cases: || {
        vec![
            ("one frame at 60 Hz", (10.0, 0.8, 1.0 / 60.0)),
            ("one frame at 30 Hz", (10.0, 0.8, 1.0 / 30.0)),
            ("one frame at 144 Hz", (10.0, 0.8, 1.0 / 144.0)),
            ("no time passes", (10.0, 0.8, 0.0)),
        ]
    },
    seeded_case: |dice| {
        (dice.number(), dice.one_of([0.5, 0.8, 0.9, 1.0]), dice.one_of([0.01, 0.025, 0.05, 0.1]))
    },
    mistakes: &[
        (TIED_TO_THE_DISPLAY, |(speed, kept, _)| speed * kept),
        (
            "two frames keep 0.8 × 0.8, which is not twice the loss of one. Use a power.",
            |(speed, kept, dt)| speed * (1.0 - (1.0 - kept) * dt * 60.0),
        ),
        ("`dt` is in seconds, and a second has 60 of those frames.", |(speed, kept, dt)| {
            speed * kept.powf(dt)
        }),
    ],
    sketch: |(speed, ..), &slowed| {
        vec![
            Mark::arrow("speed", Vec2::ZERO, Vec2::X * speed),
            Mark::arrow("slowed", Vec2::Y, Vec2::X * slowed).answer(),
        ]
    },
};

/// Lesson 27.
pub const SPIN_AND_FRICTION: Task<(Vec2, f32, Vec2, Vec2), f32> = Task {
    lesson: "27_spin_and_friction",
    function: "spin_from_kick",
    arguments: named!(center, inertia, point, impulse),
    library: spin_from_kick,
    is_also_right: never,
    edge_cases: || {
        vec![
            ("the top is kicked to the right", (Vec2::ZERO, 1.0, Vec2::NEG_Y, vec2(2.0, 0.0))),
            ("the kick is aimed at the centre", (Vec2::ZERO, 1.0, Vec2::NEG_X, vec2(2.0, 0.0))),
            ("the body is hard to turn", (Vec2::ZERO, 4.0, Vec2::NEG_Y, vec2(2.0, 0.0))),
            ("the centre is not the origin", (vec2(0.0, 3.0), 1.0, vec2(0.0, 2.0), Vec2::X)),
        ]
    },
    seeded_case: |dice| (dice.vector(), dice.positive(), dice.vector(), dice.vector()),
    mistakes: &[
        ("the sign is wrong: it is arm × impulse, in that order.", |kick| -spin_from_kick(kick)),
        ("the lever arm starts at the centre, not the origin.", |(_, inertia, point, impulse)| {
            spin_from_kick((Vec2::ZERO, inertia, point, impulse))
        }),
        (
            "only the part of the kick across the arm turns the body. Use `perp_dot`, not `dot`.",
            |(center, inertia, point, impulse)| (point - center).dot(impulse) / inertia,
        ),
        ("inertia resists spin, so divide by it.", |(center, inertia, point, impulse)| {
            spin_from_kick((center, 1.0 / inertia, point, impulse))
        }),
    ],
    sketch: |(center, _, point, impulse), &spin| {
        let arm = point - center;
        vec![
            Mark::shape("", Circle::new(center, arm.length())),
            Mark::point("center", center),
            Mark::arrow("impulse", point, impulse),
            Mark::arrow("the far side's turn", center - arm, -arm.perp() * spin).answer(),
        ]
    },
};

fn spin_from_kick((center, inertia, point, impulse): (Vec2, f32, Vec2, Vec2)) -> f32 {
    let mut wheel = ball(center, Vec2::ZERO);
    wheel.set_mass(wheel.mass() * inertia / wheel.inertia());
    wheel.apply_impulse_at(impulse, point);
    wheel.spin()
}
