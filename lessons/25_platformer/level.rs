//! A map as a `World`: its blocks, its platforms and its enemies.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use carom_lessons::platformer::UP;
use carom_lessons::prelude::*;

use crate::cell::Cell;
use crate::map::{Map, Tile};

pub(crate) const ENEMIES: Layers = Layers::only(1);
/// Blocks are bodies only within this many cells of the player, so that a map of any size is as
/// quick to load and to rewind as a small one.
const REACH: i32 = 28;
/// They are renewed when the player has gone this far.
const LEEWAY: i32 = 6;
/// Enemies further off than this wait, well clear of where the blocks end.
const ENEMY_REACH: f32 = 18.0;
/// In blocks a second.
const ENEMY_SPEED: f32 = 2.5;
const PLATFORM_SPEED: f32 = 3.5;
/// How long a platform waits at each end, in seconds.
const PLATFORM_PAUSE: f32 = 0.6;

#[derive(Clone)]
pub(crate) struct Level {
    pub(crate) map: Rc<Map>,
    pub(crate) world: World,
    pub(crate) enemies: Vec<Enemy>,
    pub(crate) platforms: Vec<Platform>,
    /// The cells of the coins that have been collected.
    taken: BTreeSet<Cell>,
    placed: BTreeMap<Cell, BodyId>,
    placed_around: Cell,
    /// The most bodies that the world has held at once.
    peak_bodies: usize,
}

#[derive(Clone)]
pub(crate) struct Enemy {
    pub(crate) mover: Mover,
    /// −1 or 1.
    pub(crate) facing: f32,
    /// The sensor that follows it about, so that the hero's sweeps find it.
    pub(crate) sensor: BodyId,
}

#[derive(Clone)]
pub(crate) struct Platform {
    pub(crate) id: BodyId,
    /// It is on its way to the first.
    ends: [Vec2; 2],
    waited: f32,
}

// ANCHOR: body_of
/// The body for a tile that stays where it is. One unit is one block.
fn body_of(tile: Tile, cell: Cell) -> Option<Body> {
    let at = |x: f32, y: f32| cell.point(x, y);
    let slope = |peak: f32| Polygon::new(&[at(0.0, 1.0), at(1.0, 1.0), at(peak, 0.0)]).ok();
    let part = |from: Vec2, to: Vec2| Body::fixed(Aabb::new(from, to));
    Some(match tile {
        Tile::Block => part(at(0.0, 0.0), at(1.0, 1.0)),
        Tile::SlopeUp => Body::fixed(slope(1.0)?),
        Tile::SlopeDown => Body::fixed(slope(0.0)?),
        Tile::Shelf => part(at(0.0, 0.0), at(1.0, 0.3)).with_one_way(UP),
        // What helps the player is larger than it looks, and what hurts is smaller.
        Tile::Coin => Body::fixed(Circle::new(at(0.5, 0.5), 0.45)).into_sensor(),
        Tile::Spikes => part(at(0.2, 0.6), at(0.8, 1.0)).into_sensor(),
        Tile::Spring => part(at(0.1, 0.6), at(0.9, 1.0)).into_sensor(),
        Tile::Checkpoint | Tile::Goal => part(at(0.1, -3.0), at(0.9, 1.0)).into_sensor(),
        _ => return None,
    })
}
// ANCHOR_END: body_of

impl Level {
    pub(crate) fn new(map: Map) -> Self {
        let mut world = World::new(Vec2::ZERO);
        let enemies = map.cells_of(Tile::Enemy).map(|cell| Enemy::new(&mut world, cell)).collect();
        let kinds =
            [(Tile::Ferry, Tile::FerryTrack, [1, 0]), (Tile::Lift, Tile::LiftTrack, [0, 1])];
        let mut platforms = Vec::new();
        for (tile, track, [x, y]) in kinds {
            for cell in map.cells_of(tile) {
                let ends = [-1, 1].map(|way| {
                    let line = (1..).map(|n| cell.shifted(way * n * x, way * n * y));
                    line.take_while(|&next| map.tile(next) == track).last().unwrap_or(cell)
                });
                platforms.push(Platform::new(&mut world, cell, ends));
            }
        }
        let (map, taken, placed) = (Rc::new(map), BTreeSet::new(), BTreeMap::new());
        let mut level = Self {
            map,
            world,
            enemies,
            platforms,
            taken,
            placed,
            placed_around: Cell::START,
            peak_bodies: 0,
        };
        level.place_blocks(Cell::START);
        level
    }

    pub(crate) fn step(&mut self, player: Vec2, dt: f32) {
        if Cell::holding(player).distance(self.placed_around) > LEEWAY {
            self.place_blocks(Cell::holding(player));
        }
        for platform in &mut self.platforms {
            platform.steer(&mut self.world, dt);
        }
        self.world.step(dt);
        for enemy in &mut self.enemies {
            if (enemy.mover.position() - player).abs().max_element() < ENEMY_REACH {
                enemy.patrol(&mut self.world, dt);
            }
        }
    }

    /// What is in a cell now.
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        if self.taken.contains(&cell) { Tile::Empty } else { self.map.tile(cell) }
    }

    pub(crate) fn take_coin(&mut self, coin: BodyPart) {
        self.world.remove(coin.id);
        self.taken.insert(Cell::from_tag(coin.tag));
    }

    pub(crate) fn coins_taken(&self) -> usize {
        self.taken.len()
    }

    /// About how many bytes a clone takes. A world keeps the room of the bodies that have left it.
    pub(crate) fn memory(&self) -> usize {
        512 * (self.peak_bodies + self.enemies.len()) + 16 * self.taken.len()
    }

    pub(crate) fn remove_enemy(&mut self, sensor: BodyId) {
        self.world.remove(sensor);
        self.enemies.retain(|enemy| enemy.sensor != sensor);
    }

    fn place_blocks(&mut self, middle: Cell) {
        self.placed_around = middle;
        let is_far = |cell: &Cell, _: &mut BodyId| cell.distance(middle) > REACH;
        for (_, id) in self.placed.extract_if(.., is_far) {
            self.world.remove(id);
        }
        // One column of the solid outside is wall enough.
        let columns = self.map.first.x - 1..=self.map.last.x + 1;
        for cell in middle.shifted(-REACH, -REACH).through(middle.shifted(REACH, REACH)) {
            if columns.contains(&cell.x)
                && !self.placed.contains_key(&cell)
                && let Some(body) = body_of(self.tile(cell), cell)
            {
                self.placed.insert(cell, self.world.add(body.with_tag(cell.tag())));
            }
        }
        self.peak_bodies = self.peak_bodies.max(self.world.len());
    }
}

impl Enemy {
    fn new(world: &mut World, cell: Cell) -> Self {
        let shape = Aabb::from_corner(cell.point(0.05, 0.25), [0.9, 0.75]);
        let sensor = Body::kinematic(shape.grown(-0.08)).into_sensor();
        let sensor = world.add(sensor.on_layers(ENEMIES).meeting(Layers::NONE));
        Self { mover: Mover::new(shape, UP).reporting(Layers::NONE), facing: -1.0, sensor }
    }

    // ANCHOR: patrol
    /// Walks on, and turns round at a wall or a drop.
    fn patrol(&mut self, world: &mut World, dt: f32) {
        let touching = self.mover.touching();
        let is_at_wall = if self.facing < 0.0 { touching.left } else { touching.right };
        let nose = self.mover.position() + vec2(0.5 * self.facing, 0.0);
        let is_at_drop = touching.floor && world.raycast(nose, [0.0, 1.35], Filter::ALL).is_none();
        if is_at_wall || is_at_drop {
            self.facing = -self.facing;
        }
        self.mover.set_velocity([self.facing * ENEMY_SPEED, self.mover.velocity().y + 40.0 * dt]);
        self.mover.move_and_slide(world, dt);
        world.edit(self.sensor, |sensor| sensor.set_position(self.mover.position()));
    }
    // ANCHOR_END: patrol
}

impl Platform {
    fn new(world: &mut World, cell: Cell, ends: [Cell; 2]) -> Self {
        let center = |cell: Cell| cell.point(0.5, 0.25);
        let body = Body::kinematic(Aabb::from_center(center(cell), [3.0, 0.5])).with_one_way(UP);
        Self { id: world.add(body.meeting(Layers::NONE)), ends: ends.map(center), waited: 0.0 }
    }

    fn steer(&mut self, world: &mut World, dt: f32) {
        let to_end = self.ends[0] - world[self.id].position();
        let velocity = (to_end / dt).clamp_length_max(PLATFORM_SPEED);
        if to_end.length() < 0.02 {
            self.waited += dt;
            if self.waited > PLATFORM_PAUSE {
                self.ends.reverse();
                self.waited = 0.0;
            }
        }
        world.edit(self.id, |platform| platform.set_velocity(velocity));
    }
}
