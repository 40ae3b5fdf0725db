//! Walks a file along its shape, and gathers every fault of form: keys, types, limits, text, and
//! ids that name nothing.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};
use suns_base::names::any_of;
use suns_base::text::excerpt;
use suns_base::{Message, message};

use super::shape::{LABEL_RULE, List, MAX_ID_LENGTH, Record, Shape, TextRule, Union, names};
use crate::Reason;

/// Past this many reasons a file is not worth reading on.
const MAX_REASONS: usize = 1000;
const MAX_MAP_KEYS: usize = 256;

#[derive(Default)]
pub(crate) struct Inspection<'a> {
    story: &'a Value,
    /// Without a world, whatever names a part of one is taken on trust.
    world: Option<&'a Value>,
    /// By the key of their list.
    ids: BTreeMap<&'static str, BTreeSet<&'a str>>,
    pub reasons: Vec<Reason>,
    /// The paths of the misshapen values, which are read as blanks.
    pub blanks: Vec<String>,
    /// Every text that the player may read.
    pub texts: Vec<&'a str>,
}

impl<'a> Inspection<'a> {
    pub fn new(story: &'a Value, world: Option<&'a Value>) -> Self {
        Self { story, world, ..Self::default() }
    }

    pub fn walk(&mut self, json: &'a Value, shape: &Shape, path: &str) {
        if self.reasons.len() >= MAX_REASONS {
            return;
        }
        match (shape, json) {
            (Shape::Null, Value::Null) | (Shape::Bool, Value::Bool(_)) => {}
            (Shape::Number(..) | Shape::Whole(..), Value::Number(_)) if in_range(shape, json) => {}
            (Shape::Word(words), Value::String(word)) if words.contains(&word.as_str()) => {}
            (Shape::Id, Value::String(id)) if is_id(id) => {}
            (Shape::Text(rule), Value::String(text)) => self.text(text, *rule, path),
            (Shape::Entry(list), Value::String(id)) => self.entry(id, list, path),
            (Shape::List { of, least, most }, Value::Array(entries)) => {
                self.list(entries, of, (*least, *most), path);
            }
            (Shape::Map(of), Value::Object(map)) if map.len() <= MAX_MAP_KEYS => {
                map.iter().for_each(|(key, value)| self.walk(value, of, &join(path, key)));
            }
            (Shape::Record(record), Value::Object(map)) => self.record(map, &record(), None, path),
            (Shape::Union(union), Value::Object(map)) => self.union(json, map, &union(), path),
            (Shape::Either(shapes), _) => {
                match shapes.iter().find(|shape| same_type(shape, json)) {
                    Some(fitting) => self.walk(json, fitting, path),
                    None => self.refuse(path, expected(want(shape), json)),
                }
            }
            _ => self.refuse(path, expected(want(shape), json)),
        }
    }

    fn refuse(&mut self, path: &str, cause: Message) {
        self.blanks.push(path.to_owned());
        self.report(path, cause);
    }

    /// For a fault that leaves the value readable.
    fn report(&mut self, path: &str, cause: Message) {
        if self.reasons.len() < MAX_REASONS {
            self.reasons.push(Reason::new(path, cause));
        }
    }

    fn text(&mut self, text: &'a str, rule: TextRule, path: &str) {
        let (length, most) = (text.chars().count(), rule.most);
        if text.trim().is_empty() {
            self.refuse(path, message!("the text is empty"));
        } else if length > most {
            self.refuse(
                path,
                message!("expected {most} characters at most, found {length}", most, length),
            );
        }
        match rule.banned.iter().find(|banned| text.contains(**banned)) {
            Some(&("\n" | "\r")) => {
                self.refuse(path, message!("the text may not hold a line break"))
            }
            Some(banned) => self.refuse(path, message!("the text may not hold `{banned}`", banned)),
            None => self.texts.extend(rule.shown.then_some(text)),
        }
    }

    fn entry(&mut self, id: &'a str, list: &List, path: &str) {
        let Some(owner) = (if list.in_world { self.world } else { Some(self.story) }) else {
            return self.text(id, LABEL_RULE, path);
        };
        let known = self.ids.entry(list.key).or_insert_with(|| {
            let entries = owner[list.key].as_array().into_iter().flatten();
            entries.filter_map(|entry| entry.as_str().or(entry["id"].as_str())).collect()
        });
        if !known.contains(id) {
            self.refuse(
                path,
                message!("there is no {noun} `{id}`", noun = list.noun, id = excerpt(id)),
            );
        }
    }

    fn list(
        &mut self,
        entries: &'a [Value],
        of: &Shape,
        (least, most): (usize, usize),
        path: &str,
    ) {
        let found = entries.len();
        if found < least {
            self.report(
                path,
                message!("expected {least} or more entries, found {found}", least, found),
            );
        } else if found > most {
            self.report(
                path,
                message!("expected {most} entries at most, found {found}", most, found),
            );
        }
        let mut ids = BTreeSet::new();
        for (index, entry) in entries.iter().enumerate().take(most) {
            let path = format!("{path}[{index}]");
            self.walk(entry, of, &path);
            if let Some(id) = entry["id"].as_str().filter(|id| !ids.insert(*id)) {
                self.refuse(&join(&path, "id"), message!("`{id}` is used twice", id = excerpt(id)));
            }
        }
    }

    fn record(
        &mut self,
        map: &'a Map<String, Value>,
        record: &Record,
        tag: Option<&str>,
        path: &str,
    ) {
        for field in &record.fields {
            match map.get(field.key) {
                Some(value) => self.walk(value, &field.shape, &join(path, field.key)),
                None if field.required => {
                    self.refuse(&join(path, field.key), message!("this key is missing"))
                }
                None => {}
            }
        }
        let known = || tag.into_iter().chain(record.fields.iter().map(|field| field.key));
        for key in map.keys().filter(|key| known().all(|known| known != *key)).take(MAX_MAP_KEYS) {
            self.refuse(
                &join(path, key),
                message!("unknown key; expected {known}", known = any_of(known())),
            );
        }
    }

    fn union(&mut self, json: &Value, map: &'a Map<String, Value>, union: &Union, path: &str) {
        let wanted = || any_of(union.records.iter().map(|record| record.name));
        match (union.records.iter().find(|record| names(json, union.tag, record.name)), union.tag) {
            (Some(record), tag) => self.record(map, record, tag, path),
            (None, Some(tag)) => {
                self.refuse(&join(path, tag), expected(wanted(), &json[tag]));
            }
            (None, None) => {
                self.refuse(path, message!("expected the key {known}", known = wanted()))
            }
        }
    }
}

fn is_id(text: &str) -> bool {
    (1..=MAX_ID_LENGTH).contains(&text.len())
        && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-'))
}

fn in_range(shape: &Shape, json: &Value) -> bool {
    json.as_f64().is_some_and(|number| match *shape {
        Shape::Number(least, most) => (least..=most).contains(&number),
        Shape::Whole(least, most) => {
            number.fract() == 0.0 && (least as f64..=most as f64).contains(&number)
        }
        _ => false,
    })
}

fn same_type(shape: &Shape, json: &Value) -> bool {
    match shape {
        Shape::Null => json.is_null(),
        Shape::Bool => json.is_boolean(),
        Shape::Number(..) | Shape::Whole(..) => json.is_number(),
        Shape::Text(_) | Shape::Id | Shape::Entry(_) | Shape::Word(_) => json.is_string(),
        Shape::List { .. } => json.is_array(),
        Shape::Map(_) | Shape::Record(_) | Shape::Union(_) => json.is_object(),
        Shape::Either(shapes) => shapes.iter().any(|shape| same_type(shape, json)),
    }
}

fn expected(wanted: Message, found: &Value) -> Message {
    let found = match found {
        Value::Array(_) => message!("a list"),
        Value::Object(_) => message!("an object"),
        Value::String(text) => Message::verbatim(format!("\"{}\"", excerpt(text))),
        plain => Message::verbatim(plain),
    };
    message!("expected {wanted}, found {found}", wanted, found)
}

fn want(shape: &Shape) -> Message {
    match shape {
        Shape::Null => Message::verbatim("null"),
        Shape::Bool => message!("true or false"),
        Shape::Number(least, most) => message!("a number from {least} to {most}", least, most),
        Shape::Whole(least, most) if least == most => Message::verbatim(least),
        Shape::Whole(least, most) => message!("a whole number from {least} to {most}", least, most),
        Shape::Text(_) => message!("a text"),
        Shape::Id => message!(
            "an id of 1 to {most} lower-case letters, digits, `_` or `-`",
            most = MAX_ID_LENGTH
        ),
        Shape::Entry(list) => message!("the id of one of the {list}", list = list.key),
        Shape::Word(words) => any_of(words.iter().copied()),
        Shape::List { .. } => message!("a list"),
        Shape::Map(_) => message!("an object with {most} keys at most", most = MAX_MAP_KEYS),
        Shape::Record(_) | Shape::Union(_) => message!("an object"),
        Shape::Either(shapes) => Message::any_of(shapes.iter().map(want)),
    }
}

fn join(path: &str, key: &str) -> String {
    if path.is_empty() { excerpt(key) } else { format!("{path}.{}", excerpt(key)) }
}
