//! What a `Weapon` does, and how it stands.

use godot::prelude::*;

use super::weapon::Weapon;
use crate::convert::vector;

#[godot_api(secondary)]
impl Weapon {
    /// The damage of one hit; 0 for an empty slot.
    #[func]
    fn get_damage(&mut self) -> f32 {
        self.spec(|spec| spec.damage)
    }

    /// Shots a second.
    #[func]
    fn get_rate(&mut self) -> f32 {
        self.spec(|spec| spec.rate)
    }

    /// How far it reaches, in pixels.
    #[func]
    fn get_range(&mut self) -> f32 {
        self.spec(|spec| spec.range)
    }

    /// The energy for one shot.
    #[func]
    fn get_energy_cost(&mut self) -> f32 {
        self.spec(|spec| spec.energy)
    }

    /// What is left in the pool that it draws on.
    #[func]
    fn get_energy(&mut self) -> f32 {
        self.read().energy.charge.current
    }

    /// Whether its pool ran dry, so that it cannot fire until that has recovered.
    #[func]
    fn is_energy_locked(&mut self) -> bool {
        self.read().energy.locked
    }

    /// Seconds to its next shot.
    #[func]
    fn get_cooldown(&mut self) -> f32 {
        self.read().gun.cooldown.max(0.0)
    }

    /// The rounds that its magazine holds; 0 for a weapon that has none.
    #[func]
    fn get_magazine(&mut self) -> i64 {
        self.read().spec.and_then(|spec| spec.magazine).map_or(0, |full| full.rounds.get().into())
    }

    /// The rounds left in its magazine.
    #[func]
    fn get_rounds(&mut self) -> i64 {
        let readout = self.read();
        readout.spec.and_then(|spec| readout.gun.rounds_left(&spec)).map_or(0, i64::from)
    }

    /// The share of a reload that is still to come; 0 unless it is reloading.
    #[func]
    fn get_reload_left(&mut self) -> f32 {
        let readout = self.read();
        let magazine = readout.spec.and_then(|spec| spec.magazine);
        magazine.map_or(0.0, |magazine| readout.gun.reload_in / magazine.reload)
    }

    /// How far its barrels have spun up, from 0 to 1; always 0 for a weapon that needs none.
    #[func]
    fn get_spin(&mut self) -> f32 {
        if self.spec(|spec| spec.spin_up) > 0.0 { self.readout.gun.spin } else { 0.0 }
    }

    /// How far a held shot has charged, from 0 to 1.
    #[func]
    fn get_charge(&self) -> f32 {
        self.readout.gun.charge.min(1.0)
    }

    /// How far a beam's damage has ramped up, from 0 to 1.
    #[func]
    fn get_heat(&mut self) -> f32 {
        self.read().gun.heat
    }

    /// The id of the scene that shows its shot or beam.
    #[func]
    fn get_look(&mut self) -> StringName {
        self.read().look.map_or_else(StringName::default, |look| look.as_str().into())
    }

    /// Whether its beam is shining.
    #[func]
    fn is_beaming(&self) -> bool {
        self.readout.gun.beam.is_some()
    }

    /// Where its beam starts, in world coordinates.
    #[func]
    fn get_beam_start(&self) -> Vector2 {
        self.readout.gun.beam.map_or(Vector2::ZERO, |beam| vector(beam.from))
    }

    /// Where its beam ends, in world coordinates.
    #[func]
    fn get_beam_end(&self) -> Vector2 {
        self.readout.gun.beam.map_or(Vector2::ZERO, |beam| vector(beam.to))
    }

    /// How far from its line the beam still hits, in pixels.
    #[func]
    fn get_beam_half_width(&self) -> f32 {
        self.readout.girth
    }

    /// Whether its beam ends on something, and not in empty space.
    #[func]
    fn is_beam_hitting(&self) -> bool {
        self.readout.gun.beam.is_some_and(|beam| beam.hitting)
    }
}
