//! What a `Ship` is, and how its hull, shield and energy stand.

use godot::prelude::*;

use super::Ship;
use super::solo::PLAYER_KIND;
use crate::text;

#[godot_api(secondary)]
impl Ship {
    #[func]
    fn is_player(&self) -> bool {
        self.kind == PLAYER_KIND
    }

    /// The translated name of an enemy's kind.
    #[func]
    fn get_title(&self) -> GString {
        text::name("enemy", &self.kind)
    }

    /// An Elite's traits, as ids; `tr("trait." + id)` names one.
    #[func]
    fn get_traits(&mut self) -> PackedStringArray {
        self.read().traits.iter().map(|key| GString::from(key.id())).collect()
    }

    #[func]
    pub(super) fn get_hull(&mut self) -> f32 {
        self.read().vitals.hull.current
    }

    #[func]
    fn get_max_hull(&mut self) -> f32 {
        self.read().vitals.hull.capacity
    }

    #[func]
    fn get_shield(&mut self) -> f32 {
        self.read().vitals.shield.charge.current
    }

    #[func]
    fn get_max_shield(&mut self) -> f32 {
        self.read().vitals.shield.charge.capacity
    }

    #[func]
    fn get_energy(&mut self) -> f32 {
        self.read().vitals.energy.charge.current
    }

    #[func]
    fn get_max_energy(&mut self) -> f32 {
        self.read().vitals.energy.charge.capacity
    }

    #[func]
    pub(super) fn is_energy_locked(&mut self) -> bool {
        self.read().vitals.energy.locked
    }

    #[func]
    fn get_radius(&mut self) -> f32 {
        self.read().radius
    }

    #[func]
    fn get_top_speed(&mut self) -> f32 {
        self.read().top_speed
    }
}
