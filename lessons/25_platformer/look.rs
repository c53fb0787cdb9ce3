//! How the game looks. Only the cells in view are drawn, so the size of the map does not matter.

use std::f32::consts::TAU;

use carom_lessons::platformer::{draw_hero, draw_touching};
use carom_lessons::prelude::*;

use crate::cell::Cell;
use crate::map::Tile;
use crate::{Platformer, State};

const SKY: Color = Color::hex(0x1b2545);
const EARTH: Color = Color::hex(0x4a3f55);
const GRASS: Color = Color::hex(0x63c583);
const WOOD: Color = Color::hex(0xc7935c);
const TURF: f32 = 0.22;

/// A ring of sparks.
#[derive(Clone)]
pub(crate) struct Burst {
    ring: Circle,
    color: Color,
    /// From 0 to 1.
    age: f32,
}

impl Burst {
    pub(crate) fn new(center: Vec2, reach: f32, color: Color) -> Self {
        Self { ring: Circle::new(center, reach), color, age: 0.0 }
    }

    /// Returns whether there is anything left to see.
    pub(crate) fn spread(&mut self, dt: f32) -> bool {
        self.age += 2.5 * dt;
        self.age < 1.0
    }

    fn draw(&self, canvas: &mut Canvas) {
        for spark in 0..8_u8 {
            let offset = Vec2::from_angle(TAU * f32::from(spark) / 8.0) * self.ring.radius;
            let size = 0.15 * self.ring.radius.sqrt() * (1.0 - self.age);
            canvas.disc(self.ring.center + offset * self.age.sqrt(), size, self.color);
        }
    }
}

pub(crate) fn draw(canvas: &mut Canvas, game: &Platformer) {
    draw_sky(canvas);
    let view = canvas.view().grown(3.0);
    for cell in Cell::holding(view.min).through(Cell::holding(view.max)) {
        draw_cell(canvas, game, cell);
    }
    for platform in &game.level.platforms {
        let bounds = game.level.world[platform.id].bounds();
        canvas.rounded(&bounds, 0.2, Color::VIOLET);
        canvas.disc(bounds.center(), 0.12, SKY);
    }
    for enemy in game.level.enemies.iter().filter(|it| view.contains(it.mover.position())) {
        let bounds = enemy.mover.bounds();
        draw_hero(canvas, &bounds, enemy.facing, Color::SALMON);
        let brow = bounds.min + vec2(0.45 + 0.09 * enemy.facing, 0.32);
        canvas.path(&[brow + vec2(-0.32, -0.15), brow, brow + vec2(0.32, -0.15)], 2.5, SKY);
    }
    if !matches!(game.state, State::Lost(_)) {
        let Aabb { min, max } = game.hero.mover.bounds();
        let stretch = vec2(-0.3, 1.0) * (game.hero.mover.velocity().y.abs() * 0.01).min(0.25);
        let body = Aabb::new(min - stretch, max + stretch.with_y(0.0));
        let opacity = if game.seconds < game.safe_until { 0.5 } else { 1.0 };
        draw_hero(canvas, &body, game.hero.facing, Color::TEAL.mix(Color::SKY, 0.4).faded(opacity));
    }
    game.bursts.iter().for_each(|burst| burst.draw(canvas));
    if game.shows_hitboxes {
        game.level.world.visit_near(view, Filter::ALL.with_sensors(), |_, body, shape| {
            canvas.stroke(&shape, 1.0, if body.is_sensor() { Color::SALMON } else { Color::INK });
        });
        draw_touching(canvas, &game.hero.mover);
    }
    canvas.overlay(|canvas| draw_score(canvas, game));
}

/// Far things slide by more slowly than near ones.
fn draw_sky(canvas: &mut Canvas) {
    canvas.background(SKY);
    let scroll = canvas.view().min.x;
    canvas.overlay(|canvas| {
        canvas.disc(vec2(610.0, 85.0), 30.0, SKY.mix(Color::INK, 0.75));
        canvas.disc(vec2(597.0, 76.0), 27.0, SKY);
        for star in (1..40_u16).map(f32::from) {
            let at = vec2(star * 197.3 % 750.0, star * star * 31.7 % 210.0);
            canvas.disc(at, 0.7 + star % 3.0 * 0.3, SKY.mix(Color::INK, 0.5));
        }
        for (pace, height, shade) in [(2.0, 230.0, 0.05), (6.0, 150.0, 0.1)] {
            let first = (scroll * pace / 220.0).floor();
            for peak in (-1..6_i8).map(|peak| first + f32::from(peak)) {
                let top = vec2(
                    peak * 220.0 - scroll * pace,
                    400.0 - height + (peak * 37.0).rem_euclid(60.0),
                );
                let corners = [top, top + vec2(300.0, 240.0), top + vec2(-300.0, 240.0)];
                canvas.polygon(&corners, SKY.mix(Color::VIOLET, shade));
            }
        }
    });
}

fn draw_cell(canvas: &mut Canvas, game: &Platformer, cell: Cell) {
    let at = |x: f32, y: f32| cell.point(x, y);
    let part = |x: f32, y: f32, to_x: f32, to_y: f32| Aabb::new(at(x, y), at(to_x, to_y));
    let above = game.level.map.tile(cell.shifted(0, -1));
    match game.level.tile(cell) {
        Tile::Block => {
            canvas.tile(&part(0.0, 0.0, 1.0, 1.0), EARTH);

            if !matches!(above, Tile::Block | Tile::SlopeUp | Tile::SlopeDown) {
                canvas.tile(&part(0.0, 0.0, 1.0, TURF), GRASS);
            } else if (cell.x.rem_euclid(7) * 3 + cell.y.rem_euclid(7) * 5) % 7 == 0 {
                canvas.rounded(&part(0.3, 0.45, 0.75, 0.7), 0.1, EARTH.mix(SKY, 0.35));
            }
        }
        Tile::Shelf => {
            canvas.tile(&part(0.0, 0.0, 1.0, 0.18), WOOD);
            canvas.tile(&part(0.1, 0.18, 0.9, 0.3), WOOD.mix(SKY, 0.4));
        }
        Tile::Coin => {
            let center = at(0.5, 0.5 + 0.06 * (4.0 * game.seconds + cell.x as f32).sin());
            canvas.disc(center, 0.28, Color::AMBER);
            canvas.line(center - vec2(0.0, 0.12), center + vec2(0.0, 0.12), 2.5, WOOD);
        }
        Tile::Spikes => {
            for x in [0.0, 0.5] {
                canvas.polygon(&[at(x, 1.0), at(x + 0.25, 0.35), at(x + 0.5, 1.0)], Color::INK);
            }
        }
        Tile::Spring => {
            let coil = [at(0.3, 1.0), at(0.7, 0.88), at(0.3, 0.78), at(0.7, 0.66)];
            canvas.path(&coil, 2.0, Color::MUTED);
            canvas.rounded(&part(0.05, 0.48, 0.95, 0.68), 0.08, Color::AMBER);
        }
        tile @ (Tile::Checkpoint | Tile::Goal) => {
            let (top, size, color) = match tile {
                Tile::Goal => (-2.5, 1.5, Color::GREEN),
                _ if game.checkpoint == cell => (-0.8, 0.8, Color::SKY),
                _ => (-0.8, 0.8, Color::SLATE),
            };
            let flag = [at(0.5, top), at(0.5 + size, top + 0.35 * size), at(0.5, top + 0.7 * size)];
            canvas.polygon(&flag, color);
            canvas.line(at(0.5, 1.0), at(0.5, top), 2.5, Color::INK);
        }
        Tile::Ferry | Tile::FerryTrack | Tile::Lift | Tile::LiftTrack => {
            canvas.disc(at(0.5, 0.25), 0.07, SKY.mix(Color::VIOLET, 0.5));
        }
        _ => {}
    }
    // A slope's turf reaches into the cell below, so it is drawn after that one.
    if let Tile::SlopeUp | Tile::SlopeDown = above {
        let x = if above == Tile::SlopeUp { 1.0 } else { 0.0 };
        let (peak, foot, depth) = (at(x, -1.0), at(1.0 - x, 0.0), vec2(0.0, TURF));
        // A hair wider than the cell, so that no sky shows between it and its neighbours.
        let hair = vec2(0.06 * x - 0.03, 0.03);
        canvas.polygon(&[peak + hair, foot + hair, at(x, 0.0) + hair], EARTH);
        canvas.polygon(&[peak, foot, foot + depth, peak + depth], GRASS);
    }
}

fn draw_score(canvas: &mut Canvas, game: &Platformer) {
    let style = TextStyle::new(14.0, Color::AMBER).mono();
    let coins = format!("{}/{}", game.level.coins_taken(), game.coins);

    let score = format!("{coins} coins · try {} · {:.0} s", game.tries, game.seconds.floor());
    canvas.label([375.0, 16.0], score, style);
    if game.state == State::Won {
        canvas.rounded(
            &Aabb::from_center([375.0, 100.0], [400.0, 96.0]),
            12.0,
            Color::BACKDROP.faded(0.9),
        );
        canvas.text([375.0, 84.0], "You made it!", TextStyle::new(30.0, Color::GREEN).bold());
        let summary = format!("{coins} coins in {:.1} s. Press R to beat that.", game.seconds);
        canvas.text([375.0, 122.0], summary, Color::INK);
    }
}
