//! Field readers that refuse a number outside its range, so that the fault names its line.

use serde::{Deserialize, Deserializer, de::Error};

const LARGEST: f32 = 1e9;

fn read<'de, D: Deserializer<'de>>(
    reader: D,
    expected: &str,
    allowed: impl Fn(f32) -> bool,
) -> Result<f32, D::Error> {
    let value = f32::deserialize(reader)?;
    if allowed(value) {
        Ok(value)
    } else {
        Err(D::Error::custom(format!("expected {expected}, found {value}")))
    }
}

pub(crate) fn positive<'de, D: Deserializer<'de>>(reader: D) -> Result<f32, D::Error> {
    read(reader, "a number above 0, up to 1e9", |value| value > 0.0 && value <= LARGEST)
}

pub(crate) fn not_negative<'de, D: Deserializer<'de>>(reader: D) -> Result<f32, D::Error> {
    read(reader, "a number from 0 to 1e9", |value| (0.0..=LARGEST).contains(&value))
}

pub(crate) fn share<'de, D: Deserializer<'de>>(reader: D) -> Result<f32, D::Error> {
    read(reader, "a share from 0 to 1", |value| (0.0..=1.0).contains(&value))
}

/// The default of a factor.
pub(crate) fn one<T: From<u8>>() -> T {
    T::from(1)
}
