//! Reading the generated JSON Schemas, as the Inspector and the reference page both do.

use serde_json::Value;

/// An optional value lists its own schema beside that of `null`.
pub fn present(schema: &Value) -> &Value {
    schema["anyOf"].get(0).unwrap_or(schema)
}

/// Each variant of an enum, by its name. Bare words that have no description share one schema.
pub fn variants(schema: &Value) -> Vec<(&str, &Value)> {
    let mut variants = Vec::new();
    for variant in list(&schema["oneOf"]).chain([schema]) {
        let words = list(&variant["enum"]).chain([&variant["const"]]).filter_map(Value::as_str);
        // The schema's own properties are a struct's fields.
        let keys = variant["properties"].as_object().filter(|_| variant != schema);
        let keys = keys.into_iter().flatten().map(|(key, _)| key.as_str());
        variants.extend(words.chain(keys).map(|name| (name, variant)));
    }
    variants
}

/// The variant that has `key`, if the schema is an enum's; otherwise the schema itself.
pub fn variant<'a>(schema: &'a Value, key: &str) -> &'a Value {
    list(&schema["oneOf"])
        .find(|variant| variant["properties"].get(key).is_some())
        .unwrap_or(schema)
}

/// The items of an array, and none for any other value.
pub fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
