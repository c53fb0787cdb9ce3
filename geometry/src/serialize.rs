//! Reading shapes with serde. What a constructor refuses is an error here.

use alloc::vec::Vec;

use glam::Vec2;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::check::{self, Refusal};
use crate::{Aabb, Compound, Mask, Polygon, Shape};

pub(crate) fn point<'de, D: Deserializer<'de>>(source: D) -> Result<Vec2, D::Error> {
    check::try_vector("a point", Vec2::deserialize(source)?).map_err(D::Error::custom)
}

pub(crate) fn radius<'de, D: Deserializer<'de>>(source: D) -> Result<f32, D::Error> {
    check::try_length("radius", f32::deserialize(source)?).map_err(D::Error::custom)
}

pub(crate) fn rotation<'de, D: Deserializer<'de>>(source: D) -> Result<Vec2, D::Error> {
    let value = Vec2::deserialize(source)?;
    let refusal = Refusal { name: "rotation", rule: "a unit vector", value };
    if value.is_normalized() { Ok(value) } else { Err(D::Error::custom(refusal)) }
}

impl<'de> Deserialize<'de> for Aabb {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Aabb")]
        struct Corners {
            #[serde(deserialize_with = "point")]
            min: Vec2,
            #[serde(deserialize_with = "point")]
            max: Vec2,
        }
        Corners::deserialize(source).map(|Corners { min, max }| Self::new(min, max))
    }
}

/// As its list of vertices.
impl Serialize for Polygon {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        self.vertices().serialize(sink)
    }
}

impl<'de> Deserialize<'de> for Polygon {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::new(&Vec::<Vec2>::deserialize(source)?).map_err(D::Error::custom)
    }
}

/// As its list of parts.
impl Serialize for Compound {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        self.parts().serialize(sink)
    }
}

impl<'de> Deserialize<'de> for Compound {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let parts = Vec::<Shape>::deserialize(source)?;
        check::try_part_count(parts.len()).map_err(D::Error::custom)?;
        Ok(Self::new(parts))
    }
}

/// A mask's pixels row by row, eight to a byte, the first in the lowest bit.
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
