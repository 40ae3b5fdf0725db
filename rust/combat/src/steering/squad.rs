//! How a ship minds its allies. A cluster is a squad: it comes in behind its leader, covers its back
//! line, and lets a badly hurt ship fall back.

use glam::Vec2;

use crate::content::{CombatContent, Line, Steering};
use crate::ship::Ship;

/// A ship and its whole team.
#[derive(Clone, Copy)]
pub(super) struct Squad<'a> {
    pub content: &'a CombatContent,
    pub ship: &'a Ship,
    pub team: &'a [Ship],
}

/// A ship's part in a formation.
pub(super) enum Formation {
    /// It sets the course, no faster than the slowest.
    Leads {
        speed: f32,
    },
    Follows {
        station: Vec2,
        velocity: Vec2,
    },
}

impl<'a> Squad<'a> {
    /// Its place, while the squad is still on its way to `mark`.
    pub fn formation(&self, mark: Vec2) -> Option<Formation> {
        let (cluster, tactics) = (self.ship.cluster()?, &self.content.tactics);
        let members = self.team.iter().filter(|ally| ally.awake && ally.cluster() == Some(cluster));
        // One that led from behind its follower would back away from it, and take the squad along.
        let fighters = members.clone().filter(|ally| !self.shelters(ally));
        let members = fighters.chain(members.filter(|ally| self.shelters(ally)));
        let members = members.filter_map(|ally| Some((ally, self.fighting_distance(ally)?)));
        let (leader, distance) = members.clone().next()?;
        let is_far =
            |ship: &Ship| ship.body.circle().gap_to(mark) > distance + tactics.formation_breaks;
        if !is_far(leader) || !is_far(self.ship) {
            return None;
        }
        Some(match members.clone().position(|(ally, _)| ally.id == self.ship.id)? {
            0 => Formation::Leads {
                speed: members.map(|(ally, _)| ally.loadout.speed).fold(f32::MAX, f32::min),
            },
            number => Formation::Follows {
                station: leader.station(number - 1, tactics.formation_spacing + leader.body.radius),
                velocity: leader.body.velocity,
            },
        })
    }

    /// How near it wants to be, if it is one that comes to a fight.
    fn fighting_distance(&self, ship: &Ship) -> Option<f32> {
        use Steering::*;
        match ship.role()?.current_phase(self.content).steering {
            Close(gap) | Orbit(gap) | StandOff(gap) | Shelter(gap) | Anchor(gap) | Cover(gap) => {
                Some(gap)
            }
            Flee(_) | Travel | Fixed => None,
        }
    }

    /// The nearest ally to hide behind.
    pub fn protector(&self) -> Option<Vec2> {
        self.nearest(|ally| !self.shelters(ally))
    }

    /// The nearest ally of the back line. It is never one that shelters, or the two would each back
    /// away to their place by the other, and leave the fight together.
    pub fn charge(&self) -> Option<Vec2> {
        self.nearest(|ally| {
            ally.kind().is_some_and(|kind| self.content.enemies[kind].line == Line::Back)
                && !self.shelters(ally)
        })
    }

    fn shelters(&self, ship: &Ship) -> bool {
        let steering = ship.role().map(|role| role.current_phase(self.content).steering);
        matches!(steering, Some(Steering::Shelter(_)))
    }

    /// The ally that it hides behind, if it is falling back just now.
    pub fn refuge(&self) -> Option<Vec2> {
        let (seconds, cluster) = (self.ship.role()?.fallen_back, self.ship.cluster()?);
        let is_sound = |ally: &Ship| ally.role().is_some_and(|role| role.fallen_back == 0.0);
        (seconds > 0.0 && seconds < self.content.tactics.fall_back_seconds)
            .then(|| self.nearest(|ally| ally.cluster() == Some(cluster) && is_sound(ally)))?
    }

    fn nearest(&self, wanted: impl Fn(&Ship) -> bool) -> Option<Vec2> {
        let others = self.team.iter().filter(|ally| ally.id != self.ship.id);
        let fighters = others.filter(|ally| ally.awake && ally.bars_clear() && wanted(ally));
        let distance = |ally: &Vec2| ally.distance_squared(self.ship.body.position);
        fighters.map(|ally| ally.body.position).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// A push away from the ships that crowd this one. Large ships hardly give way to small.
    pub fn make_room(&self) -> Vec2 {
        let (room, own) = (self.content.threat.instincts.elbow_room, &self.ship.body);
        let crowds = |other: &&Ship| {
            other.body.circle().grown(own.radius + room).contains(own.position)
                && other.id != self.ship.id
                && other.mount().is_none_or(|mount| mount.host != self.ship.id)
        };
        let push = |Ship { body: other, .. }: &Ship| {
            let gap = other.circle().gap_to(own.position) - own.radius;
            let apart = (own.position - other.position).try_normalize();
            let apart = apart.unwrap_or_else(|| Vec2::from_angle(self.ship.id.0 as f32));
            apart * 2.0 * (1.0 - gap / room) * (other.radius / own.radius).min(1.0)
        };
        self.team.iter().filter(crowds).map(push).sum()
    }
}
