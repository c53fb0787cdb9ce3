//! Numbers as the panel's formulas show them.

use carom_sandbox::prelude::*;

/// A vector with so many decimals: `(0.80, -0.60)`.
pub fn coordinates(vector: Vec2, decimals: usize) -> String {
    format!("({:.decimals$}, {:.decimals$})", vector.x, vector.y)
}

/// A vector in whole numbers: `(80, -60)`.
pub fn whole(vector: Vec2) -> String {
    // Adding zero turns −0 into 0.
    coordinates(vector.round() + 0.0, 0)
}

/// A number that follows an operator, in brackets if it is negative: `820 - (-181)`.
pub fn operand(number: f32, decimals: usize) -> String {
    let digits = format!("{:.decimals$}", number.abs());
    let is_zero = digits.trim_matches(['0', '.']).is_empty();
    if number < 0.0 && !is_zero { format!("(-{digits})") } else { digits }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_operand_has_brackets_only_if_it_shows_a_minus_sign() {
        let shown = [-1.5, -0.04, 0.0, 20.0].map(|number| operand(number, 1));
        assert_eq!(shown, ["(-1.5)", "0.0", "0.0", "20.0"]);
    }
}
