//! A car with no window: it drives over hills on sprung wheels, and brakes at the flag.
//!
//! `cargo run -p carom-dynamics --example car`

use carom_dynamics::prelude::*;

const FLAG: f32 = 150.0;
const WHEEL_RADIUS: f32 = 0.4;
/// In metres a second, and newton metres at each wheel.
const TOP_SPEED: f32 = 8.0;
const TORQUE: f32 = 700.0;
const STEP: f32 = 1.0 / 60.0;

/// The road is level at the start and from the flag on, with five hills between.
fn road(x: f32) -> Vec2 {
    let hills = 5.0 * x.clamp(0.0, FLAG) / FLAG;
    vec2(x, 1.5 * (1.0 - (hills * std::f32::consts::TAU).cos()))
}

fn main() {
    // Metres and kilograms, y up.
    let mut world = World::new([0.0, -9.81]);
    for x in (-10..200).map(|x| x as f32) {
        world.add(Body::fixed(Segment::new(road(x), road(x + 1.0))).with_friction(1.0));
    }
    let chassis = Body::dynamic(Polygon::rectangle([-5.0, 0.8], [3.2, 0.6], 0.0));
    let chassis = world.add(chassis.with_mass(600.0));
    let axles = [-6.2, -3.8].map(|x| {
        let hub = vec2(x, WHEEL_RADIUS);
        let tyre = Body::dynamic(Circle::new(hub, WHEEL_RADIUS)).with_friction(1.0);
        let tyre = world.add(tyre.with_mass(30.0));
        // The frequency is that of the light wheel against the chassis. The car bobs more slowly.
        let axle = Wheel::new(chassis, tyre, hub, Vec2::Y).with_spring(6.0, 0.9);
        // To roll towards +x, a wheel turns clockwise, which is negative while y is up.
        world.add_joint(axle.with_limits(-0.2, 0.2).with_motor(-TOP_SPEED / WHEEL_RADIUS, TORQUE))
    });

    for step in 1..=3600 {
        world.step(STEP);
        let (place, speed) = (world[chassis].position(), world[chassis].velocity().length());
        if step % 60 == 0 {
            let [rear, front] = axles.map(|axle| world.joint(axle).unwrap().length() * 100.0);
            println!(
                "{:2} s: {:5.1} m along, {:3.1} m up, {speed:3.1} m/s, \
                 springs in by {rear:3.0} and {front:3.0} cm",
                step / 60,
                place.x,
                place.y
            );
        }
        if place.x > FLAG {
            // A brake is a motor with a speed of 0.
            for axle in axles {
                world.edit_joint(axle, |axle| axle.set_motor(0.0, TORQUE));
            }
        }
        if world.is_sleeping(chassis) {
            return println!("Parked, {:.1} m past the flag.", place.x - FLAG);
        }
    }
    println!("Time is up.");
}
