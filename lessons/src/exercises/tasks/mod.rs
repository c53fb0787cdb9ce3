//! One task for each lesson that introduces a formula.

/// Makes the function that lists a task's arguments under these names.
macro_rules! named {
    ($($name:ident),+) => {
        |($($name,)+)| vec![$(format!("{} = {}", stringify!($name), super::show($name))),+]
    };
}

mod bounces;
mod detection;
mod motion;
mod pushes;
mod sweeps;

use carom_dynamics::prelude::*;

pub use self::bounces::*;
pub use self::detection::*;
pub use self::motion::*;
pub use self::pushes::*;
pub use self::sweeps::*;
use super::task::show;

/// For a task that has one right answer.
fn never<I, O>(_: &I, _: &O) -> bool {
    false
}

fn circle(x: f32, y: f32, radius: f32) -> Circle {
    Circle::new([x, y], radius)
}

fn aabb(left: f32, top: f32, right: f32, bottom: f32) -> Aabb {
    Aabb::new([left, top], [right, bottom])
}

/// A ball of radius 1, for the formulas that take a [`Body`].
fn ball(position: Vec2, velocity: Vec2) -> Body {
    Body::dynamic(Circle::new(position, 1.0)).with_velocity(velocity)
}
