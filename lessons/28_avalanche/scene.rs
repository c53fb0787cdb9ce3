//! A cliff of grains that is about to collapse, a wheel in its way, and a spoon. Lengths are in
//! metres: the grains stay the same size, and the arena grows to hold them.

use carom_lessons::prelude::*;

const LARGEST_RADIUS: f32 = 0.5;
/// In metres a second.
const WHEEL_TIP_SPEED: f32 = 8.0;

#[derive(Clone)]
pub(crate) struct Scene {
    pub(crate) world: World,
    pub(crate) arena: Aabb,
    pub(crate) grains: usize,
    pub(crate) spoon: BodyId,
    wheel: BodyId,
}

impl Scene {
    pub(crate) fn new(grains: usize, mut random: Random) -> Self {
        // The scenery is laid out on a grid of 15 by 8 of these.
        let unit = (grains.max(500) as f32 / 36.0).sqrt();
        let arena = Aabb::new(Vec2::ZERO, vec2(15.0, 8.0) * unit);
        let mut world = walled_world(arena, EARTH / PIXELS_PER_METRE);

        // Rows that nest, as in a honeycomb, from the floor up.
        let columns = (5.0 * unit) as usize;
        for index in 0..grains {
            let (row, column) = (index / columns, index % columns);
            let place = vec2(column as f32 + (row % 2) as f32 / 2.0, -(row as f32) * 0.87);
            let center = vec2(LARGEST_RADIUS, arena.max.y - LARGEST_RADIUS) + place;
            let grain =
                Body::dynamic(Circle::new(center, random.random_range(0.4..LARGEST_RADIUS)));
            let stripe = (row as f32 / unit) as u64;
            // Without some drag on its spin, a grain would roll along the floor for ever.
            let grain = grain.with_mass(1.0).with_friction(0.1).with_spin_damping(1.0);
            world.add(grain.with_restitution(0.0).with_tag(stripe));
        }

        let blades = [vec2(1.4, 0.0), vec2(0.0, 1.4)].map(|arm| {
            let hub = vec2(10.0, 6.0);
            Capsule::new((hub - arm) * unit, (hub + arm) * unit, 0.12 * unit)
        });
        let wheel = world.add(Body::kinematic(Compound::new(blades)));
        let spoon = world.add(Body::kinematic(Circle::new(vec2(12.5, 2.0) * unit, 0.5 * unit)));
        let mut scene = Self { world, arena, grains, spoon, wheel };
        scene.turn_wheel(true);
        scene
    }

    pub(crate) fn turn_wheel(&mut self, turns: bool) {
        let spin = if turns { WHEEL_TIP_SPEED / (1.4 * self.unit()) } else { 0.0 };
        self.world.edit(self.wheel, |wheel| wheel.set_spin(spin));
    }

    /// The nearest place for the spoon that leaves grains room to escape along the walls.
    pub(crate) fn within_reach(&self, point: Vec2) -> Vec2 {
        self.arena.grown(-0.5 * self.unit() - 3.0 * LARGEST_RADIUS).closest_point(point)
    }

    fn unit(&self) -> f32 {
        self.arena.max.y / 8.0
    }
}
