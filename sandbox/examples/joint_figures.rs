//! Remakes the pictures of `docs/joints.md`, by running each kind of joint. The page quotes this file.
//!
//! `cargo run --example joint_figures`

use std::path::Path;
use std::{fs, io};

use carom_dynamics::prelude::*;
use carom_sandbox::prelude::*;

/// In pixels with y down, as the scenes are.
const VIEW: Aabb = Aabb { min: Vec2::ZERO, max: vec2(360.0, 180.0) };
/// How many earlier poses show faintly behind the last one.
const GHOSTS: u32 = 4;
const LINE_WIDTH: f32 = 4.0;

/// Builds a scene, and returns the number of steps from one pose to the next.
type Scene = fn(&mut World) -> u32;

const SCENES: [(&str, Scene); 8] = [
    ("hinge", hinge),
    ("slider", slider),
    ("wheel", wheel),
    ("weld", weld),
    ("rod", rod),
    ("rope", rope),
    ("spring", spring),
    ("grab", grab),
];

fn hinge(world: &mut World) -> u32 {
    let post = world.add(block([110.0, 105.0], [20.0, 150.0]));
    let arm = world.add(Body::dynamic(Capsule::new([110.0, 35.0], [240.0, 35.0], 8.0)));
    // ANCHOR: hinge
    world.add_joint(Hinge::new(post, arm, [110.0, 35.0]).with_limits(0.0, 1.1));
    // ANCHOR_END: hinge
    10
}

fn slider(world: &mut World) -> u32 {
    let base = world.add(block([40.0, 140.0], [24.0, 50.0]));
    let lift = world.add(plank([40.0, 140.0], [44.0, 30.0]));
    // ANCHOR: slider
    let rail = Slider::new(base, lift, [40.0, 140.0], [3.0, -1.0]);
    world.add_joint(rail.with_limits(0.0, 290.0).with_motor(220.0, 5000.0));
    // ANCHOR_END: slider
    20
}

fn wheel(world: &mut World) -> u32 {
    world.add(block([180.0, 170.0], [400.0, 20.0]));
    world.add(Body::fixed(Circle::new([312.0, 196.0], 50.0)));
    let chassis = world.add(plank([65.0, 98.0], [110.0, 22.0]).with_mass(4.0));
    for hub in [[28.0, 142.0], [102.0, 142.0]] {
        let tyre = world.add(ball(hub, 18.0));
        // ANCHOR: wheel
        let axle = Wheel::new(chassis, tyre, hub, Vec2::Y).with_spring(3.0, 0.7);
        world.add_joint(axle.with_motor(6.0, 20_000.0));
        // ANCHOR_END: wheel
    }
    33
}

fn weld(world: &mut World) -> u32 {
    let mut last = world.add(block([30.0, 90.0], [40.0, 180.0]));
    for seam in [50.0, 140.0, 230.0] {
        let next = world.add(plank([seam + 45.0, 40.0], [90.0, 14.0]));
        // ANCHOR: weld
        world.add_joint(Weld::new(last, next, [seam, 40.0]).with_spring(4.0, 0.7));
        // ANCHOR_END: weld
        last = next;
    }
    10
}

fn rod(world: &mut World) -> u32 {
    let ceiling = world.add(block([180.0, 10.0], [400.0, 20.0]));
    let bob = world.add(ball([60.0, 70.0], 14.0));
    // ANCHOR: rod
    world.add_joint(Rod::new(ceiling, bob, [180.0, 20.0], [60.0, 70.0]));
    // ANCHOR_END: rod
    17
}

fn rope(world: &mut World) -> u32 {
    let ceiling = world.add(block([180.0, 10.0], [400.0, 20.0]));
    let bob = world.add(ball([110.0, 45.0], 14.0));
    // ANCHOR: rope
    world.add_joint(Rope::new(ceiling, bob, [180.0, 20.0], [110.0, 45.0], 135.0));
    // ANCHOR_END: rope
    20
}

fn spring(world: &mut World) -> u32 {
    let ceiling = world.add(block([180.0, 10.0], [400.0, 20.0]));
    let bob = world.add(ball([110.0, 40.0], 14.0));
    // ANCHOR: spring
    world.add_joint(Spring::new(ceiling, bob, [180.0, 20.0], [110.0, 40.0], 0.7, 0.1));
    // ANCHOR_END: spring
    14
}

fn grab(world: &mut World) -> u32 {
    world.add(block([180.0, 170.0], [400.0, 20.0]));
    let parcel = world.add(plank([50.0, 140.0], [40.0, 40.0]));
    // ANCHOR: grab
    let hand = world.add_joint(Grab::new(parcel, [70.0, 120.0]).with_strength(1200.0));
    world.edit_joint(hand, |hand| hand.set_target([320.0, 30.0]));
    // ANCHOR_END: grab
    9
}

fn block(center: [f32; 2], size: [f32; 2]) -> Body {
    Body::fixed(Aabb::from_center(center, size))
}

fn plank(center: [f32; 2], size: [f32; 2]) -> Body {
    Body::dynamic(Polygon::rectangle(center, size, 0.0)).with_mass(1.0)
}

fn ball(center: [f32; 2], radius: f32) -> Body {
    Body::dynamic(Circle::new(center, radius)).with_mass(1.0)
}

fn draw(canvas: &mut Canvas, world: &World, opacity: f32) {
    for (_, body) in world.iter().filter(|(_, body)| body.is_dynamic()) {
        canvas.fill(&body.shape(), Color::TEAL.faded(opacity));
    }
    let color = Color::AMBER.faded(opacity);
    for (id, joint) in world.joints() {
        let [a, b] = world.anchors(id).expect("the joint is in the world");
        let line = match joint.kind() {
            JointKind::Spring => zigzag(a, b),
            JointKind::Wheel => {
                zigzag(world[joint.bodies()[0]].pose().rotation.perp() * -40.0 + a, b)
            }
            _ => vec![a, b],
        };
        canvas.path(&line, LINE_WIDTH, color);
        for end in [line[0], b] {
            canvas.disc(end, 3.5, color);
        }
    }
}

fn zigzag(from: Vec2, to: Vec2) -> Vec<Vec2> {
    let across = (to - from).normalize_or_zero().perp() * 6.0;
    let sides = [0.0, 0.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 0.0, 0.0];
    let last = (sides.len() - 1) as f32;
    let corner = |(place, side)| from.lerp(to, place as f32 / last) + across * side;
    sides.into_iter().enumerate().map(corner).collect()
}

fn main() -> io::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/joints");
    fs::create_dir_all(&folder)?;
    for (name, build) in SCENES {
        let mut world = World::new([0.0, 500.0]);
        let interval = build(&mut world);
        let mut picture = Picture::new(VIEW.max.x as usize, VIEW.max.y as usize);
        let mut canvas = picture.canvas(VIEW);
        for (_, body) in world.iter().filter(|(_, body)| !body.is_dynamic()) {
            canvas.fill(&body.shape(), Color::SLATE);
        }
        for _ in 0..GHOSTS {
            draw(&mut canvas, &world, 0.2);
            (0..interval).for_each(|_| world.step(TIME_STEP));
        }
        draw(&mut canvas, &world, 1.0);
        picture.save(folder.join(name).with_extension("png"))?;
    }
    Ok(())
}
