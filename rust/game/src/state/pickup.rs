//! Loot in space.

use glam::Vec2;
use suns_base::saved;
use suns_loot::items::Item;

#[saved]
pub enum Loot {
    Credits(u64),
    Exp(u64),
    /// A share of the hull.
    Repair(f32),
    Item(Item),
}

impl Loot {
    pub fn item(&self) -> Option<&Item> {
        if let Self::Item(item) = self { Some(item) } else { None }
    }
}

#[saved]
pub struct Pickup {
    pub serial: u64,
    pub loot: Loot,
    pub position: Vec2,
    pub velocity: Vec2,
    pub age: f32,
    /// The ship has hold of it, and keeps it at any distance.
    pub held: bool,
    /// Whether the junk filter would scrap it, once a full cargo has made that matter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub filtered: Option<bool>,
}

impl Pickup {
    pub fn new(serial: u64, loot: Loot, position: Vec2, velocity: Vec2) -> Self {
        Self { serial, loot, position, velocity, age: 0.0, held: false, filtered: None }
    }
}
