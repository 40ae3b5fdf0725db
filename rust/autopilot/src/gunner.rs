//! Picks a target, follows it with the cursor, and works the triggers and abilities.

use glam::Vec2;
use suns_base::TICK;
use suns_base::dice::Dice;
use suns_base::geometry::{intercept, rotated};
use suns_combat::content::{Action, Effect, Rank, WEAPON_SLOTS};
use suns_combat::ship::{GunSpec, Origin, Ship, ShipId};
use suns_combat::space::Body;
use suns_game::{Command, Game};

use crate::skill::{Limits, SIGHT};
use crate::{horde, order};

/// Where the cursor rests while there is nothing to shoot.
const IDLE_AIM: f32 = 250.0;

/// Creatures this near are about to bite.
const MOBBED_WITHIN: f32 = 110.0;

/// A ship or a creature, as far as aiming at it and flying round it go.
#[derive(Clone, Copy)]
pub(crate) struct Foe {
    pub id: ShipId,
    pub body: Body,
    /// A rock, or its own guard, is in the line of fire.
    pub covered: bool,
}

impl Foe {
    pub fn find(game: &Game, id: ShipId) -> Option<Self> {
        let (system, ship) = (&game.state().system, game.player().body.position);
        if let Some(enemy) = system.enemy(id) {
            return Some(Self { id, body: enemy.body, covered: is_covered(game, enemy) });
        }
        let body = system.fight.creature(id)?.body;
        Some(Self { id, body, covered: !system.layout.rocks.is_clear(ship, body.position) })
    }
}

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
    pub fn decide(&mut self, game: &mut Game, limits: &Limits, dogged: bool, dice: &mut Dice) {
        let target = self.choose_target(game, dogged);
        self.target = target.map(|enemy| enemy.id);
        self.wobble =
            (dice.around_zero(0.5) + dice.around_zero(0.5)) * limits.wobble_degrees.to_radians();
        let energy = game.player().vitals.energy.charge.share();
        self.saving_energy =
            energy < limits.energy_reserve * if self.saving_energy { 2.0 } else { 1.0 };
        self.triggers = std::array::from_fn(|slot| {
            target.is_some_and(|enemy| self.should_fire(game, slot, enemy))
        });
        if let Some(enemy) = target {
            self.belief = (enemy.body.position, enemy.body.velocity);
        }
        if target.is_none() {
            order(game, Command::Reload);
        }
        for slot in 0..game.loadout().abilities.len() {
            let ability = game.loadout().abilities[slot];
            if ability.is_some_and(|ability| self.would_help(game, ability.effect)) {
                order(game, Command::Activate(slot));
            }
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
            let mark = self.bolt_speed(game).map_or(self.belief.0, |speed| {
                intercept(ship, self.belief.0, self.belief.1 * limits.lead, speed)
            });
            // A hand that follows a moving mark makes up for its own lag.
            let drift = (self.belief.1 - game.player().body.velocity) / limits.hand_speed;
            rotated(mark + drift * limits.lead - ship, self.wobble)
        } else {
            thrust.try_normalize().map_or(self.cursor, |course| course * IDLE_AIM)
        };
        self.cursor = self.cursor.lerp(wanted, limits.hand_speed * TICK);
        (self.cursor, self.triggers)
    }

    /// The speed to lead by: a compromise between the guns that are firing. A beam needs no lead.
    fn bolt_speed(&self, game: &Game) -> Option<f32> {
        let firing = game
            .loadout()
            .guns
            .iter()
            .zip(self.triggers)
            .filter_map(|(gun, held)| gun.filter(|_| held));
        let unguided = firing.filter(|gun| game.content().weapons[gun.weapon].homing == 0.0);
        let slowness = unguided.map(|gun| {
            game.content().weapons[gun.weapon]
                .speed()
                .map_or(0.0, |speed| 1.0 / (speed * gun.haste))
        });
        let (count, total) =
            slowness.fold((0.0, 0.0), |(count, total), slowness| (count + 1.0, total + slowness));
        (total > 0.0).then(|| count / total)
    }

    /// The most pressing enemy in sight: near, hurt, a healer, or the one already under fire.
    fn choose_target(&self, game: &Game, dogged: bool) -> Option<Foe> {
        let (state, content) = (game.state(), game.content());
        let ship = state.player().body.position;
        let cost = |enemy: &Ship| {
            let heals = enemy
                .kind()
                .into_iter()
                .flat_map(|kind| content.enemies[kind].attacks())
                .any(|attack| matches!(attack.action, Action::Heal { .. }));
            let extras = [
                (Some(enemy.id) == self.target, -200.0),
                (Some(enemy.id) == self.target && dogged && enemy.bars_clear(), -2000.0),
                (heals, -350.0),
                (!enemy.awake, 600.0),
                (enemy.rank() == Rank::Boss, 250.0),
                (matches!(enemy.origin, Origin::LaunchedBy(_)), 350.0),
                (is_covered(game, enemy), 300.0),
            ];
            let extra: f32 =
                extras.into_iter().filter(|(holds, _)| *holds).map(|(_, cost)| cost).sum();
            enemy.body.circle().gap_to(ship) + 150.0 * enemy.vitals.hull.share() + extra
        };
        let seen = state
            .system
            .enemies()
            .iter()
            .filter(|enemy| enemy.is_visible() && enemy.body.circle().gap_to(ship) < SIGHT);
        let prey = horde::prey(game, self.target).map(|(creature, cost)| (creature.id, cost));
        let costed = seen.map(|enemy| (enemy.id, cost(enemy))).chain(prey);
        Foe::find(game, costed.min_by(|a, b| a.1.total_cmp(&b.1))?.0)
    }

    fn should_fire(&self, game: &Game, slot: usize, enemy: Foe) -> bool {
        let gap = enemy.body.circle().gap_to(game.player().body.position);
        let reaches = |gun: &GunSpec| gap < gun.range * 1.05;
        let Some(gun) = game.loadout().guns[slot].filter(reaches) else {
            return false;
        };
        let thrift =
            |gun: &GunSpec| gun.damage * game.content().weapons[gun.weapon].worth / gun.energy;
        let mut others = game.loadout().guns.iter().flatten().filter(|other| reaches(other));
        let outdone = others.any(|other| other.energy > 0.0 && thrift(other) > thrift(&gun));
        !(enemy.covered || (self.saving_energy && outdone))
    }

    fn would_help(&self, game: &Game, effect: Effect) -> bool {
        let (player, system) = (game.player(), &game.state().system);
        let (vitals, ship) = (&player.vitals, player.body.position);
        let target = self.target.and_then(|id| system.enemy(id)).filter(|enemy| enemy.awake);
        let mob = horde::hunters(game, MOBBED_WITHIN).count();
        let exposed = (target.is_some() || mob > 0) && vitals.shield.charge.share() < 0.25;
        match effect {
            Effect::Repair { share } => {
                vitals.hull.share() < 1.0 - share.middle()
                    && (!system.cleared || system.is_fighting())
            }
            Effect::Emp { .. } if mob >= 5 => true,
            Effect::Barrier { .. } | Effect::Dash { .. } => exposed || mob >= 5,
            Effect::Emp { radius, .. } => {
                let caught = system
                    .enemies()
                    .iter()
                    .filter(|enemy| enemy.body.circle().gap_to(ship) < radius);
                let shields: f32 = caught.map(|enemy| enemy.vitals.shield.charge.current).sum();
                shields
                    > game.content().threat.health.at(game.level())
                        * if exposed { 0.1 } else { 0.5 }
            }
            Effect::Overclock { .. } => {
                (target.is_some_and(|enemy| enemy.rank() > Rank::Normal) || mob >= 3)
                    && vitals.energy.charge.share() > 0.7
            }
            _ => target.is_some(),
        }
    }
}

fn is_covered(game: &Game, enemy: &Ship) -> bool {
    let (from, to) = (game.player().body.position, enemy.body.position);
    let guarded =
        enemy.guard(game.content()).and_then(|guard| guard.entry(&enemy.body, from, to - from));
    guarded.is_some() || !game.state().system.layout.rocks.is_clear(from, to)
}
