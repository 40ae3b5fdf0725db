//! Reads the generated schemas, which say what a file's text does not: each value's type, range,
//! default and description, and what else could stand in its place.

use serde_json::Value;
use suns_base::content::KnownIds;
use suns_base::json::schema::{list, variants};
pub(crate) use suns_base::json::schema::{present, variant};

use crate::{Choice, Setting};

macro_rules! schemas {
    ($($stem:ident)*) => {[$(
        (stringify!($stem), include_str!(concat!("../../../schemas/", stringify!($stem), ".schema.json")))
    ),*]};
}

/// The schema of a file that the Inspector edits; null for another.
pub(crate) fn of(stem: &str) -> Value {
    let known = schemas!(
        campaign enemies families goals heat layout loot modifiers modules perks ship ships talents
        threat traits weapons
    );
    let text = known.into_iter().find(|(name, _)| *name == stem).map(|(_, text)| text);
    text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
}

pub(crate) fn property<'a>(schema: &'a Value, key: &str) -> &'a Value {
    let by_pattern = || schema["patternProperties"].as_object()?.values().next();
    schema["properties"].get(key).or_else(by_pattern).unwrap_or(&schema["additionalProperties"])
}

/// Whether an object could do without the key, as it could not without an anchor of a curve.
pub(crate) fn is_optional(object: &Value, key: &str) -> bool {
    let is_required = list(&object["required"]).any(|required| required == key);
    !is_required && object.get("patternProperties").is_none()
}

/// A span is a tuple, with a schema for each end.
pub(crate) fn is_span(schema: &Value) -> bool {
    schema["items"].is_array()
}

/// Whether it is a list that may grow and shrink.
pub(crate) fn is_list(schema: &Value) -> bool {
    schema["items"].is_object() && schema["items"]["type"] != "number"
}

pub(crate) fn item(schema: &Value, index: usize) -> &Value {
    schema["items"].get(index).unwrap_or(&schema["items"])
}

pub(crate) fn number(schema: &Value, number: f64) -> Setting {
    if kind(schema) == "integer" && number.fract() == 0.0 {
        Setting::Whole(number as i64)
    } else {
        Setting::Number(number)
    }
}

pub(crate) fn default(schema: &Value) -> Option<Setting> {
    match &schema["default"] {
        Value::Bool(flag) => Some(Setting::Flag(*flag)),
        Value::String(name) => Some(Setting::Name(name.clone())),
        other => Some(number(schema, other.as_f64()?)),
    }
}

pub(crate) fn least(schema: &Value) -> Option<f64> {
    schema["minimum"].as_f64().or(schema["exclusiveMinimum"].as_f64())
}

/// The variants of an enum, or the ids of the table that a key points into.
pub(crate) fn choices(schema: &Value, ids: &KnownIds) -> Vec<Choice> {
    let choices = variants(schema).into_iter().map(|(name, variant)| {
        let help = if variant == schema { "" } else { description(variant) };
        let start = variant["properties"].get(name).map(|inner| start(inner, ids));
        Choice { start, ..Choice::word(name, help) }
    });
    let entries = schema["table"].as_str().into_iter().flat_map(|table| ids.of_kind(table));
    choices.chain(entries.map(|id| Choice::word(id, ""))).collect()
}

/// Every key that an object may have.
pub(crate) fn parts(object: &Value, ids: &KnownIds) -> Vec<Choice> {
    let named = object["properties"].as_object().into_iter().flatten();
    let named = named.map(|(key, schema)| Choice::word(key, description(schema)));
    let part = |choice: Choice| {
        let schema = present(property(object, &choice.name));
        let is_list = is_list(schema);
        let start = Some(start(if is_list { &schema["items"] } else { schema }, ids));
        Choice { start, is_list, ..choice }
    };
    named.chain(choices(&object["propertyNames"], ids)).map(part).collect()
}

/// The simplest JSON that the schema takes.
fn start(schema: &Value, ids: &KnownIds) -> String {
    let schema = present(schema);
    if let Some(Choice { name, start, .. }) = choices(schema, ids).into_iter().next() {
        return start.map_or(format!("\"{name}\""), |start| format!("{{ \"{name}\": {start} }}"));
    }
    let needed = list(&schema["required"]).filter_map(Value::as_str);
    let needed = needed.map(|key| format!("\"{key}\": {}", start(property(schema, key), ids)));
    let fewest = schema["minItems"].as_u64().unwrap_or(0) as usize;
    let items = (0..fewest).map(|index| start(item(schema, index), ids));
    match kind(schema) {
        "object" if schema.get("required").is_none() => "{}".into(),
        "object" => format!("{{ {} }}", needed.collect::<Vec<_>>().join(", ")),
        "array" => format!("[{}]", items.collect::<Vec<_>>().join(", ")),
        "boolean" => "true".into(),
        "string" => "\"unnamed\"".into(),
        _ => least(schema).unwrap_or(0.0).max(1.0).to_string(),
    }
}

/// An optional field lists its type beside `null`.
fn kind(schema: &Value) -> &str {
    schema["type"].as_str().or(schema["type"][0].as_str()).unwrap_or_default()
}

fn description(schema: &Value) -> &str {
    schema["description"].as_str().unwrap_or_default()
}
