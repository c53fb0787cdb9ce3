//! Breakout with no window: a paddle follows the ball until the last brick is gone.
//!
//! `cargo run -p carom-dynamics --example breakout`

use carom_dynamics::prelude::*;

const BRICKS: Layers = Layers::only(1);
const SPEED: f32 = 400.0;
const STEP: f32 = 1.0 / 60.0;

fn main() {
    // Pixels, y down. The court is 400 wide and 300 high, and open at the bottom.
    let mut world = World::new(Vec2::ZERO);
    let corners = [[0.0, 300.0], [0.0, 0.0], [400.0, 0.0], [400.0, 300.0]];
    for wall in corners.windows(2) {
        world.add(Body::fixed(Segment::new(wall[0], wall[1])));
    }
    let mut bricks = 40;
    for number in 0..bricks {
        let corner = vec2((number % 10) as f32 * 40.0, 40.0 + (number / 10) as f32 * 15.0);
        let brick = Body::fixed(Aabb::from_corner(corner, [40.0, 15.0]));
        world.add(brick.on_layers(BRICKS).with_tag(number));
    }
    let gutter = world.add(Body::fixed(Aabb::new([0.0, 300.0], [400.0, 320.0])).into_sensor());
    let paddle = world.add(Body::kinematic(Aabb::from_center([200.0, 280.0], [60.0, 10.0])));
    let ball = Body::dynamic(Circle::new([200.0, 200.0], 5.0)).with_velocity([240.0, -320.0]);
    let ball = world.add(ball.with_restitution(1.0).with_friction(0.0));

    for step in 1..=36_000 {
        // A kinematic body is steered by its velocity, so that it hits what is in its way.
        let behind = world[ball].position().x - world[paddle].position().x;
        world.edit(paddle, |paddle| paddle.set_velocity([behind * 15.0, 0.0]));
        world.step(STEP);

        // A bounce is over before the step ends, so ask what began, and not what touches now.
        let hits = world.events().filter_map(|event| event.began()?.of(ball));
        for Collision { b: other, point, .. } in hits {
            if other.layers == BRICKS && world.remove(other.id).is_some() {
                bricks -= 1;
                println!("{:5.1} s: brick {} breaks, {bricks} left", step as f32 * STEP, other.tag);
            } else if other.id == paddle {
                // The further from the paddle's middle, the more aslant the ball leaves.
                let aslant = (point.x - world[paddle].position().x) / 16.0;
                world.edit(ball, |ball| ball.set_velocity(vec2(aslant, -1.0).normalize() * SPEED));
            } else if other.id == gutter {
                return println!("The ball is lost.");
            }
        }
        if bricks == 0 {
            return println!("Cleared!");
        }
    }
    println!("Time is up, with {bricks} bricks left.");
}
