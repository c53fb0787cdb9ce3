//! Pinball with no window: two flippers shoot a ball at the bumpers until it slips between them.
//!
//! `cargo run -p carom-dynamics --example pinball`

use carom_dynamics::prelude::*;

const BUMPERS: Layers = Layers::only(1);
/// How far a flipper turns, in radians, how fast, and with what torque at most.
const SWING: f32 = 0.9;
const SPIN: f32 = 20.0;
const TORQUE: f32 = 1e7;
/// A button stays down for this many steps.
const PRESS: u32 = 12;
const STEP: f32 = 1.0 / 60.0;

fn main() {
    // Pixels, y down. The table is 300 wide and 500 high, and its middle is at x = 0.
    let mut world = World::new([0.0, 600.0]);
    world.add(Body::fixed(Segment::new([-100.0, 0.0], [100.0, 0.0])));
    for center in [[-60.0, 150.0], [0.0, 90.0], [60.0, 150.0]] {
        world.add(Body::fixed(Circle::new(center, 20.0)).on_layers(BUMPERS));
    }
    // The left side is -1, and the right side its mirror image.
    let mut flippers = [-1.0, 1.0].map(|side: f32| {
        let at = |x: f32, y: f32| vec2(side * x, y);
        world.add(Body::fixed(Segment::new(at(100.0, 0.0), at(150.0, 50.0))));
        world.add(Body::fixed(Segment::new(at(150.0, 50.0), at(150.0, 390.0))));
        let lane = world.add(Body::fixed(Segment::new(at(150.0, 390.0), at(68.0, 433.0))));
        let (pin, tip) = (at(70.0, 440.0), at(18.0, 465.0));
        let bat = world.add(Body::dynamic(Capsule::new(pin, tip, 7.0)).with_mass(3.0));
        // Angles count from this pose, which is the lowest.
        let raised = side * SWING;
        let hinge = Hinge::new(lane, bat, pin).with_limits(raised.min(0.0), raised.max(0.0));
        (side, world.add_joint(hinge), 0)
    });
    let ball = Body::dynamic(Circle::new([-130.0, 380.0], 8.0)).with_mass(1.0);
    let ball = world.add(ball.with_restitution(0.5).with_friction(0.1));

    let mut score = 0;
    for step in 1..=3600 {
        let (seconds, place) = (step as f32 * STEP, world[ball].position());
        for (side, hinge, released_at) in &mut flippers {
            let is_in_reach = place.distance(vec2(*side * 32.0, 445.0)) < 18.0;
            if is_in_reach && step > *released_at + PRESS / 2 {
                *released_at = step + PRESS;
            }
            // The motor never stops. It holds the flipper against one limit or the other.
            let speed = *side * if step < *released_at { SPIN } else { -SPIN };
            world.edit_joint(*hinge, |hinge| hinge.set_motor(speed, TORQUE));
        }
        world.step(STEP);

        for hit in world.events().filter_map(|event| event.began()?.of(ball)) {
            if hit.b.layers == BUMPERS {
                score += 100;
                println!("{seconds:4.1} s: a bumper, for a score of {score}");
            }
        }
        if place.y > 500.0 {
            return println!("{seconds:4.1} s: the ball is lost, with a score of {score}.");
        }
    }
    println!("Time is up, with a score of {score}.");
}
