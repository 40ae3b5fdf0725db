//! The opponents' fire. It wears the ship down at a set pace, and counts the damage that this takes.

use glam::Vec2;
use suns_base::geometry::direction;
use suns_base::{TICKS_PER_SECOND, factor};
use suns_combat::content::Stat;
use suns_combat::damage::Combat;
use suns_combat::fight::{Shot, Target};
use suns_combat::ship::{Loadout, Ship, Statuses};

use super::SHIP;
use super::course::TICKS;

/// The opponents hold their fire until then.
const CALM_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Damage gathers at each step, so that a short stun or phase counts for its length.
const STEP_TICKS: u32 = 4;
/// What has gathered comes as one shot this often.
const BEAT_TICKS: u32 = 20;
/// The ship is all but worn down by then, so that what acts on a low hull has its turn.
const WORN_BY: u32 = TICKS - 3 * TICKS_PER_SECOND / 2;
/// What it has left is spread over so many more ticks, which bounds the last shots' damage.
const SPARE_TICKS: u32 = TICKS_PER_SECOND;
/// A shot comes into the drill this near to the ship, and gets there in so many seconds.
const SHOT_DISTANCE: f32 = 140.0;
const SHOT_SECONDS: f32 = 0.045;

pub(super) struct Siege {
    /// What a whole hull and shield take.
    whole: f32,
    /// The damage that was meant for the ship, and what it lacked at the start.
    meant: f32,
    /// For the next shot.
    gathered: f32,
}

impl Siege {
    pub fn of(ship: &Ship) -> Self {
        let whole = pools(&ship.loadout, ship.loadout.hull, ship.loadout.shield);
        Self { whole, meant: whole - left_in(ship), gathered: 0.0 }
    }

    /// `drift` is the ship's velocity along its course.
    pub fn press(&mut self, combat: &mut Combat<'_>, tick: u32, drift: Vec2) {
        let (content, ships) = (combat.content, &combat.fight.ships);
        let (ship, gunners) = (&ships[SHIP], &ships.hostile);
        if tick < CALM_TICKS || !tick.is_multiple_of(STEP_TICKS) || gunners.is_empty() {
            return;
        }
        let steps = (WORN_BY.saturating_sub(tick) + SPARE_TICKS) / STEP_TICKS;
        let meant = (left_in(ship) - self.gathered).max(0.0) / steps as f32;
        self.meant += meant;
        if !ship.draws_fire() || ship.statuses.is_phased() {
            return;
        }
        let able = gunners.iter().filter(|gunner| !gunner.is_stunned());
        let force: f32 =
            able.map(|one| one.factor(Stat::DamagePct) * one.factor(Stat::FireRatePct)).sum();
        self.gathered += meant * force / gunners.len() as f32;
        if tick.is_multiple_of(BEAT_TICKS) && ship.statuses.dash().is_none() && self.gathered > 0.0
        {
            let gunner = &gunners[(tick / BEAT_TICKS) as usize % gunners.len()];
            let (origin, at) = (gunner.body.position, ship.body.position);
            let (course, damage) = (direction(origin, at), std::mem::take(&mut self.gathered));
            let (owner, from) = (gunner.as_owner(None), at - course * SHOT_DISTANCE);
            let shot = Shot::new(content, content.hits.fragment, owner, from, course, damage);
            let velocity = course * SHOT_DISTANCE / SHOT_SECONDS + drift;
            combat.fight.launch(Shot {
                origin,
                velocity,
                seconds_left: 2.0 * SHOT_SECONDS,
                ..shot
            });
        }
    }

    /// It takes what the ship has left, and shows what would save it then.
    pub fn strike_last_blow(&mut self, combat: &mut Combat<'_>) {
        let ship = &mut combat.fight.ships[SHIP];
        self.meant += left_in(ship) - self.gathered;
        ship.statuses = Statuses::default();
        combat.harm(Target::Ship(SHIP), self.whole * 100.0, None);
        let ship = &combat.fight.ships[SHIP];
        self.meant += if ship.is_dead() { 0.0 } else { left_in(ship) };
    }

    /// It is 1 for a ship that has nothing but its hull and its shield.
    pub fn endurance(&self) -> f32 {
        self.meant / self.whole
    }
}

/// The damage that `hull` and `shield` take on a ship with this `loadout`.
pub(crate) fn pools(loadout: &Loadout, hull: f32, shield: f32) -> f32 {
    let felt = |stat| factor(loadout.bonus(stat)).max(0.1);
    (hull * loadout.armour / felt(Stat::HullDamagePct) + shield) / felt(Stat::DamageTakenPct)
}

fn left_in(ship: &Ship) -> f32 {
    pools(&ship.loadout, ship.vitals.hull.current, ship.vitals.shield.charge.current)
}
