//! Random bodies, added, moved and removed at random in a room with thin walls.

mod brute_force;

use std::collections::BTreeSet;

use super::*;

const ROOM: f32 = 10.0;

pub(crate) fn random_shape(random: &mut Xoshiro256PlusPlus, center: Vec2, size: f32) -> Shape {
    let arm = Vec2::from_angle(random.random_range(0.0..6.0)) * size * 0.6;
    match random.random_range(0..8) {
        0 => Aabb::from_center(center, [size, 1.4 * size]).into(),
        1 => Capsule::new(center - arm, center + arm, 0.4 * size).into(),
        2 => Segment::new(center - arm, center + arm).into(),
        3 => Polygon::regular(center, size, random.random_range(3..14)).into(),
        4 => Polygon::rectangle(center, [1.6 * size, 0.7 * size], arm.x).into(),
        5 => {
            let head = Shape::from(Circle::new(center + arm, 0.4 * size));
            Compound::new([head, Capsule::new(center - arm, center + arm, 0.2 * size).into()])
                .into()
        }
        _ => Circle::new(center, size).into(),
    }
}

/// Joins a body to one that is near, if there is one.
fn add_random_joint(world: &mut World, random: &mut Xoshiro256PlusPlus, a: BodyId) {
    let here = world[a].position();
    let near = world.overlapping(Circle::new(here, 2.0), Filter::ALL.except(a));
    let Some(b) = near.first().map(|part| part.id) else { return };
    let there = world[b].position() + random_vector(random, 0.2);
    let (middle, axis) = (here.midpoint(there), random_vector(random, 1.0));
    let mut joint: Joint = match random.random_range(0..9) {
        0 => Hinge::new(a, b, middle).with_limits(-0.5, 1.0).with_friction(0.1).into(),
        1 => Hinge::new(a, b, middle).with_motor(3.0, 5.0).into(),
        2 => Slider::new(a, b, middle, axis).with_limits(-1.0, 1.0).into(),
        3 => Wheel::new(a, b, there, axis).with_servo(2.0, 5.0).into(),
        4 => Weld::new(a, b, middle).with_breaking_force(500.0).into(),
        5 => Rod::new(a, b, here, there).with_collision().into(),
        6 => Rope::new(a, b, here, there, 1.5).into(),
        7 => Spring::new(a, b, here, there, 3.0, 0.2).into(),
        _ => Grab::new(a, here).into(),
    };
    if !world[b].is_dynamic() {
        joint.set_collision(true); // It may be a wall of the room.
    }
    world.add_joint(joint);
}

pub(crate) struct Soak {
    pub(crate) world: World,
    random: Xoshiro256PlusPlus,
    bodies: Vec<BodyId>,
    touching: BTreeSet<[BodyId; 2]>,
    validates: bool,
    has_joints: bool,
}

impl Soak {
    pub(crate) fn new(seed: u64) -> Self {
        let mut world = World::new([0.0, -9.81]);
        let corners = [[-ROOM, -ROOM], [ROOM, -ROOM], [ROOM, ROOM], [-ROOM, ROOM]];
        for side in 0..4 {
            world.add(Body::fixed(Segment::new(corners[side], corners[(side + 1) % 4])));
        }
        Self {
            world,
            random: seeded(seed),
            bodies: Vec::new(),
            touching: BTreeSet::new(),
            validates: false,
            has_joints: false,
        }
    }

    pub(crate) fn after(mut self, steps: usize) -> Self {
        for _ in 0..steps {
            self.meddle();
            self.step(DT);
        }
        self
    }

    /// Leaves the bodies alone but for a nudge, so that contacts are kept and islands sleep.
    fn after_calm(mut self, steps: usize) -> Self {
        for _ in 0..steps {
            if self.random.random_ratio(1, 20) {
                let id = self.bodies[self.random.random_range(0..self.bodies.len())];
                let velocity = random_vector(&mut self.random, 3.0);
                self.world.edit(id, |body| body.apply_impulse(velocity * body.mass()));
            }
            self.step(DT);
        }
        self
    }

    fn meddle(&mut self) {
        let Self { world, random, bodies, has_joints, .. } = self;
        let spot = random_vector(random, ROOM - 1.5);
        let speed = [1.0, 10.0, 10.0, 1000.0][random.random_range(0..4)];
        let velocity = random_vector(random, speed);
        let chosen = random.random_range(0..bodies.len().max(1));
        match random.random_range(0..10) {
            action if bodies.is_empty() || action < 4 && bodies.len() < 120 => {
                let size = random.random_range(0.15..1.0);
                let shape = random_shape(random, spot, size);
                bodies.push(
                    world.add(match random.random_range(0..20) {
                        0 => Body::fixed(shape),
                        1 => Body::fixed(shape).into_sensor(),
                        2 => Body::fixed(shape).with_one_way(Vec2::Y),
                        3 => Body::kinematic(shape).with_spin(2.0),
                        _ => (Body::dynamic(shape).with_velocity(velocity))
                            .with_restitution([0.0, 0.4, 0.9, 1.0][random.random_range(0..4)])
                            .with_friction(random.random_range(-1.0..1.0_f32).max(0.0)),
                    }),
                );
            }
            4 => drop(world.remove(bodies.swap_remove(chosen))),
            5 => _ = world.edit(bodies[chosen], |body| body.set_position(spot)),
            6 => _ = world.edit(bodies[chosen], |body| body.apply_impulse(velocity * body.mass())),
            7 => {
                world.edit(bodies[chosen], |body| body.set_layers(Layers::only(chosen as u32 % 2)));
            }
            8 if *has_joints && random.random_ratio(1, 3) => {
                add_random_joint(world, random, bodies[chosen]);
            }
            9 if *has_joints => {
                let joint = world.joints_of(bodies[chosen]).next();
                joint.and_then(|joint| world.remove_joint(joint));
            }
            _ => {}
        }
    }

    /// Steps, and checks that every body is finite and in the room, and that events alternate.
    pub(crate) fn step(&mut self, dt: f32) {
        let before = self.validates.then(|| self.world.clone());
        self.world.step(dt);
        for &id in &self.bodies {
            let body = &self.world[id];
            let is_finite =
                body.kinetic_energy().is_finite() && body.pose().rotation.is_normalized();
            assert!(is_finite && body.position().abs().max_element() < ROOM + 0.01, "{body:?}");
        }
        for event in self.world.events() {
            let (Event::Began(collision) | Event::Ended(collision)) = event;
            assert!(collision.point.is_finite() && collision.normal.is_normalized(), "{event:?}");
            let (a, b) = (collision.a.id, collision.b.id);
            let alternates = match event {
                Event::Began(_) => self.touching.insert([a.min(b), a.max(b)]),
                Event::Ended(_) => self.touching.remove(&[a.min(b), a.max(b)]),
            };
            assert!(alternates, "{event:?}");
        }
        if let Some(before) = before {
            self.world.validate();
            brute_force::check_touches(&before, &self.world, &self.touching);
            brute_force::check_queries(&self.world, &mut self.random);
            brute_force::check_momentum(&before, &self.world, dt);
        }
    }
}

#[test]
fn nothing_escapes_and_every_report_is_true() {
    for seed in 0..6 {
        println!("seed {seed}");
        let mut soak = Soak { validates: true, ..Soak::new(seed) }.after(1000).after_calm(400);
        assert!(soak.touching.len() > 20);
        for id in soak.bodies.drain(..) {
            soak.world.remove(id);
        }
        soak.step(DT);
        assert!(soak.touching.is_empty());
    }
}

#[test]
fn nothing_jointed_escapes_either() {
    let joints = (6..9).map(|seed| {
        println!("seed {seed}");
        let soak = Soak { validates: true, has_joints: true, ..Soak::new(seed) };
        soak.after(1000).after_calm(200).world.joints().len()
    });
    assert!(joints.sum::<usize>() > 10);
}
