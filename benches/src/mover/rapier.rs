//! Rapier's `KinematicCharacterController`, with its default settings.

use carom_geometry::prelude::Vec2;
use rapier2d::control::KinematicCharacterController;
use rapier2d::prelude::*;

use super::{Build, Character, DT, SIZE, tiles};

struct Rapier {
    world: PhysicsWorld,
    controller: KinematicCharacterController,
    shape: SharedShape,
    position: Vector,
}

pub(super) fn character(build: Build, count: usize) -> Box<dyn Character> {
    let mut world = PhysicsWorld::new();
    for center in tiles(count) {
        let tile = ColliderBuilder::cuboid(0.5, 0.5).translation(center.to_array().into());
        world.insert_collider(tile, None);
    }
    world.step();
    let shape = match build {
        Build::Box => SharedShape::cuboid(SIZE.x / 2.0, SIZE.y / 2.0),
        Build::Capsule => SharedShape::capsule_y((SIZE.y - SIZE.x) / 2.0, SIZE.x / 2.0),
    };
    Box::new(Rapier { world, controller: Default::default(), shape, position: Vector::ZERO })
}

impl Character for Rapier {
    fn place(&mut self, position: Vec2) {
        self.position = position.to_array().into();
    }

    fn go(&mut self, velocity: Vec2) -> (Vec2, bool) {
        let (queries, pose) = (self.world.query_pipeline(), Pose::from_translation(self.position));
        let motion = (velocity * DT).to_array().into();
        let moved = self.controller.move_shape(DT, &queries, &*self.shape, &pose, motion, |_| {});
        self.position += moved.translation;
        (self.position.to_array().into(), moved.grounded)
    }
}
