//! A character that runs and jumps about a level of tiles, moved by Carom or by Rapier.

mod carom;
#[cfg(feature = "peers")]
mod rapier;

use carom_dynamics::prelude::*;

pub use self::carom::Crowded;

/// The tiles in one room. A level is a square of such rooms.
const ROOM_TILES: usize = 100;
/// The moves in one run.
pub const MOVES: u32 = 600;

const DT: f32 = 1.0 / 60.0;
const SIZE: Vec2 = vec2(0.8, 1.8);
const START: Vec2 = vec2(10.0, 1.0);

/// The shape of the character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// An upright box.
    Box,
    /// An upright capsule.
    Capsule,
}

/// A character controller in a level.
pub trait Character {
    /// Puts the character's centre at `position`.
    fn place(&mut self, position: Vec2);
    /// Makes one move, and returns the new centre and whether the character is on a floor.
    fn go(&mut self, velocity: Vec2) -> (Vec2, bool);
}

/// Sets up a character among so many tiles.
pub type Engine = fn(Build, usize) -> Box<dyn Character>;

/// Every engine in this build, by name.
pub const ENGINES: &[(&str, Engine)] = &[
    ("Carom", carom::character),
    #[cfg(feature = "peers")]
    ("Rapier", rapier::character),
];

/// The centres of unit tiles, with y up. Each room is 40 by 12 inside, with a floor, two walls, a
/// low roof and six blocks to jump over. The character's room is the middle one, at the origin.
fn tiles(count: usize) -> impl Iterator<Item = Vec2> {
    let side = (count / ROOM_TILES).isqrt() as i32;
    (0..side * side).flat_map(move |room| {
        let corner = [(room % side - side / 2) * 42, (room / side - side / 2) * 13];
        let floor = (-1..41).map(|x| [x, -1]);
        let walls = (0..12).flat_map(|y| [[-1, y], [40, y]]);
        let blocks = [3, 4, 17, 24, 25, 33].map(|x| [x, 0]);
        let roof = (6..34).map(|x| [x, 4]);
        let room = floor.chain(walls).chain(blocks).chain(roof);
        room.map(move |[x, y]| vec2((corner[0] + x) as f32, (corner[1] + y) as f32) + 0.5)
    })
}

/// Runs right and then left, with a jump every second or so, and returns the distance covered.
///
/// # Panics
/// If the character gets out of its room.
pub fn run(character: &mut dyn Character) -> f32 {
    let room = Aabb::new([0.0, 0.0], [40.0, 12.0]);
    let (mut position, mut rise, mut distance) = (START, 0.0, 0.0);
    character.place(position);
    for step in 0..MOVES {
        let speed = if step < MOVES / 2 { 8.0 } else { -8.0 };
        let (next, is_grounded) = character.go(vec2(speed, rise));
        assert!(room.contains(next), "the character left its room, for {next}");
        distance += (next.x - position.x).abs();
        position = next;
        if is_grounded && rise <= 0.0 {
            rise = if step % 60 < 15 { 16.0 } else { 0.0 };
        }
        rise -= 50.0 * DT;
    }
    distance
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_has_as_many_tiles_as_asked_for_and_its_size_does_not_change_the_run() {
        assert_eq!([100, 10_000].map(|count| tiles(count).count()), [100, 10_000]);
        for build in [Build::Box, Build::Capsule] {
            let [small, large] =
                [100, 10_000].map(|count| run(&mut *carom::character(build, count)));
            assert!(small > 40.0 && (small - large).abs() < 0.01, "{small} and {large}");
        }
    }

    #[test]
    fn bodies_outside_the_room_do_not_change_the_run() {
        let alone = run(&mut *carom::character(Build::Box, 100));
        for is_replacing in [false, true] {
            assert_eq!(run(&mut Crowded::new(100, 10, is_replacing)), alone);
        }
    }
}
