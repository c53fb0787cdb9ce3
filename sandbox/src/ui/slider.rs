//! A slider, and the round values that it stops at.

use std::ops::RangeInclusive;

use crate::zeros::unsigned_zeros;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slider {
    pub(crate) label: String,
    pub(super) value: f32,
    pub(super) range: RangeInclusive<f32>,
}

impl Slider {
    /// How far along the range `value` lies, in 0..=1.
    pub(crate) fn fraction_of(&self, value: f32) -> f32 {
        ((value - self.range.start()) / self.length()).clamp(0.0, 1.0)
    }

    /// The round value that lies about `fraction` of the way along the range.
    pub(crate) fn value_at(&self, fraction: f32) -> f32 {
        let exact = f64::from(self.range.start() + fraction * self.length());
        let scale = 10_f64.powi(self.decimals());
        (((exact * scale).round() / scale) as f32).max(*self.range.start()).min(*self.range.end())
    }

    pub(super) fn reading(&self) -> String {
        unsigned_zeros(&format!("{:.*}", self.decimals().max(0) as usize, self.value))
    }

    /// The decimal place that cuts the range into between 25 and 250 steps.
    fn decimals(&self) -> i32 {
        (25.0 / self.length()).log10().ceil().clamp(-9.0, 9.0) as i32
    }

    fn length(&self) -> f32 {
        self.range.end() - self.range.start()
    }
}
