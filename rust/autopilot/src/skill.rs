//! The limits that make the bot a model of a person. They describe players, not the game, and so
//! are never tuned to make a balance band hold.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Skill {
    Novice,
    Typical,
    Expert,
    /// A typical player who flies to each cluster, stops, and fires.
    Motionless,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Seconds between decisions, and before anything new is noticed.
    pub reaction: f32,
    /// The aim strays by up to this much.
    pub wobble_degrees: f32,
    /// How fast the cursor closes on where it should be, each second.
    pub hand_speed: f32,
    /// The share of the right lead that it gives a bolt.
    pub lead: f32,
    /// The share of hostile shots and warnings that it notices.
    pub attention: f32,
    /// Seconds by which it is late to release a full charge.
    pub timing: f32,
    /// The share of its decisions at which it thinks of its manoeuvre.
    pub manoeuvring: f32,
    /// It backs off to recharge below this share of hull, once its shield is down.
    pub retreats_below: f32,
    /// It rests its more wasteful gun below this share of energy.
    pub energy_reserve: f32,
    pub moves_in_a_fight: bool,
}

/// How far a player sees from the ship: between half a screen's height and half its width.
pub(crate) const SIGHT: f32 = 650.0;

impl Skill {
    pub(crate) fn limits(self) -> Limits {
        let typical = Limits {
            reaction: 0.25,
            wobble_degrees: 4.0,
            hand_speed: 12.0,
            lead: 0.7,
            attention: 0.7,
            timing: 0.1,
            manoeuvring: 0.5,
            retreats_below: 0.4,
            energy_reserve: 0.15,
            moves_in_a_fight: true,
        };
        match self {
            Self::Typical => typical,
            Self::Motionless => Limits { moves_in_a_fight: false, manoeuvring: 0.0, ..typical },
            Self::Novice => Limits {
                reaction: 0.4,
                wobble_degrees: 7.0,
                hand_speed: 8.0,
                lead: 0.35,
                attention: 0.45,
                timing: 0.25,
                manoeuvring: 0.2,
                retreats_below: 0.25,
                energy_reserve: 0.0,
                ..typical
            },
            Self::Expert => Limits {
                reaction: 0.17,
                wobble_degrees: 2.0,
                hand_speed: 18.0,
                lead: 0.95,
                attention: 0.92,
                timing: 0.04,
                manoeuvring: 0.9,
                retreats_below: 0.55,
                energy_reserve: 0.2,
                ..typical
            },
        }
    }
}
