//! `order.json`: the order in which the saves were written. No clock can be trusted to tell it.

use suns_base::{message, saved};

use super::SaveSlot;
use crate::file::{Format, Stored};

pub(super) const ORDER_FILE: &str = "order.json";

#[saved]
pub(super) struct Order {
    format: String,
    version: u32,
    /// The newest first.
    saves: Vec<String>,
}

impl Stored for Order {
    const FORMAT: Format =
        Format { name: "thousand-suns-order", noun: &message!("list of saves"), steps: &[] };
}

impl Order {
    pub fn of(slots: impl IntoIterator<Item = SaveSlot>) -> Self {
        let saves = slots.into_iter().map(|slot| slot.to_string()).collect();
        Self { format: Self::FORMAT.name.to_owned(), version: Self::FORMAT.version(), saves }
    }

    pub fn slots(&self) -> Vec<SaveSlot> {
        self.saves.iter().filter_map(|stem| SaveSlot::parse(stem)).collect()
    }
}
