//! What the player has, or is owed, that needs missing content.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;
use suns_base::Level;
use suns_base::walk::each;
use suns_loot::content::ItemKind;
use suns_loot::items::{Item, Slot};

use crate::content::Content;
use crate::state::{Belonging, Loot, Missing, Pickup, State, Waiting};

pub(super) fn take_away(content: &Content, state: &mut State) -> Vec<Waiting<Belonging>> {
    let mut taken = Vec::new();
    let mut keep = |needs, what| taken.push(Waiting { needs, what });
    let lacks = |item: &Item| match &item.kind {
        ItemKind::Weapon(key) => Missing::of(content, key),
        ItemKind::Module(key) => Missing::of(content, key),
    };
    if let Some(needs) = Missing::of(content, &state.difficulty) {
        keep(needs, Belonging::Difficulty);
        state.difficulty = content.threat.usual_difficulty;
    }
    if let Some(needs) = Missing::of(content, &state.pilot.ship) {
        keep(needs, Belonging::Ship);
        state.pilot.ship = content.usual_ship();
    }
    for (needs, ..) in sift(&mut state.pilot.talents, |key| Missing::of(content, key)) {
        keep(needs, Belonging::Talent);
    }

    let mut lost_weapon = None;
    for slot in Slot::all() {
        let needs = state.inventory.get(slot).and_then(lacks);
        if let Some((needs, item)) =
            needs.and_then(|needs| Some((needs, state.inventory.take(slot)?)))
        {
            lost_weapon = lost_weapon.max(item.is_weapon().then_some(item.level));
            keep(needs, Belonging::Aboard { slot, item });
        }
    }
    if let Some(level) = lost_weapon {
        rearm(content, state, level);
    }
    for (needs, _, pickup) in
        sift(&mut state.system.pickups, |pickup| pickup.loot.item().and_then(lacks))
    {
        if let Loot::Item(item) = pickup.loot {
            keep(needs, Belonging::Loose(item));
        }
    }
    let all_lack = |prize: &Vec<Item>| prize.iter().map(lacks).collect::<Option<Vec<_>>>()?.pop();
    for (needs, _, prize) in sift(&mut state.progress.prizes, all_lack) {
        keep(needs, Belonging::Prize(prize));
    }
    for prize in &mut state.progress.prizes {
        for (needs, index, item) in sift(prize, lacks).into_iter().rev() {
            keep(needs, Belonging::Choice { beside: prize[0].serial, index, item });
        }
    }
    each(state, |_, item: &mut Item| {
        if let Some(needs) = item.perk.and_then(|perk| Missing::of(content, &perk)) {
            item.perk = None;
            keep(needs, Belonging::Perk { serial: item.serial });
        }
    });
    taken
}

/// Returns what must wait on.
pub(super) fn give_back(
    content: &Content,
    state: &mut State,
    belongings: Vec<Waiting<Belonging>>,
) -> Vec<Waiting<Belonging>> {
    let (due, mut waiting): (Vec<_>, Vec<_>) =
        belongings.into_iter().partition(|belonging| belonging.needs.is_in(content));
    let mut perks = BTreeMap::new();
    for Waiting { needs, what } in due {
        match what {
            Belonging::Difficulty => {
                state.difficulty = content.difficulties.find(&needs.id).unwrap_or(state.difficulty);
            }
            Belonging::Ship => {
                state.pilot.ship = content.ships.find(&needs.id).unwrap_or(state.pilot.ship)
            }
            // A pick that has gone to something else stays there.
            Belonging::Talent => {
                let pilot = &mut state.pilot;
                let open = |key: &_| pilot.rank(*key) < content.talents[*key].ranks.into();
                let talent = content.talents.find(&needs.id).filter(open);
                pilot.talents.extend(talent.filter(|_| pilot.picks_waiting(content) > 0));
            }
            Belonging::Perk { serial } => {
                perks.extend(content.perks.find(&needs.id).map(|key| (serial, key)))
            }
            Belonging::Aboard { slot, item } => bring_aboard(content, state, slot, item),
            Belonging::Loose(item) => float(state, item),
            Belonging::Choice { beside, index, item } => {
                let mut prizes = state.progress.prizes.iter_mut();
                if let Some(prize) =
                    prizes.find(|prize| prize.iter().any(|item| item.serial == beside))
                {
                    prize.insert(index.min(prize.len()), item);
                }
            }
            Belonging::Prize(prize) => state.progress.prizes.push(prize),
        }
    }

    let mut serials = BTreeSet::new();
    let mut restore_perk = |item: &mut Item| {
        item.perk = item.perk.or(perks.remove(&item.serial));
        serials.insert(item.serial);
    };
    each(state, |_, item| restore_perk(item));
    // An item may itself be waiting, and then its perk waits with it.
    waiting
        .iter_mut()
        .for_each(|belonging| each(&mut belonging.what, |_, item| restore_perk(item)));
    waiting.retain(|belonging| match belonging.what {
        Belonging::Perk { serial } | Belonging::Choice { beside: serial, .. } => {
            serials.contains(&serial)
        }
        _ => true,
    });
    waiting
}

/// A ship with no weapon could never go on, so it gets a plain one.
fn rearm(content: &Content, state: &mut State, level: Level) {
    let mut kit = content.ship.starting_kit.iter().map(|kind| Item::plain(*kind, level));
    if !state.inventory.items().any(|(_, item)| item.is_weapon())
        && let Some(weapon) = kit.find(Item::is_weapon)
    {
        let weapon = state.progress.serials.register(weapon);
        bring_aboard(content, state, Slot::Weapon(0), weapon);
    }
}

/// Into `slot` if that is free, else into the cargo, else into space beside the ship.
fn bring_aboard(content: &Content, state: &mut State, slot: Slot, mut item: Item) {
    // Fit is judged from a module's definition, and the audit has not linked this one yet.
    let linked = match item.kind {
        ItemKind::Module(key) => content.modules.find(key.id()).map(ItemKind::Module),
        weapon @ ItemKind::Weapon(_) => Some(weapon),
    };
    item.kind = linked.unwrap_or(item.kind);
    let inventory = &mut state.inventory;
    let fits = linked.is_some() && inventory.has_room(content, &item, slot);
    match fits.then_some(slot).or(inventory.free_cargo()) {
        Some(slot) => drop(inventory.replace(slot, Some(item))),
        None => float(state, item),
    }
}

fn float(state: &mut State, item: Item) {
    let (serial, at) = (state.progress.serials.take(), state.player().body.position);
    state.system.pickups.push(Pickup::new(serial, Loot::Item(item), at, Vec2::ZERO));
}

/// Takes out of `list` what `lacks` content. Each index is the one to insert the entry at, if they
/// are put back last first.
fn sift<T>(list: &mut Vec<T>, lacks: impl Fn(&T) -> Option<Missing>) -> Vec<(Missing, usize, T)> {
    let mut taken = Vec::new();
    for entry in std::mem::take(list) {
        match lacks(&entry) {
            Some(missing) => taken.push((missing, list.len(), entry)),
            None => list.push(entry),
        }
    }
    taken
}
