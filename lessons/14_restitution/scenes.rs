//! What each view drops, and onto what.

use carom_lessons::prelude::*;

use crate::RESTITUTIONS;

/// The name, the left edge and the restitution of the two blocks.
const BLOCKS: [(&str, f32, f32); 2] = [("steel", 60.0, 1.0), ("sandbag", 410.0, 0.1)];
const BLOCK_SIZE: Vec2 = vec2(280.0, 50.0);
/// The balls drift to the right, so that their paths can be seen. In pixels a second.
const DRIFT: Vec2 = vec2(18.0, 0.0);
/// A drop test ends before its balls drift into each other.
pub(crate) const DROP_TEST_STEPS: usize = 540;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum View {
    Crowd,
    FourDrops,
    Sandbag,
}

impl View {
    pub(crate) const ALL: [(&str, Self); 3] =
        [("The crowd", Self::Crowd), ("Four drops", Self::FourDrops), ("Sandbag", Self::Sandbag)];

    pub(crate) fn hint(self) -> &'static str {
        if self == Self::FourDrops {
            "These four have restitutions of their own. Click to drop a ball with the one you chose."
        } else {
            "Click to drop a ball, or hold to pour. R starts again with the same settings."
        }
    }

    /// The steps after which the view starts again, if it does.
    pub(crate) fn duration(self) -> Option<usize> {
        (self != Self::Crowd).then_some(DROP_TEST_STEPS)
    }

    pub(crate) fn bodies(self, setup: &Setup, restitution: f32) -> Vec<Body> {
        let dropped = |x, restitution| light_ball(vec2(x, 50.0), restitution).with_velocity(DRIFT);
        match self {
            Self::Crowd => crowd(setup, restitution),
            Self::FourDrops => lanes().map(|(x, restitution)| dropped(x, restitution)).collect(),
            Self::Sandbag => {
                let balls = BLOCKS.map(|(_, x, _)| dropped(x + 50.0, restitution));
                let blocks = BLOCKS.map(|(_, x, own)| Body::fixed(block(x)).with_restitution(own));
                [balls, blocks].concat()
            }
        }
    }

    pub(crate) fn draw_labels(self, canvas: &mut Canvas, restitution: f32) {
        match self {
            Self::Crowd => {}
            Self::FourDrops => {
                for (x, restitution) in lanes() {
                    canvas.label(
                        vec2(x + 60.0, 20.0),
                        format!("restitution {restitution}"),
                        Color::AMBER,
                    );
                }
            }
            Self::Sandbag => {
                for (name, x, own) in BLOCKS {
                    let (center, pair) = (block(x).center(), pair_restitution(restitution, own));
                    canvas.text(center, format!("{name}: {own}"), ON_BODY);
                    let sum = format!("min({restitution}, {own}) = {pair}");
                    canvas.label(vec2(center.x, 20.0), sum, Color::AMBER);
                }
            }
        }
    }
}

/// Where each of the four drops starts, and its restitution.
fn lanes() -> impl Iterator<Item = (f32, f32)> {
    [25.0, 205.0, 385.0, 565.0].into_iter().zip(RESTITUTIONS.map(|(_, value)| value))
}

fn block(left: f32) -> Aabb {
    Aabb::from_corner(vec2(left, ARENA.max.y - BLOCK_SIZE.y), BLOCK_SIZE)
}
