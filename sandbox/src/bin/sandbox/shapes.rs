//! The loose bodies, and their colours.

use std::f32::consts::PI;

use carom_dynamics::prelude::*;
use carom_sandbox::prelude::*;

/// Hues, in degrees.
pub(crate) const SKY: f32 = 188.0;
pub(crate) const CORAL: f32 = 4.0;
pub(crate) const AMBER: f32 = 41.0;
const VIOLET: f32 = 256.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Circle,
    Box,
    Capsule,
    Polygon,
}

impl Kind {
    pub(crate) const ALL: [Self; 4] = [Self::Circle, Self::Box, Self::Capsule, Self::Polygon];

    pub(crate) fn any(random: &mut Random) -> Self {
        Self::ALL[random.random_range(0..Self::ALL.len())]
    }

    /// A body of this kind that reaches no further than `reach` from `center`.
    pub(crate) fn body(self, center: Vec2, reach: f32, random: &mut Random) -> Body {
        let reach = reach * random.random_range(0.75..1.0);
        let (shape, hue): (Shape, _) = match self {
            Self::Circle => (Circle::new(center, reach * 0.85).into(), SKY),
            Self::Box => (Polygon::rectangle(center, [reach * 1.4; 2], 0.0).into(), AMBER),
            Self::Capsule => {
                let half = Vec2::X * reach * 0.52;
                (Capsule::new(center - half, center + half, reach * 0.48).into(), CORAL)
            }
            Self::Polygon => {
                let sides = [3, 5, 6][random.random_range(0..3)];
                (Polygon::regular(center, reach, sides).into(), VIOLET)
            }
        };
        painted(Body::dynamic(shape).with_angle(random.random_range(-PI..PI)), hue)
    }
}

/// A body carries its hue in its tag.
pub(crate) fn painted(body: Body, hue: f32) -> Body {
    body.with_tag(hue.rem_euclid(360.0) as u64)
}

pub(crate) fn color_of(body: &Body) -> Color {
    match body.kind() {
        BodyKind::Dynamic => Color::hsl(body.tag() as f32, 0.85, 0.68),
        BodyKind::Kinematic => Color::MUTED,
        BodyKind::Fixed => Color::SLATE,
    }
}

/// A fixed bar with round ends.
pub(crate) fn wall(from: impl Into<Vec2>, to: impl Into<Vec2>, thickness: f32) -> Body {
    Body::fixed(Capsule::new(from, to, thickness / 2.0))
}
