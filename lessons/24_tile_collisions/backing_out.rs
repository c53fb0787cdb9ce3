//! The tempting way to stop at a block, beside the sweep, on four moves that it gets wrong.

use carom_lessons::platformer::*;
use carom_lessons::prelude::*;

use crate::level_of;

/// One move straight down towards a floor whose top is at y = 200.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Case {
    /// Where the player's top begins.
    top: f32,
    /// In pixels.
    fall: f32,
    has_slot: bool,
    moral: &'static str,
}

const fn case(top: f32, fall: f32, has_slot: bool, moral: &'static str) -> Case {
    Case { top, fall, has_slot, moral }
}

pub(crate) const CASES: [(&str, Case); 4] = [
    (
        "Slot",
        case(
            99.0,
            1.0,
            true,
            "The player fits the slot exactly, so it intersects both sides all the way up.",
        ),
    ),
    (
        "Gap",
        case(
            60.25,
            55.0,
            false,
            "Whole pixels cannot end at the floor. The player hovers, and does not count as standing.",
        ),
    ),
    (
        "Fast",
        case(
            60.0,
            200.0,
            false,
            "The move ends beyond the floor, so there is nothing to back out of.",
        ),
    ),
    (
        "Still",
        case(
            100.0,
            0.0,
            false,
            "With no motion there is no way back: 0 / 0 is NaN, and the player is gone.",
        ),
    ),
];

// ANCHOR: back_out
/// Do not copy this. It moves first, and then retreats until it is clear.
fn back_out(start: Aabb, motion: Vec2, blocks: &[Aabb]) -> Aabb {
    let one_pixel_back = -motion / motion.length();
    let mut player = start.translated(motion);
    while blocks.iter().any(|block| block.intersects(&player)) {
        player = Aabb { min: player.min + one_pixel_back, max: player.max + one_pixel_back };
    }
    player
}
// ANCHOR_END: back_out

impl Case {
    fn start(&self) -> Aabb {
        Aabb::from_corner([50.0, self.top], START.size())
    }

    fn blocks(&self) -> Vec<Aabb> {
        let sides = [0.0, 100.0].map(|x| Aabb::from_corner([x, 0.0], [BLOCK, 200.0]));
        let floor = Aabb::new([-50.0, 200.0], [200.0, 250.0]);
        sides.into_iter().filter(|_| self.has_slot).chain([floor]).collect()
    }

    /// Where the player ends by backing out, and by sweeping.
    pub(crate) fn results(&self) -> [Aabb; 2] {
        let (motion, blocks) = (vec2(0.0, self.fall), self.blocks());
        let mut mover = Mover::new(self.start(), UP);
        mover.set_velocity(motion);
        mover.move_by_axis(&level_of(&blocks), 1.0);
        [back_out(self.start(), motion, &blocks), mover.bounds()]
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let halves = [(0.0, "Backing out", Color::SALMON), (375.0, "Sweeping", Color::TEAL)];
        for ((left, name, color), end) in halves.into_iter().zip(self.results()) {
            let area = Aabb::from_corner([left, 0.0], [375.0, 400.0]);
            let view = Aabb::from_center([75.0, 110.0], area.size() * 1.35);
            canvas.viewport(area, view, |canvas| {
                draw_blocks(canvas, &self.blocks());
                if end.min.is_finite() {
                    draw_hero(canvas, &end, 0.0, color);
                }
                canvas.outline(&self.start(), Color::MUTED);
                let from = vec2(75.0, self.top + 100.0);
                canvas.arrow(from, from + vec2(0.0, self.fall.min(175.0)), Color::AMBER);
                let result = format!("{name}: feet at y = {}", end.max.y);
                canvas.text([75.0, -135.0], result, TextStyle::new(16.0, color).bold());
            });
        }
        canvas.line(vec2(375.0, 0.0), vec2(375.0, 400.0), 1.0, Color::FAINT);
    }

    pub(crate) fn panel(&mut self, panel: &mut Panel) {
        panel.hint("The same move, made in two ways. The outline is where it begins.");
        panel.choice("Move", self, &CASES);
        panel.value("feet begin at y", self.top + 100.0);
        panel.value("fall, px", self.fall);
        panel.value("floor at y", 200);
        panel.heading("Why backing out fails");
        panel.text(self.moral);
    }
}
