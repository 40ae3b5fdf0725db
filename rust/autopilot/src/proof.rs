//! Tries each talent and perk in builds that suit it, to show what it gains, and that none is dead.

use std::sync::Arc;

use suns_base::content::{Id, Key};
use suns_base::{Level, TICKS_PER_SECOND};
use suns_combat::content::{Giver, Grant, Powers};
use suns_combat::event::FightEvent;
use suns_game::content::{ShipDef, Talent, Tier};
use suns_game::draft::{Pilot, Theme, Themes};
use suns_game::{Content, Game, Start};
use suns_loot::appraisal::Outlook;
use suns_loot::content::{ItemKind, Perk};
use suns_loot::drill;
use suns_loot::items::{Inventory, Item, Slot};
use suns_loot::outfit::Outfit;

use crate::{Autopilot, Skill};

const LEVEL: Level = 30;
/// What a drill cannot show, such as pay, has this long to show in a real system.
const PLAYED_TICKS: u32 = 90 * TICKS_PER_SECOND;
/// The most talents that are added to give one what it needs.
const MOST_ENABLERS: usize = 4;

/// A talent or a perk.
#[derive(Clone, Copy, Debug)]
pub enum Power {
    Talent(Key<Talent>),
    Perk(Key<Perk>),
}

/// Why a power counts as dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    ChangesNothing,
    /// It has a reaction or a condition, but the player is never shown that it acts.
    Unannounced,
}

/// The id of each talent and perk that has a flaw.
pub fn dead_powers(content: &Arc<Content>) -> Vec<(Id, Flaw)> {
    Power::all(content)
        .filter_map(|power| Some((power.id(content), power.flaw(content)?)))
        .collect()
}

impl Power {
    pub fn all(content: &Content) -> impl Iterator<Item = Self> {
        content.talents.keys().map(Self::Talent).chain(content.perks.keys().map(Self::Perk))
    }

    pub fn id(self, content: &Content) -> Id {
        match self {
            Self::Talent(key) => content.talents[key].id,
            Self::Perk(key) => content.perks[key].id,
        }
    }

    pub fn grant(self, content: &Content) -> &Grant {
        match self {
            Self::Talent(key) => &content.talents[key].grants,
            Self::Perk(key) => &content.perks[key].grants,
        }
    }

    /// What one rank of it does for each ship with its own weapons, once that has what it needs.
    pub fn gains(self, content: &Content) -> Vec<(Key<ShipDef>, Outlook)> {
        let gain = |ship| {
            let [without, with] = self.builds(content, ship);
            (ship, Outlook::between(&without.outfit(content), &with.outfit(content)))
        };
        content.ships.keys().map(gain).collect()
    }

    pub fn flaw(self, content: &Arc<Content>) -> Option<Flaw> {
        let givers = self.givers(content);
        let (mut changes, mut announced) = (false, givers.is_empty());
        for ship in content.ships.keys() {
            let [without, with] = self.builds(content, ship);
            let mut events: Vec<FightEvent> = Vec::new();
            let before =
                drill::run(content, &without.outfit(content).loadout(), &mut drill::Unwatched);
            let after = drill::run(content, &with.outfit(content).loadout(), &mut events);
            let is_own = |event: &_| matches!(event, FightEvent::Acted { giver, .. } if givers.contains(giver));
            announced |= events.iter().any(is_own);
            changes |=
                before != after || givers.is_empty() && without.play(content) != with.play(content);
            if changes && announced {
                return None;
            }
        }
        Some(if changes { Flaw::Unannounced } else { Flaw::ChangesNothing })
    }

    /// The names under which its reactions and conditions are announced. A shorthand has its stat's.
    fn givers(self, content: &Content) -> Vec<Id> {
        let mut powers = Powers::default();
        powers.add(Giver::named(self.id(content)), self.grant(content), 1);
        let powers = powers.spelt_out(&content.hits);
        let conditional = powers.limited.iter().filter(|bonus| !bonus.condition.is_always());
        let reacting = powers.reactions.iter().map(|(giver, _)| giver.id);
        conditional.map(|bonus| bonus.giver.id).chain(reacting).collect()
    }

    /// A build of `ship` that has what it needs, without it and with it.
    fn builds(self, content: &Content, ship: Key<ShipDef>) -> [Build; 2] {
        let mut without = Build::typical(content, ship);
        let families = match self {
            Self::Talent(key) => &content.talents[key].families[..],
            Self::Perk(key) => {
                if let Some(weapon) = content.perks[key].weapon {
                    without.arm(ItemKind::Weapon(weapon));
                }
                &[]
            }
        };
        let is_kin =
            |talent: &Talent| talent.families.iter().any(|family| families.contains(family));
        let mut others: Vec<_> =
            content.talents.iter().filter(|(_, one)| one.id != self.id(content)).collect();
        others.sort_by_key(|(_, talent)| (!is_kin(talent), talent.tier));
        let openers =
            others.iter().filter(|(_, talent)| is_kin(talent) && talent.tier == Tier::Opener);
        without.pilot.talents.extend(openers.map(|(key, _)| *key));

        let mut needs = Themes::of(content, self.grant(content)).needs;
        for _ in 0..MOST_ENABLERS {
            let has = without.themes(content).gives;
            let Some(&lack) = needs.difference(&has).next() else { break };
            let themes =
                others.iter().map(|(key, talent)| (*key, Themes::of(content, &talent.grants)));
            if let Some((key, themes)) =
                themes.into_iter().find(|(_, themes)| themes.gives.contains(&lack))
            {
                without.pilot.talents.push(key);
                needs.extend(themes.needs);
            } else if let Some(weapon) = weapon_with(content, lack) {
                without.arm(weapon);
            }
        }

        let mut with = without.clone();
        match self {
            Self::Talent(key) => with.pilot.talents.push(key),
            Self::Perk(key) => with
                .inventory
                .get_mut(Slot::Weapon(0))
                .into_iter()
                .for_each(|item| item.perk = Some(key)),
        }
        [without, with]
    }
}

fn weapon_with(content: &Content, theme: Theme) -> Option<ItemKind> {
    ItemKind::all(content).find(|kind| {
        let mut themes = Themes::default();
        if let ItemKind::Weapon(weapon) = kind {
            themes.add_gun(content, *weapon);
        }
        themes.gives.contains(&theme)
    })
}

#[derive(Clone)]
struct Build {
    pilot: Pilot,
    inventory: Inventory,
}

impl Build {
    /// With plain items of the typical kit, and no talent.
    fn typical(content: &Content, ship: Key<ShipDef>) -> Self {
        let mut inventory = Inventory::default();
        for (serial, kind) in (1..).zip(content.ships[ship].armed(&content.ship.typical_kit)) {
            let item = Item { serial, ..Item::plain(kind, LEVEL) };
            let slot = Slot::fitted().find(|slot| inventory.has_room(content, &item, *slot));
            slot.map(|slot| inventory.replace(slot, Some(item)));
        }
        Self { pilot: Pilot { ship, ..Pilot::arriving_at(content, LEVEL) }, inventory }
    }

    fn arm(&mut self, weapon: ItemKind) {
        self.inventory.get_mut(Slot::Weapon(0)).into_iter().for_each(|item| item.kind = weapon);
    }

    fn outfit<'a>(&'a self, content: &'a Content) -> Outfit<'a> {
        self.pilot.outfit(content, &self.inventory, LEVEL, &[])
    }

    fn themes(&self, content: &Content) -> Themes {
        suns_game::draft::Build::new(content, &self.pilot, &self.inventory).themes().clone()
    }

    /// What the bot has and where it is after a while in a real system, with no visit to a menu.
    fn play(&self, content: &Arc<Content>) -> Option<impl PartialEq> {
        let mut state = Game::new(content.clone(), Start::new(1).at_level(LEVEL)).state().clone();
        (state.pilot, state.inventory) = (self.pilot.clone(), self.inventory.clone());
        let mut game = Game::from_state(content.clone(), state, "proof").ok()?;
        let mut bot = Autopilot::new(Skill::Typical, 1);
        bot.quartermaster.is_away = true;
        for _ in 0..PLAYED_TICKS {
            bot.drive(&mut game);
            game.step();
            game.take_events().for_each(drop);
        }
        let (state, ship) = (game.state(), game.player());
        let loot: Vec<_> = state
            .inventory
            .items()
            .filter(|(slot, _)| !slot.is_fitted())
            .map(|(_, item)| item.clone())
            .collect();
        Some((state.progress.credits, state.pilot.exp, loot, ship.body.position, ship.vitals))
    }
}
