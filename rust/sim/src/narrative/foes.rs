//! The ships of a story's fight: who they are, and where they come out.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use suns_story::format::{Creature, Tile};

use super::CELL;
use super::director::Director;
use crate::Event;
use crate::enemies::{Origin, Rank, Spawn};
use crate::ship::Pool;
use crate::system::pick_kind;

/// No cluster of the layout has this number, so a hit on a story's ship wakes nobody else.
const CLUSTER: usize = u16::MAX as usize;

/// How a story has changed an enemy.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Billing {
    /// In the pack's own words.
    pub name: Option<String>,
    pub stuns_ignored: u32,
    /// The id of what it launches, in place of its own.
    pub launches: Option<String>,
}

/// Ships of one kind that have yet to come out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Squad {
    kind: String,
    rank: Rank,
    pub count: u32,
    /// At level 1.
    hull: Option<u32>,
    billing: Billing,
}

impl Director<'_> {
    /// If the content has none of the creatures, the game picks some.
    pub(super) fn squads(&mut self, creatures: &[Creature]) -> Vec<Squad> {
        let (content, level) = (self.content, self.game.level());
        let pilot_level = self.game.state.pilot.level(content);
        let squad = |creature: &Creature| {
            let (kind, rank) = content.creature(&creature.creature)?;
            let tuning = creature.adjust.as_ref().map(|adjust| adjust.at(pilot_level));
            let mut calls = tuning.iter().flat_map(|tuning| &tuning.calls);
            let launches = calls.find_map(|call| content.launchable(&call.creature));
            let billing = Billing {
                name: creature.name.clone(),
                stuns_ignored: tuning
                    .as_ref()
                    .and_then(|tuning| tuning.legendary_resistance)
                    .unwrap_or(0),
                launches: launches.map(|kind| kind.id().to_owned()),
            };
            let (count, hull) =
                (creature.count.unwrap_or(1), tuning.and_then(|tuning| tuning.max_hp));
            Some(Squad { kind: kind.id().to_owned(), rank, count, hull, billing })
        };
        let squads: Vec<Squad> = creatures.iter().filter_map(squad).collect();
        if !squads.is_empty() {
            return squads;
        }
        let stand_in = |_| {
            let kind = pick_kind(content, self.dice, level, false, &[]).id().to_owned();
            Squad { kind, rank: Rank::Normal, count: 1, hull: None, billing: Billing::default() }
        };
        (0..content.narrative.stand_ins).map(stand_in).collect()
    }

    /// Brings out queued ships for as long as there is room in the fight.
    pub(super) fn send_in(&mut self, index: usize) {
        while self.run.fights[index].ships.len() < self.content.narrative.most_ships.into() {
            let queue = &mut self.run.fights[index].queue;
            queue.retain(|squad| squad.count > 0);
            let Some(squad) = queue.first_mut() else { return };
            squad.count -= 1;
            let squad = squad.clone();
            self.bring_out(index, squad);
        }
    }

    fn bring_out(&mut self, index: usize, squad: Squad) {
        let (content, level) = (self.content, self.game.level());
        let Some(kind) = content.enemies.find(&squad.kind) else { return };
        let traits =
            if squad.rank == Rank::Elite { content.threat.traits.at(level) as usize } else { 0 };
        let traits = self.dice.several(traits, content.traits.keys());
        let position = self.way_in(index);
        self.game.events.push(Event::Summoned { at: position });

        let system = &mut self.game.state.system;
        let growth =
            content.threat.health.at(level) / content.threat.health.at(1) * system.might.health;
        let spawn = Spawn { kind, rank: squad.rank, cluster: CLUSTER, position, traits };
        let enemy = system.add_enemy(content, Origin::Story, spawn);
        if let Some(hull) = squad.hull {
            enemy.hull = Pool::full((hull as f32 * growth).max(1.0));
        }
        (enemy.awake, enemy.billing) = (true, Some(Box::new(squad.billing)));
        self.run.fights[index].ships.push(enemy.id);
    }

    /// In an arena, the marked cells in turn, or else an open one far from the entrance. Elsewhere,
    /// just out of the ship's sight.
    fn way_in(&mut self, index: usize) -> Vec2 {
        let (state, encounter) = (&self.game.state, &self.run.fights[index]);
        let arena = encounter.arena.and_then(|arena| self.run.stage.arenas.get(arena));
        let in_arena = arena.and_then(|arena| {
            let field = self.script.battlefield(&arena.battlefield)?;
            let marked: Vec<[u32; 2]> = field.cells(Tile::EnemyStart).collect();
            let remoteness =
                |cell: &[u32; 2]| arena.middle_of(*cell).distance_squared(arena.entrance) as u64;
            let cell = match marked.len() {
                0 => field.reachable().into_iter().max_by_key(remoteness)?,
                count => marked[encounter.ships.len() % count],
            };
            Some(arena.middle_of(cell) + self.dice.in_disc(CELL / 4.0))
        });
        in_arena.unwrap_or_else(|| {
            let away = self.dice.direction() * self.content.threat.instincts.wake_distance;
            (state.player.body.position + away).clamp_length_max(state.system.layout.radius)
        })
    }
}
