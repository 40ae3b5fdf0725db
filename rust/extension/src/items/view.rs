//! One item, described.

use std::sync::Arc;

use godot::prelude::*;
use suns_base::Level;
use suns_combat::content::{Bonuses, Powers};
use suns_game::Content;
use suns_loot::content::{Function, ItemKind, Resource};
use suns_loot::items::{Addon, Item, Legend, Rarity};

use super::StatLine;
use super::comparison::{gun_parts, losses};
use super::line::Unit;
use crate::convert::array;
use crate::text::numbers::compact;
use crate::text::{self, Entry};

/// A snapshot of an item. Its numbers are the item's own, before the ship's bonuses.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct ItemView {
    /// The id of its kind, such as `plasma`.
    #[var(no_set)]
    kind: StringName,
    /// `weapon`, `shield`, `hull`, `generator` or `extension`.
    #[var(no_set)]
    category: StringName,
    /// One of this class's rarity constants.
    #[var(no_set)]
    rarity: i64,
    #[var(no_set)]
    level: i64,
    #[var(no_set)]
    serial: i64,
    /// Its main stat: for a weapon, one hit.
    #[var(no_set)]
    main: f32,
    #[var(no_set)]
    locked: bool,
    #[var(no_set)]
    unseen: bool,
    /// It is used with a key.
    #[var(no_set)]
    active: bool,
    pub item: Item,
    pub(super) content: Arc<Content>,
    /// The level whose costs an ability pays.
    system_level: Level,
}

#[godot_api]
impl ItemView {
    #[constant]
    const COMMON: i64 = Rarity::Common as i64;
    #[constant]
    const RARE: i64 = Rarity::Rare as i64;
    #[constant]
    const EPIC: i64 = Rarity::Epic as i64;
    #[constant]
    const LEGENDARY: i64 = Rarity::Legendary as i64;

    /// A Legendary item's own name; for any other item, the same as `title`.
    #[func]
    fn own_name(&self) -> GString {
        text::item_name(self.item.kind, Legend::of(&self.content, &self.item))
    }

    /// The name of its kind.
    #[func]
    fn title(&self) -> GString {
        text::name("item", &self.kind)
    }

    #[func]
    fn category_title(&self) -> GString {
        text::name("category", &self.category)
    }

    #[func]
    fn rarity_title(&self) -> GString {
        text::name("rarity", self.item.rarity())
    }

    /// Its rarity and category together, such as `Rare weapon`, in words that agree.
    #[func]
    fn grade_title(&self) -> GString {
        text::name("grade", format_args!("{}.{}", self.category, self.item.rarity()))
    }

    /// Its most telling number, in a few words.
    #[func]
    fn headline(&self) -> GString {
        if let ItemKind::Module(key) = self.item.kind
            && let Function::Passive(passive) = &self.content.modules[key].function
        {
            return (&text::bonus_text(&self.content, passive.stat, self.main)).into();
        }
        let line = self.own_lines().into_iter().find(|line| line.id != "hit");
        (&line.map(|line| line.in_words()).unwrap_or_default()).into()
    }

    /// What it does, in a sentence or two.
    #[func]
    fn description(&self) -> GString {
        let values = match self.item.kind {
            ItemKind::Weapon(key) => {
                return (&text::words().weapon_text(&self.content, key)).into();
            }
            ItemKind::Module(key) => match &self.content.modules[key].function {
                Function::Capacity(_) => {
                    vec![("armour", compact(self.content.ship.armour_per_hull))]
                }
                Function::Passive(passive) => {
                    vec![("effect", text::bonus_text(&self.content, passive.stat, self.main))]
                }
                Function::Active(ability) => {
                    vec![(
                        "effect",
                        text::words().effect_text(&self.content, ability.effect, self.item.roll),
                    )]
                }
            },
        };
        // A pack's item may bring no sentence of its own.
        let key = format!("item.{}.text", self.kind);
        (&Some(text::fill(&key, &values)).filter(|own| *own != key).unwrap_or_default()).into()
    }

    /// Its main stat, and then the numbers that follow from it. With `fitted`, each line shows
    /// its difference from that item.
    #[func]
    fn lines(&self, fitted: Option<Gd<ItemView>>) -> Array<Gd<StatLine>> {
        let fitted = fitted.as_ref().map(Gd::bind);
        let lines = |view: &Self, other: Option<&Self>| {
            let parts = gun_parts(view, other.unwrap_or(view));
            view.own_lines().into_iter().chain(parts).collect::<Vec<_>>()
        };
        let others = fitted.as_deref().map(|other| lines(other, Some(self))).unwrap_or_default();
        array(lines(self, fitted.as_deref()).into_iter().map(|line| line.against(&others)))
    }

    /// A line for each addon, whose id is the stat's.
    #[func]
    fn addons(&self) -> Array<Gd<StatLine>> {
        array(self.addon_lines())
    }

    /// The addon that a reroll has offered, while it waits to be taken or declined; else null.
    #[func]
    fn offered_addon(&self) -> Option<Gd<StatLine>> {
        Some(Gd::from_object(self.addon_line(self.item.addon_offer?.addon)))
    }

    /// The index of the addon that `offered_addon` would replace; negative if none waits.
    #[func]
    fn offered_for(&self) -> i64 {
        self.item.addon_offer.map_or(-1, |offer| offer.replaces as i64)
    }

    /// What the ship would give up with `fitted` that no line of this item's card shows.
    #[func]
    fn losses(&self, fitted: Gd<ItemView>) -> PackedStringArray {
        losses(self, &fitted.bind()).iter().map(GString::from).collect()
    }

    /// A Legendary item's perk, or null.
    #[func]
    fn perk(&self) -> Option<Gd<Entry>> {
        Some(Gd::from_object(Entry::of_perk(&self.content, self.item.perk?)))
    }
}

impl ItemView {
    pub fn new(content: &Arc<Content>, item: &Item, system_level: Level) -> Self {
        Self {
            kind: item.kind.id().into(),
            category: <&str>::from(item.kind.category(content)).into(),
            rarity: item.rarity() as i64,
            level: item.level.into(),
            serial: item.serial as i64,
            main: item.main(content),
            locked: item.locked,
            unseen: item.unseen,
            active: item.ability(content, system_level, &Bonuses::default()).is_some(),
            item: item.clone(),
            content: Arc::clone(content),
            system_level,
        }
    }

    pub(super) fn addon_lines(&self) -> Vec<StatLine> {
        self.item.addons.iter().map(|addon| self.addon_line(*addon)).collect()
    }

    fn addon_line(&self, addon: Addon) -> StatLine {
        let range = addon.range(&self.content, self.item.level);
        let value = range.at(addon.roll);
        let text = (&text::bonus_text(&self.content, addon.stat, value)).into();
        StatLine { id: addon.stat.id().into(), value, text, roll: -1.0, ..StatLine::default() }
            .rolled(addon.roll, range)
    }

    pub(super) fn own_lines(&self) -> Vec<StatLine> {
        let (content, item, bare) = (&*self.content, &self.item, Bonuses::default());
        let main = |key, unit| {
            StatLine::new(key, self.main, unit)
                .rolled(item.roll, item.kind.main_range(content, item.level))
        };
        if let Some(gun) = item.gun(content, None, &Powers::default()) {
            return vec![
                main("sheet.hit", Unit::Plain),
                StatLine::new("sheet.damage_a_second", gun.damage_a_second(), Unit::PerSecond),
                StatLine::new("sheet.energy_a_second", gun.energy_a_second(), Unit::PerSecond)
                    .cost(),
                StatLine::new("sheet.rate", gun.rate, Unit::PerSecond),
                StatLine::new("sheet.range", gun.range, Unit::Plain),
            ];
        }
        if let Some(ability) = item.ability(content, self.system_level, &bare) {
            let energy = StatLine::new("sheet.energy_cost", ability.energy, Unit::Plain).cost();
            return vec![main("sheet.cooldown", Unit::Seconds).cost(), energy];
        }
        let ItemKind::Module(key) = item.kind else {
            return Vec::new();
        };
        match &content.modules[key].function {
            Function::Capacity(resource) => vec![main(resource_key(*resource), Unit::Plain)],
            Function::Passive(passive) => {
                let id = passive.stat.id().into();
                let unit = if passive.stat.is_percent() { Unit::Percent } else { Unit::Count };
                let bonus = StatLine {
                    id,
                    less_is_better: passive.stat.is_burden(),
                    ..main("sheet.bonus", unit)
                };
                vec![
                    bonus,
                    StatLine::new(
                        resource_key(passive.also),
                        passive.capacity(content, item.level),
                        Unit::Plain,
                    ),
                ]
            }
            Function::Active(_) => Vec::new(),
        }
    }
}

fn resource_key(resource: Resource) -> &'static str {
    match resource {
        Resource::Hull => "sheet.hull",
        Resource::Shield => "sheet.shield",
        Resource::Energy => "sheet.energy",
    }
}
