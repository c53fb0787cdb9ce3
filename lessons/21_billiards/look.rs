//! How the table looks.

use carom_lessons::prelude::*;

use crate::table::{
    CUE, Forecast, HALF, HEAD_SPOT, POCKET_RADIUS, Path, RADIUS, cushions, pockets,
};
use crate::{Billiards, Phase};

const CLOTH: Color = Color::hex(0x14735c);
const CUSHION: Color = Color::hex(0x0e5a48);
const WOOD: Color = Color::hex(0x5c3a26);
const HOLE: Color = Color::hex(0x07090c);
const IVORY: Color = Color::hex(0xf6f1e4);
/// Balls 1 to 8. Those from 9 up have the same again, as a stripe.
const COLORS: [u32; 8] =
    [0xf5c431, 0x2f6fdd, 0xe0413a, 0x8a4fd0, 0xf0862c, 0x35b862, 0x9c3340, 0x16181d];
/// How much of a path is shown past the first hit, unless all of it is.
const GLIMPSE: f32 = 110.0;

pub(crate) fn draw(canvas: &mut Canvas, game: &Billiards) {
    draw_table(canvas);
    for (ball, depth) in &game.sinking {
        let distance = |pocket: &Vec2| pocket.distance(ball.position());
        let pocket = pockets().into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let center = ball.position().lerp(pocket.unwrap_or_default(), *depth);
        canvas.disc(center, RADIUS * (1.0 - 0.5 * depth), color_of(ball.tag()).mix(HOLE, *depth));
    }
    if let Some((_, forecast)) = &game.forecast {
        draw_forecast(canvas, forecast, game.shows_whole_path);
    }
    for (_, ball) in game.table.balls() {
        canvas.disc(ball.position() + vec2(1.5, 2.0), RADIUS, HOLE.faded(0.3));
    }
    for (_, ball) in game.table.balls() {
        draw_ball(canvas, ball.position(), ball.tag());
    }
    for (place, &number) in game.potted.iter().enumerate() {
        draw_ball(canvas, vec2(355.0, 154.0 - 22.0 * place as f32), number);
    }
    draw_power(canvas, game.power / 100.0);

    match (game.phase, game.table.position(CUE)) {
        (Phase::Aiming | Phase::Pulling(_), Some(ball)) => draw_cue(canvas, ball, game),
        (Phase::InHand(spot), _) => {
            let color = if game.table.has_room_at(spot) { IVORY } else { Color::SALMON };
            canvas.disc(spot, RADIUS, color.faded(0.7));
        }
        (Phase::Won, _) => {
            let score = format!("Shots: {}   Fouls: {}", game.shots, game.fouls);
            canvas.text([0.0, -15.0], score, TextStyle::new(30.0, IVORY).bold());
            canvas.text([0.0, 25.0], "Click for a new rack", IVORY);
        }
        _ => {}
    }
    if !game.news.is_empty() {
        canvas.label([0.0, -110.0], game.news, Color::AMBER);
    }
}

fn draw_table(canvas: &mut Canvas) {
    let cloth = Aabb::new(-HALF, HALF).grown(14.0);
    canvas.rounded(&cloth.grown(22.0), 24.0, WOOD.mix(HOLE, 0.35));
    canvas.rounded(&cloth.grown(19.0), 21.0, WOOD);
    canvas.tile(&cloth, CLOTH);
    let line = CLOTH.mix(IVORY, 0.15);
    canvas.line(HEAD_SPOT.with_y(-HALF.y), HEAD_SPOT.with_y(HALF.y), 1.0, line);
    for pocket in pockets() {
        canvas.disc(pocket, POCKET_RADIUS, HOLE);
    }
    for cushion in cushions() {
        canvas.fill(&cushion, CUSHION);
    }
    let long = [75.0, 150.0, 225.0].map(|x| vec2(x, HALF.y + 23.5));
    for sight in long.into_iter().chain([0.0, 75.0].map(|y| vec2(HALF.x + 23.5, y))) {
        for mirror in [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0)] {
            canvas.disc(sight * mirror, 1.8, IVORY.mix(WOOD, 0.3));
        }
    }
}

fn color_of(number: u64) -> Color {
    if number == CUE { IVORY } else { Color::hex(COLORS[(number as usize - 1) % COLORS.len()]) }
}

fn draw_ball(canvas: &mut Canvas, center: Vec2, number: u64) {
    if number > 8 {
        canvas.disc(center, RADIUS, IVORY);
        let rim = [-0.7, -0.35, 0.0, 0.35, 0.7].map(|angle| Vec2::from_angle(angle) * RADIUS);
        let stripe = [rim.map(|offset| center + offset), rim.map(|offset| center - offset)];
        canvas.polygon(stripe.as_flattened(), color_of(number));
    } else {
        canvas.disc(center, RADIUS, color_of(number));
    }
    if number != CUE {
        canvas.disc(center, 5.2, IVORY);
        canvas.text(center, number.to_string(), TextStyle::new(7.5, HOLE).bold());
    }
}

fn draw_forecast(canvas: &mut Canvas, forecast: &Forecast, is_whole: bool) {
    for path in &forecast.paths {
        let color = if path.number == CUE { IVORY } else { Color::AMBER };
        let shown = if is_whole { &path.points } else { glimpse(path, forecast.ghost) };
        canvas.path(shown, 1.3, color.mix(CLOTH, 0.25));
        if let Some(&end) = shown.last().filter(|_| shown.len() == path.points.len()) {
            let radius = if path.is_potted { RADIUS } else { 3.0 };
            canvas.disc(end, radius, color.faded(0.5));
        }
    }
    if let Some(ghost) = forecast.ghost {
        canvas.outline(&Circle::new(ghost, RADIUS), IVORY);
    }
}

/// A path up to the first hit on a ball and a little way on.
fn glimpse(path: &Path, ghost: Option<Vec2>) -> &[Vec2] {
    let Some(ghost) = ghost else { return &path.points };
    let hit = path.points.iter().position(|&point| point == ghost).unwrap_or(0);
    let mut length = 0.0;
    let within_reach = path.points[hit..].windows(2).take_while(|leg| {
        length += leg[0].distance(leg[1]);
        length < GLIMPSE
    });
    &path.points[..=hit + within_reach.count()]
}

fn draw_cue(canvas: &mut Canvas, ball: Vec2, game: &Billiards) {
    let at = |back: f32| ball - game.aim * (RADIUS + 3.0 + 0.45 * game.power + back);
    let parts = [
        (0.0, 3.0, 0x6fb7e8),
        (3.0, 10.0, 0xf6f1e4),
        (10.0, 130.0, 0xe2bd84),
        (130.0, 210.0, 0x2b1b14),
    ];
    for (from, to, color) in parts {
        let [near, far] = [from, to].map(|back| game.aim.perp() * (1.7 + back / 110.0));
        canvas.polygon(
            &[at(from) + near, at(to) + far, at(to) - far, at(from) - near],
            Color::hex(color),
        );
    }
}

fn draw_power(canvas: &mut Canvas, power: f32) {
    let bar = Aabb::new([-361.0, -150.0], [-349.0, 150.0]);
    canvas.rounded(&bar, 6.0, Color::FAINT);
    let filled = Aabb { min: bar.min.with_y(bar.max.y - power * bar.size().y), ..bar };
    canvas.rounded(&filled, 6.0, Color::AMBER.mix(Color::SALMON, power));
}
