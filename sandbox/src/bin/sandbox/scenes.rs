//! The ready scenes. Lengths are in pixels, with y down.

use std::f32::consts::PI;

use carom_dynamics::prelude::*;
use carom_sandbox::prelude::*;

use crate::shapes::{AMBER, CORAL, Kind, SKY, painted, wall};
use crate::stage::{Physics, Stage};

pub(crate) struct Scene {
    pub(crate) name: &'static str,
    pub(crate) hint: &'static str,
    pub(crate) physics: Physics,
    pub(crate) build: fn(&mut Stage, &Setup),
    pub(crate) spout: Option<Spout>,
}

/// A steady supply of bodies.
#[derive(Clone, Copy)]
pub(crate) struct Spout {
    /// Steps between bodies.
    pub(crate) interval: u32,
    /// Beyond this many, each new body replaces the oldest.
    pub(crate) most: usize,
    pub(crate) make: fn(&mut Random) -> Body,
}

/// The index of the scene that `--bodies` fills.
pub(crate) const PILE: usize = 1;
/// Where the mill's heavy ball rests.
pub(crate) const WRECKING_BALL: Vec2 = vec2(455.0, FLOOR - 20.0);
pub(crate) const THIN_WALL: f32 = 520.0;

const FLOOR: f32 = 388.0;
const USUAL: Physics = Physics { gravity: 500.0, restitution: 0.2, friction: 0.5 };

pub(crate) const SCENES: [Scene; 7] = [
    Scene {
        name: "Mill",
        hint: "Throw the big ball at the tower.",
        physics: Physics { friction: 0.2, ..USUAL },
        build: mill,
        spout: Some(Spout { interval: 20, most: 60, make: grist }),
    },
    Scene {
        name: "Pile",
        hint: "Switch on Sleep, and watch the pile doze off.",
        physics: Physics { restitution: 0.0, ..USUAL },
        build: pile,
        spout: None,
    },
    Scene {
        name: "Cradle",
        hint: "As many balls leave as arrive.",
        physics: Physics { restitution: 1.0, friction: 0.0, ..USUAL },
        build: cradle,
        spout: None,
    },
    Scene {
        name: "Pyramid",
        hint: "Pull out a crate, or take the friction away.",
        physics: Physics { restitution: 0.0, ..USUAL },
        build: pyramid,
        spout: None,
    },
    Scene {
        name: "Galton",
        hint: "Left or right at every peg adds up to a bell curve.",
        physics: Physics { restitution: 0.25, friction: 0.0, ..USUAL },
        build: galton_board,
        spout: Some(Spout { interval: 6, most: 600, make: bead }),
    },
    Scene {
        name: "Bullets",
        hint: "At 200 px a step, none gets through a wall of 1 px. Erase it.",
        physics: Physics { restitution: 0.02, ..USUAL },
        build: firing_range,
        spout: Some(Spout { interval: 3, most: 200, make: bullet }),
    },
    Scene {
        name: "Empty",
        hint: "Build something.",
        physics: USUAL,
        build: |stage, _| add_frame(stage),
        spout: None,
    },
];

/// Closes the arena on all four sides.
fn add_frame(stage: &mut Stage) {
    let (outside, inside) = (stage.arena, stage.arena.grown(FLOOR - ARENA.max.y));
    let [outer, inner] = [outside, inside].map(|it| it.corners());
    for side in 0..4 {
        stage.add(Body::fixed(Aabb::new(outer[side], inner[(side + 1) % 4])));
    }
}

fn add_block(stage: &mut Stage, foot: Vec2, size: Vec2, hue: f32) {
    let block = Polygon::rectangle(foot - Vec2::Y * size.y / 2.0, size, 0.0);
    stage.add(painted(Body::dynamic(block), hue));
}

/// Storeys of two posts and a beam.
fn add_tower(stage: &mut Stage, middle: f32, storeys: u8) {
    let (post, beam) = (vec2(11.0, 38.0), vec2(70.0, 11.0));
    for storey in (0..storeys).map(f32::from) {
        let (foot, hue) = (vec2(middle, FLOOR - storey * (post.y + beam.y)), SKY + storey * 42.0);
        add_block(stage, foot - Vec2::X * 24.0, post, hue);
        add_block(stage, foot + Vec2::X * 24.0, post, hue);
        add_block(stage, foot - Vec2::Y * post.y, beam, hue);
    }
}

fn mill(stage: &mut Stage, _: &Setup) {
    // What has been through the wheel leaves by the gap at the bottom left.
    for (from, to) in [
        ([20.0, 45.0], [185.0, 110.0]),
        ([385.0, 285.0], [130.0, 385.0]),
        ([385.0, 285.0], [385.0, FLOOR + 6.0]),
    ] {
        stage.add(wall(from, to, 8.0));
    }
    stage.add(Body::fixed(Aabb::new([381.0, FLOOR], ARENA.max)));
    stage.add(Body::fixed(Aabb::new([738.0, 0.0], [750.0, FLOOR])));

    let hub = vec2(262.0, 205.0);
    let spokes = [0.0, 1.0, 2.0].map(|third| {
        let spoke = Vec2::from_angle(third * PI / 3.0) * 66.0;
        Shape::from(Capsule::new(hub - spoke, hub + spoke, 3.5))
    });
    let wheel = Compound::new(spokes.into_iter().chain([Circle::new(hub, 14.0).into()]));
    stage.add(Body::kinematic(wheel).with_spin(-1.0));

    add_tower(stage, 630.0, 6);
    stage.add(painted(Body::dynamic(Circle::new(WRECKING_BALL, 20.0)).with_mass(5000.0), AMBER));
    // A first handful, so that there is something to watch at once.
    for place in 0..8_u8 {
        let center = vec2(60.0, 22.0) + vec2(30.0, 9.0) * f32::from(place);
        let body = Kind::ALL[usize::from(place % 4)].body(center, 14.0, &mut stage.random);
        stage.add(body.with_velocity([60.0, 0.0]));
    }
}

fn grist(random: &mut Random) -> Body {
    Kind::any(random).body(vec2(20.0, -15.0), 14.0, random).with_velocity([150.0, 60.0])
}

fn pile(stage: &mut Stage, setup: &Setup) {
    const USUAL_COUNT: usize = 800;
    const PITCH: f32 = 17.0;
    let count = setup.bodies.unwrap_or(USUAL_COUNT);
    stage.arena.max *= (count as f32 / USUAL_COUNT as f32).sqrt().max(1.0);
    add_frame(stage);
    let columns = (stage.arena.max.x / PITCH) as usize - 3;
    for index in 0..count {
        let place = vec2((index % columns) as f32 + 2.0, -((index / columns) as f32) - 2.0);
        let center = vec2(0.0, stage.arena.max.y) + place * PITCH;
        let body = Kind::any(&mut stage.random).body(center, PITCH / 2.0, &mut stage.random);
        let nudge = vec2(stage.random.random_range(-40.0..40.0), 0.0);
        let hue = SKY + 220.0 * center.x / stage.arena.max.x;
        stage.add(painted(body, hue).with_velocity(nudge));
    }
}

/// Balls on rails, in place of strings.
fn cradle(stage: &mut Stage, _: &Setup) {
    const RADIUS: f32 = 20.0;
    for arriving in 1..=3_u8 {
        let rail = 115.0 * f32::from(arriving);
        stage.add(Body::fixed(Aabb::new([40.0, rail], [710.0, rail + 8.0])));
        for left in [40.0, 702.0] {
            stage.add(Body::fixed(Aabb::from_corner([left, rail - 50.0], [8.0, 50.0])));
        }
        for place in 0..7 {
            let (start, speed, hue) =
                if place < arriving { (90.0, 260.0, CORAL) } else { (255.0, 0.0, SKY) };
            let ball =
                Circle::new([start + 2.0 * RADIUS * f32::from(place), rail - RADIUS], RADIUS);
            stage.add(painted(Body::dynamic(ball), hue).with_velocity([speed, 0.0]));
        }
    }
}

fn pyramid(stage: &mut Stage, _: &Setup) {
    const ROWS: u8 = 16;
    const SIDE: f32 = 21.0;
    add_frame(stage);
    for row in 0..ROWS {
        for column in 0..ROWS - row {
            let across = f32::from(column) - f32::from(ROWS - row - 1) / 2.0;
            let foot = vec2(430.0 + across * (SIDE + 1.0), FLOOR - f32::from(row) * SIDE);
            add_block(stage, foot, Vec2::splat(SIDE), SKY + 14.0 * f32::from(row));
        }
    }
    let ball = Body::dynamic(Circle::new([90.0, FLOOR - 28.0], 28.0));
    stage.add(painted(ball.with_mass(12_000.0), AMBER));
}

fn galton_board(stage: &mut Stage, _: &Setup) {
    const PITCH: f32 = 24.0;
    add_frame(stage);
    let across = |place: f32| ARENA.center().x + place * PITCH;
    for row in 0..12_i8 {
        for peg in -12..=12 - row % 2 {
            let x = across(f32::from(peg) + f32::from(row % 2) / 2.0);
            stage.add(Body::fixed(Circle::new([x, 46.0 + 16.0 * f32::from(row)], 5.0)));
        }
    }
    for x in (-12..12_i8).map(|bin| across(f32::from(bin) + 0.5)) {
        stage.add(wall([x, 236.0], [x, FLOOR], 2.0));
    }
}

fn bead(random: &mut Random) -> Body {
    let bead = Circle::new([ARENA.center().x + random.random_range(-2.0..2.0), 18.0], 3.0);
    // Without air to slow it, a bead that has begun to go one way keeps on, and the bell is flat.
    let bead = Body::dynamic(bead).with_damping(3.0).with_velocity([0.0, 70.0]);
    painted(bead, random.random_range(SKY..SKY + 220.0))
}

fn firing_range(stage: &mut Stage, _: &Setup) {
    add_frame(stage);
    stage.add(wall([12.0, 230.0], [60.0, 230.0], 16.0));
    stage.add(Body::fixed(Aabb::new([THIN_WALL, 12.0], [THIN_WALL + 1.0, FLOOR])));
    add_tower(stage, 630.0, 6);
}

fn bullet(random: &mut Random) -> Body {
    let velocity = vec2(200.0, random.random_range(-50.0..50.0)) / TIME_STEP;
    painted(Body::dynamic(Circle::new([74.0, 230.0], 2.5)), AMBER).with_velocity(velocity)
}
