//! The numbers that a weapon's own text may ask for, as `{count}`.

use suns_combat::content::{Delivery, Path, WeaponDef};

use crate::Words;

pub struct Placeholder {
    pub name: &'static str,
    pub meaning: &'static str,
    /// `None` for a weapon that lacks the part.
    number: fn(&WeaponDef) -> Option<f32>,
    is_share: bool,
}

type Number = fn(&WeaponDef) -> Option<f32>;

const fn plain(name: &'static str, meaning: &'static str, number: Number) -> Placeholder {
    Placeholder { name, meaning, number, is_share: false }
}

const fn share(name: &'static str, meaning: &'static str, number: Number) -> Placeholder {
    Placeholder { name, meaning, number, is_share: true }
}

pub const WEAPON_PLACEHOLDERS: [Placeholder; 16] = [
    plain("count", "The shots of its pattern.", |gun| Some(gun.spread().0.into())),
    plain("drones", "How many drones its bay keeps out.", |gun| match gun.delivery {
        Delivery::Deploy(drones) => Some(drones.limit.get().into()),
        _ => None,
    }),
    plain("seconds", "How long each drone, mine or orbiting shot lasts.", lifetime),
    plain("blast", "The radius of its blast.", |gun| Some(gun.blast?.radius)),
    share("blast_share", "Its blast's share of the hit.", |gun| Some(gun.blast?.share)),
    plain("ramp", "The factor of its full ramp, such as 1.9.", |gun| Some(gun.ramp?.factor)),
    share("ramp_more", "What that adds, such as 90%.", |gun| Some(gun.ramp?.factor - 1.0)),
    plain("ramp_seconds", "The time to a full ramp.", |gun| Some(gun.ramp?.seconds)),
    plain("charge", "The factor of its full charge.", |gun| Some(gun.charge?.factor)),
    share("charge_more", "What that adds, in percent.", |gun| Some(gun.charge?.factor - 1.0)),
    plain("charge_seconds", "The time to a full charge.", |gun| Some(gun.charge?.seconds)),
    plain("rounds", "The size of its magazine.", |gun| Some(gun.magazine?.rounds.get().into())),
    plain("reload", "The time to fill its magazine.", |gun| Some(gun.magazine?.reload)),
    plain("spin_up", "The time before its first shot.", |gun| Some(gun.spin_up)),
    plain("hull_factor", "The factor on its damage to a hull.", |gun| Some(gun.hull_factor)),
    share("hull_more", "What that adds, in percent.", |gun| Some(gun.hull_factor - 1.0)),
];

fn lifetime(weapon: &WeaponDef) -> Option<f32> {
    match (weapon.delivery, weapon.mine, weapon.path()) {
        (Delivery::Deploy(drones), ..) => Some(drones.seconds),
        (_, Some(mine), _) => Some(mine.seconds),
        (.., Path::Orbit { seconds }) => Some(seconds),
        _ => None,
    }
}

impl Words {
    pub(crate) fn weapon_values(&self, weapon: &WeaponDef) -> Vec<(&'static str, String)> {
        let value = |placeholder: &Placeholder| {
            let number = (placeholder.number)(weapon)?;
            let text =
                if placeholder.is_share { self.percent(number) } else { self.compact(number) };
            Some((placeholder.name, text))
        };
        WEAPON_PLACEHOLDERS.iter().filter_map(value).collect()
    }
}
