//! Lesson 21: billiards, on `World`. Clear the table in as few shots as you can, the black last.

mod look;
mod table;

use std::rc::Rc;

use carom_lessons::prelude::*;

use self::table::{BLACK, CUE, FOOT_SPOT, Forecast, HEAD_SPOT, Table};

/// In px/s: 33 px, more than a ball's width, in every step.
const FULL_SPEED: f32 = 2000.0;
/// How far the pointer pulls the cue back for full power.
const FULL_PULL: f32 = 150.0;
const LEAST_POWER: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Aiming,
    /// The button went down at this point, which locks the aim.
    Pulling(Vec2),
    Rolling,
    /// The cue ball was potted, and would now be put down here.
    InHand(Vec2),
    Won,
}

#[derive(Clone)]
struct Billiards {
    table: Table,
    phase: Phase,
    /// A unit vector.
    aim: Vec2,
    /// In percent.
    power: f32,
    /// The velocity that was last foreseen, and what will come of it.
    forecast: Option<(Vec2, Rc<Forecast>)>,
    shows_whole_path: bool,
    potted: Vec<u64>,
    /// Balls on their way down a pocket, and how far they are, from 0 to 1.
    sinking: Vec<(Body, f32)>,
    shots: u32,
    fouls: u32,
    news: &'static str,
}

impl Billiards {
    fn on(table: Table) -> Self {
        Self {
            table,
            phase: Phase::Aiming,
            aim: Vec2::X,
            power: 70.0,
            forecast: None,
            shows_whole_path: false,
            potted: Vec::new(),
            sinking: Vec::new(),
            shots: 0,
            fouls: 0,
            news: "Your break",
        }
    }

    /// Squared, for finer control of soft shots.
    fn shot(&self) -> Vec2 {
        let power = self.power / 100.0;
        self.aim * FULL_SPEED * (0.2 * power + 0.8 * power * power)
    }

    fn take_aim(&mut self, input: &Input) {
        let pointer = input
            .pointer()
            .filter(|_| input.pointer_motion() != Vec2::ZERO || input.clicked().is_some());
        if let Some((pointer, cue_ball)) = pointer.zip(self.table.position(CUE)) {
            self.aim = (pointer - cue_ball).normalize_or(self.aim);
        }
        let turn =
            input.axis(Key::Left, Key::Right) * if input.held(Key::Shift) { 0.02 } else { 0.002 };
        if turn != 0.0 {
            self.aim = (self.aim + self.aim.perp() * turn).normalize();
        }
        self.power += 5.0 * input.scroll() + input.axis(Key::Down, Key::Up);
    }

    fn shoot(&mut self) {
        self.table.strike(self.shot());
        (self.phase, self.forecast, self.news) = (Phase::Rolling, None, "");
        self.shots += 1;
    }

    fn foresee(&mut self) {
        let is_stale = self.forecast.as_ref().is_none_or(|(shot, _)| *shot != self.shot());
        if is_stale && matches!(self.phase, Phase::Aiming | Phase::Pulling(_)) {
            self.forecast = Some((self.shot(), Rc::new(self.table.forecast(self.shot()))));
        }
    }

    // ANCHOR: judge
    /// The rules, applied once every ball has stopped.
    fn judge(&mut self) {
        let is_scratch = self.table.position(CUE).is_none();
        self.phase = if is_scratch { Phase::InHand(HEAD_SPOT) } else { Phase::Aiming };
        if self.potted.len() == 15 && !is_scratch {
            (self.phase, self.news) = (Phase::Won, "Table cleared");
        } else if self.potted.contains(&BLACK) {
            self.respot_black();
            (self.fouls, self.news) = (self.fouls + 1, "Foul: the black comes back");
        } else if is_scratch {
            (self.fouls, self.news) = (self.fouls + 1, "Scratch: click to place the white");
        }
    }
    // ANCHOR_END: judge

    fn respot_black(&mut self) {
        let mut spot = FOOT_SPOT;
        while !self.table.has_room_at(spot) {
            // Fifteen balls cannot block the whole length of the table.
            spot.x = if spot.x < -280.0 { 280.0 } else { spot.x - 1.0 };
        }
        self.table.place(BLACK, spot);
        self.potted.retain(|&number| number != BLACK);
    }
}

impl Demo for Billiards {
    fn new(_: &Setup) -> Self {
        Self::on(Table::racked())
    }

    fn input(&mut self, input: &Input) {
        match self.phase {
            Phase::Aiming => {
                self.take_aim(input);
                self.phase = input.clicked().map_or(Phase::Aiming, Phase::Pulling);
            }
            Phase::Pulling(start) => match input.dragging().map(|now| now.distance(start)) {
                Some(pull) if pull > 5.0 => self.power = (100.0 * pull / FULL_PULL).round(),
                Some(_) => {}
                None => self.shoot(),
            },
            Phase::InHand(spot) => {
                let spot = input.pointer().unwrap_or(spot);
                self.phase = Phase::InHand(spot);
                if input.clicked().is_some() && self.table.has_room_at(spot) {
                    self.table.place(CUE, spot);
                    (self.phase, self.news) = (Phase::Aiming, "");
                }
            }
            Phase::Won if input.clicked().is_some() => {
                *self =
                    Self { shows_whole_path: self.shows_whole_path, ..Self::on(Table::racked()) };
            }
            Phase::Rolling | Phase::Won => {}
        }
        self.power = self.power.clamp(LEAST_POWER, 100.0);
        if self.phase == Phase::Aiming && input.pressed(Key::Space) {
            self.shoot();
        }
        self.foresee();
    }

    fn step(&mut self, dt: f32) {
        self.sinking.retain_mut(|(_, depth)| {
            *depth += 3.0 * dt;
            *depth < 1.0
        });
        // The world stands still between shots, so a shot begins exactly where its forecast did.
        if self.phase == Phase::Rolling {
            for ball in self.table.roll(dt) {
                self.potted.extend(Some(ball.tag()).filter(|&number| number != CUE));
                self.sinking.push((ball, 0.0));
            }
            if self.table.is_still() {
                self.judge();
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        look::draw(canvas, self);
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.hint(
            "Point to aim. Press, pull back and let go to shoot. Pot every ball, the black last.",
        );
        panel.slider("Power, %", &mut self.power, LEAST_POWER..=100.0);
        panel.toggle("Show the whole path", &mut self.shows_whole_path);
        panel.heading("Score");
        panel.value("Balls left", 15 - self.potted.len());
        panel.value("Shots", self.shots);
        panel.value("Fouls", self.fouls);
        panel.heading("This shot");
        panel.value("speed, px/s", format!("{:.0}", self.shot().length()));
        panel.value("in one step, px", format!("{:.1}", self.shot().length() * TIME_STEP));
        panel.text("← → fine aim, ↑ ↓ or the wheel power, Space shoots.");
    }

    fn camera(&self) -> Aabb {
        Aabb::from_center(Vec2::ZERO, ARENA.size())
    }

    fn trace(&self) -> Vec<Motion> {
        motions(self.table.balls().map(|(_, ball)| ball))
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(5).move_to([120.0, 70.0], 1).move_to([150.0, 1.0], 30).wait(10);
        player.drag([150.0, 1.0], [5.0, 1.0], 25).wait(110);
        while player.demo().phase == Phase::Rolling {
            player.skip(1);
        }
        let target = player.demo().table.position(2).unwrap_or(FOOT_SPOT);
        player.move_to(target + 5.0, 25).wait(40);
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<Billiards>(21)
}

#[cfg(test)]
mod tests;
