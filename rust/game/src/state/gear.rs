//! The gear of a game that starts at a later level. The loot of the way there is rolled, and each
//! slot keeps the most valuable item that fell to it, so the gear follows any change to the odds.

use std::iter::{repeat_n, successors};

use suns_base::Level;
use suns_base::dice::{Dice, Stream};
use suns_combat::content::Rank;
use suns_loot::content::{ItemKind, MAX_ADDONS};
use suns_loot::items::Item;
use suns_loot::roller::LootRoller;

use crate::content::Content;

/// Nothing older is still fitted.
const SYSTEMS_REMEMBERED: usize = 30;

/// An item of each of `kinds`, as a pilot who took every convoy has it on arriving at `level`.
pub(super) fn typical_gear(
    content: &Content,
    seed: u64,
    level: Level,
    kinds: &[ItemKind],
) -> Vec<Item> {
    let (mut dice, level) = (Dice::new(seed, Stream::Kit, level), content.scale.effective(level));
    let next = |from: &Level| Some(content.campaign.convoy_destination(*from).unwrap_or(from + 1));
    let way: Vec<Level> = successors(Some(1), next).take_while(|passed| *passed < level).collect();
    let mut gear: Vec<Item> = kinds.iter().map(|kind| Item::plain(*kind, 1)).collect();
    for &passed in &way[way.len().saturating_sub(SYSTEMS_REMEMBERED)..] {
        for rank in haul(content, &mut dice, passed) {
            // A pilot is quicker to find a use for an item where the ship is weak.
            let places = dice.several(2, 0..gear.len()).into_iter();
            let weaker = |one: &usize, other: &usize| {
                value(content, &gear[*one]).total_cmp(&value(content, &gear[*other]))
            };
            let Some(slot) = places.min_by(weaker) else { break };
            let mut roller = LootRoller::new(content, &mut dice, passed);
            let mut found = roller.roll_kind(gear[slot].kind, rank.unwrap_or(Rank::Boss));
            if rank.is_none() {
                (found.addons.len()..MAX_ADDONS).for_each(|_| roller.add_addon(&mut found));
            }
            let mut others = gear.iter().enumerate().filter(|(other, _)| *other != slot);
            let repeats = found.perk.is_some() && others.any(|(_, item)| item.perk == found.perk);
            if !repeats && value(content, &found) > value(content, &gear[slot]) {
                gear[slot] = found;
            }
        }
    }
    gear
}

/// The ranks of a system's drops and of one purchase, and `None` for a prize.
fn haul(content: &Content, dice: &mut Dice, level: Level) -> Vec<Option<Rank>> {
    let (counts, loot) = (content.campaign.enemy_counts(level), &content.loot);
    let mut haul = Vec::new();
    for rank in Rank::ALL {
        let drops = dice.round(*counts.of(rank) as f32 * loot.ranks.of(rank).drop_chance);
        haul.extend(repeat_n(Some(rank), drops));
    }
    haul.resize(haul.len().max(loot.least_drops_a_system.into()), Some(Rank::Normal));
    haul.push(Some(content.economy.shop_grade));
    if content.campaign.landmark(level).is_some() && counts.boss > 0 {
        haul.push(None);
    }
    haul
}

/// The strength of its level and roll, and some for its addons. Their price overstates them: with
/// its square root, the gear has about as many as the autopilot's.
fn value(content: &Content, item: &Item) -> f32 {
    content.loot.power.at(item.level).at(item.roll) * content.economy.price_factor(item).sqrt()
}
