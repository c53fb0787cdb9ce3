//! Fast bullets against a spinning boss with three hitboxes.
//! Run with `cargo run -p carom-geometry --example hitboxes`.

use carom_geometry::prelude::*;

const STEP: f32 = 1.0 / 60.0; // s
const BULLET_VELOCITY: Vec2 = vec2(9000.0, 0.0); // px/s: further in a step than the boss is wide
const SPIN: f32 = 6.0; // rad/s

const PART_NAMES: [&str; 3] = ["body", "eye", "shield"];

fn main() -> Result<(), PolygonError> {
    // Hitboxes are made once, around the origin, and placed afresh in every step.
    let hitboxes = Compound::new([
        Shape::from(Capsule::new([-20.0, 0.0], [20.0, 0.0], 15.0)),
        Circle::new([38.0, 0.0], 8.0).into(),
        Polygon::new(&[[-36.0, -25.0], [-50.0, 0.0], [-36.0, 25.0]])?.into(),
    ]);

    let mut bullets = Vec::new();
    for step in 0..70 {
        let boss = hitboxes.placed(Pose::new([600.0, 0.0], SPIN * STEP * step as f32));
        if step % 7 == 0 {
            bullets.push(Circle::new([0.0, 0.0], 2.0));
        }
        bullets.retain_mut(|bullet| {
            let motion = BULLET_VELOCITY * STEP;
            if let Some((part, hit)) = boss.sweep_part(bullet, motion) {
                println!("step {step}: hit the {} at {:.1}", PART_NAMES[part], hit.point);
                return false;
            }
            *bullet = bullet.translated(motion);
            bullet.center.x < 1000.0
        });
    }
    Ok(())
}
