//! How deep shapes of any kind overlap. It is measured from positions and angles alone, so the same
//! code judges every engine.

use std::collections::HashSet;

use carom_dynamics::broad_phase::{BroadPhase, GridSweep};
use carom_geometry::prelude::*;

use super::{Engine, Role, Scene};

/// In metres. Anything shallower may be rounding between flush shapes, and would dilute the mean.
const LEAST_DEPTH: f32 = 1e-4;

/// The overlaps found so far between convex parts of different bodies, at least one of them dynamic.
/// Two ghosts do not count, nor do two bodies that share a hinge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Penetration {
    total_depth: f64,
    pairs: usize,
}

impl Penetration {
    /// Adds the overlaps that there now are in `engine`, which was loaded with `scene`.
    pub fn sample(&mut self, scene: &Scene, engine: &dyn Engine) {
        let parts = placed_parts(scene, engine);
        let (mut phase, mut pairs) = (GridSweep::default(), Vec::new());
        phase.update(&parts.iter().map(|(_, part)| part.bounds()).collect::<Vec<_>>());
        phase.pairs(&mut pairs);
        let hinged: HashSet<_> = scene.hinges.iter().map(|pin| pin.bodies).collect();
        for (a, b) in pairs {
            let ((body_a, a), (body_b, b)) = (&parts[a as usize], &parts[b as usize]);
            if body_a != body_b
                && (scene.pieces[*body_a].moves() || scene.pieces[*body_b].moves())
                && !(scene.pieces[*body_a].is_ghost && scene.pieces[*body_b].is_ghost)
                && !hinged.contains(&[*body_a, *body_b])
                && !hinged.contains(&[*body_b, *body_a])
                && let Some(contact) = a.contact(b)
                && contact.depth >= LEAST_DEPTH
            {
                self.total_depth += f64::from(contact.depth);
                self.pairs += 1;
            }
        }
    }

    /// The mean depth in metres, or 0 if nothing overlapped.
    pub fn mean(&self) -> f64 {
        self.total_depth / self.pairs.max(1) as f64
    }
}

/// Every solid convex part where it now is, with the number of its body.
fn placed_parts(scene: &Scene, engine: &dyn Engine) -> Vec<(usize, Shape)> {
    let mut parts = Vec::new();
    for (body, piece) in scene.pieces.iter().enumerate().filter(|&(body, _)| engine.has(body)) {
        let pose = engine.state(body).pose();
        if piece.role != Role::Sensor && pose.position.is_finite() && pose.rotation.is_finite() {
            let shape = piece.form.shape_at(Vec2::ZERO);
            parts.extend(shape.parts().iter().map(|part| (body, part.placed(pose))));
        }
    }
    parts
}
