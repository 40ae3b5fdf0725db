//! `FlightAssist`: the aids to aiming and firing.

use godot::prelude::*;
use suns_assist::{Aids, Assist, Hands, Pointer};
use suns_combat::ship::Controls;

use crate::convert::{index, vec2, vector};
use crate::simulation::Simulation;
use crate::storage::GameSettings;

/// Turns what the player's hands do into a ship's controls, by the fire mode, auto-aim, aim assist
/// and flight by cursor of the settings. Before each tick, call `point`, `pull` and then `shape`,
/// and pass the result to `Simulation.steer` and `Weapon.set_trigger`. It changes no game itself.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct FlightAssist {
    aids: Aids,
    assist: Assist,
    hands: Hands,
    controls: Controls,
}

#[godot_api]
impl FlightAssist {
    /// Takes the player's choice of aids.
    #[func]
    fn configure(&mut self, settings: Gd<GameSettings>) {
        self.aids = Aids::of(settings.bind().settings());
    }

    /// Forgets the target and the toggled guns. Call it in each new system.
    #[func]
    fn reset(&mut self) {
        self.assist = Assist::default();
    }

    /// `aim` leads from the ship to the cursor, or the way of the stick. `is_aiming` says that the
    /// cursor has moved or the stick is tilted.
    #[func]
    fn point(&mut self, aim: Vector2, by_stick: bool, is_aiming: bool) {
        let pointer = if by_stick { Pointer::Stick } else { Pointer::Cursor };
        self.hands = Hands { aim: vec2(aim), pointer, is_aiming, ..self.hands };
    }

    /// Whether a weapon slot's button is held, and whether it was pressed since the last tick.
    #[func]
    fn pull(&mut self, slot: i64, held: bool, pressed: bool) {
        if let Some(button) = self.hands.held.get_mut(index(slot)) {
            (*button, self.hands.pressed[index(slot)]) = (held, pressed);
        }
    }

    /// Works out `get_thrust`, `get_aim` and `is_firing` for the next tick.
    #[func]
    fn shape(&mut self, simulation: Gd<Simulation>, thrust: Vector2) {
        self.hands.thrust = vec2(thrust);
        if let Some(game) = simulation.bind().game() {
            self.controls = self.assist.shape(game, self.aids, &self.hands);
        }
    }

    /// In screen directions.
    #[func]
    fn get_thrust(&self) -> Vector2 {
        vector(self.controls.thrust)
    }

    /// From the ship to where it aims.
    #[func]
    fn get_aim(&self) -> Vector2 {
        vector(self.controls.aim)
    }

    /// Whether the trigger of that weapon slot is to be held.
    #[func]
    fn is_firing(&self, slot: i64) -> bool {
        self.controls.fire.get(index(slot)) == Some(&true)
    }

    /// Whether auto-aim, and not the hand, has the aim.
    #[func]
    fn aims_itself(&self) -> bool {
        self.assist.aims_itself()
    }

    /// The id of the ship or creature that auto-aim follows, or -1.
    #[func]
    fn get_target_id(&self, simulation: Gd<Simulation>) -> i64 {
        let target = simulation.bind().game().and_then(|game| self.assist.target(game));
        target.map_or(-1, |(id, _)| id.0.into())
    }

    /// That target's place (x, y) and radius (z).
    #[func]
    fn get_target_circle(&self, simulation: Gd<Simulation>) -> Vector3 {
        let target = simulation.bind().game().and_then(|game| self.assist.target(game));
        target.map_or(Vector3::ZERO, |(_, body)| {
            Vector3::new(body.position.x, body.position.y, body.radius)
        })
    }
}
