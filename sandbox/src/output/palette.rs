use crate::draw::channels;

/// The index that leaves a pixel as the frame before had it.
pub(super) const UNCHANGED: u8 = 0;
pub(super) const SIZE: usize = 256;
/// Recent answers are kept in a table with this many bits of index.
const MEMO_BITS: u32 = 16;
const NO_ANSWER: (u32, u8) = (u32::MAX, UNCHANGED);

/// The colours of a GIF, chosen as they first appear, so that frames need not be kept.
///
/// Flat areas get their exact colour while there is room. Antialiased edges share a few shades,
/// which also makes them compress well. Both settle for less as the palette fills.
pub(super) struct Palette {
    /// The first is a placeholder for [`UNCHANGED`].
    colors: Vec<[u8; 3]>,
    memo: Vec<(u32, u8)>,
}

impl Palette {
    pub(super) fn new() -> Self {
        Self { colors: vec![[0; 3]], memo: vec![NO_ANSWER; 1 << MEMO_BITS] }
    }

    #[inline]
    pub(super) fn index(&mut self, pixel: u32, flat: bool) -> u8 {
        let key = pixel << 1 | u32::from(flat);
        let slot = (key.wrapping_mul(0x9e37_79b1) >> (32 - MEMO_BITS)) as usize;
        if self.memo[slot].0 != key {
            self.memo[slot] = (key, self.find_or_add(channels(pixel), flat));
        }
        self.memo[slot].1
    }

    fn find_or_add(&mut self, color: [u8; 3], flat: bool) -> u8 {
        let distance_squared = |other: &[u8; 3]| -> usize {
            (0..3).map(|part| usize::from(color[part].abs_diff(other[part])).pow(2)).sum()
        };
        let crowding = self.colors.len().saturating_sub(SIZE / 2);
        let tolerance = if flat { crowding / 4 } else { 26 + crowding / 2 };
        match self.colors.iter().map(distance_squared).zip(0..=u8::MAX).skip(1).min() {
            Some((error, index)) if error <= tolerance.pow(2) || self.colors.len() == SIZE => index,
            _ => {
                self.colors.push(color);
                // An edge that settled for another shade would leave specks in this colour's area.
                self.memo.fill(NO_ANSWER);
                (self.colors.len() - 1) as u8
            }
        }
    }

    /// Red, green and blue for each colour so far.
    pub(super) fn bytes(&self) -> &[u8] {
        self.colors.as_flattened()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_edge_of_a_flat_area_gets_its_colour_once_the_palette_has_it() {
        let mut palette = Palette::new();
        let near = palette.index(0x202020, true);
        assert_eq!(palette.index(0x282828, false), near);
        let exact = palette.index(0x282828, true);
        assert!(exact != near && palette.index(0x282828, false) == exact);
    }
}
