//! A race down three ramps, and what the textbook says of it.

use carom_lessons::prelude::*;

const RACERS: [&str; 3] = ["ice", "disc", "crate"];
/// Half the height of each racer, in pixels.
const RADIUS: f32 = 16.0;
/// Acceleration is measured over this many seconds, while every racer is still on its ramp.
const MEASURING_TIME: f32 = 1.0;
const RACE_TIME: f32 = 6.0;

#[derive(Clone)]
pub(crate) struct Ramps {
    pub(crate) degrees: f32,
    time: f32,
    /// Each racer's acceleration, in pixels a second per second.
    pub(crate) measured: [f32; 3],
}

impl Ramps {
    pub(crate) fn new(degrees: f32) -> Self {
        Self { degrees, time: 0.0, measured: [0.0; 3] }
    }

    /// Each ramp, with a racer at its top. The first pair has no friction.
    pub(crate) fn bodies(&self, friction: f32) -> Vec<Body> {
        let angle = self.degrees.to_radians();
        let along = Vec2::from_angle(angle);
        let length = (150.0 / along.y).min(540.0);
        let lanes = (0..3).flat_map(|lane| {
            let ramp = Capsule::new(top(lane), top(lane) + along * length, 3.0);
            let center = top(lane) + along * 30.0 - along.perp() * (ramp.radius + RADIUS);
            let racer = match RACERS[lane] {
                "disc" => Shape::from(Circle::new(center, RADIUS)),
                _ => Polygon::rectangle(center, vec2(3.0, 2.0) * RADIUS, angle).into(),
            };
            let friction = if RACERS[lane] == "ice" { 0.0 } else { friction };
            [Body::fixed(ramp), Body::dynamic(racer).with_mass(1.0)]
                .map(|body| body.with_friction(friction).with_restitution(0.0))
        });
        lanes.collect()
    }

    /// Measures the racers after a step, and tells whether the race is over.
    pub(crate) fn watch(&mut self, world: &World, dt: f32) -> bool {
        self.time += dt;
        if self.time <= MEASURING_TIME {
            for (measured, racer) in self.measured.iter_mut().zip(dynamic_bodies(world)) {
                *measured = racer.velocity().length() / self.time;
            }
        }
        self.time >= RACE_TIME
    }

    // ANCHOR: predicted
    pub(crate) fn predicted(&self, friction: f32) -> [f32; 3] {
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        let on_ice = EARTH.y * sin;
        let sliding = (on_ice - friction * EARTH.y * cos).max(0.0);
        let rolling = on_ice * 2.0 / 3.0;
        // With too little friction to roll, the disc skids, and is as fast as the crate.
        [on_ice, rolling.max(sliding), sliding]
    }
    // ANCHOR_END: predicted

    pub(crate) fn report(&self, panel: &mut Panel, friction: f32) {
        panel.heading("Acceleration, px/s²");
        let mut table = "        formula  measured".to_owned();
        for (lane, predicted) in self.predicted(friction).into_iter().enumerate() {
            table += &format!("\n{:<6}{predicted:>9.1}{:>10.1}", RACERS[lane], self.measured[lane]);
        }
        panel.formula(table);
        let slope = self.degrees.to_radians().tan();
        panel.check(format!("The disc rolls: µ ≥ {:.2}", slope / 3.0), friction >= slope / 3.0);
        panel.check(format!("The crate holds: µ ≥ {slope:.2}"), friction >= slope);
    }

    pub(crate) fn draw_names(&self, canvas: &mut Canvas) {
        for (lane, name) in RACERS.into_iter().enumerate() {
            canvas.text(top(lane) - vec2(36.0, 0.0), name, TextStyle::new(14.0, Color::INK));
        }
    }
}

fn top(lane: usize) -> Vec2 {
    vec2(75.0, 50.0 + 70.0 * lane as f32)
}
