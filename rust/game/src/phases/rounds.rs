//! The course of a Hive's round: a lull, waves of eggs, and an end when none is alive or queued.
//!
//! Eggs are laid all round the rim, and in the path of a ship that flies laps. An egg touches no
//! other creature and no rock; one that finds no room stays queued.

use glam::Vec2;
use suns_base::content::Span;
use suns_base::count_down;
use suns_base::geometry::{Circle, rotated};
use suns_combat::damage::Wreck;
use suns_combat::fight::{Creature, Fight};
use suns_combat::space::{Body, Grid, Rocks};
use suns_systems::content::{HiveRules, Rounds};

use crate::content::Content;
use crate::event::Event;
use crate::player::PLAYER_INDEX;
use crate::state::{Hive, HiveStage, Mode};

/// Spreads a great wave over a second or so.
const TRIES_A_TICK: usize = 12;
/// Steps of this angle cover every side soonest.
const GOLDEN_ANGLE: f32 = 2.399_963;
/// The band of the arena's radius that the rim's eggs lie in.
const RIM: Span = Span(0.7, 1.0);
/// An ambush hatches this long before the ship gets there, within this distance of its path.
const AMBUSH_LEAD: f32 = 0.5;
const AMBUSH_SPREAD: f32 = 150.0;

/// Runs the clock of a Hive that is in a lull or a round, and calls its waves.
pub(crate) fn run_round(
    rounds: &Rounds,
    hive: &mut Hive,
    creatures: &mut Vec<Creature>,
    is_assisted: bool,
    events: &mut Vec<Event>,
) {
    if !matches!(hive.stage, HiveStage::Lull | HiveStage::Fighting) {
        return;
    }
    let round = hive.round();
    hive.ticks = hive.ticks.saturating_add(1);
    hive.assisted |= is_assisted;
    count_down(&mut hive.countdown);

    if hive.stage == HiveStage::Lull && hive.countdown <= 0.0 {
        (hive.stage, hive.queued) = (HiveStage::Fighting, rounds.creatures_in(round));
        hive.power_up_in = rounds.power_up_seconds / 2.0;
        creatures.reserve(rounds.most_alive);
        events.push(Event::HiveRoundBegan { round });
    }
    let wave_is_due = hive.countdown <= 0.0 || creatures.is_empty();
    if hive.queued > 0 && hive.due == 0 && wave_is_due {
        hive.due = rounds.wave_size(round).min(hive.queued);
        hive.countdown = rounds.wave_seconds;
        events.push(Event::HiveWave);
    }
}

/// Counts the creatures of a running Hive that are among the `wrecks`.
pub(crate) fn count_kills(hive: &mut Hive, wrecks: &[Wreck]) {
    let of_the_hive =
        wrecks.iter().filter(|wreck| matches!(wreck, Wreck::Creature { nest: None, .. }));
    if hive.is_running() {
        hive.kills = hive.kills.saturating_add(of_the_hive.count() as u32);
    }
}

/// Comes before the death is judged, so that a pilot who falls with the last creature has won.
pub(crate) fn judge_round(mode: Mode, hive: &mut Hive, fight: &mut Fight, events: &mut Vec<Event>) {
    let hull = &mut fight.ships[PLAYER_INDEX].vitals.hull;
    if hive.stage == HiveStage::Fighting && hive.queued == 0 && fight.creatures.is_empty() {
        hive.cleared = hive.round();
        hive.stage = if mode.is_endless() { HiveStage::Resting } else { HiveStage::Choosing };
        hive.due = 0;
        hull.current = hull.current.max(1.0);
        events.push(Event::HiveRoundCleared { round: hive.cleared });
    }
    // The stake is gone, and the Hive is not refreshed.
    if hull.is_empty() && hive.is_running() {
        hive.end(HiveStage::Lost);
        events.push(Event::HiveLost);
    }
}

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

pub(crate) fn lay_eggs(
    content: &Content,
    rounds: &Rounds,
    hive: &mut Hive,
    fight: &mut Fight,
    rocks: &Rocks,
    grid: &mut Grid,
) {
    let (ship, round) = (fight.ships[PLAYER_INDEX].body, hive.round());
    for _ in 0..TRIES_A_TICK {
        if hive.due.min(hive.queued) == 0 || fight.creatures.len() >= rounds.most_alive {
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
            && rocks.cast(spot, Vec2::ZERO, egg.radius).is_none()
            && grid.is_free(egg)
        {
            (hive.due, hive.queued) = (hive.due - 1, hive.queued - 1);
            grid.add(egg);
            let creature =
                fight.add_creature(content, key, spot, ship.position, rounds.factors_in(round));
            creature.hatch_in = content.hive.warning_seconds;
        }
    }
}
