//! What a shot or a beam meets first along its path.

use glam::Vec2;
use suns_base::geometry::Circle;

use super::{Fight, ShipIndex, Ships, Target};
use crate::content::CombatContent;
use crate::ship::{ShipId, Team};
use crate::space::{Candidates, Grid, Rocks, Traffic};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Contact {
    Target(Target),
    /// The guard or the barrier of that ship.
    Guard(ShipIndex),
    Rock(Circle),
    /// A ship that it cannot harm.
    Obstacle,
}

/// A shot or a beam over one stretch of its way.
#[derive(Clone, Copy)]
pub(crate) struct Sweep {
    pub team: Team,
    pub from: Vec2,
    pub path: Vec2,
    pub girth: f32,
    /// The ship that it has just struck, and now ignores.
    pub passed: Option<ShipId>,
}

/// Finds the ships near a shot, as they stood when it was made.
pub(crate) struct NearbyShips {
    traffic: Traffic,
    /// By team: how many ships it has, and which ships are not its own.
    counts: [usize; 4],
    others: [Candidates; 4],
}

impl NearbyShips {
    pub fn of(content: &CombatContent, ships: &Ships) -> Self {
        let mut others = [Candidates::NONE; 4];
        for (place, ship) in ships.indices().enumerate() {
            for team in Team::ALL.into_iter().filter(|team| *team != ship.team) {
                others[team as usize].add(place);
            }
        }
        let traffic = Traffic::of(ships.indices().map(|ship| ships[ship].bounds(content)));
        Self { traffic, counts: Team::ALL.map(|team| ships[team].len()), others }
    }

    #[inline(always)]
    pub fn candidates(&self, team: Team, from: Vec2, path: Vec2, girth: f32) -> Candidates {
        self.traffic.near(from, path, girth).among(self.others[team as usize])
    }

    /// Every ship of another team that `sweep` could meet, and perhaps a few more.
    pub fn along(&self, sweep: &Sweep) -> impl Iterator<Item = ShipIndex> {
        let near = self.candidates(sweep.team, sweep.from, sweep.path, sweep.girth);
        near.places(self.counts.iter().sum()).map(|place| ShipIndex::at(place, self.counts))
    }
}

impl Fight {
    /// What `sweep` meets first of the rocks, the creatures and `ships`, and at which share of its path.
    pub(crate) fn first_contact(
        &self,
        content: &CombatContent,
        rocks: &Rocks,
        grid: &Grid,
        ships: impl Iterator<Item = ShipIndex>,
        sweep: &Sweep,
    ) -> Option<(f32, Contact)> {
        let Sweep { team, from, path, girth, passed } = *sweep;
        let mut first =
            rocks.cast(from, path, girth).map(|(share, rock)| (share, Contact::Rock(rock)));
        let mut offer = |share: Option<f32>, contact| {
            if let Some(share) = share.filter(|share| first.is_none_or(|(best, _)| *share < best)) {
                first = Some((share, contact));
            }
        };
        // A piercing shot can meet its next target before it is out of the one before last.
        let is_past = |id, centre: Vec2| {
            passed.is_some_and(|last| last == id || (centre - from).dot(path) < 0.0)
        };
        for index in ships.filter(|ship| ship.team != team) {
            let ship = &self.ships[index];
            // A minefield is the leader's to cross, and is not swept by its escorts.
            let slips_by = path == Vec2::ZERO && !ship.draws_fire();
            if is_past(ship.id, ship.body.position)
                || ship.is_dead()
                || slips_by
                || ship.statuses.is_phased()
            {
                continue;
            }
            if let Some(guard) = ship.guard(content) {
                offer(guard.entry(&ship.body, from, path), Contact::Guard(index));
            }
            let contact = if team.harms(index.team) {
                Contact::Target(Target::Ship(index))
            } else {
                Contact::Obstacle
            };
            offer(ship.body.circle().grown(girth).entry(from, path), contact);
        }
        if team.harms(Team::Hostile) {
            grid.along(from, path, girth, |index, outline| {
                let entry = outline.grown(girth).entry(from, path).filter(|_| {
                    let creature = self.creatures.get(index);
                    creature.is_some_and(|one| one.is_target() && !is_past(one.id, outline.centre))
                });
                offer(entry, Contact::Target(Target::Creature(index)));
            });
        }
        first
    }
}
