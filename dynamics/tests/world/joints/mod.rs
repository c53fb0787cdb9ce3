//! Joints, against what the textbook says. Lengths are metres.

mod bad_input;
mod changes;
mod drives;
mod hits;
mod loads;
mod swings;

use super::*;

const GRAVITY: f32 = 10.0;
const SECOND: usize = 60;

/// Runs `test` under the replays that can matter to a scene with no floor.
fn in_the_air(gravity: f32, test: impl Fn(Scene)) {
    everywhere_but(&[Replay::Tiles, Replay::Segments, Replay::Wedges], gravity, 1.0, test);
}

impl Scene {
    /// A fixed body that is out of the way.
    fn frame(&mut self) -> BodyId {
        self.wall([-1.0, 100.0], [1.0, 101.0])
    }

    fn add(&mut self, body: Body, mass: f32) -> BodyId {
        self.world.add(body.with_mass(mass))
    }

    /// What the scene's unit of length is in the world.
    fn unit(&self) -> f32 {
        self.vector(Vec2::Y).y
    }

    /// −1 in a mirror image, which turns the other way.
    fn handedness(&self) -> f32 {
        self.vector(Vec2::X).x.signum()
    }

    fn force(&self, joint: JointId) -> Vec2 {
        self.world.joint(joint).unwrap().force() / self.vector(Vec2::ONE)
    }

    fn torque(&self, joint: JointId) -> f32 {
        self.world.joint(joint).unwrap().torque() * self.handedness() / self.unit().powi(2)
    }

    fn angle(&self, joint: JointId) -> f32 {
        self.world.joint(joint).unwrap().angle() * self.handedness()
    }

    fn length(&self, joint: JointId) -> f32 {
        self.world.joint(joint).unwrap().length() / self.unit()
    }

    /// How far a joint's anchors are apart.
    fn gap(&self, joint: JointId) -> f32 {
        let [a, b] = self.world.anchors(joint).unwrap();
        a.distance(b) / self.unit()
    }

    /// Kinetic and potential, with the latter counted from y = 0.
    fn energy_of(&self, bodies: &[BodyId]) -> f32 {
        let of = |&id: &BodyId| {
            let body = &self.world[id];
            body.kinetic_energy() / self.unit().powi(2)
                + body.mass() * GRAVITY * self.position(id).y
        };
        bodies.iter().map(of).sum()
    }

    /// Bars of length 0.5 and these masses, hinged end to end from the origin along `direction`.
    fn chain(&mut self, direction: Vec2, masses: &[f32]) -> (Vec<BodyId>, Vec<JointId>) {
        let mut last = self.frame();
        let link = |(place, &mass): (usize, &f32)| {
            let [start, end] = [place, place + 1].map(|it| self.point(direction * 0.5 * it as f32));
            let link = self.add(
                Body::dynamic(Capsule::new(start, end, 0.03 * self.unit())).meeting(Layers::NONE),
                mass,
            );
            (
                link,
                self.world.add_joint(Hinge::new(std::mem::replace(&mut last, link), link, start)),
            )
        };
        masses.iter().enumerate().map(link).unzip()
    }
}
