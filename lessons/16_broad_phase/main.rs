//! Lesson 16: a broad phase finds the pairs that are near without testing them all.

mod scenes;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use carom_dynamics::broad_phase::{self, BroadPhase};
use carom_lessons::prelude::*;
use scenes::Scene;

/// The place of the grid in `broad_phase::all()`.
const GRID: usize = 1;

#[derive(Clone)]
struct Crowds {
    scene: Scene,
    setup: Setup,
    balls: Vec<Body>,
    /// Rewind copies the lesson at every step. These hold nothing that the next update does not
    /// replace, so the copies share them.
    phases: Rc<RefCell<[Box<dyn BroadPhase>; 6]>>,
    chosen: usize,
    racing: bool,
    shows_structure: bool,
    pairs: Vec<(u32, u32)>,
    touching: usize,
    structure: Vec<Aabb>,
    timings: [Timing; 6],
}

impl Crowds {
    fn find_pairs(&mut self) {
        let boxes: Vec<Aabb> = self.balls.iter().map(Body::bounds).collect();
        let mut phases = self.phases.borrow_mut();
        let rivals = (0..phases.len()).filter(|&index| self.racing && index != self.chosen);
        for index in rivals.chain([self.chosen]) {
            let (phase, start) = (&mut phases[index], Instant::now());
            phase.update(&boxes);
            phase.pairs(&mut self.pairs);
            self.timings[index].record(start.elapsed());
        }
        // Each lists the same pairs in an order of its own. Sorted, they bounce alike too.
        self.pairs.sort_unstable();
        let touch =
            |&&(i, j): &&(u32, u32)| self.balls[i as usize].intersects(&self.balls[j as usize]);
        self.touching = self.pairs.iter().filter(touch).count();
        self.structure = phases[self.chosen].structure();
    }
}

impl Demo for Crowds {
    const MAX_BODIES: Option<usize> = Some(10_000);

    fn new(setup: &Setup) -> Self {
        let mut lesson = Self {
            scene: Scene::Even,
            setup: setup.clone(),
            balls: Scene::Even.balls(setup),
            phases: Rc::new(RefCell::new(broad_phase::all())),
            chosen: GRID,
            racing: false,
            shows_structure: true,
            pairs: Vec::new(),
            touching: 0,
            structure: Vec::new(),
            timings: Default::default(),
        };
        lesson.find_pairs();
        lesson
    }

    fn step(&mut self, dt: f32) {
        for (index, ball) in self.balls.iter_mut().enumerate() {
            integrate(ball, self.scene.pull(index, ball.position()), dt);
            fade_flash(ball);
        }
        // ANCHOR: pairs
        self.find_pairs();
        for_each_listed_pair(&mut self.balls, &self.pairs, |a, b| {
            if let Some(contact) = a.contact(b) {
                separate(a, b, &contact);
                bounce(a, b, &contact);
                flash(a, b);
            }
        });
        // ANCHOR_END: pairs
        let walls = Walls::new(self.scene.arena());
        for ball in &mut self.balls {
            walls.confine(ball);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.shows_structure {
            for cell in &self.structure {
                canvas.stroke(cell, 0.6, Color::AMBER.mix(Color::STAGE, 0.6));
            }
        }
        draw_walls(canvas, &self.scene.arena());
        draw_flashing(canvas, &self.balls);
    }

    fn panel(&mut self, panel: &mut Panel) {
        let mut changed = panel.views(&mut self.scene, &Scene::ALL);
        if changed {
            (self.balls, self.timings) = (self.scene.balls(&self.setup), Default::default());
        }
        let names = self.phases.borrow().each_ref().map(|phase| phase.name());
        let options: Vec<(&str, usize)> = names.into_iter().zip(0..).collect();
        changed |= panel.choice("Broad phase", &mut self.chosen, &options);
        panel.toggle("Draw its structure", &mut self.shows_structure);
        changed |= panel.toggle("Time all six", &mut self.racing);
        if changed {
            self.find_pairs();
        }
        panel.hint(IDEAS[self.chosen]);

        let count = self.balls.len();
        panel.value(format!("Pairs of {count} balls"), count * (count - 1) / 2);
        panel.value("Pairs found", self.pairs.len());
        panel.value("Pairs that touch", self.touching);
        panel.heading("Time to find them");
        for (name, timing) in names.into_iter().zip(self.timings) {
            panel.value(name, timing);
        }
    }

    fn trace(&self) -> Vec<Motion> {
        motions(&self.balls)
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(12).tap(Key::Char('p')).choose("Clumps").wait(40);
        for name in ["Quadtree", "Bvh", "GridSweep"] {
            player.choose(name).wait(60);
        }
    }
}

/// In the order of `broad_phase::all()`.
const IDEAS: [&str; 6] = [
    "BruteForce has no structure: it tests every pair. The tabs above change the scene.",
    "Grid compares balls that share a cell. Only the cells in use are drawn.",
    "SweepAndPrune compares each ball with those in its strip. A few of the strips are drawn.",
    "Quadtree quarters every crowded square, so its cells are small only where the balls are.",
    "Bvh puts boxes round groups of boxes, and skips each group that it misses.",
    "GridSweep cuts the scene into rows, and sweeps along each, eight balls at a time.",
];

fn main() -> ExitCode {
    carom_lessons::run::<Crowds>(16)
}

#[cfg(test)]
mod tests;
