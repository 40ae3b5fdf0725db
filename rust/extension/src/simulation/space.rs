//! What there is to draw in the current system, ships aside.

use godot::classes::{Engine, MultiMesh};
use godot::prelude::*;
use suns_sim::TICK;
use suns_sim::system::{FindState, Loot};
use suns_sim::weapons::Shot;

use super::Simulation;
use crate::convert::{array, vector, view};
use crate::layout::SystemLayout;

/// A 2D transform, and four custom numbers.
const FLOATS_A_SHOT: usize = 12;
const LEAST_SHOT_CAPACITY: usize = 64;
/// A shot that runs out of range fades for this long.
const FADE_SECONDS: f32 = 0.1;

view! {
    /// Loot in space.
    PickupView {
        /// The same for as long as this loot exists.
        serial: i64,
        /// `credits`, `exp`, `repair` or `item`.
        kind: StringName,
        position: Vector2,
        /// For an item: its kind and rarity.
        item_kind: StringName,
        rarity: i64,
    }
}

view! {
    /// A disc, or a lane of `length` along `rotation` with `radius` as half its width.
    HazardView {
        kind: StringName,
        position: Vector2,
        rotation: f32,
        radius: f32,
        length: f32,
        /// From 0 to 1 before it strikes, and 0 otherwise.
        warning: f32,
        active: bool,
    }
}

view! {
    /// An optional find; `tr("find." + kind)` names it, and `".text"` after that explains it.
    FindView {
        kind: StringName,
        position: Vector2,
        radius: f32,
        /// From 0 to 1 while the player stays by it.
        progress: f32,
        spent: bool,
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// The current system, with its rocks as they are now.
    #[func]
    fn get_layout(&self) -> Option<Gd<SystemLayout>> {
        self.game().map(|game| SystemLayout::of(game.content(), &game.state().system.layout))
    }

    #[func]
    fn get_pickups(&self) -> Array<Gd<PickupView>> {
        let pickups = self.game().into_iter().flat_map(|game| &game.state().system.pickups);
        array(pickups.map(|pickup| PickupView {
            serial: pickup.serial as i64,
            kind: StringName::from(match pickup.loot {
                Loot::Credits(_) => "credits",
                Loot::Exp(_) => "exp",
                Loot::Repair(_) => "repair",
                Loot::Item(_) => "item",
            }),
            position: vector(pickup.position),
            item_kind: pickup.loot.item().map(|item| item.kind.id().into()).unwrap_or_default(),
            rarity: pickup.loot.item().map_or(0, |item| item.rarity() as i64),
        }))
    }

    /// In the same order for as long as the system lasts, as are the finds.
    #[func]
    fn get_hazards(&self) -> Array<Gd<HazardView>> {
        let Some(game) = self.game() else {
            return Array::new();
        };
        let (content, system) = (game.content(), &game.state().system);
        array(system.hazards.iter().map(|hazard| HazardView {
            kind: hazard.kind.id().into(),
            position: vector(hazard.position),
            rotation: hazard.heading.to_angle(),
            radius: content.hazards[hazard.kind].radius,
            length: content.hazards[hazard.kind].length,
            warning: hazard.warning(content),
            active: hazard.is_active(content) && !system.cleared,
        }))
    }

    #[func]
    fn get_finds(&self) -> Array<Gd<FindView>> {
        let Some(game) = self.game() else {
            return Array::new();
        };
        array(game.state().system.finds.iter().map(|find| FindView {
            kind: find.kind.id().into(),
            position: vector(find.position),
            radius: find.area(game.content()).radius,
            progress: if let FindState::Waiting { progress } = find.state { progress } else { 1.0 },
            spent: find.state == FindState::Spent,
        }))
    }

    /// The look of every weapon that fires bolts, each once.
    #[func]
    fn get_shot_looks(&self) -> PackedStringArray {
        let weapons = self.game().into_iter().flat_map(|game| game.content().weapons.iter());
        let looks: std::collections::BTreeSet<_> = weapons
            .filter(|(_, weapon)| weapon.speed().is_some())
            .map(|(_, weapon)| weapon.look)
            .collect();
        looks.iter().map(|look| GString::from(look.as_str())).collect()
    }

    /// Puts the shots of one look into `multimesh`, placed between ticks for this frame. It needs
    /// 2D transforms and custom data, which gets age, opacity and a random share.
    #[func]
    fn fill_shots(&mut self, look: GString, mut multimesh: Gd<MultiMesh>) {
        let moving = self.running && self.base().is_inside_tree() && self.base().can_process();
        let Some(game) = &self.game else { return };
        let between = Engine::singleton().get_physics_interpolation_fraction() as f32;
        let lag =
            if moving && !game.state().player.destroyed { (1.0 - between) * TICK } else { 0.0 };
        let look = look.to_string();

        let (weapons, shots) = (&game.content().weapons, &game.state().system.shots);
        let shots = shots.iter().filter(|shot| weapons[shot.weapon].look.as_str() == look);
        let count = shots.clone().count();
        if count > multimesh.get_instance_count() as usize {
            multimesh.set_instance_count(count.next_power_of_two().max(LEAST_SHOT_CAPACITY) as i32);
        }
        if count > 0 {
            self.shot_buffer.resize(multimesh.get_instance_count() as usize * FLOATS_A_SHOT);
            let places = self.shot_buffer.as_mut_slice().chunks_exact_mut(FLOATS_A_SHOT);
            for (place, shot) in places.zip(shots) {
                place.copy_from_slice(&instance(shot, lag));
            }
            multimesh.set_buffer(&self.shot_buffer);
        }
        multimesh.set_visible_instance_count(count as i32);
    }
}

/// A shot as it stood `lag` seconds ago, in the layout of a 2D `MultiMesh` buffer.
fn instance(shot: &Shot, lag: f32) -> [f32; FLOATS_A_SHOT] {
    let lag = lag.min(shot.age);
    let (at, ahead) = (shot.position - shot.velocity * lag, shot.course());
    let (age, opacity) = (shot.age - lag, (shot.seconds_left / FADE_SECONDS).min(1.0));
    let random = (shot.origin.x + shot.origin.y).fract().abs();
    [ahead.x, -ahead.y, 0.0, at.x, ahead.y, ahead.x, 0.0, at.y, age, opacity, random, 0.0]
}
