//! Ranges for single numbers. `#[serde(with = "bounded::Share")]` refuses a number outside its
//! range, so that the fault names its line, and puts the same range in the file's schema.

use serde::{Deserialize, Deserializer, Serializer, de::Error};

use crate::message;

pub const LARGEST: f32 = 1e9;

macro_rules! bound {
    ($name:ident, $expected:expr, $above_zero:literal, $most:expr) => {
        pub struct $name;

        impl $name {
            pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<f32, D::Error> {
                let value = f32::deserialize(reader)?;
                if (0.0..=$most).contains(&value) && !($above_zero && value == 0.0) {
                    Ok(value)
                } else {
                    let (wanted, found) = ($expected, value);
                    let cause = message!("expected {wanted}, found {found}", wanted, found);
                    Err(D::Error::custom(cause))
                }
            }

            pub fn serialize<S: Serializer>(value: &f32, writer: S) -> Result<S::Ok, S::Error> {
                writer.serialize_f32(*value)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let least = if $above_zero { "exclusiveMinimum" } else { "minimum" };
                schemars::json_schema!({ "type": "number", least: 0, "maximum": $most })
            }
        }
    };
}

bound!(Positive, message!("a number above 0, up to 1e9"), true, LARGEST);
bound!(NotNegative, message!("a number from 0 to 1e9"), false, LARGEST);
bound!(Share, message!("a share from 0 to 1"), false, 1.0);
bound!(
    Rate,
    message!("a number above 0, up to 60, which is one a tick"),
    true,
    crate::TICKS_PER_SECOND as f32
);

/// The default of a factor.
pub fn one<T: From<u8>>() -> T {
    T::from(1)
}

pub fn is_one<T: From<u8> + PartialEq>(value: &T) -> bool {
    *value == one()
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
