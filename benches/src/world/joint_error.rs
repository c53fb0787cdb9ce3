//! How far hinges come apart. It is measured from positions and angles alone, so the same code
//! judges every engine.

use super::{Engine, Scene};

/// The distances found so far between the two anchors of each hinge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct JointError {
    total_distance: f64,
    hinges: usize,
}

impl JointError {
    /// Adds those hinges of `scene` whose bodies are now in `engine`.
    pub fn sample(&mut self, scene: &Scene, engine: &dyn Engine) {
        for pin in scene.hinges.iter().filter(|pin| pin.bodies.iter().all(|&it| engine.has(it))) {
            let [a, b] = pin.bodies.map(|body| {
                let anchor = scene.pieces[body].pose().inverse().apply(pin.point);
                engine.state(body).pose().apply(anchor)
            });
            self.total_distance += f64::from(a.distance(b));
            self.hinges += 1;
        }
    }

    /// The mean distance in metres, or 0 if there were no hinges.
    pub fn mean(&self) -> f64 {
        self.total_distance / self.hinges.max(1) as f64
    }
}
