//! What a destroyed enemy leaves: pay, loot, and whatever its death sets off.

use glam::Vec2;

use super::{Enemy, Origin, Rank, TraitEffect};
use crate::economy::scaled;
use crate::factor;
use crate::game::{Event, World};
use crate::items::{ItemKind, LootRoller};
use crate::powers::{Moment, Stat};
use crate::system::Loot;

impl World<'_> {
    pub(crate) fn clear_wrecks(&mut self) {
        // One death can cause the next, through a perk's blast or a carrier's drones.
        loop {
            self.clear_carcasses();
            let Some(index) = self.system.enemies.iter().position(Enemy::is_dead) else { break };
            let last_volley =
                self.system.enemies[index].trait_effects(self.content).find_map(|effect| {
                    match effect {
                        TraitEffect::Volatile(barrage) => Some(barrage),
                        _ => None,
                    }
                });
            if let Some(barrage) = last_volley {
                self.fire_volley(index, barrage);
            }
            let wreck = self.system.enemies.remove(index);
            self.events.push(Event::Destroyed {
                ship: wreck.id,
                wreck: wreck.body.circle(),
                rank: wreck.rank(),
            });
            for enemy in &mut self.system.enemies {
                if enemy.origin == Origin::LaunchedBy(wreck.id) {
                    enemy.hull.drain(f32::MAX);
                }
            }
            self.progress.journal.codex.meet_enemy(self.content, &wreck.spawn, 1);
            if let Origin::Layout(place) = wreck.origin {
                self.pay_for(wreck.rank(), wreck.body.position, wreck.spawn.cluster, place);
            }
            if !matches!(wreck.origin, Origin::LaunchedBy(_)) {
                self.events.push(Event::Slain { kind: wreck.spawn.kind, rank: wreck.rank() });
                self.react(Moment::Kill, wreck.body.position);
            }
        }
    }

    /// Counts and pays for one of the enemies that the system began with. In `place`, the layout's
    /// creatures follow its ships.
    pub(crate) fn pay_for(&mut self, rank: Rank, at: Vec2, cluster: usize, place: usize) {
        let of_rank = self.progress.journal.tally.kills.of_mut(rank);
        for kills in [&mut self.progress.record.kills, of_rank] {
            *kills = kills.saturating_add(1);
        }
        let (content, bonuses) = (self.content, &self.stats.bonuses);
        let level = self.system.layout.level;
        let first_time = self.progress.kills_paid.insert((level, place));
        let pay = if first_time { 1.0 } else { content.economy.repeat_pay };

        let exp = content.economy.exp_for(content, level, rank);
        self.drop_loot(at, Loot::Exp(scaled(exp, pay * factor(bonuses[Stat::ExpPct]))));
        let credits = content.economy.credits_for(content, level, rank);
        self.drop_loot(at, Loot::Credits(scaled(credits, pay * factor(bonuses[Stat::CreditsPct]))));

        let chance = content.loot.ranks.of(rank).drop_chance * factor(bonuses[Stat::DropPct]) * pay;
        let drops = self.dice.loot.chance(chance) && (first_time || rank != Rank::Boss);
        let opens_game = level == 1 && !self.progress.items_dropped.contains_key(&level);
        if drops || opens_game || (first_time && self.owes_a_drop()) {
            let dropped = self.progress.items_dropped.entry(level).or_default();
            *dropped = dropped.saturating_add(1);
            let mut item = self.roll_item(rank);
            if opens_game {
                // Only the kind is changed, so the dice are used as for any other drop.
                let wanted = |kind: &ItemKind| kind.category(content) == content.lessons.first_drop;
                item.kind = ItemKind::all(content).find(wanted).unwrap_or(item.kind);
            }
            self.drop_loot(at, Loot::Item(item));
        }
        if first_time && self.system.layout.prize_keeper == Some(place) {
            let choices = LootRoller::new(content, &mut self.dice.loot, level).prize();
            let prize: Vec<_> =
                choices.into_iter().map(|item| self.progress.register(item)).collect();
            if !prize.is_empty() {
                self.progress.prizes.push(prize);
            }
        }
        if !self.system.clusters_left().any(|other| other == cluster) {
            self.drop_loot(at, Loot::Repair(content.ship.cluster_repair));
        }
    }

    /// Whether every ship not yet paid for must drop, for the system to reach its least.
    fn owes_a_drop(&self) -> bool {
        let layout = &self.system.layout;
        let paid =
            self.progress.kills_paid.range((layout.level, 0)..=(layout.level, usize::MAX)).count();
        let to_come = layout.enemy_count().saturating_sub(paid);
        let dropped = self.progress.items_dropped.get(&layout.level);
        to_come.saturating_add(dropped.copied().unwrap_or(0))
            < usize::from(self.content.loot.least_drops_a_system)
    }
}
