//! Hands your answers to the checker. There is nothing to change here: see README.md.

#![allow(unused_variables, reason = "an exercise that is not started uses none of its arguments")]

#[path = "09_bounce.rs"]
mod bounce;
#[path = "02_box_overlap.rs"]
mod box_overlap;
#[path = "04_circle_and_box.rs"]
mod circle_and_box;
#[path = "03_circle_overlap.rs"]
mod circle_overlap;
#[path = "08_collision_vectors.rs"]
mod collision_vectors;
#[path = "12_gravity.rs"]
mod gravity;
#[path = "11_heading.rs"]
mod heading;
#[path = "10_mass.rs"]
mod mass;
#[path = "01_moving_squares.rs"]
mod moving_squares;
#[path = "23_platformer_motion.rs"]
mod platformer_motion;
#[path = "05_point_picking.rs"]
mod point_picking;
#[path = "14_restitution.rs"]
mod restitution;
#[path = "06_separating_axes.rs"]
mod separating_axes;
#[path = "15_separation.rs"]
mod separation;
#[path = "27_spin_and_friction.rs"]
mod spin_and_friction;
#[path = "24_tile_collisions.rs"]
mod tile_collisions;
#[path = "18_tunnelling.rs"]
mod tunnelling;
#[path = "13_walls.rs"]
mod walls;

use std::process::ExitCode;

use carom_lessons::exercises::run;
use carom_lessons::exercises::tasks::*;

fn main() -> ExitCode {
    let exercises = [
        MOVING_SQUARES.answered_by(|(a, b, c)| moving_squares::moved(a, b, c)),
        BOX_OVERLAP.answered_by(|(a, b)| box_overlap::boxes_overlap(a, b)),
        CIRCLE_OVERLAP.answered_by(|(a, b)| circle_overlap::circles_overlap(a, b)),
        CIRCLE_AND_BOX.answered_by(|(a, b)| circle_and_box::bounce_direction(a, b)),
        POINT_PICKING.answered_by(|(a, b, c, d)| point_picking::is_picked(a, b, c, d)),
        SEPARATING_AXES.answered_by(|(a, b)| separating_axes::separating_axis(&a, &b)),
        COLLISION_VECTORS.answered_by(|(a, b, c)| collision_vectors::closing_speed(a, b, c)),
        BOUNCE.answered_by(|(a, b, c)| bounce::bounce(a, b, c)),
        MASS.answered_by(|(a, b, c, d, e)| mass::bounce(a, b, c, d, e)),
        HEADING.answered_by(|(a,)| heading::heading(a)),
        GRAVITY.answered_by(|(a, b, c, d)| gravity::integrate(a, b, c, d)),
        WALLS.answered_by(|(a, b, c)| walls::confine(a, b, c)),
        RESTITUTION.answered_by(|(a, b, c, d)| restitution::bounce_in_line(a, b, c, d)),
        SEPARATION.answered_by(|(a, b, c, d)| separation::separate(a, b, c, d)),
        TUNNELLING.answered_by(|(a, b, c, d)| tunnelling::time_of_impact(a, b, c, d)),
        PLATFORMER_MOTION.answered_by(|(a, b, c)| platformer_motion::slowed(a, b, c)),
        TILE_COLLISIONS.answered_by(|(a, b, c, d)| tile_collisions::fall(a, b, c, d)),
        SPIN_AND_FRICTION.answered_by(|(a, b, c, d)| spin_and_friction::spin_from_kick(a, b, c, d)),
    ];
    run(env!("CARGO_MANIFEST_DIR"), &exercises)
}
