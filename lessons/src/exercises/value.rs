//! Comparing answers.

use std::fmt::Debug;

use carom_sandbox::prelude::*;

/// Leaves room for any order of rounding, and none for a wrong formula.
pub(super) const TOLERANCE: f32 = 1e-3;

/// What an exercise returns.
pub trait Value: Debug + Send + 'static {
    /// The numbers in it, in order.
    fn numbers(&self) -> Vec<f32>;
}

/// Whether two values are the same but for rounding. One NaN is as good as another.
pub(super) fn agree<V: Value>(a: &V, b: &V) -> bool {
    let close = |(a, b): (f32, f32)| match (a.is_finite(), b.is_finite()) {
        (true, true) => (a - b).abs() <= TOLERANCE * a.abs().clamp(1.0, 10.0),
        (a_is_finite, b_is_finite) => a_is_finite == b_is_finite,
    };
    let (a, b) = (a.numbers(), b.numbers());
    a.len() == b.len() && a.into_iter().zip(b).all(close)
}

impl Value for f32 {
    fn numbers(&self) -> Vec<f32> {
        vec![*self]
    }
}

impl Value for bool {
    fn numbers(&self) -> Vec<f32> {
        vec![f32::from(*self)]
    }
}

impl Value for Vec2 {
    fn numbers(&self) -> Vec<f32> {
        vec![self.x, self.y]
    }
}

impl<V: Value> Value for Option<V> {
    fn numbers(&self) -> Vec<f32> {
        self.iter().flat_map(V::numbers).collect()
    }
}

impl<V: Value> Value for (V, V) {
    fn numbers(&self) -> Vec<f32> {
        [self.0.numbers(), self.1.numbers()].concat()
    }
}
