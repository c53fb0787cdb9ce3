//! Lesson 25: a small real platformer, whose levels are text files.

mod cell;
mod hero;
mod level;
mod look;
mod map;

use carom_lessons::platformer::{Controls, follow, show_touching};
use carom_lessons::prelude::*;

use self::cell::Cell;
use self::hero::{Helps, Hero};
use self::level::{ENEMIES, Level};
use self::look::Burst;
use self::map::{Map, Tile};

/// In blocks.
const VIEW: Vec2 = vec2(26.25, 14.0);
/// In blocks a second.
const SPRING_SPEED: f32 = 31.0;
const STOMP_SPEED: f32 = 16.0;
/// In seconds.
const RESPAWN_TIME: f32 = 0.6;
/// An enemy may be standing at the checkpoint, so a new try begins with a moment's safety.
const SAFE_TIME: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Playing,
    /// With the seconds that are left before the next try.
    Lost(f32),
    Won,
}

#[derive(Clone)]
struct Platformer {
    level: Level,
    hero: Hero,
    state: State,
    checkpoint: Cell,
    controls: Controls,
    helps: Helps,
    camera: Vec2,
    bursts: Vec<Burst>,
    coins: usize,
    tries: u32,
    seconds: f32,
    safe_until: f32,
    shows_hitboxes: bool,
}

impl Platformer {
    fn on(map: Map) -> Self {
        let mut game = Self {
            coins: map.cells_of(Tile::Coin).count(),
            level: Level::new(map),
            hero: Hero::standing_in(Cell::START),
            state: State::Playing,
            checkpoint: Cell::START,
            controls: Controls::default(),
            helps: Helps {
                variable_jump: true,
                coyote_time: true,
                jump_buffer: true,
                wall_slide: true,
            },
            camera: Vec2::ZERO,
            bursts: Vec::new(),
            tries: 1,
            seconds: 0.0,
            safe_until: 0.0,
            shows_hitboxes: false,
        };
        game.camera = game.camera_target();
        game
    }

    fn play(&mut self, dt: f32) {
        let feet_before = self.hero.mover.bounds().max.y;
        // ANCHOR: play
        self.hero.step(&self.level.world, &mut self.controls, self.helps, dt);
        for Touch { part, .. } in self.hero.mover.passed().to_vec() {
            if self.state != State::Playing {
                break;
            }
            let cell = Cell::from_tag(part.tag);
            match self.level.tile(cell) {
                _ if part.layers == ENEMIES => self.meet_enemy(part.id, feet_before),
                Tile::Coin => self.collect(part),
                Tile::Spikes => self.lose(),
                Tile::Spring => self.hero.launch(SPRING_SPEED),
                Tile::Checkpoint => self.checkpoint = cell,
                Tile::Goal => self.win(),
                _ => {}
            }
        }
        // ANCHOR_END: play
        if Cell::holding(self.hero.mover.bounds().min).y > self.level.map.last.y {
            self.lose();
        }
        self.seconds += dt;
    }

    fn meet_enemy(&mut self, sensor: BodyId, feet_before: f32) {
        let enemy = self.level.world[sensor].position();
        if feet_before < enemy.y {
            self.level.remove_enemy(sensor);
            self.hero.launch(STOMP_SPEED);
            self.bursts.push(Burst::new(enemy, 1.3, Color::SALMON));
        } else if self.seconds >= self.safe_until {
            self.lose();
        }
    }

    fn collect(&mut self, coin: BodyPart) {
        self.bursts.push(Burst::new(self.level.world[coin.id].position(), 0.8, Color::AMBER));
        self.level.take_coin(coin);
    }

    fn lose(&mut self) {
        self.state = State::Lost(RESPAWN_TIME);
        self.bursts.push(Burst::new(self.hero.mover.position(), 2.2, Color::SKY));
    }

    fn win(&mut self) {
        self.state = State::Won;
        self.bursts.push(Burst::new(self.hero.mover.position(), 4.0, Color::GREEN));
    }

    /// A little ahead of the hero, but not past the sides or the bottom of the map.
    fn camera_target(&self) -> Vec2 {
        let map = &self.level.map;
        let whole = Aabb::new(map.first.point(0.0, 0.0), map.last.point(1.0, 1.0));
        let (least, most) = (whole.min + VIEW / 2.0, whole.max - VIEW / 2.0);
        let ahead = self.hero.mover.position() + vec2(0.3 * self.hero.mover.velocity().x, 1.0);
        let x = ahead.x.clamp(least.x.min(whole.center().x), most.x.max(whole.center().x));
        vec2(x, ahead.y.min(most.y))
    }
}

impl Demo for Platformer {
    const FILE_FLAGS: &[(&str, &str)] =
        &[("level", "Play this text map; lessons/25_platformer/README.md has the legend")];

    fn new(_: &Setup) -> Self {
        Self::on(Map::built_in())
    }

    fn load(setup: &Setup) -> Result<Self, String> {
        setup
            .file("level")
            .map_or_else(|| Ok(Self::new(setup)), |path| Map::read(path).map(Self::on))
    }

    fn input(&mut self, input: &Input) {
        self.controls.read(input);
    }

    fn step(&mut self, dt: f32) {
        self.level.step(self.hero.mover.position(), dt);
        match self.state {
            State::Playing => self.play(dt),
            State::Lost(wait) if wait > 0.0 => self.state = State::Lost(wait - dt),
            State::Lost(_) => {
                (self.hero, self.state) = (Hero::standing_in(self.checkpoint), State::Playing);
                self.controls.take_jump();
                (self.tries, self.safe_until) = (self.tries + 1, self.seconds + SAFE_TIME);
            }
            State::Won => {
                self.hero.step(&self.level.world, &mut Controls::default(), self.helps, dt);
            }
        }
        self.camera = follow(self.camera, self.camera_target(), dt);
        self.bursts.retain_mut(|burst| burst.spread(dt));
    }

    fn draw(&self, canvas: &mut Canvas) {
        look::draw(canvas, self);
    }

    fn panel(&mut self, panel: &mut Panel) {
        panel.hint(
            "← → run, ↑ or Space jumps (off walls too), ↓ drops through a shelf. Reach the flag.",
        );
        panel.heading("Feel");
        panel.toggle("Variable jump height", &mut self.helps.variable_jump);
        panel.toggle("Coyote time", &mut self.helps.coyote_time);
        panel.toggle("Jump buffer", &mut self.helps.jump_buffer);
        panel.toggle("Wall slide and jump", &mut self.helps.wall_slide);
        show_touching(panel, self.hero.mover.touching());
        panel.toggle("Show hitboxes", &mut self.shows_hitboxes);
    }

    fn camera(&self) -> Aabb {
        Aabb::from_center(self.camera, VIEW)
    }

    fn trace(&self) -> Vec<Motion> {
        let movers =
            [&self.hero.mover].into_iter().chain(self.level.enemies.iter().map(|it| &it.mover));
        let platforms = motions(self.level.platforms.iter().map(|it| &self.level.world[it.id]));
        movers.map(|mover| (mover.position(), mover.velocity())).chain(platforms).collect()
    }

    fn memory(&self) -> usize {
        self.level.memory()
    }

    fn tour(player: &mut Player<Self>) {
        player.record_every(5).hold(Key::Right).wait(66).hold(Key::Up).wait(8).release(Key::Up);
        player.wait(20).hold(Key::Up).wait(30).release(Key::Up).wait(16).hold(Key::Up).wait(55);
    }
}

fn main() -> ExitCode {
    carom_lessons::run::<Platformer>(25)
}

#[cfg(test)]
mod tests;
