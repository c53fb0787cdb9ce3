//! Saving and loading with serde.
//!
//! Both make the same checks, so whatever is saved loads again, and as the very same value.

mod mask;
mod polygon;

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Compound, Shape, check};

/// A module for `#[serde(with)]`, which passes a field through `$check` in both directions.
macro_rules! checked_field {
    ($name:ident: $kind:ty, $check:expr) => {
        pub(crate) mod $name {
            use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

            use crate::check;

            pub(crate) fn serialize<S: Serializer>(
                value: &$kind,
                sink: S,
            ) -> Result<S::Ok, S::Error> {
                $check(*value).map_err(ser::Error::custom)?.serialize(sink)
            }

            pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
                source: D,
            ) -> Result<$kind, D::Error> {
                $check(<$kind>::deserialize(source)?).map_err(de::Error::custom)
            }
        }
    };
}
checked_field!(point: glam::Vec2, |value| check::try_vector("a point", value));
checked_field!(radius: f32, |value| check::try_length("radius", value));
checked_field!(rotation: glam::Vec2, check::try_rotation);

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
