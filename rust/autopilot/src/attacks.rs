//! Lets the bot fight a staged fight, and counts how often each attack is made and how often it
//! gets through.

use std::collections::BTreeMap;

use serde::Serialize;
use suns_base::{Faults, TICKS_PER_SECOND};
use suns_combat::content::{Action, Effect};
use suns_combat::event::FightEvent;
use suns_combat::ship::{AttackStep, Culprit, ShipId};
use suns_game::{Event, Game, PLAYER_SHIP};

use crate::{Autopilot, Trial};

/// The ship takes this share of each hit, so that it lives through every phase.
const FELT: f32 = 0.01;
/// It stands for the weapon in an attack that has none, such as a charge or a nova.
const NO_WEAPON: &str = "-";

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Toll {
    /// 0 for a weapon that only a reaction fires.
    pub uses: u32,
    /// The uses after which it hit the ship, before the same enemy used it again.
    pub landed: u32,
    /// In percent of the ship's hull and shield together.
    pub damage: f64,
}

#[derive(Default)]
pub struct Attacks {
    /// By the ids of the attacker's kind and of its weapon.
    pub tolls: BTreeMap<(String, String), Toll>,
    pub seconds: f64,
}

impl Attacks {
    /// Adds one fight.
    pub fn suffer(&mut self, trial: Trial, mut pilot: Autopilot) -> Result<(), Faults> {
        let mut game = trial.edited(|state| state.damage_assist = FELT).begin()?;
        let mut under_way = Vec::new();
        for _ in 0..Trial::LONGEST * TICKS_PER_SECOND {
            let before = game.tracker().statistics.damage_taken;
            pilot.drive(&mut game);
            game.step();
            let is_hit = |event: &_| {
                matches!(event, Event::Fight(FightEvent::Hit { ship: PLAYER_SHIP, .. }))
            };
            let was_hit = game.take_events().filter(is_hit).count() > 0;
            self.seconds += 1.0 / f64::from(TICKS_PER_SECOND);
            self.note_uses(&game, &mut under_way);
            let taken = game.tracker().statistics.damage_taken - before;
            if taken > 0.0 {
                self.note_harm(&game, taken, was_hit.then_some(&mut under_way));
            }
            if game.state().system.cleared {
                break;
            }
        }
        Ok(())
    }

    fn toll(&mut self, attacker: &str, weapon: &str) -> &mut Toll {
        self.tolls.entry((attacker.into(), weapon.into())).or_default()
    }

    fn note_uses(&mut self, game: &Game, under_way: &mut Vec<(ShipId, String)>) {
        for enemy in game.state().system.enemies() {
            let Some(role) = enemy.role() else { continue };
            let AttackStep::Strike { elapsed: 0.0, .. } = role.routine.stage else { continue };
            let weapon = match role.attack(game.content()).action {
                Action::Fire(barrage) => barrage.weapon.id().to_owned(),
                Action::Charge { .. } | Action::Use(Effect::Nova { .. }) => NO_WEAPON.into(),
                Action::Use(effect) => match effect.weapon() {
                    Some(weapon) => weapon.id().to_owned(),
                    None => continue,
                },
                _ => continue,
            };
            self.toll(role.spawn.kind.id(), &weapon).uses += 1;
            let attack = (enemy.id, weapon);
            if !under_way.contains(&attack) {
                under_way.push(attack);
            }
        }
    }

    /// A tick's harm is all put down to its last hit. A fire that burns on has no `under_way`.
    fn note_harm(
        &mut self,
        game: &Game,
        taken: f64,
        under_way: Option<&mut Vec<(ShipId, String)>>,
    ) {
        let Some(source) = game.player().last_hit else { return };
        let Some(Culprit::Enemy { kind, .. }) = source.owner.culprit else { return };
        let weapon = source.weapon.as_ref().map_or(NO_WEAPON, |weapon| weapon.id());
        let toll = self.toll(kind.id(), weapon);
        toll.damage += percent_of_ship(game, taken / f64::from(FELT));
        if let Some(attacks) = under_way {
            let is_this =
                |(ship, id): &mut (_, String)| Some(*ship) == source.owner.ship && id == weapon;
            toll.landed += attacks.extract_if(.., is_this).count() as u32;
        }
    }
}

/// `damage` in percent of the ship's hull and shield together.
pub(crate) fn percent_of_ship(game: &Game, damage: f64) -> f64 {
    100.0 * damage / f64::from(game.loadout().hull + game.loadout().shield)
}
