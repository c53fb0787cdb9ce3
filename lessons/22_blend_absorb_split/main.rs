//! Lesson 22: finding a contact is one thing, and what it means is up to the game.

mod rules;

use carom_dynamics::broad_phase::{BroadPhase, GridSweep};
use carom_lessons::prelude::*;

use self::rules::{Blob, SHATTER_SPEED, absorb, blend, spit, split};

const PAINTS: [(&str, Color); 3] = [
    ("Rose", Color::hex(0xff3d7f)),
    ("Gold", Color::hex(0xffd23c)),
    ("Blue", Color::hex(0x1fb6ff)),
];
const THROWN_MASS: f32 = 200.0;
/// Throwing stops when the blobs would cover about half of the stage.
const MOST_MASS: f32 = 50_000.0;
const STEPS_BETWEEN_DROPS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Rule {
    Blend,
    Absorb,
    Split,
}

#[derive(Clone)]
struct Blobs {
    rule: Rule,
    blobs: Vec<Blob>,
    broad_phase: GridSweep,
    random: Random,
    paint: Color,
    /// Where the button went down, and where the pointer is now.
    drag: Option<(Vec2, Vec2)>,
    steps_until_drop: u32,
    energy: Series,
}

impl Blobs {
    fn scatter(&mut self) {
        let (most_speed, radii) = match self.rule {
            Rule::Blend => (70.0, 9.0..19.0_f32),
            Rule::Absorb => (4.0, 3.0..17.0),
            Rule::Split => (6.0, 11.0..21.0),
        };
        self.blobs.clear();
        if self.rule == Rule::Absorb {
            let player = Blob::new(ARENA.center(), Vec2::ZERO, 150.0, Color::TEAL);
            self.blobs.push(Blob { is_player: true, ..player });
        }
        while self.blobs.len() < 50 {
            let radius = self.random.random_range(radii.clone());
            let center =
                ARENA.max.to_array().map(|most| self.random.random_range(20.0..most - 20.0));
            let velocity = [(); 2].map(|()| self.random.random_range(-most_speed..most_speed));
            let (_, paint) = PAINTS[(3.0 * center[0] / ARENA.max.x) as usize];
            let color = if self.rule == Rule::Split { Color::hex(0x4d7fd6) } else { paint };
            let blob = Blob::new(center.into(), velocity.into(), radius * radius, color);
            if self.blobs.iter().all(|other| other.body.shape().distance(&blob.body.shape()) > 12.0)
            {
                self.blobs.push(blob);
            }
        }
    }

    fn mass(&self) -> f32 {
        self.blobs.iter().map(|blob| blob.body.mass()).sum()
    }

    fn momentum(&self) -> Vec2 {
        self.blobs.iter().map(|blob| blob.body.momentum()).sum()
    }

    fn player(&self) -> Option<&Blob> {
        self.blobs.iter().find(|blob| blob.is_player)
    }

    fn swim(&mut self) {
        self.steps_until_drop = self.steps_until_drop.saturating_sub(1);
        if let Some((_, pointer)) = self.drag.filter(|_| self.steps_until_drop == 0)
            && let Some(player) = self.blobs.iter_mut().find(|it| it.is_player && it.radius() > 4.0)
        {
            let drop = spit(player, (pointer - player.body.position()).normalize_or(Vec2::X));
            self.blobs.push(drop);
            self.steps_until_drop = STEPS_BETWEEN_DROPS;
        }
    }
}

impl Demo for Blobs {
    fn new(setup: &Setup) -> Self {
        let mut lesson = Self {
            rule: Rule::Blend,
            blobs: Vec::new(),
            broad_phase: GridSweep::default(),
            random: setup.random(),
            paint: PAINTS[0].1,
            drag: None,
            steps_until_drop: 0,
            energy: Series::default(),
        };
        lesson.scatter();
        lesson
    }

    fn input(&mut self, input: &Input) {
        if self.rule == Rule::Absorb && self.player().is_none() && input.clicked().is_some() {
            return self.scatter();
        }
        let before = self.drag;
        self.drag = input.clicked().or(before.map(|(start, _)| start)).zip(input.dragging());
        if let (Some((start, end)), None) = (before, self.drag)
            && self.rule != Rule::Absorb
            && self.mass() < MOST_MASS
        {
            let velocity = ((end - start) * 3.0).clamp_length_max(600.0);
            self.blobs.push(Blob::new(start, velocity, THROWN_MASS, self.paint));
        }
    }

    fn step(&mut self, dt: f32) {
        self.swim();
        for blob in &mut self.blobs {
            integrate(&mut blob.body, Vec2::ZERO, dt);
            // Walls would change the momentum, so what leaves by one edge comes in by the other.
            wrap_around(&mut blob.body, &ARENA);
        }
        let boxes: Vec<Aabb> = self.blobs.iter().map(|blob| blob.body.bounds()).collect();
        let mut pairs = Vec::new();
        self.broad_phase.update(&boxes);
        self.broad_phase.pairs(&mut pairs);

        // ANCHOR: step
        let mut pieces = Vec::new();
        for_each_listed_pair(&mut self.blobs, &pairs, |a, b| {
            if let Some(contact) = a.body.contact(&b.body).filter(|_| !a.is_gone && !b.is_gone) {
                match self.rule {
                    Rule::Blend => blend(a, b, &contact),
                    Rule::Absorb => absorb(a, b),
                    Rule::Split => split(a, b, &contact, &mut pieces),
                }
            }
        });
        self.blobs.retain(|blob| !blob.is_gone);
        self.blobs.append(&mut pieces);
        // ANCHOR_END: step
        self.energy
            .push(self.blobs.iter().map(|blob| blob.body.kinetic_energy()).sum::<f32>() / 1e6);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let player = self.player();
        for blob in &self.blobs {
            let circle = Circle::new(blob.body.position(), blob.radius());
            canvas.fill(&circle, blob.color);
            if blob.is_player {
                canvas.stroke(&circle, 2.5, Color::INK);
                canvas.label(circle.center - vec2(0.0, circle.radius + 14.0), "you", Color::INK);
            } else if player.is_some_and(|player| player.radius() <= blob.radius()) {
                canvas.text(circle.center, "!", ON_BODY);
            }
        }
        if let Some((start, end)) = self.drag.filter(|_| self.rule != Rule::Absorb) {
            canvas.disc(start, THROWN_MASS.sqrt(), self.paint.faded(0.6));
            canvas.arrow(start, end, Color::INK);
        }
    }

    fn panel(&mut self, panel: &mut Panel) {
        let rules = [("Blend", Rule::Blend), ("Absorb", Rule::Absorb), ("Split", Rule::Split)];
        if panel.views(&mut self.rule, &rules) | panel.button("Scatter again") {
            self.scatter();
            self.energy = Series::default();
        }
        match self.rule {
            Rule::Blend => {
                panel.hint("Drag and let go to throw in more paint.");
                panel.choice("Paint", &mut self.paint, &PAINTS);
            }
            Rule::Absorb => {
                panel.hint(
                    "Hold the button to swim towards the pointer. Those marked ! are bigger than you.",
                );
                match self.player().map(|player| 100.0 * player.body.mass() / self.mass()) {
                    Some(share) if share > 50.0 => {
                        panel.verdict("You win: over half is you", Color::GREEN);
                    }
                    Some(share) => {
                        panel.verdict(format!("You are {share:.0}% of it all"), Color::TEAL);
                    }
                    None => panel.verdict("Absorbed. Click to try again", Color::SALMON),
                }
            }
            Rule::Split => {
                panel.hint("Drag and let go to throw a blob. One hard hit can set off the rest.");
                panel.value("shatters above, px/s", SHATTER_SPEED);
            }
        }
        panel.value("Blobs", self.blobs.len());
        panel.heading("Kept, unless you throw more in");
        panel.value("mass", format!("{:.0}", self.mass()));
        panel.value("momentum / 1000", coordinates(self.momentum() / 1000.0, 1));
        panel.plot("Kinetic energy, millions", &[("energy", &self.energy, Color::AMBER)]);
    }

    fn trace(&self) -> Vec<Motion> {
        motions(self.blobs.iter().map(|blob| &blob.body))
    }

    fn tour(player: &mut Player<Self>) {
        let pause = Key::Char('p');
        player.record_every(6).tap(pause).choose("Split").tap(pause);
        player.drag([60.0, 200.0], [190.0, 200.0], 20).wait(66);
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<Blobs>(22)
}

#[cfg(test)]
mod tests;
