//! Words for the shots, mines, fields and drones that an effect launches, and for their damage.

use suns_combat::content::{Delivery, Effect, Moment, Path, Reaction, WeaponDef};
use suns_game::Content;

use crate::Words;

/// What an amount of damage is a multiple of.
#[derive(Clone, Copy)]
pub(crate) enum Power {
    Weapon,
    Hit,
    Shot,
}

impl Power {
    /// What a share is taken of.
    pub fn shared_at(on: Option<Moment>) -> Self {
        use Moment::*;
        match on {
            Some(Hit | Crit | Hurt | ShieldBreak | LethalHit) => Self::Hit,
            Some(Fire | Expire) => Self::Shot,
            _ => Self::Weapon,
        }
    }
}

pub(crate) struct Launch<'a> {
    weapon: &'a WeaponDef,
    count: u8,
    /// The damage of one hit.
    hit: f32,
    power: Power,
}

impl<'a> Launch<'a> {
    pub fn of(content: &'a Content, effect: Effect, on: Option<Moment>) -> Option<Self> {
        let (weapon, count, hit, power) = match effect {
            Effect::Volley { weapon, count, hit } => (weapon, count, hit, Power::Weapon),
            Effect::Burst { weapon, count, share, .. } => {
                (weapon, count, share, Power::shared_at(on))
            }
            Effect::Fire { weapon, count, .. } => {
                (weapon, count, content.weapons[weapon].hit, Power::Weapon)
            }
            _ => return None,
        };
        Some(Self { weapon: &content.weapons[weapon], count, hit, power })
    }

    /// The kind of thing that it is, which chooses the verb.
    fn kind(&self) -> &'static str {
        let WeaponDef { delivery, field, mine, .. } = self.weapon;
        match self.weapon.path() {
            _ if matches!(delivery, Delivery::Deploy(_)) => "drone",
            _ if field.is_some() => "field",
            _ if mine.is_some() => "mine",
            Path::Lob => "shell",
            Path::Orbit { .. } => "blade",
            Path::Straight | Path::Return => "shot",
        }
    }

    /// For what hits again and again, the multiple of one hit that it deals each second.
    fn rate(&self, content: &Content) -> Option<f32> {
        if let Delivery::Deploy(drones) = self.weapon.delivery {
            return Some(content.weapons[drones.weapon].rate);
        }
        // A shell with no blast does its damage through the field that it leaves.
        let is_carrier = self.kind() == "shell" && self.weapon.blast.is_none();
        let left =
            self.weapon.grants.reactions.iter().filter(|_| is_carrier).find_map(|reaction| {
                let left = Launch::of(content, reaction.effect, Some(reaction.on))?;
                Some(left.hit * left.weapon.field?.rate)
            });
        left.or(self.weapon.field.map(|field| field.rate))
    }
}

impl Words {
    /// "400% weapon damage"
    pub(crate) fn damage(&self, multiple: f32, of: Power) -> String {
        let key = match of {
            Power::Weapon => "damage.weapon",
            Power::Hit => "damage.hit",
            Power::Shot => "damage.shot",
        };
        self.fill(key, &[("share", self.percent(multiple))])
    }

    /// "drop 2 mines for 400% weapon damage each"
    pub(crate) fn launch(&self, content: &Content, launch: &Launch<'_>) -> String {
        let text =
            self.launched(content, launch, &format!("launch.{}", launch.kind()), launch.count);
        let Delivery::Deploy(drones) = launch.weapon.delivery else { return text };
        let values =
            [("limit", drones.limit.to_string()), ("seconds", self.compact(drones.seconds))];
        self.wrap("launch.drone.limit", text, &values)
    }

    /// For drones that a timer launches faster than they run out, only their number matters.
    pub(crate) fn standing_drones(&self, content: &Content, reaction: &Reaction) -> Option<String> {
        let launch = Launch::of(content, reaction.effect, Some(reaction.on))?;
        let Delivery::Deploy(drones) = launch.weapon.delivery else { return None };
        let is_steady =
            reaction.on == Moment::Time && reaction.chance == 1.0 && reaction.condition.is_always();
        let launches = drones.limit.get().div_ceil(launch.count.max(1));
        (is_steady && f32::from(launches) * reaction.cooldown <= drones.seconds)
            .then(|| self.launched(content, &launch, "launch.drone.standing", drones.limit.get()))
    }

    fn launched(&self, content: &Content, launch: &Launch<'_>, key: &str, count: u8) -> String {
        let own = Some(format!("shot.{}", launch.weapon.id)).filter(|own| self.has(own));
        let name = own.unwrap_or_else(|| format!("launch.{}.name", launch.kind()));
        let rate = launch.rate(content);
        let damage = self.damage(launch.hit * rate.unwrap_or(1.0), launch.power);
        let values = [("what", self.count(&name, count.into())), ("damage", damage)];
        let number = if count == 1 { "one" } else { "many" };
        let lasting = if rate.is_some() { ".lasting" } else { "" };
        self.wrap(key, self.fill(&format!("launch.{number}{lasting}"), &values), &[])
    }
}
