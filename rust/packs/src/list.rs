//! `packs.json`: the order of a player's packs, and which are on.

use serde::{Deserialize, Serialize};
use suns_base::message;
use suns_storage::file::{Format, Stored};

pub const FILE: &str = "packs.json";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct List {
    format: String,
    version: u32,
    pub packs: Vec<Choice>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub id: String,
    pub on: bool,
}

impl Stored for List {
    const FORMAT: Format =
        Format { name: "thousand-suns-packs", noun: &message!("list of packs"), steps: &[] };
}

impl List {
    pub fn of(packs: Vec<Choice>) -> Self {
        Self { format: Self::FORMAT.name.to_owned(), version: Self::FORMAT.version(), packs }
    }
}
