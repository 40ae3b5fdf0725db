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
        let Some(game) = self.game() else {
            return Array::new();
        };
        let player = &game.state().player;
        array(game.stats().abilities.map(|ability| {
            ability.map_or_else(AbilityView::default, |ability| AbilityView {
                active: true,
                cooldown: ability.cooldown,
                seconds_left: player.abilities.left(ability.id),
                energy: ability.energy,
                affordable: player.vitals.energy.can_pay(ability.energy),
            })
        }))
    }

    /// As `get_abilities`, without an object for each: the seconds left (x), the whole cooldown
    /// (y), and 1 if there is no energy for it (z). A slot with no ability is zero.
    #[func]
    fn get_ability_readiness(&self) -> PackedVector3Array {
        let Some(game) = self.game() else {
            return PackedVector3Array::new();
        };
        let player = &game.state().player;
        let readiness = game.stats().abilities.map(|ability| {
            ability.map_or(Vector3::ZERO, |ability| {
                let starved = !player.vitals.energy.can_pay(ability.energy);
                Vector3::new(player.abilities.left(ability.id), ability.cooldown, starved.into())
            })
        });
        PackedVector3Array::from(readiness)
    }
}
