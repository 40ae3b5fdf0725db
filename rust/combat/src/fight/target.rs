//! What can be struck: a ship or a creature. Creatures are stored apart, as a thousand may be alive
//! at once, and are reached through here as ships are.

use glam::Vec2;
use suns_base::dice::Dice;
use suns_base::geometry::Circle;

use super::{Creature, Fight, ShipIndex};
use crate::content::Rank;
use crate::ship::{Pool, Ship, ShipId, Source, Status, Statuses, Team};
use crate::space::Body;

/// In pixels a second.
const HARDEST_SHOVE: f32 = 3000.0;

/// It stays true until the wrecks are cleared away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Ship(ShipIndex),
    Creature(usize),
}

/// What ships and creatures have alike.
#[derive(Clone, Copy)]
pub(crate) struct Victim<'a> {
    pub id: ShipId,
    pub body: &'a Body,
    pub hull: Pool,
    pub statuses: &'a Statuses,
    pub last_hit: &'a Option<Source>,
}

impl Target {
    pub fn team(self) -> Team {
        match self {
            Self::Ship(ship) => ship.team,
            Self::Creature(_) => Team::Hostile,
        }
    }
}

impl Fight {
    pub fn find_target(&self, id: ShipId) -> Option<Target> {
        let creature = || self.creatures.iter().position(|creature| creature.id == id);
        self.ships.index_of(id).map(Target::Ship).or_else(|| creature().map(Target::Creature))
    }

    #[inline]
    pub(crate) fn victim(&self, target: Target) -> Victim<'_> {
        match target {
            Target::Ship(index) => {
                let Ship { id, body, vitals, statuses, last_hit, .. } = &self.ships[index];
                Victim { id: *id, body, hull: vitals.hull, statuses, last_hit }
            }
            Target::Creature(index) => {
                let Creature { id, body, health, statuses, last_hit, .. } = &self.creatures[index];
                Victim { id: *id, body, hull: *health, statuses, last_hit }
            }
        }
    }

    /// Every target that `team` harms, living or not. It borrows nothing.
    pub(crate) fn harmed_by(&self, team: Team) -> impl Iterator<Item = Target> + use<> {
        let ships = self.ships.indices().filter(move |ship| team.harms(ship.team));
        let creatures = if team.harms(Team::Hostile) { self.creatures.len() } else { 0 };
        ships.map(Target::Ship).chain((0..creatures).map(Target::Creature))
    }

    /// Whether `target` is alive and reaches into `area`.
    pub(crate) fn is_caught(&self, target: Target, area: Circle) -> bool {
        let Victim { body, hull, .. } = self.victim(target);
        area.grown(body.radius).contains(body.position)
            && !hull.is_empty()
            && !matches!(target, Target::Creature(index) if self.creatures[index].is_egg())
    }

    /// The nearest opponent of `team` within `reach` that can be locked on to, and is `wanted`.
    pub(crate) fn nearest_target(
        &self,
        team: Team,
        from: Vec2,
        reach: f32,
        wanted: impl Fn(ShipId, &Body, bool) -> bool,
    ) -> Option<Target> {
        let (mut nearest, mut least) = (None, reach);
        for &other in team.opponents() {
            for (index, ship) in self.ships[other].iter().enumerate() {
                let gap = ship.body.circle().gap_to(from);
                if gap < least
                    && ship.is_visible()
                    && !ship.is_dead()
                    && !ship.is_shielded()
                    && wanted(ship.id, &ship.body, ship.awake)
                {
                    (nearest, least) = (Some(Target::Ship(ShipIndex { team: other, index })), gap);
                }
            }
        }
        let creatures = if team == Team::Friendly { &self.creatures[..] } else { &[] };
        for (index, creature) in creatures.iter().enumerate() {
            let outline = creature.body.circle();
            let nearer = least > -outline.radius && outline.grown(least).contains(from);
            if nearer && creature.is_target() && wanted(creature.id, &creature.body, creature.awake)
            {
                (nearest, least) = (Some(Target::Creature(index)), outline.gap_to(from));
            }
        }
        nearest
    }

    /// Where the next leap from `from` would land, sparing the ships that have been `struck`.
    pub(crate) fn leap_from(
        &self,
        team: Team,
        from: Vec2,
        reach: f32,
        struck: &[ShipId],
    ) -> Option<(Target, Vec2)> {
        let next = self.nearest_target(team, from, reach, |id, _, _| !struck.contains(&id))?;
        Some((next, self.victim(next).body.position))
    }

    pub(crate) fn afflict(&mut self, target: Target, status: Status) {
        match target {
            Target::Ship(index) => self.ships[index].take_status(status),
            Target::Creature(index) => self.creatures[index].statuses.add(status),
        }
    }

    pub(crate) fn rank_of(&self, target: Target) -> Rank {
        match target {
            Target::Ship(index) => self.ships[index].rank(),
            Target::Creature(_) => Rank::Normal,
        }
    }

    pub(crate) fn end_status(&mut self, target: Target, name: &str) {
        let statuses = match target {
            Target::Ship(index) => &mut self.ships[index].statuses,
            Target::Creature(index) => &mut self.creatures[index].statuses,
        };
        statuses.remove_if(|status| status.name.as_str() == name);
    }

    /// Throws it at `velocity`, less what its rank shrugs off. A prop stays where it is.
    pub(crate) fn shove(&mut self, target: Target, velocity: Vec2) {
        let (body, felt) = match target {
            Target::Ship(ShipIndex { team: Team::Neutral, .. }) => return,
            Target::Ship(index) => {
                let ship = &mut self.ships[index];
                (&mut ship.body, ship.loadout.susceptibility)
            }
            Target::Creature(index) => (&mut self.creatures[index].body, 1.0),
        };
        body.velocity = body.velocity.lerp(velocity.clamp_length_max(HARDEST_SHOVE), felt);
    }

    /// Something has struck it or its guard, and its cluster wakes. A part passes the alarm to its host.
    pub(crate) fn raise_alarm(&mut self, target: Target, dice: &mut Dice) {
        let host = match target {
            Target::Ship(index) => {
                self.ships[index].mount().and_then(|it| self.ships.index_in(index.team, it.host))
            }
            Target::Creature(_) => None,
        };
        let target = host.map_or(target, Target::Ship);
        let cluster = match target {
            Target::Ship(index) => self.ships[index].cluster(),
            Target::Creature(index) => self.creatures[index].nest.map(|nest| nest.cluster),
        };
        match (cluster, target) {
            (Some(cluster), _) => self.wake_cluster(cluster, dice),
            (None, Target::Ship(index)) => self.ships[index].wake(dice),
            (None, Target::Creature(_)) => {}
        }
    }
}
