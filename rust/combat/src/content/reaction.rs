//! A reaction is "when this happens, if that holds, do this".

use strum::{IntoStaticStr, VariantNames};
use suns_base::content::bounded;
use suns_base::{Message, authored, message};

use super::{Condition, Effect, Scope};

#[authored(Copy, Eq, IntoStaticStr, VariantNames)]
pub enum Moment {
    /// One of its weapons fires. A pattern counts once.
    Fire,
    /// It lands a hit. The target is what it has hit.
    Hit,
    /// It lands a critical hit. The target is what it has hit.
    Crit,
    /// One of its shots reaches the end of its flight, and has struck nothing.
    Expire,
    /// It, or a drone of its own, destroys something. The target is the wreck.
    Kill,
    /// It is hit by anything but a fire. The target is the attacker.
    Hurt,
    /// Its shield breaks. The target is the ship whose hit broke it.
    ShieldBreak,
    /// Its energy runs dry and locks.
    EnergyLock,
    /// It uses an active Extension.
    Ability,
    /// It makes its manoeuvre. The moment happens where the ship was before it.
    Manoeuvre,
    /// It touches an opponent, which is the target. Each counts twice a second at most.
    Touch,
    /// An awake opponent is within 600 pixels. The `cooldown`, of 0.1 at least, sets the pace.
    Time,
    /// It takes loot or a power-up.
    Pickup,
    /// Its hull has just run out, and a `repair` now saves it. The target is the attacker.
    LethalHit,
    /// It is destroyed.
    Death,
}

impl Moment {
    /// Whether a reaction's own hits and shots can bring it about again, any number of times.
    pub fn cascades(self) -> bool {
        matches!(self, Self::Fire | Self::Hit | Self::Crit | Self::Expire | Self::Hurt)
    }

    /// Whether a weapon is in use at it.
    pub fn has_weapon(self) -> bool {
        matches!(self, Self::Fire | Self::Hit | Self::Crit | Self::Expire | Self::Kill)
    }

    /// Whether a hit or a touch is landing at it, and so has a living ship at each end.
    fn has_hit(self) -> bool {
        matches!(
            self,
            Self::Hit | Self::Crit | Self::Hurt | Self::ShieldBreak | Self::LethalHit | Self::Touch
        )
    }
}

/// An effect that happens at a moment.
#[authored(Copy)]
pub struct Reaction {
    /// The moment.
    pub on: Moment,
    #[serde(default, skip_serializing_if = "Scope::is_ship")]
    pub scope: Scope,
    #[serde(default, rename = "if", skip_serializing_if = "Condition::is_always")]
    pub condition: Condition,
    /// Its chance. A hit that is a share of another, as a blast's or a chain's is, has that share of it.
    #[serde(
        default = "bounded::one",
        with = "bounded::Share",
        skip_serializing_if = "bounded::is_one"
    )]
    pub chance: f32,
    /// What happens.
    pub effect: Effect,
    /// Seconds before it can happen again.
    #[serde(default, with = "bounded::NotNegative")]
    pub cooldown: f32,
    /// For an effect that makes more hits: with 1 it answers only a weapon's own hits and shots,
    /// with 2 also those that a reaction has made of them, and so on, up to 4.
    #[serde(default = "bounded::one::<u8>", skip_serializing_if = "bounded::is_one")]
    pub depth: u8,
    /// A talent's effect is as many times stronger as the talent has ranks.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub per_rank: bool,
}

impl Reaction {
    /// Where in its ranges a reaction's effect lies.
    pub const ROLL: f32 = 0.5;
    /// No hit has more reactions behind it, so every cascade ends.
    pub const MAX_DEPTH: u8 = 4;
    /// The shortest cooldown at the moment `time`, in seconds.
    const LEAST_PERIOD: f32 = 0.1;

    /// One that always happens.
    pub fn new(on: Moment, effect: Effect) -> Self {
        let (scope, condition) = Default::default();
        Self { on, scope, condition, chance: 1.0, effect, cooldown: 0.0, depth: 1, per_rank: false }
    }

    #[must_use]
    pub fn at_rank(self, rank: usize) -> Self {
        if self.per_rank { Self { effect: self.effect.times(rank as f32), ..self } } else { self }
    }

    /// Why it could never do what it says, if it could not.
    pub fn refusal(&self) -> Option<Message> {
        let Self { on, scope, condition, effect, .. } = self;
        let needs_hit = condition.asks_about_hit()
            || matches!(
                effect,
                Effect::Afflict(_)
                    | Effect::Siphon { .. }
                    | Effect::Strike { .. }
                    | Effect::Consume { .. }
            );
        let needs_target = condition.asks_about_target() || matches!(effect, Effect::Spread { .. });
        if matches!(scope, Scope::Allies(_)) {
            Some(message!("only a bonus can serve allies"))
        } else if *on == Moment::Time && self.cooldown < Self::LEAST_PERIOD {
            Some(message!(
                "`time` needs a `cooldown` of {least} at least",
                least = Self::LEAST_PERIOD
            ))
        } else if !on.has_hit() && (needs_hit || needs_target && *on != Moment::Kill) {
            Some(message!("it needs a hit, and there is none at `{on}`", on = <&str>::from(on)))
        } else {
            None
        }
    }
}
