//! Shots as `MultiMesh` buffers, one for each look, all written in one pass a frame.

use std::collections::BTreeSet;

use glam::Vec2;
use godot::classes::MultiMesh;
use godot::prelude::*;
use suns_combat::content::{Path, WeaponDef};
use suns_combat::fight::{Fight, Shot};
use suns_game::Content;

use super::{Instance, Layer, instance};
use crate::convert::vec2;

/// A shot that runs out of range fades for this long.
const FADE_SECONDS: f32 = 0.1;
/// The looks that show where a friendly lob and a hostile one will burst.
const LANDINGS: [&str; 2] = ["landing", "hostile_landing"];
/// The radius of that mark for a lob with no blast, in pixels.
const LEAST_LANDING: f32 = 30.0;

#[derive(Default)]
pub struct ShotBuffers {
    /// Without one, every shot is drawn.
    view: Option<Rect2>,
    /// Each with its look, in the order of `bolt_looks`.
    layers: Vec<(GString, Layer)>,
    /// By weapon.
    layer_of: Vec<Option<usize>>,
    landings: Option<usize>,
    hostile_landings: Option<usize>,
    /// The lag that the layers were written for; `None` once the game has moved on.
    written_for: Option<f32>,
}

impl ShotBuffers {
    pub fn outdate(&mut self) {
        self.written_for = None;
    }

    pub fn set_view(&mut self, view: Rect2) {
        if self.view.replace(view) != Some(view) {
            self.outdate();
        }
    }

    pub fn counts(&self) -> impl Iterator<Item = usize> {
        self.layers.iter().map(|(_, layer)| layer.instances.len())
    }

    pub fn upload(&mut self, look: &GString, multimesh: &mut Gd<MultiMesh>, padded: bool) {
        match self.layers.iter_mut().find(|(name, _)| name == look) {
            Some((_, layer)) => layer.upload(multimesh, padded),
            None => multimesh.set_visible_instance_count(0),
        }
    }

    pub fn upload_all(&mut self, multimeshes: &Array<Gd<MultiMesh>>, padded: bool) {
        for ((_, layer), mut multimesh) in self.layers.iter_mut().zip(multimeshes.iter_shared()) {
            layer.upload(&mut multimesh, padded);
        }
    }

    pub fn write(&mut self, content: &Content, fight: &Fight, lag: f32) {
        if self.written_for.replace(lag) == Some(lag) {
            return;
        }
        if self.layer_of.is_empty() {
            self.add_layers(content);
        }
        self.layers.iter_mut().for_each(|(_, layer)| layer.instances.clear());
        let (centre, reach) = self.view.map_or((Vec2::ZERO, Vec2::INFINITY), |view| {
            (vec2(view.center()), vec2(view.size) / 2.0)
        });
        let in_view = |at: Vec2| (at - centre).abs().cmple(reach).all();
        for shot in &fight.shots {
            let weapon = &content.weapons[shot.weapon];
            if let Some(layer) =
                self.layer_of[shot.weapon.index()].filter(|_| in_view(shot.position))
            {
                self.layers[layer].1.instances.push(placed(shot, weapon, lag));
            }
            let marks = match weapon.path() {
                Path::Lob if shot.is_hostile() => self.hostile_landings,
                Path::Lob if marks_landing(weapon) => self.landings,
                _ => None,
            };
            if let Some(layer) = marks.filter(|_| in_view(landing_place(shot))) {
                self.layers[layer].1.instances.push(landing(shot, weapon));
            }
        }
    }

    fn add_layers(&mut self, content: &Content) {
        self.layers.extend(bolt_looks(content).map(|look| (look, Layer::default())));
        let find = |wanted: &str| self.layers.iter().position(|(look, _)| *look == wanted);
        self.layer_of.extend(content.weapons.values().map(|weapon| find(weapon.look.as_str())));
        [self.landings, self.hostile_landings] = LANDINGS.map(find);
    }
}

pub fn bolt_looks(content: &Content) -> impl Iterator<Item = GString> {
    let bolts = content.weapons.iter().filter(|(_, weapon)| weapon.speed().is_some());
    let looks: BTreeSet<_> = bolts.map(|(_, weapon)| weapon.look).collect();
    looks.into_iter().map(|look| GString::from(look.as_str())).chain(LANDINGS.map(GString::from))
}

/// A friendly lob that hardly clears its own blast, as a bomblet, would only be clutter with a mark.
fn marks_landing(weapon: &WeaponDef) -> bool {
    weapon.blast.is_none_or(|blast| weapon.range > 2.0 * blast.radius)
}

/// The share of its flight that a shot had behind it at `age`.
fn progress(shot: &Shot, age: f32) -> f32 {
    age / (shot.age + shot.seconds_left).max(f32::EPSILON)
}

fn landing_place(shot: &Shot) -> Vec2 {
    shot.position + shot.velocity * shot.seconds_left
}

/// The reach of a lob's blast, where it will come down. It grows plainer as the lob nears it.
fn landing(shot: &Shot, weapon: &WeaponDef) -> Instance {
    let reach = weapon.blast.map_or(LEAST_LANDING, |blast| blast.radius * shot.area);
    let opacity = 0.35 + 0.65 * progress(shot, shot.age);
    instance(landing_place(shot), Vec2::X, [shot.age, opacity, 0.0, reach])
}

/// A shot as it stood `lag` seconds ago.
fn placed(shot: &Shot, weapon: &WeaponDef, lag: f32) -> Instance {
    let lag = lag.min(shot.age);
    let (age, opacity) = (shot.age - lag, (shot.seconds_left * FADE_SECONDS.recip()).min(1.0));
    // The last bits of where it began are as good as random, and stay the same all its life.
    // An orbit's origin moves with its ship.
    let origin = if matches!(weapon.path(), Path::Orbit { .. }) { Vec2::ZERO } else { shot.origin };
    let random = f32::from((origin.x.to_bits() ^ origin.y.to_bits()) as u8) / 256.0;
    // A field keeps its bearing, however it steers or stops.
    let (axis, extent) = match weapon.field {
        Some(field) => (Vec2::X, field.radius * shot.area),
        None => (shot.course(), progress(shot, age)),
    };
    instance(shot.position - shot.velocity * lag, axis, [age, opacity, random, extent])
}
