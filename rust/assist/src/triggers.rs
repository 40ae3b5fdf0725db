//! The fire modes.

use suns_base::TICK;
use suns_combat::content::{Effect, Moment, WEAPON_SLOTS};
use suns_game::Game;
use suns_storage::settings::FireMode;

use crate::arms::{Arm, arms, is_saving};
use crate::hands::Hands;
use crate::line::Line;

type Slots = [bool; WEAPON_SLOTS];

#[derive(Default)]
pub(crate) struct Triggers {
    toggled: Slots,
    /// In the last tick. A charge that the hand has begun goes off when the hand lets go.
    held_by_hand: Slots,
    /// Energy is low, so that only the thriftier gun fires.
    saving: bool,
    /// It could not pay for a shot, and waits until it can fire a burst.
    resting: Slots,
}

impl Triggers {
    pub fn shape(&mut self, game: &Game, mode: FireMode, hands: &Hands, line: Line<'_>) -> Slots {
        let is_flying = !game.player().docked && !game.player().destroyed;
        if mode != FireMode::Toggle || !is_flying {
            self.toggled = Slots::default();
        }
        let held = std::array::from_fn(|slot| hands.held[slot] || hands.pressed[slot]);
        let mut fire = held;
        match mode {
            FireMode::Toggle if is_flying => fire = self.toggle(game, hands.pressed),
            FireMode::Auto if is_flying => self.add_automatic(game, line, &mut fire),
            _ => {}
        }
        self.held_by_hand = held;
        fire
    }

    fn toggle(&mut self, game: &Game, pressed: Slots) -> Slots {
        let mut fire = Slots::default();
        for arm in arms(game) {
            self.toggled[arm.slot] ^= pressed[arm.slot];
            fire[arm.slot] = self.toggled[arm.slot] && arm.trigger(true, 0.0);
        }
        fire
    }

    /// Works the guns whose triggers the hand leaves alone.
    fn add_automatic(&mut self, game: &Game, line: Line<'_>, fire: &mut Slots) {
        let (rules, energy) = (&game.content().assists.auto_fire, game.player().vitals.energy);
        let spends_all = gains_from_a_lock(game);
        self.saving = !spends_all && is_saving(game, self.saving, rules.energy_reserve);
        let mut has_a_shot = Slots::default();
        arms(game).for_each(|arm| has_a_shot[arm.slot] = line.is_worth(arm));
        let ready = arms(game).filter(|arm| has_a_shot[arm.slot]);
        // A charge is paid for when it goes off, and cannot be called back.
        let owed: f32 = arms(game).filter(|arm| arm.is_charging()).map(|arm| cost(game, arm)).sum();
        let mut left = if energy.locked { 0.0 } else { energy.charge.current - owed };
        for arm in arms(game) {
            let (slot, cost) = (arm.slot, cost(game, arm));
            let mut wants = has_a_shot[slot];
            if !arm.is_charging() && cost > 0.0 && !spends_all {
                let is_due = arm.gun.cooldown <= TICK;
                let waits = self.resting[slot] && energy.charge.share() < rules.burst_energy;
                self.resting[slot] = waits || (is_due && cost > left);
                wants &= !(self.resting[slot] || self.saving && arm.is_outdone(ready.clone()));
                left -= if (wants || fire[slot]) && is_due { cost } else { 0.0 };
            }
            fire[slot] |=
                arm.trigger(wants, 0.0) && !(self.held_by_hand[slot] && arm.is_charging());
        }
    }
}

/// Of its next shot.
fn cost(game: &Game, arm: Arm<'_>) -> f32 {
    game.player().tempo(arm.weapon, arm.slot).cost(arm.spec)
}

/// Whether the build has something ready to go off at an energy lock, and is not stunned by one.
fn gains_from_a_lock(game: &Game) -> bool {
    let reactions = game.loadout().powers.reactions.iter();
    let mut at_a_lock = reactions.filter(|(_, reaction)| reaction.on == Moment::EnergyLock);
    let stuns = |effect| matches!(effect, Effect::Boost(status) if status.stuns);
    !at_a_lock.clone().any(|(_, reaction)| stuns(reaction.effect))
        && at_a_lock.any(|(giver, _)| game.player().reactions.left(giver.id) <= 0.0)
}
