//! Companions who fight, and their coming and going.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use suns_story::Fate;

use super::Telling;
use super::director::Director;
use crate::Event;
use crate::geometry::rotated;
use crate::ship::Body;

/// The angle between the player's course and each arm of the formation, in radians.
const SWEEP: f32 = 2.2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wingman {
    pub person: String,
    pub body: Body,
    /// The push of its engines in world directions, up to length 1.
    pub thrust: Vec2,
    /// A share, so that it keeps pace with the player's ship.
    pub hull: f32,
    /// Seconds until it is back from a withdrawal, and until it stirs in a stasis field.
    pub away_for: f32,
    pub disabled_for: f32,
    pub(super) cooldown: f32,
}

impl Wingman {
    pub fn is_away(&self) -> bool {
        self.away_for > 0.0
    }

    pub fn is_disabled(&self) -> bool {
        self.disabled_for > 0.0
    }
}

impl<'a> Telling<'a> {
    /// The id of the look of a wingman's ship, if the world names one.
    pub fn look_of(self, wingman: &Wingman) -> Option<&'a str> {
        self.script.person(&wingman.person)?.companion.as_ref()?.ship.as_deref()
    }
}

impl Director<'_> {
    /// Gives each fighter of the party a ship, and nobody else.
    pub(super) fn muster_wingmen(&mut self) {
        let fighters: Vec<String> =
            self.run.progress.fighters(self.script).skip(1).map(str::to_owned).collect();
        for gone in self.run.wingmen.extract_if(.., |wingman| !fighters.contains(&wingman.person)) {
            self.game.events.push(Event::Summoned { at: gone.body.position });
        }
        for person in fighters {
            if self.run.wingmen.iter().all(|wingman| wingman.person != person) {
                let wingman = self.whole_wingman(person, self.run.wingmen.len());
                self.game.events.push(Event::Summoned { at: wingman.body.position });
                self.run.wingmen.push(wingman);
            }
        }
    }

    /// Puts them all in their places, mended, as when the ship arrives in a system.
    pub(super) fn rally_wingmen(&mut self) {
        for index in 0..self.run.wingmen.len() {
            self.run.wingmen[index] =
                self.whole_wingman(self.run.wingmen[index].person.clone(), index);
        }
    }

    pub(super) fn whole_wingman(&self, person: String, index: usize) -> Wingman {
        let (heading, radius) =
            (self.game.state.player.body.heading, self.content.narrative.wingman.radius);
        let body = Body::at_rest(self.station(index), heading, radius);
        Wingman {
            person,
            body,
            thrust: Vec2::ZERO,
            hull: 1.0,
            away_for: 0.0,
            disabled_for: 0.0,
            cooldown: 0.0,
        }
    }

    /// Its place in a V behind the player's course.
    pub(super) fn station(&self, index: usize) -> Vec2 {
        let earlier =
            self.others.range(..self.pack).map(|(_, run)| run.wingmen.len()).sum::<usize>();
        let (number, ship) = (earlier + index, &self.game.state.player.body);
        let side = if number.is_multiple_of(2) { 1.0 } else { -1.0 };
        let course = ship.velocity.normalize_or(ship.heading);
        let rank = (number / 2 + 1) as f32;
        ship.position
            + rotated(course, side * SWEEP) * rank * self.content.narrative.wingman.spacing
    }

    pub(super) fn wreck_wingman(&mut self, person: &str, fate: Fate) {
        let Some(index) = self.run.wingmen.iter().position(|wingman| wingman.person == person)
        else {
            return;
        };
        if fate == Fate::Dies {
            let area = self.run.wingmen.remove(index).body.circle();
            self.game
                .events
                .push(Event::Blast { area: area.grown(4.0 * area.radius), hostile: true });
        } else {
            let wingman = &mut self.run.wingmen[index];
            (wingman.disabled_for, wingman.away_for) =
                (0.0, self.content.narrative.wingman.away_seconds);
        }
    }
}
