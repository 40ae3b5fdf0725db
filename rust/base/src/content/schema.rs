//! The JSON Schemas of the content files. Only `rust/schemas` turns this feature on, so that the
//! derives cost the everyday build nothing.
//!
//! A schema is draft 7, which editors know best, and has no `$ref`: a field's description and
//! range stand at the field, where the Inspector finds them too.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::Value;

use super::table::{MAX_ENTRIES, MAX_ID_LENGTH};
use super::{Definition, Id, Key, Table};

/// The schema of `file`, which holds a `T`.
pub fn of<T: JsonSchema>(file: &str) -> Schema {
    let mut schema = generator().into_root_schema_for::<T>();
    RecursiveTransform(tidy).transform(&mut schema);
    schema.insert("title".into(), file.into());
    schema
}

/// Gives a range to every number within a field of a file's schema.
pub fn limit(schema: &mut Schema, field: &str, allowed: &RangeInclusive<f32>) {
    let field = schema.pointer_mut(&format!("/properties/{field}"));
    let field = field.and_then(|field| field.try_into().ok()).expect("a limit names a field");
    let ends = [("minimum", *allowed.start()), ("maximum", *allowed.end())];
    // A curve's `log_from` may be null, and so is passed over.
    RecursiveTransform(|number: &mut Schema| {
        if number.get("type").is_some_and(|kind| kind == "number" || kind == "integer") {
            for (end, value) in ends {
                number.insert(end.into(), as_written(value));
            }
        }
    })
    .transform(field);
}

/// Limits a map's keys to an enum's names, which the derive gives up on if they have comments.
pub fn keyed_by<K: JsonSchema>(map: &mut Schema) {
    map.insert("propertyNames".into(), generator().subschema_for::<K>().to_value());
}

fn generator() -> SchemaGenerator {
    SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true).into_generator()
}

/// Widened to `f64`, 0.1 would be a little over a tenth, and refuse a tenth.
fn as_written(number: f32) -> Value {
    number.to_string().parse().expect("a limit is finite")
}

/// Drops Rust's names for number types, and the line breaks and link marks of its comments.
fn tidy(schema: &mut Schema) {
    schema.remove("format");
    if let Some(Value::String(text)) = schema.get_mut("description") {
        *text = text.replace('\n', " ").replace("[`", "`").replace("`]", "`");
    }
}

fn id(description: &str) -> Schema {
    json_schema!({
        "description": description,
        "type": "string",
        "pattern": "^[a-z][a-z0-9_.]*$",
        "maxLength": MAX_ID_LENGTH,
    })
}

impl JsonSchema for Id {
    fn schema_name() -> Cow<'static, str> {
        "Id".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        id("Its name in files, saves and translations: lower-case letters, digits, `_` and `.`.")
    }
}

impl<T: Definition> JsonSchema for Key<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("{} key", T::NOUN).into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let mut key = id(&format!("The id of the {}.", T::NOUN));
        // Not of the standard: it tells the Inspector which ids to offer.
        key.insert("table".into(), T::KIND.into());
        key
    }
}

impl<T: Definition + JsonSchema> JsonSchema for Table<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("{} table", T::NOUN).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": format!("Every {}, each with an id of its own.", T::NOUN),
            "type": "array",
            "items": generator.subschema_for::<T>(),
            "maxItems": MAX_ENTRIES,
        })
    }
}
