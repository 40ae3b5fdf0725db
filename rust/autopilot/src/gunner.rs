//! Follows its target with the cursor, and works the triggers.

use glam::Vec2;
use suns_assist::arms::{Arm, arms, is_saving, lead_speed};
use suns_base::TICK;
use suns_base::dice::Dice;
use suns_base::geometry::{intercept, rotated};
use suns_combat::content::WEAPON_SLOTS;
use suns_combat::ship::ShipId;
use suns_game::{Command, Game};

use crate::foe::Foe;
use crate::order;
use crate::skill::Limits;

/// Where the cursor rests while there is nothing to shoot.
const IDLE_AIM: f32 = 250.0;

#[derive(Default)]
pub(crate) struct Gunner {
    pub target: Option<ShipId>,
    /// Where it believes the target to be. Between decisions it only extrapolates.
    belief: (Vec2, Vec2),
    wobble: f32,
    cursor: Vec2,
    triggers: [bool; WEAPON_SLOTS],
    saving_energy: bool,
}

impl Gunner {
    pub fn decide(
        &mut self,
        game: &mut Game,
        limits: &Limits,
        target: Option<Foe>,
        dice: &mut Dice,
    ) {
        self.target = target.map(|enemy| enemy.id);
        self.wobble =
            (dice.around_zero(0.5) + dice.around_zero(0.5)) * limits.wobble_degrees.to_radians();
        self.saving_energy = is_saving(game, self.saving_energy, limits.energy_reserve);
        self.triggers = Default::default();
        for arm in arms(game) {
            self.triggers[arm.slot] = target.is_some_and(|foe| self.should_fire(game, arm, foe));
        }
        if let Some(enemy) = target {
            self.belief = (enemy.body.position, enemy.body.velocity);
        }
        if target.is_none() {
            order(game, Command::Reload);
        }
    }

    /// Moves the cursor for one tick, and returns the aim and the triggers.
    pub fn track(
        &mut self,
        game: &Game,
        limits: &Limits,
        thrust: Vec2,
    ) -> (Vec2, [bool; WEAPON_SLOTS]) {
        let ship = game.player().body.position;
        let wanted = if self.target.is_some() {
            let (position, velocity) = &mut self.belief;
            *position += *velocity * TICK;
            let firing = arms(game).filter(|arm| self.triggers[arm.slot]);
            let mark = lead_speed(firing).map_or(self.belief.0, |speed| {
                intercept(ship, self.belief.0, self.belief.1 * limits.lead, speed)
            });
            // A hand that follows a moving mark makes up for its own lag.
            let drift = (self.belief.1 - game.player().body.velocity) / limits.hand_speed;
            rotated(mark + drift * limits.lead - ship, self.wobble)
        } else {
            thrust.try_normalize().map_or(self.cursor, |course| course * IDLE_AIM)
        };
        self.cursor = self.cursor.lerp(wanted, limits.hand_speed * TICK);
        let mut triggers = self.triggers;
        for arm in arms(game).filter(|_| self.target.is_some()) {
            triggers[arm.slot] = arm.trigger(triggers[arm.slot], limits.timing);
        }
        (self.cursor, triggers)
    }

    fn should_fire(&self, game: &Game, arm: Arm<'_>, foe: Foe) -> bool {
        let serves =
            |arm: &Arm| (!foe.covered || arm.ignores_cover()) && arm.is_due(game, &foe.body);
        serves(&arm) && !(self.saving_energy && arm.is_outdone(arms(game).filter(serves)))
    }
}
