//! Reads the generated schemas, which say what a file's text does not: each value's type, range,
//! default and description.

use serde_json::Value;

use crate::Setting;

macro_rules! schemas {
    ($($stem:literal),*) => {
        [$(($stem, include_str!(concat!("../../../schemas/", $stem, ".schema.json")))),*]
    };
}

/// The schema of a file that the Inspector edits; null for another.
pub(crate) fn of(stem: &str) -> Value {
    let known = schemas!("campaign", "enemies", "layout", "loot", "ship", "threat", "weapons");
    let text = known.into_iter().find(|(name, _)| *name == stem).map(|(_, text)| text);
    text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
}

/// The variant that has `key`, if the schema is an enum's; otherwise the schema itself.
pub(crate) fn variant<'a>(schema: &'a Value, key: &str) -> &'a Value {
    let mut variants = schema["oneOf"].as_array().into_iter().flatten();
    variants.find(|variant| variant["properties"].get(key).is_some()).unwrap_or(schema)
}

pub(crate) fn property<'a>(schema: &'a Value, key: &str) -> &'a Value {
    let by_pattern = || schema["patternProperties"].as_object()?.values().next();
    schema["properties"].get(key).or_else(by_pattern).unwrap_or(&schema["additionalProperties"])
}

/// A span is a tuple, with a schema for each end.
pub(crate) fn is_span(schema: &Value) -> bool {
    schema["items"].is_array()
}

pub(crate) fn item(schema: &Value, index: usize) -> &Value {
    schema["items"].get(index).unwrap_or(&schema["items"])
}

pub(crate) fn number(schema: &Value, number: f64) -> Setting {
    // An optional field lists its type beside `null`.
    let whole = schema["type"] == "integer" || schema["type"][0] == "integer";
    if whole && number.fract() == 0.0 {
        Setting::Whole(number as i64)
    } else {
        Setting::Number(number)
    }
}

pub(crate) fn default(schema: &Value) -> Option<Setting> {
    let value = &schema["default"];
    value.as_bool().map(Setting::Flag).or_else(|| Some(number(schema, value.as_f64()?)))
}

pub(crate) fn least(schema: &Value) -> Option<f64> {
    schema["minimum"].as_f64().or(schema["exclusiveMinimum"].as_f64())
}
