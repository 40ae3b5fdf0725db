//! Picks a target, follows it with the cursor, and works the triggers.

use glam::Vec2;
use suns_base::TICK;
use suns_base::dice::Dice;
use suns_base::geometry::{direction, intercept, rotated};
use suns_combat::content::{Action, EnemyDef, Rank, WEAPON_SLOTS};
use suns_combat::ship::{Origin, Ship, ShipId};
use suns_combat::space::Body;
use suns_game::{Command, Game};

use crate::arms::{Arm, arms};
use crate::skill::{Limits, SIGHT};
use crate::{horde, order};

/// Where the cursor rests while there is nothing to shoot.
const IDLE_AIM: f32 = 250.0;

/// A ship or a creature, as far as aiming at it and flying round it go.
#[derive(Clone, Copy)]
pub(crate) struct Foe {
    pub id: ShipId,
    pub body: Body,
    /// A rock, or its own guard, is in the line of fire.
    pub covered: bool,
    /// How fast it can turn, in radians a second, if it has a guard to get behind.
    pub guard_turn: Option<f32>,
}

impl Foe {
    pub fn find(game: &Game, id: ShipId) -> Option<Self> {
        let (system, ship) = (&game.state().system, game.player().body.position);
        if let Some(enemy) = system.enemy(id) {
            let kind = enemy.kind().map(|kind| &game.content().enemies[kind]);
            let has_a_rear = |kind: &&EnemyDef| kind.guard.is_some_and(|it| it.arc_degrees < 360.0);
            let guard_turn = kind.filter(has_a_rear).map(|kind| kind.turn_degrees.to_radians());
            return Some(Self {
                id,
                body: enemy.body,
                covered: is_covered(game, enemy),
                guard_turn,
            });
        }
        let body = system.fight.creature(id)?.body;
        let covered = !system.layout.rocks.is_clear(ship, body.position);
        Some(Self { id, body, covered, guard_turn: None })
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
        let mut triggers = self.triggers;
        for arm in arms(game).filter(|_| self.target.is_some()) {
            // A charge is held for as long as there is no clear shot.
            let releases = triggers[arm.slot] && arm.is_charged(limits.timing);
            triggers[arm.slot] = (triggers[arm.slot] || arm.is_charging()) && !releases;
        }
        (self.cursor, triggers)
    }

    /// The speed to lead by: a compromise between the guns that are firing and need aim.
    fn bolt_speed(&self, game: &Game) -> Option<f32> {
        let paces = arms(game).filter(|arm| self.triggers[arm.slot]).filter_map(Arm::pace);
        let (count, total) =
            paces.fold((0.0, 0.0), |(count, total), pace| (count + 1.0, total + pace));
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
            .filter(|enemy| enemy.is_visible() && enemy.body.circle().gap_to(ship) < SIGHT);
        let prey = horde::prey(game, self.target).map(|(creature, cost)| (creature.id, cost));
        let costed = seen.map(|enemy| (enemy.id, cost(enemy))).chain(prey);
        Foe::find(game, costed.min_by(|a, b| a.1.total_cmp(&b.1))?.0)
    }

    fn should_fire(&self, game: &Game, arm: Arm<'_>, foe: Foe) -> bool {
        let ship = game.player().body;
        let gap = foe.body.circle().gap_to(ship.position);
        let closing =
            (ship.velocity - foe.body.velocity).dot(direction(ship.position, foe.body.position));
        let serves =
            |arm: &Arm| (!foe.covered || arm.ignores_cover()) && arm.is_due(game, gap, closing);
        let is_outdone = |own| arms(game).filter(serves).any(|other| other.thrift() > Some(own));
        serves(&arm) && !(self.saving_energy && arm.thrift().is_some_and(is_outdone))
    }
}

fn is_covered(game: &Game, enemy: &Ship) -> bool {
    let (from, to) = (game.player().body.position, enemy.body.position);
    let guarded =
        enemy.guard(game.content()).and_then(|guard| guard.entry(&enemy.body, from, to - from));
    guarded.is_some() || !game.state().system.layout.rocks.is_clear(from, to)
}
