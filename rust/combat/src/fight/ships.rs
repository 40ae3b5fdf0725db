//! The ships of a fight, in a list for each team, so that looking for an opponent is quick.

use std::ops::{Index, IndexMut};

use glam::Vec2;
use suns_base::saved;

use crate::ship::{Owner, Ship, ShipId, Team};
use crate::space::Body;

#[saved(Default)]
#[serde(default)]
pub struct Ships {
    pub friendly: Vec<Ship>,
    pub hostile: Vec<Ship>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rival: Vec<Ship>,
    pub neutral: Vec<Ship>,
}

/// Where a ship is in its team's list. It stays true until the wrecks are cleared away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShipIndex {
    pub team: Team,
    pub index: usize,
}

impl ShipIndex {
    /// The ship at `place` in the order of [`Ships::iter`], among teams of so many ships.
    #[inline]
    pub(crate) fn at(mut place: usize, counts: [usize; 4]) -> Self {
        for team in [Team::Friendly, Team::Hostile, Team::Rival] {
            if place < counts[team as usize] {
                return Self { team, index: place };
            }
            place -= counts[team as usize];
        }
        Self { team: Team::Neutral, index: place }
    }
}

impl Ships {
    pub fn iter(&self) -> impl Iterator<Item = &Ship> + Clone {
        self.friendly.iter().chain(self.enemies()).chain(&self.neutral)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Ship> {
        let Self { friendly, hostile, rival, neutral } = self;
        friendly.iter_mut().chain(hostile).chain(rival).chain(neutral)
    }

    /// The ships that fight the friendly team, with their parts.
    pub fn enemies(&self) -> impl Iterator<Item = &Ship> + Clone {
        self.hostile.iter().chain(&self.rival)
    }

    pub fn enemies_mut(&mut self) -> impl Iterator<Item = &mut Ship> {
        self.hostile.iter_mut().chain(&mut self.rival)
    }

    /// Of the ships that are there now, in the order of [`Self::iter`]. It borrows none of them.
    pub fn indices(&self) -> impl Iterator<Item = ShipIndex> + Clone + use<> {
        let counts = Team::ALL.map(|team| self[team].len());
        (0..counts.iter().sum()).map(move |place| ShipIndex::at(place, counts))
    }

    pub fn add(&mut self, ship: Ship) -> &mut Ship {
        let team = &mut self[ship.team];
        team.push(ship);
        team.last_mut().expect("one was just pushed")
    }

    pub fn get(&self, id: ShipId) -> Option<&Ship> {
        self.iter().find(|ship| ship.id == id)
    }

    pub fn get_mut(&mut self, id: ShipId) -> Option<&mut Ship> {
        self.iter_mut().find(|ship| ship.id == id)
    }

    pub fn index_of(&self, id: ShipId) -> Option<ShipIndex> {
        Team::ALL.into_iter().find_map(|team| self.index_in(team, id))
    }

    /// Takes a ship out of the fight, and announces nothing.
    pub fn remove(&mut self, id: ShipId) -> Option<Ship> {
        self.index_of(id).map(|ShipIndex { team, index }| self[team].remove(index))
    }

    pub(crate) fn index_in(&self, team: Team, id: ShipId) -> Option<ShipIndex> {
        self[team].iter().position(|ship| ship.id == id).map(|index| ShipIndex { team, index })
    }

    /// The ship that `owner` names, if it is still there.
    pub(crate) fn owner(&self, owner: &Owner) -> Option<ShipIndex> {
        self.index_in(owner.team, owner.ship?)
    }

    /// The ships that `team` steers by. Enemies at war let each other sleep.
    pub(crate) fn marks_of(&self, team: Team) -> impl Iterator<Item = &Ship> + Clone {
        let (first, second) = match team.opponents() {
            &[first, second] => (&self[first][..], &self[second][..]),
            _ => Default::default(),
        };
        let second = second.iter().filter(move |ship| ship.awake || !team.is_enemy());
        first.iter().chain(second).filter(|ship| ship.draws_fire())
    }

    /// The nearest of [`Self::marks_of`].
    #[inline]
    pub(crate) fn mark_for(&self, team: Team, position: Vec2) -> Option<Body> {
        let distance = |ship: &Ship| ship.body.position.distance_squared(position);
        self.marks_of(team).min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|ship| ship.body)
    }
}

impl Index<Team> for Ships {
    type Output = Vec<Ship>;

    #[inline]
    fn index(&self, team: Team) -> &Vec<Ship> {
        match team {
            Team::Friendly => &self.friendly,
            Team::Hostile => &self.hostile,
            Team::Rival => &self.rival,
            Team::Neutral => &self.neutral,
        }
    }
}

impl IndexMut<Team> for Ships {
    #[inline]
    fn index_mut(&mut self, team: Team) -> &mut Vec<Ship> {
        match team {
            Team::Friendly => &mut self.friendly,
            Team::Hostile => &mut self.hostile,
            Team::Rival => &mut self.rival,
            Team::Neutral => &mut self.neutral,
        }
    }
}

impl Index<ShipIndex> for Ships {
    type Output = Ship;

    #[inline]
    fn index(&self, ship: ShipIndex) -> &Ship {
        &self[ship.team][ship.index]
    }
}

impl IndexMut<ShipIndex> for Ships {
    #[inline]
    fn index_mut(&mut self, ship: ShipIndex) -> &mut Ship {
        &mut self[ship.team][ship.index]
    }
}
