//! The list of lessons, and how one is started.

use carom_sandbox::prelude::*;

/// One entry of the [`COURSE`].
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// The name of its folder and of its program.
    pub name: &'static str,
    title: &'static str,
    part: &'static str,
}

const fn lesson(name: &'static str, title: &'static str, part: &'static str) -> Lesson {
    Lesson { name, title, part }
}

/// Every lesson, in order.
pub const COURSE: &[Lesson] = &[
    lesson("01_moving_squares", "Moving squares", "Detect"),
    lesson("02_box_overlap", "When boxes overlap", "Detect"),
    lesson("03_circle_overlap", "When circles overlap", "Detect"),
    lesson("04_circle_and_box", "A circle and a box", "Detect"),
    lesson("05_point_picking", "Picking with a point", "Detect"),
    lesson("06_separating_axes", "Separating axes", "Detect"),
    lesson("07_hitboxes", "Hitboxes", "Detect"),
    lesson("08_collision_vectors", "The vectors of a collision", "Respond"),
    lesson("09_bounce", "The bounce", "Respond"),
    lesson("10_mass", "Mass", "Respond"),
    lesson("11_heading", "Heading", "Respond"),
    lesson("12_gravity", "Gravity", "Respond"),
    lesson("13_walls", "Walls", "Respond"),
    lesson("14_restitution", "Restitution", "Respond"),
    lesson("15_separation", "Separation", "Respond"),
    lesson("16_broad_phase", "The broad phase", "Scale"),
    lesson("17_object_pool", "An object pool", "Scale"),
    lesson("18_tunnelling", "Tunnelling", "Scale"),
    lesson("19_pile", "The pile", "Scale"),
    lesson("20_ball_pit", "Ball pit", "Games"),
    lesson("21_billiards", "Billiards", "Games"),
    lesson("22_blend_absorb_split", "Blend, absorb, split", "Games"),
    lesson("23_platformer_motion", "Platformer motion", "Games"),
    lesson("24_tile_collisions", "Tile collisions", "Games"),
    lesson("25_platformer", "A platformer", "Games"),
    lesson("26_stable_pile", "A stable pile", "An engine"),
    lesson("27_spin_and_friction", "Spin and friction", "An engine"),
    lesson("28_avalanche", "Avalanche", "An engine"),
];

/// Runs the lesson with this number in the [`COURSE`], as the command line asks.
pub fn run<D: Demo>(number: usize) -> ExitCode {
    carom_sandbox::run::<D>(about(number))
}

fn about(number: usize) -> About {
    let Lesson { name, title, part } = COURSE[number - 1];
    let next = match COURSE.get(number) {
        Some(next) => format!("Next: cargo run --bin {}", next.name),
        None => "That was the last lesson. To play on: cargo run".to_owned(),
    };
    About {
        badge: format!("{number:02}"),
        subtitle: format!("Carom  ·  {part}  ·  {number} of {}", COURSE.len()),
        footer: [format!("Read: lessons/{name}/README.md"), next],
        ..About::new(name, title)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_footer_names_the_next_lesson() {
        assert_eq!(about(1).footer[1], "Next: cargo run --bin 02_box_overlap");
        assert!(about(COURSE.len()).footer[1].contains("last lesson"));
    }
}
