//! The things in the scene, and how they and the pool look.

use carom_lessons::prelude::*;

use crate::pool::Pool;

pub(crate) const NOZZLE: Vec2 = vec2(375.0, 375.0);
const BRICK: Vec2 = vec2(25.0, 12.0);
/// The slots are drawn as rows of small squares. That many rows of that many make the most slots.
const SLOT_ROWS: usize = 10;
const SLOTS_IN_A_ROW: usize = 120;
pub(crate) const MOST_SLOTS: usize = SLOT_ROWS * SLOTS_IN_A_ROW;

// ANCHOR: thing
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Bullet { seconds_left: f32 },
    Brick,
    Scenery,
}

#[derive(Clone)]
pub(crate) struct Thing {
    pub(crate) body: Body,
    pub(crate) role: Role,
}
// ANCHOR_END: thing

/// Two hedges, which are only there to be looked at, and a low wall and two ledges of bricks.
pub(crate) fn fixtures() -> impl Iterator<Item = Thing> {
    let hedges = [70.0, 540.0].into_iter().flat_map(|left| {
        [(0.0, 30.0), (35.0, 48.0), (75.0, 58.0), (115.0, 42.0), (145.0, 26.0)].map(
            |(x, radius)| {
                let bush = Circle::new([left + x, 400.0 - radius / 2.0], radius);
                Thing { body: Body::fixed(bush), role: Role::Scenery }
            },
        )
    });
    let rows = [(vec2(275.0, 388.0), 8), (vec2(130.0, 260.0), 6), (vec2(470.0, 220.0), 6)];
    let bricks = rows.into_iter().flat_map(|(start, count): (Vec2, u8)| {
        (0..count).map(move |place| {
            let brick = Aabb::from_corner(start + vec2(BRICK.x * f32::from(place), 0.0), BRICK);
            Thing { body: Body::fixed(brick), role: Role::Brick }
        })
    });
    hedges.chain(bricks)
}

impl Thing {
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        match self.role {
            Role::Brick => canvas.fill(&self.body.bounds().grown(-0.5), self.color()),
            _ => canvas.fill(&self.body.shape(), self.color()),
        }
        if matches!(self.role, Role::Bullet { .. }) && is_flashing(&self.body) {
            canvas.stroke(&self.body.shape(), 1.0, Color::INK);
        }
    }

    fn color(&self) -> Color {
        match self.role {
            Role::Bullet { .. } => body_color(is_flashing(&self.body)),
            Role::Brick => Color::MUTED,
            Role::Scenery => Color::GREEN.mix(Color::STAGE, 0.75),
        }
    }
}

/// Draws a square for each slot, in the colour of what it holds, or a speck if it is free.
pub(crate) fn draw_slots(canvas: &mut Canvas, pool: &Pool<Thing>) {
    for (slot, thing) in pool.slots.iter().enumerate() {
        let place = vec2((slot % SLOTS_IN_A_ROW) as f32, (slot / SLOTS_IN_A_ROW) as f32);
        let square = Aabb::from_corner(vec2(15.0, 10.0) + place * 6.0, Vec2::splat(5.0));
        match thing {
            Some(thing) => canvas.tile(&square, thing.color()),
            None => canvas.tile(&square.grown(-1.5), Color::AMBER),
        }
    }
}
