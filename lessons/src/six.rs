//! The six: the small scene of the first lessons, as squares or as circles.

use carom_dynamics::prelude::*;

/// The side of each of the six as a square, in pixels.
const SQUARE_SIZE: Vec2 = vec2(50.0, 50.0);
/// The radius of each of the six as a circle, in pixels.
const CIRCLE_RADIUS: f32 = 25.0;

/// The six start again after five seconds, by when they have drifted apart.
const RESTART_STEPS: u32 = 300;

/// Something that moves in a straight line and passes through everything.
// ANCHOR: drifter
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drifter {
    /// In pixels: the top left corner of a square, or the centre of a circle.
    pub position: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
    /// Whether it touches another. Lesson 2 finds that out.
    pub colliding: bool,
}
// ANCHOR_END: drifter

/// The six as they start.
pub const THE_SIX: [Drifter; 6] = [
    Drifter::new(vec2(250.0, 50.0), vec2(0.0, 50.0)),
    Drifter::new(vec2(250.0, 300.0), vec2(0.0, -50.0)),
    Drifter::new(vec2(150.0, 0.0), vec2(50.0, 50.0)),
    Drifter::new(vec2(250.0, 150.0), vec2(50.0, 50.0)),
    Drifter::new(vec2(350.0, 75.0), vec2(-50.0, 50.0)),
    Drifter::new(vec2(300.0, 300.0), vec2(50.0, -50.0)),
];

impl Drifter {
    const fn new(position: Vec2, velocity: Vec2) -> Self {
        Self { position, velocity, colliding: false }
    }

    /// Its shape as a square.
    pub fn square(&self) -> Aabb {
        Aabb::from_corner(self.position, SQUARE_SIZE)
    }

    /// Its shape as a circle.
    pub fn circle(&self) -> Circle {
        Circle::new(self.position, CIRCLE_RADIUS)
    }
}

/// The six as round bodies of mass 1.
pub fn six_circles(restitution: f32) -> Vec<Body> {
    six_bodies(|drifter| drifter.circle().into(), restitution)
}

/// The six as square bodies of mass 1.
pub fn six_squares(restitution: f32) -> Vec<Body> {
    six_bodies(|drifter| drifter.square().into(), restitution)
}

fn six_bodies(shape: fn(&Drifter) -> Shape, restitution: f32) -> Vec<Body> {
    let body = |drifter: &Drifter| Body::dynamic(shape(drifter)).with_velocity(drifter.velocity);
    THE_SIX.iter().map(|it| body(it).with_mass(1.0).with_restitution(restitution)).collect()
}

/// Counts steps, to start the six again every five seconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Restart {
    steps: u32,
}

impl Restart {
    /// Call this once in each step. It is true at steps 300, 600 and so on.
    pub fn is_due(&mut self) -> bool {
        self.steps = (self.steps + 1) % RESTART_STEPS;
        self.steps == 0
    }
}
