//! The JSON Schema of `world.json`, in draft 7, which editors know best.

use serde_json::{Map, Value, json};

use super::File;
use super::shape::{MAX_ID_LENGTH, Record, Shape, Shaped, Union};

/// It sees one key at a time, so unknown ids and loops are found only by reading the file.
pub fn schema() -> Value {
    let mut definitions = Map::new();
    let file = describe(&File::shape(), &mut definitions);
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "world.json",
        "allOf": [file],
        "definitions": definitions,
    })
}

fn describe(shape: &Shape, definitions: &mut Map<String, Value>) -> Value {
    match shape {
        Shape::Null => json!({ "type": "null" }),
        Shape::Bool => json!({ "type": "boolean" }),
        Shape::Number(least, most) => {
            json!({ "type": "number", "minimum": least, "maximum": most })
        }
        Shape::Whole(least, most) => {
            json!({ "type": "integer", "minimum": least, "maximum": most })
        }
        Shape::Text(rule) => {
            let banned: Vec<String> = rule.banned.iter().map(|text| escaped(text)).collect();
            let banned = json!({ "pattern": banned.join("|") });
            json!({ "type": "string", "minLength": 1, "maxLength": rule.most, "not": banned })
        }
        Shape::Id | Shape::Entry(_) => {
            json!({ "type": "string", "pattern": "^[a-z0-9_-]+$", "maxLength": MAX_ID_LENGTH })
        }
        Shape::Word(words) => json!({ "enum": words }),
        Shape::List { of, least, most } => {
            let items = describe(of, definitions);
            json!({ "type": "array", "items": items, "minItems": least, "maxItems": most })
        }
        Shape::Map(of) => {
            json!({ "type": "object", "additionalProperties": describe(of, definitions) })
        }
        Shape::Record(record) => {
            let record = record();
            define(record.name, definitions, |definitions| object(&record, None, definitions))
        }
        Shape::Union(union) => {
            let Union { name, tag, records } = union();
            define(name, definitions, |definitions| {
                let objects = records.iter().map(|record| object(record, tag, definitions));
                json!({ "anyOf": objects.collect::<Value>() })
            })
        }
        Shape::Either(shapes) => {
            let shapes = shapes.iter().map(|shape| describe(shape, definitions));
            json!({ "anyOf": shapes.collect::<Value>() })
        }
    }
}

/// Refers to a definition, which is made on its first use. A condition holds conditions, so the
/// name is taken before the definition is made.
fn define(
    name: &str,
    definitions: &mut Map<String, Value>,
    make: impl FnOnce(&mut Map<String, Value>) -> Value,
) -> Value {
    if !definitions.contains_key(name) {
        definitions.insert(name.into(), Value::Null);
        let definition = make(definitions);
        definitions.insert(name.into(), definition);
    }
    // Draft 7 ignores a description that stands beside a bare reference.
    json!({ "allOf": [{ "$ref": format!("#/definitions/{name}") }] })
}

fn object(record: &Record, tag: Option<&str>, definitions: &mut Map<String, Value>) -> Value {
    let mut properties = Map::new();
    if let Some(tag) = tag {
        let named = json!({ "const": record.name, "description": record.about.trim() });
        properties.insert(tag.into(), named);
    }
    for field in &record.fields {
        let mut property = describe(&field.shape, definitions);
        let about = if field.about.is_empty() { record.about } else { field.about };
        property["description"] = about.trim().into();
        properties.insert(field.key.into(), property);
    }
    let required = record.fields.iter().filter(|field| field.required).map(|field| field.key);
    json!({
        "description": record.about.trim(),
        "type": "object",
        "properties": properties,
        "required": tag.into_iter().chain(required).collect::<Value>(),
        "additionalProperties": false,
    })
}

fn escaped(text: &str) -> String {
    text.replace('[', r"\[").replace(']', r"\]").replace('{', r"\{")
}
