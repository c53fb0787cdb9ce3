//! Times drawing and rewind, and prints the table in docs/sandbox.md.

use std::hint::black_box;
use std::time::Instant;

use carom_sandbox::prelude::*;

/// The stage of a 1500×800 window.
const STAGE: [usize; 2] = [1031, 550];
const COUNTS: [usize; 4] = [100, 1_000, 10_000, 100_000];

type Draw = fn(&mut Canvas, Vec2, f32);

/// A state as heavy as a world of bodies, with a step that costs nothing.
#[derive(Clone)]
struct Ballast(Vec<[u8; 400]>);

impl Demo for Ballast {
    fn new(setup: &Setup) -> Self {
        Self(vec![[1; 400]; setup.bodies.unwrap_or_default()])
    }

    fn draw(&self, _: &mut Canvas) {}

    fn trace(&self) -> Vec<Motion> {
        vec![Motion::default(); self.0.len()]
    }
}

fn main() {
    println!("| Milliseconds a frame | {} |", COUNTS.map(|count| count.to_string()).join(" | "));
    println!("|---{}|", "|--:".repeat(COUNTS.len()));
    let kinds: [(&str, Draw); 5] = [
        ("Discs", |canvas, center, radius| canvas.disc(center, radius, Color::TEAL)),
        ("Rims of discs", |canvas, center, radius| {
            canvas.stroke(&Circle { center, radius }, 1.0, Color::SKY);
        }),
        ("Turned squares", |canvas, center, radius| {
            canvas.polygon(&square(center, radius), Color::TEAL);
        }),
        ("Rims of squares", |canvas, center, radius| {
            canvas.stroke(&Aabb { min: center - radius, max: center + radius }, 1.0, Color::SKY);
        }),
        ("Arrows", |canvas, center, radius| {
            let [tail, _, tip, _] = square(center, radius);
            canvas.arrow(tail, tip, Color::INK);
        }),
    ];
    for (name, draw) in kinds {
        print_row(name, |count| time_drawing(count, draw));
    }
    print_row("Keeping copies for rewind, mean", |count| {
        let mut player = Player::<Ballast>::with_setup(&with_bodies(count));
        milliseconds(|| player.wait(1800).steps()) / 1800.0
    });
    print_row("Keeping copies for rewind, worst", |count| {
        let mut player = Player::<Ballast>::with_setup(&with_bodies(count));
        (0..1800).map(|_| milliseconds(|| player.wait(1).steps())).fold(0.0, f64::max)
    });
}

fn with_bodies(count: usize) -> Setup {
    Setup { bodies: Some(count), ..Setup::default() }
}

fn print_row(name: &str, time: impl Fn(usize) -> f64) {
    println!("| {name} | {} |", COUNTS.map(|count| format!("{:.2}", time(count))).join(" | "));
}

/// The median time to draw `count` shapes at random places, sized to cover half of the stage.
fn time_drawing(count: usize, draw: Draw) -> f64 {
    let mut random = Setup::default().random();
    let centers: Vec<Vec2> =
        (0..count).map(|_| ARENA.size() * vec2(random.random(), random.random())).collect();
    let radius = (ARENA.size().element_product() / std::f32::consts::TAU / count as f32).sqrt();
    let mut picture = Picture::new(STAGE[0], STAGE[1]);
    let mut times = [0; 15].map(|_| {
        let mut canvas = picture.canvas(ARENA);
        milliseconds(|| centers.iter().for_each(|&center| draw(&mut canvas, center, radius)))
    });
    black_box(&picture);
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// A square whose corners are `radius` from its centre, turned by an angle that varies with place.
fn square(center: Vec2, radius: f32) -> [Vec2; 4] {
    let corner = (center - ARENA.center()).normalize_or(Vec2::X) * radius;
    [corner, corner.perp(), -corner, -corner.perp()].map(|corner| center + corner)
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    black_box(work());
    started.elapsed().as_secs_f64() * 1000.0
}
