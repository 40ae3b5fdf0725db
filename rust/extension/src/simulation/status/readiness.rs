//! Whether each fitted weapon and ability can be used now.

use godot::prelude::*;

use crate::convert::{array, view};
use crate::simulation::Simulation;

view! {
    /// The state of a module slot's key.
    AbilityView {
        /// The slot holds an active Extension. If not, the rest is zero.
        active: bool,
        cooldown: f32,
        seconds_left: f32,
        energy: f32,
        /// There is energy for it, and no lock.
        affordable: bool,
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// One for each module slot.
    #[func]
    fn get_abilities(&self) -> Array<Gd<AbilityView>> {
        array(self.abilities())
    }

    /// As an ability that costs no energy. It is not `active` for a ship that has none.
    #[func]
    fn get_manoeuvre(&self) -> Gd<AbilityView> {
        Gd::from_object(self.read(|game| {
            game.loadout().manoeuvre.map_or_else(AbilityView::default, |cooldown| AbilityView {
                active: true,
                cooldown,
                seconds_left: game.player().manoeuvre_in(),
                energy: 0.0,
                affordable: true,
            })
        }))
    }

    /// As `get_abilities`, without an object for each: the seconds left (x), the whole cooldown
    /// (y), and 1 if there is no energy for it (z). A slot with no ability is zero.
    #[func]
    fn get_ability_readiness(&self) -> PackedVector3Array {
        let pack = |ability: AbilityView| {
            let starved = ability.active && !ability.affordable;
            Vector3::new(ability.seconds_left, ability.cooldown, starved.into())
        };
        self.abilities().map(pack).collect()
    }
}

impl Simulation {
    fn abilities(&self) -> impl Iterator<Item = AbilityView> {
        self.game().into_iter().flat_map(|game| {
            let player = &game.player();
            game.loadout().abilities.iter().map(|ability| {
                ability.map_or_else(AbilityView::default, |ability| AbilityView {
                    active: true,
                    cooldown: ability.cooldown,
                    seconds_left: player.abilities.left(ability.id),
                    energy: ability.energy,
                    affordable: player.vitals.energy.can_pay(ability.energy),
                })
            })
        })
    }
}
