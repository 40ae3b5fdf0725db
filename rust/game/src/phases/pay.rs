//! What a destroyed enemy leaves: pay, loot and a line in the codex.

use glam::Vec2;
use suns_base::factor;
use suns_combat::content::{Rank, Stat};
use suns_combat::damage::Wreck;
use suns_combat::fight::{Fight, Nest};
use suns_combat::ship::Origin;
use suns_loot::content::{ItemKind, scaled};
use suns_systems::layout::Layout;

use super::Dropper;
use crate::content::Content;
use crate::event::Event;
use crate::state::{Loot, Progress};
use crate::tracker::Chapter;

/// `fight` is what the `wrecks` have been cleared from.
pub(crate) fn pay_for_wrecks(
    dropper: &mut Dropper<'_>,
    wrecks: &[Wreck],
    layout: &Layout,
    fight: &Fight,
) {
    let content = dropper.content;
    for (index, wreck) in wrecks.iter().enumerate() {
        let codex = &mut dropper.progress.tracker.codex;
        match wreck {
            Wreck::Enemy { spawn, .. } => codex.meet_enemy(content, spawn, 1),
            Wreck::Creature { kind, .. } => {
                codex.meet(Chapter::Swarm, content.creatures[*kind].id, 1)
            }
        }
        if let Some(kill) = Kill::of(wreck, layout) {
            pay_for(dropper, layout, &kill);
            let unpaid = wrecks[index + 1..].iter().filter_map(|later| Kill::of(later, layout));
            let mut clusters_left = fight.clusters_left().chain(unpaid.map(|later| later.cluster));
            if clusters_left.all(|other| other != kill.cluster) {
                dropper.drop_loot(kill.at, Loot::Repair(dropper.cluster_repair));
            }
        }
        if let Wreck::Enemy { spawn, origin, .. } = wreck
            && !matches!(origin, Origin::LaunchedBy(_))
        {
            dropper.events.push(Event::Slain { kind: spawn.kind, rank: spawn.rank });
        }
    }
}

/// The end of one of the enemies that the system began with.
struct Kill {
    rank: Rank,
    at: Vec2,
    cluster: usize,
    /// In the layout, whose creatures follow its ships.
    place: usize,
}

impl Kill {
    fn of(wreck: &Wreck, layout: &Layout) -> Option<Self> {
        match *wreck {
            Wreck::Enemy { ref spawn, origin: Origin::Layout(place), at, .. } => {
                Some(Self { rank: spawn.rank, at, cluster: spawn.cluster, place })
            }
            Wreck::Creature { nest: Some(Nest { place, cluster, .. }), at, .. } => {
                let place = layout.enemies.len().saturating_add(place);
                Some(Self { rank: Rank::Normal, at, cluster, place })
            }
            _ => None,
        }
    }
}

fn pay_for(dropper: &mut Dropper<'_>, layout: &Layout, &Kill { rank, at, place, .. }: &Kill) {
    let of_rank = dropper.progress.tracker.statistics.kills.of_mut(rank);
    for kills in [&mut dropper.progress.record.kills, of_rank] {
        *kills = kills.saturating_add(1);
    }
    let (content, bonuses) = (dropper.content, dropper.bonuses);
    let level = layout.level;
    let first_time = dropper.progress.kills_paid.insert((level, place));
    let pay = if first_time { 1.0 } else { content.economy.repeat_pay };

    let exp = content.economy.exp_for(content, level, rank);
    dropper.drop_loot(at, Loot::Exp(scaled(exp, pay * factor(bonuses[Stat::ExpPct]))));
    let credits = content.economy.credits_for(content, level, rank);
    dropper.drop_loot(at, Loot::Credits(scaled(credits, pay * factor(bonuses[Stat::CreditsPct]))));

    let chance = content.loot.ranks.of(rank).drop_chance
        * factor(bonuses[Stat::DropPct])
        * pay
        * dropper.supply.settings.drop_rate;
    let drops = dropper.dice.loot.chance(chance) && (first_time || rank != Rank::Boss);
    let opens_game = level == 1 && !dropper.progress.items_dropped.contains_key(&level);
    if drops || opens_game || (first_time && owes_a_drop(content, dropper.progress, layout)) {
        let dropped = dropper.progress.items_dropped.entry(level).or_default();
        *dropped = dropped.saturating_add(1);
        let mut item = dropper.roll_item(rank, None);
        if opens_game && dropper.supply.settings.only.is_none() {
            // Only the kind is changed, so the dice are used as for any other drop.
            let wanted = |kind: &ItemKind| kind.category(content) == content.lessons.first_drop;
            item.kind = ItemKind::all(content).find(wanted).unwrap_or(item.kind);
            if item.perk.is_some_and(|perk| !content.perks[perk].suits(item.kind)) {
                item.perk = dropper.roller().perk(item.kind);
            }
        }
        dropper.drop_loot(at, Loot::Item(item));
    }
    if first_time && layout.prize_keeper == Some(place) {
        dropper.offer_prize();
    }
}

/// Whether every ship not yet paid for must drop, for the system to reach its least.
fn owes_a_drop(content: &Content, progress: &Progress, layout: &Layout) -> bool {
    let paid = progress.kills_paid.range((layout.level, 0)..=(layout.level, usize::MAX)).count();
    let to_come = layout.enemy_count().saturating_sub(paid);
    let dropped = progress.items_dropped.get(&layout.level);
    to_come.saturating_add(dropped.copied().unwrap_or(0))
        < usize::from(content.loot.least_drops_a_system)
}
