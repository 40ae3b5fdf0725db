//! `Weapon`: one gun of a ship.

use godot::classes::Engine;
use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use suns_sim::items::{Item, ItemKind, Slot};
use suns_sim::ship::Rig;
use suns_sim::weapons::{GunSpec, Pull};

use super::readout::GunReadout;
use super::solo::ticks_in;
use super::{Ship, ShipReadout};
use crate::content::{self, LazyContent};
use crate::convert::{self, vector};

/// A gun. As a child of a `Ship` it is whatever that ship has in `slot`. Alone, it is an average
/// weapon of `kind` and `level`, fed by a bare ship's energy.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct Weapon {
    #[export(range = (0.0, 1.0))]
    slot: i64,
    /// The id of a weapon; empty for an empty slot.
    #[export]
    #[var(set = set_kind)]
    kind: StringName,
    #[export(range = (1.0, 1000.0, or_greater))]
    #[var(set = set_level)]
    #[init(val = 1)]
    level: i64,
    content: LazyContent,
    stand: Option<Rig>,
    readout: GunReadout,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for Weapon {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        match what {
            CanvasItemNotification::ENTER_TREE => {
                let runs = self.ship().is_none() && !Engine::singleton().is_editor_hint();
                self.base_mut().set_physics_process_internal(runs);
            }
            CanvasItemNotification::INTERNAL_PHYSICS_PROCESS => self.run_alone(1),
            _ => {}
        }
    }
}

#[godot_api]
impl Weapon {
    /// For each shot, and for each hit of a beam. Both vectors are in world coordinates.
    #[signal]
    fn fired(muzzle: Vector2, direction: Vector2);

    #[func]
    fn set_kind(&mut self, kind: StringName) {
        (self.kind, self.stand) = (kind, None);
    }

    #[func]
    fn set_level(&mut self, level: i64) {
        (self.level, self.stand) = (level, None);
    }

    /// Holds or releases the trigger, until the next call.
    #[func]
    fn set_trigger(&mut self, held: bool) {
        if let Some(mut ship) = self.ship() {
            ship.bind_mut().set_trigger(self.slot(), held);
        } else if let Some(stand) = self.stand() {
            stand.triggers[0] = held;
        }
    }

    /// Lets time pass for a weapon that is on no ship.
    #[func]
    fn advance(&mut self, seconds: f32) {
        self.run_alone(ticks_in(seconds));
    }

    /// For one hit.
    #[func]
    fn get_damage(&mut self) -> f32 {
        self.spec(|spec| spec.damage)
    }

    /// Shots a second.
    #[func]
    fn get_rate(&mut self) -> f32 {
        self.spec(|spec| spec.rate)
    }

    #[func]
    fn get_range(&mut self) -> f32 {
        self.spec(|spec| spec.range)
    }

    /// For one shot.
    #[func]
    fn get_energy_cost(&mut self) -> f32 {
        self.spec(|spec| spec.energy)
    }

    /// What is left in the pool that it draws on.
    #[func]
    fn get_energy(&mut self) -> f32 {
        self.read().energy
    }

    /// Its pool ran dry, and it cannot fire until that has recovered.
    #[func]
    fn is_energy_locked(&mut self) -> bool {
        match self.ship() {
            Some(mut ship) => ship.bind_mut().is_energy_locked(),
            None => self.stand().is_some_and(|stand| stand.vitals().energy.locked),
        }
    }

    /// Seconds to its next shot.
    #[func]
    fn get_cooldown(&mut self) -> f32 {
        self.read().gun.cooldown.max(0.0)
    }

    /// How far its barrels have spun up, from 0 to 1; always 0 for a weapon that needs none.
    #[func]
    fn get_spin(&mut self) -> f32 {
        if self.spec(|spec| spec.spin_up) > 0.0 { self.readout.gun.spin } else { 0.0 }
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

    #[func]
    fn is_beaming(&self) -> bool {
        self.readout.gun.beam.is_some()
    }

    /// In world coordinates, as is `get_beam_end`.
    #[func]
    fn get_beam_start(&self) -> Vector2 {
        self.readout.gun.beam.map_or(Vector2::ZERO, |beam| vector(beam.from))
    }

    #[func]
    fn get_beam_end(&self) -> Vector2 {
        self.readout.gun.beam.map_or(Vector2::ZERO, |beam| vector(beam.to))
    }

    #[func]
    fn get_beam_half_width(&self) -> f32 {
        self.readout.girth
    }

    #[func]
    fn is_beam_hitting(&self) -> bool {
        self.readout.gun.beam.is_some_and(|beam| beam.hitting)
    }
}

impl Weapon {
    pub(super) fn slot(&self) -> usize {
        convert::index(self.slot)
    }

    pub(super) fn show(&mut self, ship: &ShipReadout) {
        let readout = ship.guns.get(self.slot()).copied().unwrap_or_default();
        let weapon = |readout: &GunReadout| readout.spec.map(|spec| spec.weapon);
        if weapon(&readout) != weapon(&self.readout) {
            self.kind = weapon(&readout).map_or_else(StringName::default, |key| key.id().into());
        }
        self.readout = readout;
    }

    fn ship(&self) -> Option<Gd<Ship>> {
        self.base().get_parent()?.try_cast().ok()
    }

    /// The bare ship that a lone weapon is fitted on, made on first use.
    fn stand(&mut self) -> Option<&mut Rig> {
        if self.ship().is_some() {
            return None;
        }
        if self.stand.is_none() {
            let (content, level) =
                (self.content.get(content::DEFAULT_DIR)?, convert::level(self.level));
            let item =
                Item::plain(ItemKind::Weapon(content.weapons.find(&self.kind.to_string())?), level);
            let mut rig = Rig::new(content, level);
            rig.equip(item, Slot::Weapon(0)).ok()?;
            self.stand = Some(rig);
        }
        self.stand.as_mut()
    }

    fn read(&mut self) -> &GunReadout {
        if let Some(mut ship) = self.ship() {
            self.show(ship.bind_mut().read());
        } else {
            let stand = self.stand().map(|stand| ShipReadout::of_rig(stand).guns[0]);
            self.readout = stand.unwrap_or_default();
        }
        &self.readout
    }

    fn spec(&mut self, number: impl FnOnce(GunSpec) -> f32) -> f32 {
        self.read().spec.map_or(0.0, number)
    }

    fn run_alone(&mut self, ticks: u32) {
        let (muzzle, course) = (
            self.base().get_global_position(),
            Vector2::from_angle(self.base().get_global_rotation()),
        );
        for _ in 0..ticks {
            if self.stand().is_some_and(|stand| stand.tick()[0] == Pull::Fired) {
                self.signals().fired().emit(muzzle, course);
            }
        }
    }
}
