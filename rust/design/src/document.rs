//! The text of a content file. An edit replaces a few characters and keeps all the others, so the
//! file's layout, line ends and encoding survive, and a diff shows one line.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use jsonc_parser::ast::{Object, Value};
use jsonc_parser::common::Ranged;
use suns_base::json;

use crate::Field;

pub(crate) struct Document {
    mark: Vec<u8>,
    encoding: &'static Encoding,
    text: String,
}

impl Document {
    /// `None` unless it is text.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let text = json::decode("", bytes).ok()?.into_owned();
        // Only for writing it back as it came.
        let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
        Some(Self { mark: bytes[..mark].to_vec(), encoding, text })
    }

    /// `None` unless the game's reader takes it as JSON.
    pub fn root(&self) -> Option<Value<'_>> {
        json::Document::new("", &self.text).ok().map(json::Document::into_root)
    }

    /// The text of a table's entry, or with no id that of the whole file.
    pub fn source(&self, entry: Option<&str>) -> Option<&str> {
        Some(&self.text[self.span_of(entry)?])
    }

    /// The JSON of everything that stands under `key`, at any depth, each on one line. With
    /// `as_list`, that of each element of such a list.
    pub fn values_of(&self, key: &str, as_list: bool) -> Vec<String> {
        let root = self.root();
        let (mut pending, mut found): (Vec<_>, Vec<&Value<'_>>) = (root.iter().collect(), vec![]);
        while let Some(node) = pending.pop() {
            match child(node, key) {
                Some(Value::Array(list)) if as_list => found.extend(&list.elements),
                value => found.extend(value.filter(|_| !as_list)),
            }
            pending.extend(node.as_array().into_iter().flat_map(|list| &list.elements));
            let properties = node.as_object().into_iter().flat_map(|object| &object.properties);
            pending.extend(properties.map(|property| &property.value));
        }
        let words = |value| self.text[span(value)].split_whitespace().collect::<Vec<_>>();
        found.into_iter().map(|value| words(value).join(" ")).collect()
    }

    pub fn with_source(&self, entry: Option<&str>, source: &str) -> Option<Vec<u8>> {
        Some(self.spliced(self.span_of(entry)?, source))
    }

    /// The file's bytes with `field` set to the JSON `written`.
    pub fn with(&self, field: &Field, written: &str) -> Option<Vec<u8>> {
        let (root, (key, way)) = (self.root()?, field.path.split_last()?);
        let parent = descend(&root, way)?;
        let is_default = field.default.as_ref().is_some_and(|usual| usual.to_string() == written);
        let appended = parent.as_object().and_then(|object| self.appended(object, key));
        match (child(parent, key), appended) {
            // So that undoing an addition leaves no trace.
            (Some(_), Some(span)) if is_default => Some(self.spliced(span, "")),
            (Some(old), _) => Some(self.spliced(span(old), written)),
            (None, _) => self.with_key(way, key, written),
        }
    }

    /// A new key goes after the object's last, on the same line.
    pub fn with_key(&self, object: &[String], key: &str, value: &str) -> Option<Vec<u8>> {
        let (root, property) = (self.root()?, format!("\"{key}\": {value}"));
        let object = descend(&root, object)?.as_object()?;
        Some(match object.properties.last() {
            Some(last) => self.spliced(last.end()..last.end(), &format!(", {property}")),
            None => self.spliced(span(object), &format!("{{ {property} }}")),
        })
    }

    /// With `value` at the end of the object's list `key`, which is made if need be.
    pub fn with_element(&self, object: &[String], key: &str, value: &str) -> Option<Vec<u8>> {
        let root = self.root()?;
        match child(descend(&root, object)?, key) {
            Some(list) => self.extended(list, value),
            None => self.with_key(object, key, &format!("[{value}]")),
        }
    }

    /// With a copy of the entry `id` at the end of the table, in which `keys` are the id `new`.
    pub fn with_copy(&self, id: &str, keys: &[&str], new: &str) -> Option<Vec<u8>> {
        let root = self.root()?;
        let (_, entry) = find_entry(&root, id)?;
        let mut copy = self.text[span(entry)].to_owned();
        let named = entry.as_object()?.properties.iter().rev();
        for property in named.filter(|property| keys.contains(&property.name.as_str())) {
            let old = property.value.start() - entry.start()..property.end() - entry.start();
            copy.replace_range(old, &serde_json::Value::from(new).to_string());
        }
        self.extended(&root, &copy)
    }

    pub fn without(&self, path: &[String]) -> Option<Vec<u8>> {
        let (root, (key, way)) = (self.root()?, path.split_last()?);
        let parent = descend(&root, way)?;
        let (siblings, empty): (Vec<_>, _) = match parent {
            Value::Object(object) => (object.properties.iter().map(span).collect(), "{}"),
            _ => (parent.as_array()?.elements.iter().map(span).collect(), "[]"),
        };
        let end = child(parent, key)?.end();
        let place = siblings.iter().position(|sibling| sibling.end == end)?;
        Some(match (siblings[..place].last(), siblings.get(place + 1)) {
            (Some(before), _) => self.spliced(before.end..end, ""),
            (None, Some(after)) => self.spliced(siblings[place].start..after.start, ""),
            (None, None) => self.spliced(span(parent), empty),
        })
    }

    /// A new element has a line of its own if the last one has.
    fn extended(&self, list: &Value<'_>, value: &str) -> Option<Vec<u8>> {
        let Some(last) = list.as_array()?.elements.last() else {
            return Some(self.spliced(span(list), &format!("[{value}]")));
        };
        let before = &self.text[..last.start()];
        let gap = &before[before.trim_end().len()..];
        let gap = if gap.is_empty() { " " } else { gap };
        Some(self.spliced(last.end()..last.end(), &format!(",{gap}{value}")))
    }

    fn span_of(&self, entry: Option<&str>) -> Option<Range<usize>> {
        let root = self.root()?;
        entry.map_or(Some(span(&root)), |id| find_entry(&root, id).map(|(_, entry)| span(entry)))
    }

    /// The span of `key` and its comma, if it stands where [`Self::with_key`] would put it.
    fn appended(&self, object: &Object<'_>, key: &str) -> Option<Range<usize>> {
        let [.., before, last] = object.properties.as_slice() else {
            return None;
        };
        let same_line = &self.text[before.end()..last.start()] == ", ";
        (same_line && last.name.as_str() == key).then(|| before.end()..last.end())
    }

    fn spliced(&self, span: Range<usize>, replacement: &str) -> Vec<u8> {
        let (mut text, mut bytes) = (self.text.clone(), self.mark.clone());
        text.replace_range(span, replacement);
        if self.encoding == UTF_16LE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        } else if self.encoding == UTF_16BE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            bytes.extend(text.bytes());
        }
        bytes
    }
}

/// The entry of a table that has this id, and its index.
pub(crate) fn find_entry<'a>(table: &'a Value<'a>, id: &str) -> Option<(usize, &'a Value<'a>)> {
    let id_of = |entry: &'a Value<'a>| Some(entry.as_object()?.get_string("id")?.value.as_ref());
    table.as_array()?.elements.iter().enumerate().find(|(_, entry)| id_of(entry) == Some(id))
}

fn span(node: &impl Ranged) -> Range<usize> {
    node.start()..node.end()
}

fn descend<'a>(root: &'a Value<'a>, path: &[String]) -> Option<&'a Value<'a>> {
    path.iter().try_fold(root, |node, step| child(node, step))
}

fn child<'a>(node: &'a Value<'a>, step: &str) -> Option<&'a Value<'a>> {
    match node {
        Value::Object(object) => object.get(step).map(|property| &property.value),
        Value::Array(array) => array.elements.get(step.parse::<usize>().ok()?),
        _ => None,
    }
}
