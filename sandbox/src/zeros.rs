//! `format!("{:.1}", -0.001)` gives `-0.0`, so the numbers of a body at rest would flicker between
//! two zeros. All text passes through here on its way to the screen.

/// The text without the minus sign of any number whose digits are all 0.
pub(crate) fn unsigned_zeros(text: &str) -> String {
    let is_sign_of_zero = |index: usize| {
        let follows_operand = text[..index].ends_with(|c: char| c.is_alphanumeric() || c == ')');
        let number = &text[index + 1..];
        let after_zeros = number.trim_start_matches(['0', '.']);
        !follows_operand
            && number.starts_with('0')
            && !after_zeros.starts_with(char::is_alphanumeric)
    };
    let kept = text.char_indices().filter(|&(index, c)| c != '-' || !is_sign_of_zero(index));
    kept.map(|(_, c)| c).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sign_of_a_zero_goes() {
        assert_eq!(unsigned_zeros("-0 (-0.00, -0.0) √-0°"), "0 (0.00, 0.0) √0°");
        for text in ["-0.01", "-10", "-0x1f", "won 2-0", "(a)-0", "1 - 0", "-", "--seed"] {
            assert_eq!(unsigned_zeros(text), text);
        }
    }
}
