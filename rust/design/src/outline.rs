//! Walks a file beside its schema and lists its values in the file's order, each under a name that
//! reads well in the Inspector: `phases[0].attacks[1].rest` is `phase_1/attack_2/rest`.

use jsonc_parser::ast::{Array, Object, Value as Node};
use serde_json::Value as Schema;

use crate::{Field, Section, Setting, schema};

/// Keys that hold a single thing with a name of its own, and would only add a fold to open.
const WRAPPERS: [&str; 3] = ["action", "at", "delivery"];

pub(crate) fn fields(section: &Section, root: &Node<'_>) -> Vec<Field> {
    let (schema, prefix) = (schema::of(section.stem), section.prefix());
    let mut outline = Outline { file: section.file(), fields: Vec::new() };
    let name = prefix.trim_end_matches('/').to_owned();
    let top = Place { name, path: Vec::new(), schema: &schema, help: "" };
    match &section.entry {
        None => outline.visit(&top, root),
        Some(id) => {
            let entries = root.as_array().into_iter().flat_map(|table| &table.elements);
            if let Some((index, entry)) = entries.enumerate().find(|(_, entry)| has_id(entry, id)) {
                outline.visit(&top.down(index, "", schema::item(&schema, index)), entry);
            }
        }
    }
    let shown = |field: &Field| {
        let key = field.path.get(usize::from(section.entry.is_some())).map_or("", String::as_str);
        key != "id" && (section.only.is_empty() || section.only.contains(&key))
    };
    outline.fields.into_iter().filter(shown).collect()
}

fn has_id(entry: &Node<'_>, id: &str) -> bool {
    entry.as_object().and_then(|entry| entry.get_string("id")).is_some_and(|own| own.value == id)
}

#[derive(Clone)]
struct Place<'a> {
    name: String,
    path: Vec<String>,
    schema: &'a Schema,
    /// The nearest description on the way here.
    help: &'a str,
}

impl<'a> Place<'a> {
    fn down(&self, step: impl ToString, suffix: &str, schema: &'a Schema) -> Self {
        let path = [self.path.as_slice(), &[step.to_string()]].concat();
        Self { name: format!("{}{suffix}", self.name), path, ..self.seen_as(schema) }
    }

    fn seen_as(&self, schema: &'a Schema) -> Self {
        Self { schema, help: schema["description"].as_str().unwrap_or(self.help), ..self.clone() }
    }

    fn key(&self, key: &str) -> Self {
        let variant = self.seen_as(schema::variant(self.schema, key));
        let schema = schema::property(variant.schema, key);
        let is_anchor = self.path.last().is_some_and(|step| step == "at");
        let suffix = match key {
            _ if WRAPPERS.contains(&key) => String::new(),
            _ if is_anchor => format!("/level_{key}"),
            _ => format!("/{key}"),
        };
        let inner = variant.down(key, &suffix, schema);
        // What this curve or map means says more than what any curve or span is.
        if key == "at" || variant.schema["properties"].get(key).is_none() {
            Self { help: self.help, ..inner }
        } else {
            inner
        }
    }
}

struct Outline {
    file: String,
    fields: Vec<Field>,
}

impl Outline {
    fn visit(&mut self, place: &Place<'_>, node: &Node<'_>) {
        match node {
            Node::Object(object) => self.visit_object(place, object),
            Node::Array(array) => self.visit_array(place, array),
            Node::NumberLit(number) => {
                if let Ok(number) = number.value.parse() {
                    self.add(place, schema::number(place.schema, number));
                }
            }
            Node::BooleanLit(flag) => self.add(place, Setting::Flag(flag.value)),
            Node::StringLit(name) => self.add(place, Setting::Name(name.value.to_string())),
            Node::NullKeyword(_) => {}
        }
    }

    fn visit_object(&mut self, place: &Place<'_>, object: &Object<'_>) {
        for property in &object.properties {
            self.visit(&place.key(property.name.as_str()), &property.value);
        }
        let known = place.schema["properties"].as_object().into_iter().flatten();
        for (key, schema) in known.filter(|(key, _)| object.get(key).is_none()) {
            if let Some(default) = schema::default(schema) {
                self.add(&place.key(key), default);
            }
        }
    }

    fn visit_array(&mut self, place: &Place<'_>, array: &Array<'_>) {
        let numbers = array.elements.iter().all(|element| element.as_number_lit().is_some());
        let singular = place.name.strip_suffix('s').unwrap_or(&place.name);
        for (index, element) in array.elements.iter().enumerate() {
            let name = match array.elements.len() {
                2 if schema::is_span(place.schema) => {
                    format!("{}_{}", place.name, ["low", "high"][index])
                }
                2 if numbers => format!("{}_{}", place.name, ["x", "y"][index]),
                _ if numbers => format!("{}_{}", place.name, index + 1),
                _ => format!("{singular}_{}", index + 1),
            };
            let inner = place.down(index, "", schema::item(place.schema, index));
            self.visit(&Place { name, ..inner }, element);
        }
    }

    fn add(&mut self, place: &Place<'_>, value: Setting) {
        self.fields.push(Field {
            name: place.name.clone(),
            value,
            help: place.help.to_owned(),
            least: schema::least(place.schema),
            most: place.schema["maximum"].as_f64(),
            file: self.file.clone(),
            path: place.path.clone(),
            default: schema::default(place.schema),
        });
    }
}
