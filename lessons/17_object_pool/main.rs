//! Lesson 17: a fountain can run for ever if it clears up after itself.

mod garden;
mod pool;

use std::f32::consts::FRAC_PI_2;

use carom_dynamics::broad_phase::{BroadPhase, GridSweep};
use carom_lessons::prelude::*;
use garden::{MOST_SLOTS, NOZZLE, Role, Thing};
use pool::Pool;

/// In seconds.
const LIFETIME: f32 = 4.0;

#[derive(Clone)]
struct Fountain {
    pool: Pool<Thing>,
    broad_phase: GridSweep,
    pairs: Vec<(u32, u32)>,
    random: Random,
    /// In radians.
    aim: f32,
    bullets_a_second: f32,
    /// The part of a bullet that earlier steps still owe.
    bullets_due: f32,
    reuses_slots: bool,
    skips_needless: bool,
    fired: usize,
    left: usize,
    died: usize,
    tested: usize,
}

impl Fountain {
    fn fire(&mut self) {
        let direction = Vec2::from_angle(self.aim + self.random.random_range(-0.45..0.45));
        let body = Body::dynamic(Circle::new(NOZZLE + direction * 8.0, 3.0))
            .with_velocity(direction * self.random.random_range(270.0..340.0))
            .with_mass(1.0)
            .with_restitution(0.6);
        let bullet = Thing { body, role: Role::Bullet { seconds_left: LIFETIME } };
        if self.reuses_slots {
            self.pool.insert(bullet);
        } else if self.pool.slots.len() < MOST_SLOTS {
            self.pool.append(bullet);
        } else {
            return;
        }
        self.fired += 1;
    }

    fn collide(&mut self) {
        // ANCHOR: collide
        let wanted = |thing: &&mut Thing| thing.role != Role::Scenery || !self.skips_needless;
        let mut things: Vec<&mut Thing> = self.pool.iter_mut().filter(wanted).collect();
        let boxes: Vec<Aabb> = things.iter().map(|thing| thing.body.bounds()).collect();
        self.broad_phase.update(&boxes);
        self.broad_phase.pairs(&mut self.pairs);

        self.tested = 0;
        for_each_listed_pair(&mut things, &self.pairs, |a, b| {
            let both_fixed = !a.body.is_dynamic() && !b.body.is_dynamic();
            if both_fixed && self.skips_needless {
                return;
            }
            self.tested += 1;
            // ANCHOR_END: collide
            if let Some(contact) = a.body.contact(&b.body)
                && a.role != Role::Scenery
                && b.role != Role::Scenery
                && !both_fixed
            {
                separate(&mut a.body, &mut b.body, &contact);
                bounce(&mut a.body, &mut b.body, &contact);
                flash(&mut a.body, &mut b.body);
            }
        });
    }

    // ANCHOR: clear_up
    fn clear_up(&mut self) {
        self.pool.remove_where(|thing| {
            let Role::Bullet { seconds_left } = thing.role else { return false };
            let has_left = !ARENA.intersects(&thing.body.bounds());
            let has_died = !has_left && seconds_left <= 0.0;
            self.left += usize::from(has_left);
            self.died += usize::from(has_died);
            has_left || has_died
        });
    }
    // ANCHOR_END: clear_up

    fn bullets(&self) -> impl Iterator<Item = &Body> {
        self.pool.iter().map(|thing| &thing.body).filter(|body| body.is_dynamic())
    }
}

impl Demo for Fountain {
    fn new(setup: &Setup) -> Self {
        Self {
            pool: Pool::new(garden::fixtures()),
            broad_phase: GridSweep::default(),
            pairs: Vec::new(),
            random: setup.random(),
            aim: -FRAC_PI_2,
            bullets_a_second: 60.0,
            bullets_due: 0.0,
            reuses_slots: true,
            skips_needless: true,
            fired: 0,
            left: 0,
            died: 0,
            tested: 0,
        }
    }

    fn input(&mut self, input: &Input) {
        if let Some(pointer) = input.dragging() {
            self.aim = heading(pointer - NOZZLE);
        }
    }

    fn step(&mut self, dt: f32) {
        self.bullets_due += self.bullets_a_second * dt;
        while self.bullets_due >= 1.0 {
            self.bullets_due -= 1.0;
            self.fire();
        }
        for thing in self.pool.iter_mut() {
            if let Role::Bullet { seconds_left } = &mut thing.role {
                *seconds_left -= dt;
                integrate(&mut thing.body, EARTH, dt);
                fade_flash(&mut thing.body);
            }
        }
        self.collide();
        self.clear_up();
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.pool.iter().for_each(|thing| thing.draw(canvas));
        canvas.line(NOZZLE, NOZZLE + Vec2::from_angle(self.aim) * 16.0, 9.0, Color::INK);
        garden::draw_slots(canvas, &self.pool);
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.hint(
            "Drag to aim. Each square at the top is a slot, and each amber speck a free one.",
        );
        panel.slider("Bullets a second", &mut self.bullets_a_second, 0.0..=120.0);
        panel.toggle("Reuse slots", &mut self.reuses_slots);
        panel.toggle("Skip needless pairs", &mut self.skips_needless);
        panel.heading("Bullets");
        panel.value("Fired", self.fired);
        panel.value("Left the screen", self.left);
        panel.value("Died of age", self.died);
        panel.value("Alive", self.bullets().count());
        panel.heading("Cost");
        panel.value("Slots", self.pool.slots.len());
        panel.value("Free slots", self.pool.slots.len() - self.pool.iter().count());
        panel.value("Exact tests this step", self.tested);
        if !self.reuses_slots && self.pool.slots.len() >= MOST_SLOTS {
            panel.verdict("Out of slots", Color::SALMON);
        }
    }

    fn trace(&self) -> Vec<Motion> {
        motions(self.pool.iter().map(|thing| &thing.body))
    }

    fn memory(&self) -> usize {
        // An empty slot is as large as a full one, and the broad phase needs up to as much again.
        2 * size_of_val(&self.pool.slots[..])
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(5).skip(200).wait(10).choose("Reuse slots").wait(90);
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<Fountain>(17)
}

#[cfg(test)]
mod tests;
