//! A story's fights, from the action that starts one to its outcome: who fights, and where they
//! come out.

use glam::Vec2;
use suns_base::content::Key;
use suns_base::geometry::{Circle, direction};
use suns_combat::content::{EnemyDef, Rank};
use suns_combat::ship::{Origin, Overrides, Pool, Spawn, Team};
use suns_story::FightEnd;
use suns_story::format::{Creature, Event as StoryEvent, Outcome, Tile, Trigger, Variant};
use suns_systems::generator::pick_kind;

use super::news::News;
use super::turns::Director;
use crate::narrative::{CELL, Encounter, LineKind, Readiness, Squad};

/// No cluster of the layout has this number, so a hit on a story's ship wakes nobody else.
const CLUSTER: usize = u16::MAX as usize;

impl Director<'_> {
    pub(super) fn arm(&mut self, fight: &str, before: bool) {
        if self.run.fights.iter().all(|encounter| encounter.fight != fight) {
            let (fight, readiness) = (fight.to_owned(), Readiness::Armed { before });
            self.run.fights.push(Encounter {
                fight,
                readiness,
                arena: None,
                queue: Vec::new(),
                ships: Vec::new(),
            });
        }
    }

    /// The ship has left the system, and the fights that waited there follow it.
    pub(super) fn postpone_fights(&mut self) {
        for encounter in &mut self.run.fights {
            if !matches!(encounter.readiness, Readiness::Armed { .. }) {
                (encounter.readiness, encounter.arena) = (Readiness::Armed { before: true }, None);
            }
        }
    }

    fn running(&self) -> Option<usize> {
        self.run.fights.iter().position(|encounter| encounter.readiness == Readiness::Running)
    }

    /// Sends in the queued ships, and puts an outcome in the news. A death in no fight of the
    /// story's own is a defeat all the same.
    pub(super) fn judge_fights(&mut self, news: &mut News) {
        let Some(index) = self.running() else {
            return if news.died {
                news.end_fight(Outcome::Defeat, None)
            };
        };
        let system = &self.game.state.system;
        self.run.fights[index].ships.retain(|ship| system.enemy(*ship).is_some());
        let outcome = match (news.died, news.entered, self.run.fights[index].ships_left()) {
            (true, ..) => Outcome::Defeat,
            (_, true, _) => Outcome::Flee,
            (.., 0) => Outcome::Victory,
            _ => return self.send_in(index),
        };
        let fight = self.run.fights.remove(index).fight;
        let kind =
            if outcome == Outcome::Victory { LineKind::FightWon } else { LineKind::FightLost };
        self.note_fight(kind, &fight);
        news.end_fight(outcome, Some(&fight));
    }

    /// Unless an event that names the fight has fired for its outcome.
    pub(super) fn offer_lost_fights_again(&mut self, ended: &[FightEnd], fired: &[&StoryEvent]) {
        for FightEnd { outcome, fight } in
            ended.iter().filter(|end| end.outcome != Outcome::Victory)
        {
            let handler = Trigger::Fight { outcome: *outcome, fight: fight.clone() };
            if let Some(fight) =
                fight.as_ref().filter(|_| fired.iter().all(|event| event.when != handler))
            {
                self.arm(fight, true);
            }
        }
    }

    /// Lays out the armed fights, and begins one whose time has come.
    pub(super) fn advance_fights(&mut self) {
        let (script, player) = (self.script, &self.game.state.player());
        self.run.fights.retain(|encounter| script.fight(&encounter.fight).is_some());
        let unread = self.transcript.scenes.iter().any(|scene| scene.pack == self.pack);
        if unread || player.docked || player.destroyed || self.running().is_some() {
            return;
        }
        let ship = Circle::new(player.body.position, self.content.narrative.beacon_radius);
        let is_sheltered = self.game.has_natives() && self.game.state.system.shelters(ship.centre);
        let is_open = self.game.is_calm() && !is_sheltered;
        for index in 0..self.run.fights.len() {
            let Some(fight) = script.fight(&self.run.fights[index].fight) else { continue };
            let form = || fight.for_party(self.run.progress.party_size(script));
            let begins = match self.run.fights[index].readiness {
                Readiness::Armed { before } if before || form().battlefield.is_some() => {
                    self.light_beacon(index, &form());
                    continue;
                }
                Readiness::Beacon(beacon) => ship.contains(beacon),
                _ => true,
            };
            if begins && is_open {
                return self.begin(index, &form());
            }
        }
    }

    /// A battlefield that is in the system already is used again.
    fn light_beacon(&mut self, index: usize, form: &Variant) {
        let mut dice = self.dice.clone();
        let field = form.battlefield.as_ref().and_then(|id| self.script.battlefield(id));
        let arena = field.map(|field| {
            let laid = self.run.stage.arenas.iter().position(|arena| arena.battlefield == field.id);
            laid.unwrap_or_else(|| self.lay_arena(field, &mut dice))
        });
        let beacon = match arena {
            Some(arena) => self.run.stage.arenas[arena].entrance,
            None => self.open_space(self.content.narrative.site_radius, &mut dice).centre,
        };
        *self.dice = dice;
        let encounter = &mut self.run.fights[index];
        (encounter.readiness, encounter.arena) = (Readiness::Beacon(beacon), arena);
        let fight = encounter.fight.clone();
        self.note_fight(LineKind::FightWaits, &fight);
    }

    fn begin(&mut self, index: usize, form: &Variant) {
        let queue = self.squads(&form.creatures);
        let encounter = &mut self.run.fights[index];
        (encounter.readiness, encounter.queue, encounter.ships) =
            (Readiness::Running, queue, Vec::new());
        let fight = encounter.fight.clone();
        self.note_fight(LineKind::FightBegun, &fight);
        form.note.iter().for_each(|note| self.radio(note));
        self.send_in(index);
    }

    fn note_fight(&mut self, kind: LineKind, id: &str) {
        let script = self.script;
        script.fight(id).into_iter().for_each(|fight| self.note(kind, &fight.name, 0));
    }

    /// If the content has none of the creatures, the game picks some of the system's faction.
    fn squads(&mut self, creatures: &[Creature]) -> Vec<Squad> {
        let (content, level) = (self.content, self.game.level());
        let pilot_level = self.game.state.pilot.level(content);
        let squad = |creature: &Creature| {
            let (kind, rank) = content.creature(&creature.creature)?;
            let tuning = creature.adjust.as_ref().map(|adjust| adjust.at(pilot_level));
            let mut calls = tuning.iter().flat_map(|tuning| &tuning.calls);
            let launches = calls.find_map(|call| content.launchable(&call.creature));
            let resistance = tuning.as_ref().and_then(|tuning| tuning.legendary_resistance);
            let overrides = Overrides {
                name: creature.name.clone(),
                stuns_ignored: resistance.unwrap_or(0),
                launches: launches.map(|kind| kind.id().to_owned()),
            };
            let (count, hull) =
                (creature.count.unwrap_or(1), tuning.and_then(|tuning| tuning.max_hp));
            Some(Squad { kind: kind.id().to_owned(), rank, count, hull, overrides })
        };
        let squads: Vec<Squad> = creatures.iter().filter_map(squad).collect();
        if !squads.is_empty() {
            return squads;
        }
        let faction = self.game.state.system.layout.plan.faction;
        let stand_in = |_| {
            let kind = pick_kind(content, self.dice, level, faction, false, &[]).id().to_owned();
            Squad {
                kind,
                rank: Rank::Normal,
                count: 1,
                hull: None,
                overrides: Overrides::default(),
            }
        };
        (0..content.narrative.stand_ins).map(stand_in).collect()
    }

    /// Brings out queued ships for as long as there is room in the fight.
    fn send_in(&mut self, index: usize) {
        while self.run.fights[index].ships.len() < self.content.narrative.most_ships.into() {
            let queue = &mut self.run.fights[index].queue;
            queue.retain(|squad| squad.count > 0);
            let Some(squad) = queue.first_mut() else { return };
            let Some(kind) = self.content.enemies.find(&squad.kind) else {
                squad.count = 0;
                continue;
            };
            squad.count -= 1;
            let squad = squad.clone();
            self.bring_out(index, kind, squad);
        }
    }

    fn bring_out(&mut self, index: usize, kind: Key<EnemyDef>, squad: Squad) {
        let (content, level) = (self.content, self.game.level());
        let traits =
            if squad.rank == Rank::Elite { content.threat.traits.at(level) as usize } else { 0 };
        let traits = self.dice.several(traits, content.traits.keys());
        let position = self.way_in(index);

        let fight = &mut self.game.state.system.fight;
        let growth =
            content.threat.health.at(level) / content.threat.health.at(1) * fight.factors.health;
        let spawn = Spawn { kind, rank: squad.rank, cluster: CLUSTER, position, traits };
        let enemy =
            fight.summon(content, Team::Hostile, Origin::Story, spawn, &mut self.game.events);
        if let Some(hull) = squad.hull {
            enemy.vitals.hull = Pool::full((hull as f32 * growth).max(1.0));
        }
        if let Some(role) = enemy.role_mut() {
            role.overrides = Some(Box::new(squad.overrides));
        }
        self.run.fights[index].ships.push(enemy.id);
    }

    /// In an arena, the marked cells in turn, or else an open one far from the entrance. Elsewhere,
    /// just out of the ship's sight, and not in the star.
    fn way_in(&mut self, index: usize) -> Vec2 {
        let (state, encounter, star) =
            (&self.game.state, &self.run.fights[index], self.star_zone());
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
            let spot = state.player().body.position + away;
            let outside = star.centre + direction(star.centre, spot) * star.radius;
            if star.contains(spot) {
                outside
            } else {
                spot.clamp_length_max(state.system.layout.radius)
            }
        })
    }
}
