//! Four ways to tell whether a bullet hits something in the coming step.

use carom_lessons::prelude::*;

/// The thin enemy's width in each step, in pixels a second.
pub(crate) const SPEED_CAP: f32 = 16.0 / TIME_STEP;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Method {
    Overlap,
    SpeedCap,
    Path,
    SweptShape,
}

#[derive(Clone, Copy)]
pub(crate) struct Impact {
    pub(crate) target: usize,
    /// The share of the step that passes before the hit.
    pub(crate) t: f32,
    pub(crate) point: Vec2,
}

impl Method {
    pub(crate) const ALL: [(&str, Self); 4] = [
        ("Overlap test", Self::Overlap),
        ("Speed cap", Self::SpeedCap),
        ("Path", Self::Path),
        ("Swept shape", Self::SweptShape),
    ];

    /// The speed that this method lets a bullet have.
    pub(crate) fn limit(self, speed: f32) -> f32 {
        if self == Self::SpeedCap { speed.min(SPEED_CAP) } else { speed }
    }

    pub(crate) fn look_ahead(self, bullet: &Body, targets: &[Body], dt: f32) -> Option<Impact> {
        let (target, hit) = match self {
            Self::Overlap | Self::SpeedCap => return overlap_afterwards(bullet, targets, dt),
            Self::Path => first_on_path(bullet, targets, dt)?,
            Self::SweptShape => first_hit(bullet, targets, dt)?,
        };
        Some(Impact { target, t: hit.t, point: hit.point })
    }
}

/// What every lesson so far has done: moves everything, and looks only at where it ends up.
fn overlap_afterwards(bullet: &Body, targets: &[Body], dt: f32) -> Option<Impact> {
    let moved = |body: &Body| body.shape().translated(body.velocity() * dt);
    let target = targets.iter().position(|target| moved(bullet).intersects(&moved(target)))?;
    Some(Impact { target, t: 1.0, point: moved(bullet).centroid() })
}

// ANCHOR: path
fn first_on_path(bullet: &Body, targets: &[Body], dt: f32) -> Option<(usize, Hit)> {
    let hits = targets.iter().enumerate().filter_map(|(index, target)| {
        let motion = (bullet.velocity() - target.velocity()) * dt;
        let hit = target.shape().raycast(bullet.position(), motion)?;
        let point = bullet.position() + bullet.velocity() * (hit.t * dt);
        Some((index, Hit { point, ..hit }))
    });
    hits.min_by(|(_, a), (_, b)| a.t.total_cmp(&b.t))
}
// ANCHOR_END: path
