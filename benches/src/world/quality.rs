//! How good the end of a run is. It is measured from positions and velocities alone, so the same
//! code judges every engine.

use carom_dynamics::broad_phase::{BroadPhase, GridSweep};
use carom_geometry::prelude::*;

use super::{Engine, Form, Piece, Scene, Standard, State};

/// How deep the circles that overlap do so, as a share of the two circles' mean radius.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overlap {
    /// The mean over those pairs.
    pub mean: f32,
    /// The deepest.
    pub max: f32,
}

/// Measures of a scene's moving bodies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quality {
    /// Between circles.
    pub overlap: Overlap,
    /// How many have their centre outside the bin, or nowhere.
    pub outside: usize,
    /// The root mean square of their speeds.
    pub speed: f32,
    /// The furthest that one is from where it began.
    pub drift: f32,
    /// The sum of their squared speeds over the same at the start: the share of energy kept, if
    /// the masses are equal.
    pub energy: f32,
}

impl Quality {
    /// Measures a world that was loaded from `scene`.
    pub fn of(scene: &Scene, engine: &dyn Engine) -> Self {
        let moving = scene.pieces.iter().enumerate().filter(|(_, piece)| piece.moves());
        let bodies: Vec<_> = moving.map(|(body, piece)| (piece, engine.state(body))).collect();
        let sum_of_squares = |velocity: fn(&(&Piece, State)) -> Vec2| {
            bodies.iter().map(|body| f64::from(velocity(body).length_squared())).sum::<f64>()
        };
        let now = sum_of_squares(|(_, state)| state.velocity);
        let drifts = bodies.iter().map(|(piece, state)| piece.position.distance(state.position));
        Self {
            overlap: overlap(&bodies),
            outside: bodies.iter().filter(|(_, state)| !scene.bin.contains(state.position)).count(),
            speed: (now / bodies.len() as f64).sqrt() as f32,
            drift: drifts.fold(0.0, f32::max),
            energy: (now / sum_of_squares(|(piece, _)| piece.velocity)) as f32,
        }
    }

    /// The limits that this run breaks, given the overlap that Box2D leaves in the same scene.
    /// A time counts only if there are none.
    pub fn faults(&self, standard: Standard, box2d: Overlap) -> Vec<&'static str> {
        let limits = [
            ("mean overlap", self.overlap.mean <= 1.05 * box2d.mean),
            ("max overlap", self.overlap.max <= 1.3 * box2d.max),
            ("outside", self.outside == 0),
            ("speed", standard == Standard::Gas || self.speed < 0.05),
            ("drift", standard != Standard::Pyramids || self.drift <= 0.04),
            ("energy", standard != Standard::Gas || (self.energy - 1.0).abs() <= 0.001),
        ];
        limits.into_iter().filter(|(_, is_met)| !is_met).map(|(name, _)| name).collect()
    }
}

fn overlap(bodies: &[(&Piece, State)]) -> Overlap {
    let circle = |(piece, state): &(&Piece, State)| match piece.form {
        Form::Circle(radius) => Some(Circle { center: state.position, radius }),
        _ => None,
    };
    let circles: Vec<_> = bodies.iter().filter_map(circle).collect();
    let (mut phase, mut pairs) = (GridSweep::default(), Vec::new());
    phase.update(&circles.iter().map(|circle| circle.bounds()).collect::<Vec<_>>());
    phase.pairs(&mut pairs);
    let depths = pairs.into_iter().filter_map(|(a, b)| {
        let (a, b) = (circles[a as usize], circles[b as usize]);
        a.contact(&b).map(|contact| contact.depth / a.radius.midpoint(b.radius))
    });
    let depths: Vec<f32> = depths.collect();
    let mean =
        if depths.is_empty() { 0.0 } else { depths.iter().sum::<f32>() / depths.len() as f32 };
    Overlap { mean, max: depths.into_iter().fold(0.0, f32::max) }
}
