//! What a collision does to two velocities.

use carom_dynamics::prelude::*;

use super::{ball, never};
use crate::exercises::Task;
use crate::exercises::sketch::Mark;

/// The velocities of `a` and `b`.
type Pair = (Vec2, Vec2);

const WRONG_SIGN: &str = "the \"already parting\" test has the wrong sign, so balls that approach \
                          stick, and balls that part are pulled back.";
const NO_PARTING_TEST: &str = "balls that are already parting must be left alone, or they are \
                               pulled back together.";

/// Two balls in contact, of which each task varies a few things.
#[derive(Clone, Copy)]
struct Meeting {
    velocities: [Vec2; 2],
    masses: [f32; 2],
    restitutions: [f32; 2],
    normal: Vec2,
}

impl Meeting {
    fn of_equals((a, b, normal): (Vec2, Vec2, Vec2)) -> Self {
        Self { velocities: [a, b], masses: [1.0; 2], restitutions: [1.0; 2], normal }
    }

    fn of_masses((a, mass_a, b, mass_b, normal): (Vec2, f32, Vec2, f32, Vec2)) -> Self {
        Self { masses: [mass_a, mass_b], ..Self::of_equals((a, b, normal)) }
    }

    fn in_line((a, restitution_a, b, restitution_b): (f32, f32, f32, f32)) -> Self {
        let restitutions = [restitution_a, restitution_b];
        Self { restitutions, ..Self::of_equals((Vec2::X * a, Vec2::X * b, Vec2::X)) }
    }

    fn bounced(self) -> Pair {
        let [mut a, mut b] = [0, 1].map(|index| {
            let ball = ball(Vec2::ZERO, self.velocities[index]);
            ball.with_mass(self.masses[index]).with_restitution(self.restitutions[index])
        });
        bounce(&mut a, &mut b, &Contact { normal: self.normal, depth: 0.0, point: Vec2::ZERO });
        (a.velocity(), b.velocity())
    }

    fn bounced_only_if_parting(self) -> Pair {
        Self { normal: -self.normal, ..self }.bounced()
    }

    fn bounced_even_if_parting(self) -> Pair {
        let is_parting = closing_speed(self.velocities[0], self.velocities[1], self.normal) < 0.0;
        if is_parting { self.bounced_only_if_parting() } else { self.bounced() }
    }

    /// The bounce along x, with the pair's restitution chosen by `rule`.
    fn bounced_in_line(self, rule: fn(f32, f32) -> f32) -> (f32, f32) {
        let restitution = rule(self.restitutions[0], self.restitutions[1]);
        along_x(Self { restitutions: [restitution; 2], ..self }.bounced())
    }

    fn sketch(self, after: Option<Pair>) -> Vec<Mark> {
        let (a, b) = (-self.normal * 2.0, self.normal * 2.0);
        let mut marks = vec![
            Mark::shape("a", Circle::new(a, 2.0)),
            Mark::shape("b", Circle::new(b, 2.0)),
            Mark::arrow("before", a, self.velocities[0]),
            Mark::arrow("before", b, self.velocities[1]),
        ];
        // A little lower, as they often lie along the arrows before.
        let arrow = |(from, velocity)| Mark::arrow("after", from + Vec2::Y * 0.3, velocity);
        let arrows = after.into_iter().flat_map(|after| [(a, after.0), (b, after.1)].map(arrow));
        marks.extend(arrows.map(Mark::answer));
        marks
    }
}

fn along_x((a, b): Pair) -> (f32, f32) {
    (a.x, b.x)
}

/// Lesson 8.
pub const COLLISION_VECTORS: Task<(Vec2, Vec2, Vec2), f32> = Task {
    lesson: "08_collision_vectors",
    function: "closing_speed",
    arguments: named!(velocity_a, velocity_b, normal),
    library: |(a, b, normal)| closing_speed(a, b, normal),
    is_also_right: never,
    edge_cases: equal_balls,
    seeded_case: |dice| (dice.vector(), dice.vector(), dice.direction()),
    mistakes: &[
        ("the sign is wrong: balls that approach have a positive closing speed.", |(a, b, n)| {
            -closing_speed(a, b, n)
        }),
        ("only the part of the motion along the normal closes the gap.", |(a, b, _)| a.distance(b)),
        ("b moves too. What counts is the difference of the velocities.", |(a, _, n)| a.dot(n)),
        ("keep the sign: it tells parting from approaching.", |(a, b, normal)| {
            closing_speed(a, b, normal).abs()
        }),
    ],
    sketch: |balls @ (.., normal), &speed| {
        let mut marks = Meeting::of_equals(balls).sketch(None);
        marks.push(Mark::arrow("closing speed", normal.perp() * 2.5, normal * speed).answer());
        marks
    },
};

fn equal_balls() -> Vec<(&'static str, (Vec2, Vec2, Vec2))> {
    vec![
        ("a runs into b", (Vec2::X, Vec2::ZERO, Vec2::X)),
        ("they meet head on", (Vec2::X, Vec2::NEG_X, Vec2::X)),
        ("they are already parting", (Vec2::NEG_X, Vec2::X, Vec2::X)),
        ("a glancing blow", (vec2(1.0, 2.0), Vec2::ZERO, Vec2::X)),
        ("they travel together", (Vec2::X, Vec2::X, Vec2::X)),
    ]
}

/// Lesson 9.
pub const BOUNCE: Task<(Vec2, Vec2, Vec2), Pair> = Task {
    lesson: "09_bounce",
    function: "bounce",
    arguments: named!(velocity_a, velocity_b, normal),
    library: |balls| Meeting::of_equals(balls).bounced(),
    is_also_right: never,
    edge_cases: equal_balls,
    seeded_case: COLLISION_VECTORS.seeded_case,
    mistakes: &[
        (WRONG_SIGN, |balls| Meeting::of_equals(balls).bounced_only_if_parting()),
        (NO_PARTING_TEST, |balls| Meeting::of_equals(balls).bounced_even_if_parting()),
        ("they trade only the parts of their velocities along the normal.", |(a, b, normal)| {
            if closing_speed(a, b, normal) > 0.0 { (b, a) } else { (a, b) }
        }),
    ],
    sketch: |balls, &after| Meeting::of_equals(balls).sketch(Some(after)),
};

/// Lesson 10.
pub const MASS: Task<(Vec2, f32, Vec2, f32, Vec2), Pair> = Task {
    lesson: "10_mass",
    function: "bounce",
    arguments: named!(velocity_a, mass_a, velocity_b, mass_b, normal),
    library: |balls| Meeting::of_masses(balls).bounced(),
    is_also_right: never,
    edge_cases: || {
        let fast = vec2(2.0, 0.0);
        vec![
            ("the masses are equal", (fast, 1.0, Vec2::ZERO, 1.0, Vec2::X)),
            ("light hits heavy", (fast, 1.0, Vec2::ZERO, 3.0, Vec2::X)),
            ("heavy hits light", (fast, 3.0, Vec2::ZERO, 1.0, Vec2::X)),
            ("they are already parting", (-fast, 1.0, Vec2::ZERO, 3.0, Vec2::X)),
        ]
    },
    seeded_case: |dice| {
        (dice.vector(), dice.positive(), dice.vector(), dice.positive(), dice.direction())
    },
    mistakes: &[
        (WRONG_SIGN, |balls| Meeting::of_masses(balls).bounced_only_if_parting()),
        (NO_PARTING_TEST, |balls| Meeting::of_masses(balls).bounced_even_if_parting()),
        ("the masses are ignored, so momentum is not kept.", |(a, _, b, _, normal)| {
            Meeting::of_equals((a, b, normal)).bounced()
        }),
        ("the heavier ball changes less. Divide by mass.", |(a, mass_a, b, mass_b, normal)| {
            Meeting::of_masses((a, mass_b, b, mass_a, normal)).bounced()
        }),
        ("this impulse only stops the approach. Parting as fast takes twice as much.", |balls| {
            Meeting { restitutions: [0.0; 2], ..Meeting::of_masses(balls) }.bounced()
        }),
    ],
    sketch: |balls, &after| Meeting::of_masses(balls).sketch(Some(after)),
};

/// Lesson 14.
pub const RESTITUTION: Task<(f32, f32, f32, f32), (f32, f32)> = Task {
    lesson: "14_restitution",
    function: "bounce_in_line",
    arguments: named!(velocity_a, restitution_a, velocity_b, restitution_b),
    library: |balls| along_x(Meeting::in_line(balls).bounced()),
    is_also_right: never,
    edge_cases: || {
        vec![
            ("they meet head on", (1.0, 0.9, -1.0, 0.9)),
            ("a ball hits a sandbag", (2.0, 1.0, 0.0, 0.0)),
            ("a sandbag hits a ball", (2.0, 0.0, 0.0, 1.0)),
            ("they are already parting", (-1.0, 0.9, 1.0, 0.9)),
        ]
    },
    seeded_case: |dice| (dice.number(), dice.restitution(), dice.number(), dice.restitution()),
    mistakes: &[
        (WRONG_SIGN, |balls| along_x(Meeting::in_line(balls).bounced_only_if_parting())),
        (NO_PARTING_TEST, |balls| along_x(Meeting::in_line(balls).bounced_even_if_parting())),
        (THE_LOWER_WINS, |balls| Meeting::in_line(balls).bounced_in_line(f32::max)),
        (THE_LOWER_WINS, |balls| Meeting::in_line(balls).bounced_in_line(f32::midpoint)),
        (THE_LOWER_WINS, |balls| Meeting::in_line(balls).bounced_in_line(|a, b| a * b)),
        (
            "restitution scales the speed at which they part. Scaling each velocity loses momentum.",
            |(a, restitution_a, b, restitution_b)| {
                let kept = pair_restitution(restitution_a, restitution_b);
                if a > b { (b * kept, a * kept) } else { (a, b) }
            },
        ),
    ],
    sketch: |balls, &(a, b)| Meeting::in_line(balls).sketch(Some((Vec2::X * a, Vec2::X * b))),
};

const THE_LOWER_WINS: &str = "a pair bounces with the lower of its two restitutions.";
