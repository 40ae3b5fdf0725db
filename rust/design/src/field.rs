//! One value of a content file, as the Inspector shows it.

use std::fmt;

/// A part of a content file that is shown under one heading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    /// The file's name, without `.json`.
    pub stem: &'static str,
    /// The id of an entry, if the file is a table.
    pub entry: Option<String>,
    /// The keys to show; all of them if it is empty.
    pub only: &'static [&'static str],
}

impl Section {
    pub fn file(&self) -> String {
        format!("{}.json", self.stem)
    }

    /// What the names of its fields begin with.
    pub fn prefix(&self) -> String {
        match &self.entry {
            Some(id) => format!("{}/{id}/", self.stem),
            None => format!("{}/", self.stem),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// For people, such as `enemies/warden/phase_2/attack_1/rest`. No two fields share one.
    pub name: String,
    pub value: Setting,
    pub form: Form,
    /// The names that it may be set to, if they are known.
    pub choices: Vec<Choice>,
    /// The file could do without it.
    pub is_removable: bool,
    /// Its description in the schema.
    pub help: String,
    /// Its range in the schema. The validator has the last word, as it also compares fields.
    pub least: Option<f64>,
    pub most: Option<f64>,
    pub(crate) file: String,
    /// The keys and indices that lead to it.
    pub(crate) path: Vec<String>,
    /// What it is if the file leaves it out.
    pub(crate) default: Option<Setting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A number, a flag or a name.
    Value,
    /// The kind of something, such as an effect. Another kind brings other fields.
    Variant,
    /// It stands for a whole object. Setting it to a choice adds that part.
    Parts,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub name: String,
    pub help: String,
    /// The simplest JSON that could stand under this name, unless it is a bare word.
    pub(crate) start: Option<String>,
    /// It names a list, and `start` is one element.
    pub(crate) is_list: bool,
}

impl Choice {
    pub(crate) fn word(name: &str, help: &str) -> Self {
        Self { name: name.into(), help: help.into(), start: None, is_list: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Number(f64),
    Whole(i64),
    Flag(bool),
    /// An id or a choice.
    Name(String),
}

/// As JSON.
impl fmt::Display for Setting {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // Ten digits are more than the rules keep, and drop a slider's 0.30000000000000004.
            Self::Number(number) => {
                (format!("{number:.9e}").parse().unwrap_or(*number) + 0.0).fmt(out)
            }
            Self::Whole(number) => number.fmt(out),
            Self::Flag(flag) => flag.fmt(out),
            Self::Name(name) => serde_json::Value::from(name.as_str()).fmt(out),
        }
    }
}
