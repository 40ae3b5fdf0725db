//! Walks a file beside its schema and lists its values in the file's order, each under a name that
//! reads well in the Inspector: `phases[0].attacks[1].rest` is `phase_1/attack_2/rest`.

use jsonc_parser::ast::{Array, Object, Value as Node};
use serde_json::Value as Schema;
use suns_base::content::KnownIds;

use crate::document::find_entry;
use crate::{Choice, Field, Form, Section, Setting, schema};

/// Keys that hold a single thing with a name of its own, and would only add a fold to open.
const WRAPPERS: [&str; 3] = ["action", "at", "delivery"];

const TOP_HELP: &str = "Adds a key that it does not have yet, or one more element to a list.";

pub(crate) fn fields(section: &Section, root: &Node<'_>, ids: &KnownIds) -> Vec<Field> {
    let (schema, prefix) = (schema::of(section.stem), section.prefix());
    let mut outline = Outline { file: section.file(), ids, fields: Vec::new() };
    let name = prefix.trim_end_matches('/').to_owned();
    let top = Place { name, path: Vec::new(), schema: &schema, help: TOP_HELP, is_optional: false };
    match &section.entry {
        None => outline.visit(&top, root),
        Some(id) => {
            if let Some((index, entry)) = find_entry(root, id) {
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

#[derive(Clone)]
struct Place<'a> {
    name: String,
    path: Vec<String>,
    schema: &'a Schema,
    /// The nearest description on the way here.
    help: &'a str,
    is_optional: bool,
}

impl<'a> Place<'a> {
    fn down(&self, step: impl ToString, suffix: &str, schema: &'a Schema) -> Self {
        let path = [self.path.as_slice(), &[step.to_string()]].concat();
        Self { name: format!("{}{suffix}", self.name), path, ..self.seen_as(schema) }
    }

    fn seen_as(&self, schema: &'a Schema) -> Self {
        let help = schema["description"].as_str().unwrap_or(self.help);
        Self { schema, help, ..self.clone() }
    }

    fn key(&self, key: &str) -> Self {
        let variant = self.seen_as(schema::variant(schema::present(self.schema), key));
        let schema = schema::property(variant.schema, key);
        let is_anchor = self.path.last().is_some_and(|step| step == "at");
        let suffix = match key {
            // A part's `at` is a point, and not a curve's anchors.
            _ if WRAPPERS.contains(&key) && schema["type"] != "array" => String::new(),
            _ if is_anchor => format!("/level_{key}"),
            _ => format!("/{key}"),
        };
        let is_optional = schema::is_optional(variant.schema, key);
        let inner = Self { is_optional, ..variant.down(key, &suffix, schema) };
        // What this curve or map means says more than what any curve or span is.
        if key == "at" || variant.schema["properties"].get(key).is_none() {
            Self { help: self.help, ..inner }
        } else {
            inner
        }
    }
}

struct Outline<'a> {
    file: String,
    ids: &'a KnownIds,
    fields: Vec<Field>,
}

impl Outline<'_> {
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
        let is_variant = schema::present(place.schema).get("oneOf").is_some();
        let mut parts = schema::parts(place.schema, self.ids);
        for property in &object.properties {
            let key = property.name.as_str();
            if is_variant {
                self.add(place, Setting::Name(key.into()));
            }
            let inner = place.key(key);
            // A stat is described by its name's variant, and not by the map that holds it.
            let described = parts.iter().find(|part| part.name == key && !part.help.is_empty());
            let help = described.filter(|_| key != "at").map_or(inner.help, |part| &part.help);
            self.visit(&Place { help, ..inner }, &property.value);
        }
        parts.retain(|part| {
            let inner = Place { is_optional: false, ..place.key(&part.name) };
            let default = schema::default(inner.schema);
            match (object.get(&part.name), default) {
                (Some(_), _) => part.is_list,
                (None, None) => true,
                (None, Some(default)) => {
                    self.add(&inner, default);
                    false
                }
            }
        });
        if !is_variant && (place.is_optional || !parts.is_empty()) {
            let name = format!("{}/add", place.name);
            self.push(
                &Place { name, ..place.clone() },
                Setting::Name(String::new()),
                Form::Parts,
                parts,
            );
        }
    }

    fn visit_array(&mut self, place: &Place<'_>, array: &Array<'_>) {
        let numbers = array.elements.iter().all(|element| element.as_number_lit().is_some());
        let singular = match place.name.strip_suffix("ies") {
            Some(stem) => format!("{stem}y"),
            None => place.name.strip_suffix('s').unwrap_or(&place.name).into(),
        };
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
            let is_optional = schema::is_list(place.schema);
            self.visit(&Place { name, is_optional, ..inner }, element);
        }
    }

    fn add(&mut self, place: &Place<'_>, value: Setting) {
        let choices = schema::choices(schema::present(place.schema), self.ids);
        if choices.iter().all(|choice| choice.start.is_none()) {
            return self.push(place, value, Form::Value, choices);
        }
        let wrapper = place.path.last().filter(|key| WRAPPERS.contains(&key.as_str()));
        let name = wrapper.map_or(place.name.clone(), |key| format!("{}/{key}", place.name));
        self.push(&Place { name, ..place.clone() }, value, Form::Variant, choices);
    }

    fn push(&mut self, place: &Place<'_>, value: Setting, form: Form, choices: Vec<Choice>) {
        self.fields.push(Field {
            name: place.name.clone(),
            value,
            form,
            choices,
            is_removable: place.is_optional,
            help: place.help.to_owned(),
            least: schema::least(place.schema),
            most: place.schema["maximum"].as_f64(),
            file: self.file.clone(),
            path: place.path.clone(),
            default: schema::default(place.schema),
        });
    }
}
