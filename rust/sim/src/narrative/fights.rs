//! A story's fights, from the action that starts one to its outcome.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use suns_story::FightEnd;
use suns_story::format::{Event as StoryEvent, Outcome, Trigger, Variant};

use super::LineKind;
use super::director::Director;
use super::foes::Squad;
use super::news::News;
use crate::geometry::Circle;
use crate::ship::ShipId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub fight: String,
    pub readiness: Readiness,
    /// Its place among the stage's arenas.
    pub arena: Option<usize>,
    /// Those who have yet to come out.
    pub(super) queue: Vec<Squad>,
    pub(super) ships: Vec<ShipId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Readiness {
    /// It waits for calm. One that has been met `before` is never forced on the player again.
    Armed {
        before: bool,
    },
    /// It begins when the ship comes here.
    Beacon(Vec2),
    Running,
}

impl Encounter {
    pub fn beacon(&self) -> Option<Vec2> {
        if let Readiness::Beacon(beacon) = self.readiness { Some(beacon) } else { None }
    }

    /// Its ships that are out or queued.
    pub fn ships_left(&self) -> usize {
        self.ships.len() + self.queue.iter().map(|squad| squad.count as usize).sum::<usize>()
    }
}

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
        let (script, player) = (self.script, &self.game.state.player);
        self.run.fights.retain(|encounter| script.fight(&encounter.fight).is_some());
        let unread = self.record.scenes.iter().any(|scene| scene.pack == self.pack);
        if unread || player.docked || player.destroyed || self.running().is_some() {
            return;
        }
        let ship = Circle::new(player.body.position, self.content.narrative.beacon_radius);
        let is_open = self.game.is_calm() && !self.game.state.system.shelters(ship.centre);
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
}
