//! What a gun would strike if it fired now.

use glam::Vec2;
use suns_base::TICK;
use suns_base::geometry::{Circle, turned, within_arc};
use suns_combat::content::{Delivery, Path};
use suns_combat::ship::Ship;
use suns_game::Game;

use crate::arms::{Arm, lead_speed};
use crate::cover::{GRAZE, death_blast};
use crate::foe::{Foe, foes};

/// The line of fire in the next tick. Its places are measured from the ship.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    game: &'a Game,
    /// A unit vector.
    heading: Vec2,
    /// How far off the aim is, which is where a lob lands.
    distance: f32,
    /// A hand aims roughly, and often at a ship and not ahead of it.
    is_by_hand: bool,
}

impl<'a> Line<'a> {
    pub fn new(game: &'a Game, aim: Vec2, is_by_hand: bool) -> Self {
        let (heading, flight) = (game.player().body.heading, game.loadout().handling.flight);
        let turn = flight.turn_degrees.to_radians() * TICK;
        let heading = turned(heading, aim.normalize_or(heading), turn);
        Self { game, heading, distance: aim.length(), is_by_hand }
    }

    /// Whether the gun has something to shoot at, and can do so safely.
    pub fn is_worth(self, arm: Arm<'_>) -> bool {
        foes(self.game).any(|foe| self.serves(arm, &foe)) && !self.backfires(arm)
    }

    fn serves(self, arm: Arm<'_>, foe: &Foe<'_>) -> bool {
        let game = self.game;
        // Drones leave sleepers alone.
        let is_ignored = !foe.awake && matches!(arm.weapon.delivery, Delivery::Deploy(_));
        !is_ignored
            && self.bears_on(arm, foe)
            && arm.is_due(game, foe.body)
            && (arm.ignores_cover() || !foe.is_covered(game))
    }

    fn bears_on(self, arm: Arm<'_>, foe: &Foe<'_>) -> bool {
        let slack =
            if self.is_by_hand { self.game.content().assists.auto_fire.hand_degrees } else { 0.0 };
        let meets = |speed| {
            self.covers(arm, Circle::new(foe.lead(self.game, speed), foe.body.radius), slack)
        };
        let is_latched = arm.weapon.latch.is_some() && arm.pace().is_none();
        (is_latched && arm.gun.focus == Some(foe.id))
            || meets(lead_speed([arm]))
            || (self.is_by_hand && meets(None))
    }

    /// Whether the gun's shots would get to `target`, if they went far enough.
    fn covers(self, arm: Arm<'_>, target: Circle, slack_degrees: f32) -> bool {
        let Arm { spec, weapon, .. } = arm;
        if weapon.path() == Path::Lob {
            let landing = self.heading * self.distance.min(spec.range);
            return target.grown(blast_radius(arm).max(weapon.girth())).contains(landing);
        }
        let seeking = match weapon.delivery {
            Delivery::Deploy(_) => 360.0,
            Delivery::Arc { arc_degrees } => arc_degrees,
            Delivery::Beam { .. } => weapon.latch.map_or(0.0, |latch| latch.arc_degrees),
            _ if matches!(weapon.path(), Path::Orbit { .. }) => 360.0,
            _ if weapon.homing + spec.seek > 0.0 || weapon.mine.is_some() => {
                self.game.content().assists.auto_fire.seeking_degrees
            }
            Delivery::Bolt(bolt) => 2.0 * bolt.spread_degrees,
        };
        let degrees = seeking + weapon.spread().1 + slack_degrees;
        let girth = weapon.field.map_or(weapon.girth(), |field| field.radius * spec.area);
        within_arc(self.heading, degrees, target.centre.normalize_or(self.heading))
            || target
                .grown(girth)
                .entry(Vec2::ZERO, self.heading * target.centre.length())
                .is_some()
    }

    /// Whether a shot could set off a prop whose blast would reach the ship or its ward.
    fn backfires(self, arm: Arm<'_>) -> bool {
        let (system, player) = (&self.game.state().system, self.game.player());
        let is_caught = |prop: &&Ship| {
            let reaches = |blast: Circle, own: &Ship| {
                blast.gap_to(own.body.position) < own.body.radius + GRAZE
            };
            death_blast(prop).is_some_and(|blast| {
                system.ward().into_iter().chain([player]).any(|own| reaches(blast, own))
            })
        };
        // Drones and lightning go for enemies alone.
        let can_stray = !matches!(arm.weapon.delivery, Delivery::Deploy(_) | Delivery::Arc { .. });
        let splash = if arm.weapon.path() == Path::Lob { 0.0 } else { blast_radius(arm) };
        can_stray
            && system.fight.ships.neutral.iter().filter(is_caught).any(|prop| {
                let place = prop.body.position - player.body.position;
                let prop = Circle::new(place, prop.body.radius + GRAZE + splash);
                prop.gap_to(Vec2::ZERO) < arm.reach() + blast_radius(arm)
                    && self.covers(arm, prop, 0.0)
            })
    }
}

fn blast_radius(arm: Arm<'_>) -> f32 {
    arm.weapon.blast.map_or(0.0, |blast| blast.radius * arm.spec.area)
}
