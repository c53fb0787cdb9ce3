//! A mask is saved as its pixels, row by row, eight to a byte, the first in the lowest bit.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Mask, check};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Mask")]
struct Pixels {
    position: [i32; 2],
    width: usize,
    height: usize,
    bits: Vec<u8>,
}

impl Serialize for Mask {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        let (width, height) = (self.width(), self.height());
        let mut bits = alloc::vec![0; (width * height).div_ceil(8)];
        for index in 0..width * height {
            bits[index / 8] |= u8::from(self.is_solid(index % width, index / width)) << (index % 8);
        }
        Pixels { position: self.position(), width, height, bits }.serialize(sink)
    }
}

impl<'de> Deserialize<'de> for Mask {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let Pixels { position, width, height, bits } = Pixels::deserialize(source)?;
        check::try_mask_side(width.max(height)).map_err(D::Error::custom)?;
        if bits.len() as u64 != (width as u64 * height as u64).div_ceil(8) {
            return Err(D::Error::invalid_length(bits.len(), &"a bit for each pixel"));
        }
        let is_solid = |index: usize| bits[index / 8] >> (index % 8) & 1 == 1;
        Ok(Self::from_fn(width, height, |x, y| is_solid(y * width + x)).at(position))
    }
}
