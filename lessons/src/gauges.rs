//! Measuring a scene: its energy and its overlap.

use carom_dynamics::prelude::*;
use carom_sandbox::prelude::*;

/// Bodies of more than this mass count as heavy.
const LIGHT_MASS: f32 = 1.0;

/// The energy of a body's motion plus that of its height, m·g·h, above where it would rest on a
/// floor at y = `floor`.
pub fn energy_above(floor: f32, body: &Body, gravity: Vec2) -> f32 {
    body.kinetic_energy() + body.mass() * gravity.y * (floor - body.bounds().max.y)
}

/// The history of some quantity, as shared between the light bodies and the heavy ones.
#[derive(Clone, Debug, Default)]
pub struct Shares {
    /// The sum over the bodies of mass 1.
    pub light: Series,
    /// The sum over the rest.
    pub heavy: Series,
    /// Both together.
    pub total: Series,
}

impl Shares {
    /// Adds up `quantity` over the bodies as they are now.
    pub fn record(&mut self, bodies: &[Body], quantity: impl Fn(&Body) -> f32) {
        let sum = |heavy: bool| -> f32 {
            bodies
                .iter()
                .filter(|body| (body.mass() > LIGHT_MASS) == heavy)
                .fold(0.0, |sum, body| sum + quantity(body))
        };
        let (light, heavy) = (sum(false), sum(true));
        self.light.push(light);
        self.heavy.push(heavy);
        self.total.push(light + heavy);
    }

    /// Plots all three.
    pub fn plot(&self, panel: &mut Panel, title: &str) {
        let lines = [
            ("light", &self.light, Color::SKY),
            ("heavy", &self.heavy, Color::VIOLET),
            ("all", &self.total, Color::AMBER),
        ];
        panel.plot(title, &lines);
    }
}

/// The depths of the contacts that one step found.
#[derive(Clone, Copy, Debug, Default)]
pub struct Depths {
    /// How many contacts there were.
    pub count: usize,
    /// In pixels.
    pub deepest: f32,
    total: f32,
}

impl Depths {
    /// Counts one contact.
    pub fn add(&mut self, contact: &Contact) {
        self.count += 1;
        self.total += contact.depth;
        self.deepest = self.deepest.max(contact.depth);
    }

    /// In pixels, or 0 if there were no contacts.
    pub fn mean(&self) -> f32 {
        self.total / self.count.max(1) as f32
    }
}
