//! One ship against one enemy.

use std::sync::Arc;

use glam::Vec2;
use suns_base::geometry::direction;
use suns_base::{Level, names};
use suns_combat::content::Rank;
use suns_game::content::Tier;
use suns_game::state::State;
use suns_game::{Content, Game, Start};
use suns_loot::items::Slot;

use super::stage::{add, begin, emptied, spawn, strip};
use crate::subject::find;

/// The enemy starts at this share of the distance at which it would wake.
const START_SHARE: f32 = 0.75;
/// A factor on damage by which no ship comes to harm.
const HARMLESS: f32 = 1e-6;

#[derive(Clone, Copy, Debug)]
pub struct Duel<'a> {
    pub enemy: &'a str,
    pub rank: Rank,
    pub level: Level,
    /// The enemy's phase at the start, counted from 1.
    pub phase: usize,
    /// The id of the player's ship, or nothing for the usual one.
    pub ship: &'a str,
    /// The ids of families, talents and perks, between commas or spaces. With none, the pilot has
    /// a typical build.
    pub build: &'a str,
}

impl<'a> Duel<'a> {
    pub fn new(enemy: &'a str, rank: Rank, level: Level) -> Self {
        Self { enemy, rank, level, phase: 1, ship: "", build: "" }
    }
}

/// A ship with the typical gear of a level against one enemy, which starts awake and in sight.
pub fn duel(content: Arc<Content>, duel: Duel<'_>) -> Result<Game, String> {
    let ship = (!duel.ship.is_empty()).then(|| find(&content.ships, duel.ship)).transpose()?;
    let mut state = emptied(&content, Start::new(1).at_level(duel.level).seasoned().flying(ship));
    // Typical gear comes with talents, which a campaign's enemies are toughened to answer.
    state.system.fight.factors = content.draft.enemies_at(duel.level);
    give_build(&content, &mut state, duel.build)?;
    field_enemy(&content, &mut state, duel)?;
    begin(content, state)
}

/// The enemy attacks, with no entrance, a ship that neither answers nor comes to harm.
pub(crate) fn target_practice(content: &Arc<Content>, duel: Duel<'_>) -> Result<Game, String> {
    let mut state = emptied(content, Start::new(1).at_level(duel.level));
    strip(content, &mut state);
    state.system.fight.factors.damage = HARMLESS;
    field_enemy(content, &mut state, duel)?;
    for enemy in state.system.fight.ships.enemies_mut() {
        enemy.role_mut().into_iter().for_each(|role| role.entrance_due = false);
    }
    begin(Arc::clone(content), state)
}

fn field_enemy(content: &Content, state: &mut State, duel: Duel<'_>) -> Result<(), String> {
    let (kind, index) = (find(&content.enemies, duel.enemy)?, duel.phase.saturating_sub(1));
    let phases = &content.enemies[kind].phases;
    let phase = phases.get(index).ok_or_else(|| {
        format!("`{}` has no phase {}. Its last is {}.", duel.enemy, duel.phase, phases.len())
    })?;
    let start = state.player().body.position;
    let distance = content.threat.instincts.wake_distance * START_SHARE;
    let position = start + direction(start, Vec2::ZERO) * distance;
    add(content, state, spawn(content, kind, duel.rank, position));
    for enemy in state.system.fight.ships.iter_mut().filter(|ship| ship.kind() == Some(kind)) {
        if index > 0 {
            enemy.vitals.hull.current = enemy.vitals.hull.capacity * phase.from_hull;
            enemy.vitals.shield.charge.current = 0.0;
        }
        enemy.role_mut().into_iter().for_each(|role| role.phase = index);
    }
    Ok(())
}

/// A talent comes at its last rank. A family is its opener, its followers and its first capstone.
fn give_build(content: &Content, state: &mut State, build: &str) -> Result<(), String> {
    let ids: Vec<_> = build.split([',', ' ']).filter(|id| !id.is_empty()).collect();
    if ids.is_empty() {
        return Ok(());
    }
    let (mut talents, mut perks) = (Vec::new(), Vec::new());
    for id in ids {
        if let Some(family) = content.families.find(id) {
            let own = content.talents.iter().filter(|(_, talent)| talent.families == [family]);
            let (capstones, rest): (Vec<_>, Vec<_>) =
                own.partition(|(_, talent)| talent.tier == Tier::Capstone);
            talents.extend(rest.iter().chain(capstones.first()).map(|(key, _)| *key));
        } else if let Some(talent) = content.talents.find(id) {
            talents.push(talent);
        } else {
            perks.push(content.perks.find(id).ok_or_else(|| unknown_part(content, id))?);
        }
    }
    state.pilot.talents.clear();
    for key in talents {
        let lacking = usize::from(content.talents[key].ranks) - state.pilot.rank(key);
        state.pilot.talents.extend(std::iter::repeat_n(key, lacking));
    }
    let mut perks = perks.into_iter();
    for slot in Slot::fitted() {
        state.inventory.get_mut(slot).into_iter().for_each(|item| item.perk = perks.next());
    }
    perks.next().map_or(Ok(()), |perk| Err(format!("No item is left for `{}`.", perk.id())))
}

fn unknown_part(content: &Content, id: &str) -> String {
    let known = ["family", "talent", "perk"].into_iter().flat_map(|kind| content.ids.of_kind(kind));
    let advice = names::nearest(id, known).map(|nearest| format!(" Did you mean `{nearest}`?"));
    format!("The content has no family, talent or perk `{id}`.{}", advice.unwrap_or_default())
}
