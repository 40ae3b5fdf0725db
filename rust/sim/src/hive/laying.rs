//! Where eggs are laid: all round the rim, and in the path of a ship that flies laps. An egg
//! touches no other creature and no rock; one that finds no room stays queued.

use glam::Vec2;

use super::{Hive, HiveRules};
use crate::content::Span;
use crate::game::World;
use crate::geometry::{Circle, direction, rotated};
use crate::ship::Body;

/// Spreads a great wave over a second or so.
const TRIES_A_TICK: usize = 12;
/// Steps of this angle cover every side soonest.
const GOLDEN_ANGLE: f32 = 2.399_963;
/// The band of the arena's radius that the rim's eggs lie in.
const RIM: Span = Span(0.7, 1.0);
/// An ambush hatches this long before the ship gets there, within this distance of its path.
const AMBUSH_LEAD: f32 = 0.5;
const AMBUSH_SPREAD: f32 = 150.0;

impl Hive {
    fn propose_spot(&mut self, rules: &HiveRules, ship: &Body) -> Vec2 {
        let from_beacon = ship.position - self.arena.centre;
        let offset = if self.dice.chance(rules.ambush_share) {
            let turn_rate =
                from_beacon.perp_dot(ship.velocity) / from_beacon.length_squared().max(1.0);
            rotated(from_beacon, turn_rate * (rules.warning_seconds + AMBUSH_LEAD))
                + self.dice.in_disc(AMBUSH_SPREAD)
        } else {
            let side = self.queued as f32 * GOLDEN_ANGLE + self.dice.around_zero(0.8);
            Vec2::from_angle(side) * self.arena.radius * self.dice.within(RIM)
        };
        self.arena.centre + offset
    }
}

impl World<'_> {
    pub(super) fn lay_eggs(&mut self) {
        let (content, ship, system) = (self.content, self.player.body, &mut *self.system);
        for _ in 0..TRIES_A_TICK {
            let Some(hive) = system.hive.as_mut().filter(|hive| hive.due.min(hive.queued) > 0)
            else {
                return;
            };
            let (rounds, round) = (hive.rounds(content), hive.round());
            if system.creatures.len() >= rounds.most_alive {
                return;
            }
            let kinds = content.creatures.iter().filter(|(_, kind)| kind.from_round <= round);
            let key = hive.dice.weighted(kinds.map(|(key, kind)| (key, kind.hive_weight)));
            let key = key.expect("checked content has a creature for round 1");
            let spot = hive.propose_spot(&content.hive, &ship);
            let egg = Circle::new(spot, content.creatures[key].radius);
            // However small the arena, some of its rim is this far from the ship.
            let safe_distance = content.hive.safe_distance.min(hive.arena.radius / 2.0);
            if hive.arena.grown(-egg.radius).contains(spot)
                && egg.gap_to(ship.position) >= safe_distance
                && system.layout.rocks.cast(spot, Vec2::ZERO, egg.radius).is_none()
                && self.grid.is_free(egg)
            {
                (hive.due, hive.queued) = (hive.due - 1, hive.queued - 1);
                self.grid.add(egg);
                let creature = system.add_creature(content, key, spot, rounds.might_in(round));
                creature.hatch_in = content.hive.warning_seconds;
                creature.body.heading = direction(spot, ship.position);
            }
        }
    }
}
