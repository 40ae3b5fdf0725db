//! What is running on a ship or a creature for a while: a fire, a chill, a stun, a barrier, a frenzy.

use arrayvec::ArrayVec;
use glam::Vec2;
use suns_base::content::{Id, bounded};
use suns_base::{TICK, count_down, factor, saved};

use super::ShipId;
use crate::content::{Boosts, Guard, HitRules, Stance, Stat, StatusDef};

#[saved(Copy)]
pub struct Status {
    pub name: Id,
    pub seconds_left: f32,
    #[serde(default)]
    pub bonuses: Boosts,
    /// Fire damage still to come.
    #[serde(default)]
    pub burn: f32,
    /// The ship that gave it, which is credited with its fire.
    pub by: Option<ShipId>,
    pub rule: Option<StatusRule>,
    /// The times that its bonuses count, and the most that they can.
    #[serde(default = "bounded::one::<u8>")]
    pub stacks: u8,
    #[serde(default = "bounded::one::<u8>")]
    pub most_stacks: u8,
}

/// What a status does that no number says.
#[saved(Copy)]
pub enum StatusRule {
    /// The ship can neither move nor attack.
    Stun,
    /// As a stun, and nothing can hurt it.
    Disable,
    Barrier(Guard),
    /// It flies at this velocity, and cannot be bitten.
    Dash(Vec2),
    /// An energy lock lifts as soon as one shot can be paid for.
    QuickUnlock,
    Stance(Stance),
}

impl Status {
    pub fn new(name: &str, seconds: f32, rule: Option<StatusRule>) -> Self {
        Self { rule, ..Self::of(&StatusDef::new(name, seconds), 0.0, None) }
    }

    pub fn stun(seconds: f32) -> Self {
        Self::new(StatusDef::STUNNED, seconds, Some(StatusRule::Stun))
    }

    /// As a hit of `damage` gives it.
    pub fn of(status: &StatusDef, damage: f32, by: Option<ShipId>) -> Self {
        let StatusDef { name, seconds, bonuses, burn, stuns, stacks: most_stacks, stance } =
            *status;
        let rule = stuns.then_some(StatusRule::Stun).or(stance.map(StatusRule::Stance));
        Self {
            name,
            seconds_left: seconds,
            bonuses,
            burn: damage * burn,
            by,
            rule,
            stacks: 1,
            most_stacks,
        }
    }

    /// Its bonus to a stat, with all of its stacks.
    #[inline]
    pub fn bonus(&self, stat: Stat) -> f32 {
        self.bonuses[stat] * f32::from(self.stacks)
    }

    fn strength(&self) -> f32 {
        let arc =
            if let Some(StatusRule::Barrier(guard)) = self.rule { guard.arc_degrees } else { 0.0 };
        self.bonuses.iter().map(|(_, amount)| amount.abs()).sum::<f32>() + arc
    }

    fn is_over(&self) -> bool {
        self.seconds_left <= 0.0 && self.burn <= 0.0
    }
}

/// They lie within the ship, so that gaining one allocates nothing.
#[saved(Default)]
#[serde(transparent)]
pub struct Statuses(ArrayVec<Status, { Statuses::MOST }>);

impl Statuses {
    /// One more takes the place of the one that is nearest its end.
    pub const MOST: usize = 8;

    pub fn iter(&self) -> impl Iterator<Item = &Status> {
        self.0.iter()
    }

    pub fn get(&self, name: &str) -> Option<&Status> {
        self.iter().find(|status| status.name.as_str() == name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn has_rule(&self, rule: StatusRule) -> bool {
        self.rules().any(|own| own == rule)
    }

    pub fn is_stunned(&self) -> bool {
        self.rules().any(|rule| matches!(rule, StatusRule::Stun | StatusRule::Disable))
    }

    /// How many stacks it has of a status: 0 without it.
    pub fn stacks(&self, name: &str) -> u8 {
        self.get(name).map_or(0, |status| status.stacks)
    }

    pub fn is_phased(&self) -> bool {
        self.has_rule(StatusRule::Stance(Stance::Phased))
    }

    pub fn is_hidden(&self) -> bool {
        self.has_rule(StatusRule::Stance(Stance::Hidden))
    }

    /// The radius at which it throws bolts back, and the `hit` of each.
    pub fn reflection(&self) -> Option<(f32, f32)> {
        self.rules().find_map(|rule| match rule {
            StatusRule::Stance(Stance::Reflecting { radius, hit }) => Some((radius, hit)),
            _ => None,
        })
    }

    pub fn barrier(&self) -> Option<Guard> {
        let mirror = self.reflection().map(|(radius, _)| Guard { radius, arc_degrees: 360.0 });
        mirror.or_else(|| {
            self.rules().find_map(|rule| {
                if let StatusRule::Barrier(guard) = rule { Some(guard) } else { None }
            })
        })
    }

    /// The velocity of its dash.
    pub fn dash(&self) -> Option<Vec2> {
        self.rules().find_map(|rule| {
            if let StatusRule::Dash(velocity) = rule { Some(velocity) } else { None }
        })
    }

    /// What they make of one of [`Boosts::STATS`]. Different statuses multiply.
    #[inline]
    pub fn factor(&self, stat: Stat) -> f32 {
        self.iter().map(|status| factor(status.bonus(stat))).product()
    }

    /// Fires and stacks of one name add up. Otherwise the stronger stays, and of equals the longer.
    pub fn add(&mut self, new: Status) {
        let Some(old) = self.0.iter_mut().find(|old| old.name == new.name) else {
            return self.add_unknown(new);
        };
        let (burn, gain) = (old.burn + new.burn, new.strength() - old.strength());
        let stacks =
            old.stacks.saturating_add(new.stacks).min(old.most_stacks.max(new.most_stacks).max(1));
        if gain >= 0.0 {
            let least = if gain == 0.0 { old.seconds_left } else { 0.0 };
            *old = Status { seconds_left: new.seconds_left.max(least), ..new };
        }
        (old.burn, old.stacks) = (burn, stacks);
    }

    pub fn remove_if(&mut self, ends: impl Fn(&Status) -> bool) {
        self.0.retain(|status| !ends(status));
    }

    /// Runs them down by a tick. Returns their fires' damage in it, and who lit the last.
    #[inline]
    pub(crate) fn tick(&mut self, rules: &HitRules) -> Option<(f32, Option<ShipId>)> {
        if self.0.is_empty() {
            return None;
        }
        let mut fire = None;
        for status in &mut self.0 {
            count_down(&mut status.seconds_left);
            if status.burn > 0.0 {
                // The last point burns at once, or a fire would never go out.
                let share = if status.burn < 1.0 { 1.0 } else { (rules.burn_rate * TICK).min(1.0) };
                let burnt = status.burn * share;
                status.burn -= burnt;
                fire = Some((fire.map_or(burnt, |(sum, _)| sum + burnt), status.by));
            }
        }
        self.remove_if(Status::is_over);
        fire
    }

    fn add_unknown(&mut self, new: Status) {
        if new.is_over() || self.0.try_push(new).is_ok() {
            return;
        }
        let nearest_end =
            self.0.iter_mut().min_by(|a, b| a.seconds_left.total_cmp(&b.seconds_left));
        *nearest_end.expect("they are full") = new;
    }

    fn rules(&self) -> impl Iterator<Item = StatusRule> {
        self.iter().filter_map(|status| status.rule)
    }
}
