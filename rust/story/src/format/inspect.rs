//! Walks a file along its shape, and gathers every fault of form: keys, types, limits, text, and
//! ids that name nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use serde_json::{Map, Value};

use super::shape::{LABEL_RULE, List, MAX_ID_LENGTH, Record, Shape, TextRule, Union, names};
use crate::Reason;

/// Past this many reasons a file is not worth reading on.
const MAX_REASONS: usize = 1000;
const MAX_MAP_KEYS: usize = 256;

pub(crate) struct Inspection<'a> {
    story: &'a Value,
    /// Without a world, whatever names a part of one is taken on trust.
    world: Option<&'a Value>,
    ids: BTreeMap<List, BTreeSet<&'a str>>,
    pub reasons: Vec<Reason>,
    /// Every text that the player may read.
    pub texts: Vec<&'a str>,
}

impl<'a> Inspection<'a> {
    pub fn new(story: &'a Value, world: Option<&'a Value>) -> Self {
        Self { story, world, ids: BTreeMap::new(), reasons: Vec::new(), texts: Vec::new() }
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
            (Shape::Entry(list), Value::String(id)) => self.entry(id, *list, path),
            (Shape::List { of, least, most }, Value::Array(entries)) => {
                self.list(entries, of, (*least, *most), path);
            }
            (Shape::Map(of), Value::Object(map)) if map.len() <= MAX_MAP_KEYS => {
                map.iter().for_each(|(key, value)| self.walk(value, of, &join(path, key)));
            }
            (Shape::Record(record), Value::Object(map)) => self.record(map, &record(), None, path),
            (Shape::Union(union), Value::Object(map)) => self.union(json, map, &union(), path),
            (Shape::Either(shapes), _) if shapes.iter().any(|shape| same_type(shape, json)) => {
                let fitting = shapes.iter().find(|shape| same_type(shape, json));
                fitting.into_iter().for_each(|shape| self.walk(json, shape, path));
            }
            _ => self.refuse(path, format_args!("expected {}, found {}", want(shape), brief(json))),
        }
    }

    fn refuse(&mut self, path: &str, cause: impl Display) {
        if self.reasons.len() < MAX_REASONS {
            self.reasons.push(Reason::new(path, cause));
        }
    }

    fn text(&mut self, text: &'a str, rule: TextRule, path: &str) {
        let (length, most) = (text.chars().count(), rule.most);
        if text.trim().is_empty() {
            self.refuse(path, "the text is empty");
        } else if length > most {
            self.refuse(path, format_args!("expected {most} characters at most, found {length}"));
        }
        match rule.banned.iter().find(|banned| text.contains(**banned)) {
            Some(&("\n" | "\r")) => self.refuse(path, "the text may not hold a line break"),
            Some(banned) => self.refuse(path, format_args!("the text may not hold `{banned}`")),
            None => self.texts.extend(rule.shown.then_some(text)),
        }
    }

    fn entry(&mut self, id: &'a str, list: List, path: &str) {
        let Some(owner) = (if list.in_world { self.world } else { Some(self.story) }) else {
            return self.text(id, LABEL_RULE, path);
        };
        let known = self.ids.entry(list).or_insert_with(|| {
            let entries = owner[list.key].as_array().into_iter().flatten();
            entries.filter_map(|entry| entry.as_str().or(entry["id"].as_str())).collect()
        });
        if !known.contains(id) {
            self.refuse(path, format_args!("there is no {} `{}`", list.noun, cut(id)));
        }
    }

    fn list(
        &mut self,
        entries: &'a [Value],
        of: &Shape,
        (least, most): (usize, usize),
        path: &str,
    ) {
        let count = entries.len();
        if count < least {
            self.refuse(path, format_args!("expected {least} or more entries, found {count}"));
        } else if count > most {
            self.refuse(path, format_args!("expected {most} entries at most, found {count}"));
        }
        let mut ids = BTreeSet::new();
        for (index, entry) in entries.iter().enumerate().take(most) {
            let path = format!("{path}[{index}]");
            self.walk(entry, of, &path);
            if let Some(id) = entry["id"].as_str().filter(|id| !ids.insert(*id)) {
                self.refuse(&join(&path, "id"), format_args!("`{}` is used twice", cut(id)));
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
                    self.refuse(&join(path, field.key), "this key is missing")
                }
                None => {}
            }
        }
        let known = || tag.into_iter().chain(record.fields.iter().map(|field| field.key));
        for key in map.keys().filter(|key| known().all(|known| known != *key)).take(MAX_MAP_KEYS) {
            self.refuse(
                &join(path, key),
                format_args!("unknown key; expected {}", any_of(known())),
            );
        }
    }

    fn union(&mut self, json: &Value, map: &'a Map<String, Value>, union: &Union, path: &str) {
        let wanted = || any_of(union.records.iter().map(|record| record.name));
        match (union.records.iter().find(|record| names(json, union.tag, record.name)), union.tag) {
            (Some(record), tag) => self.record(map, record, tag, path),
            (None, Some(tag)) => {
                let cause = format!("expected {}, found {}", wanted(), brief(&json[tag]));
                self.refuse(&join(path, tag), cause);
            }
            (None, None) => self.refuse(path, format_args!("expected the key {}", wanted())),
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

fn want(shape: &Shape) -> String {
    match shape {
        Shape::Null => "null".into(),
        Shape::Bool => "true or false".into(),
        Shape::Number(least, most) => format!("a number from {least} to {most}"),
        Shape::Whole(least, most) if least == most => least.to_string(),
        Shape::Whole(least, most) => format!("a whole number from {least} to {most}"),
        Shape::Text(_) => "a text".into(),
        Shape::Id => {
            format!("an id of 1 to {MAX_ID_LENGTH} lower-case letters, digits, `_` or `-`")
        }
        Shape::Entry(list) => format!("the id of one of the {}", list.key),
        Shape::Word(words) => any_of(words.iter().copied()),
        Shape::List { .. } => "a list".into(),
        Shape::Map(_) => format!("an object with {MAX_MAP_KEYS} keys at most"),
        Shape::Record(_) | Shape::Union(_) => "an object".into(),
        Shape::Either(shapes) => shapes.iter().map(want).collect::<Vec<_>>().join(", or "),
    }
}

fn any_of<'w>(words: impl Iterator<Item = &'w str>) -> String {
    let mut words: Vec<String> = words.map(|word| format!("`{word}`")).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} or {last}", words.join(", ")) }
}

fn brief(json: &Value) -> String {
    match json {
        Value::Array(_) => "a list".into(),
        Value::Object(_) => "an object".into(),
        Value::String(text) => format!("\"{}\"", cut(text)),
        plain => plain.to_string(),
    }
}

/// Enough of a stranger's text to find it by, on one line.
fn cut(text: &str) -> String {
    const SHOWN: usize = 48;
    let start =
        text.chars().take(SHOWN).map(|letter| if letter.is_control() { ' ' } else { letter });
    start.chain(text.chars().nth(SHOWN).map(|_| '…')).collect()
}

fn join(path: &str, key: &str) -> String {
    if path.is_empty() { cut(key) } else { format!("{path}.{}", cut(key)) }
}
