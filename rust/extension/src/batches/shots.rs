//! Shots as `MultiMesh` buffers, one for each look, all written in one pass a frame.

use std::collections::BTreeSet;

use glam::Vec2;
use godot::classes::MultiMesh;
use godot::prelude::*;
use suns_combat::fight::{Fight, Shot};
use suns_game::Content;

use super::{Instance, Layer, instance};
use crate::convert::vec2;

/// A shot that runs out of range fades for this long.
const FADE_SECONDS: f32 = 0.1;

#[derive(Default)]
pub struct ShotBuffers {
    /// Without one, every shot is drawn.
    view: Option<Rect2>,
    /// Each with its look, in the order of `bolt_looks`.
    layers: Vec<(GString, Layer)>,
    /// By weapon.
    layer_of: Vec<Option<usize>>,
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
        let in_view = |shot: &&Shot| (shot.position - centre).abs().cmple(reach).all();
        for shot in fight.shots.iter().filter(in_view) {
            if let Some(layer) = self.layer_of[shot.weapon.index()] {
                self.layers[layer].1.instances.push(placed(shot, lag));
            }
        }
    }

    fn add_layers(&mut self, content: &Content) {
        self.layers.extend(bolt_looks(content).map(|look| (look, Layer::default())));
        for (_, weapon) in content.weapons.iter() {
            let layer = self.layers.iter().position(|(look, _)| *look == weapon.look.as_str());
            self.layer_of.push(layer);
        }
    }
}

pub fn bolt_looks(content: &Content) -> impl Iterator<Item = GString> {
    let bolts = content.weapons.iter().filter(|(_, weapon)| weapon.speed().is_some());
    let looks: BTreeSet<_> = bolts.map(|(_, weapon)| weapon.look).collect();
    looks.into_iter().map(|look| GString::from(look.as_str()))
}

/// A shot as it stood `lag` seconds ago.
fn placed(shot: &Shot, lag: f32) -> Instance {
    let lag = lag.min(shot.age);
    let (age, opacity) = (shot.age - lag, (shot.seconds_left * FADE_SECONDS.recip()).min(1.0));
    // The last bits of where it began are as good as random, and stay the same all its life.
    let random = f32::from((shot.origin.x.to_bits() ^ shot.origin.y.to_bits()) as u8) / 256.0;
    instance(shot.position - shot.velocity * lag, shot.course(), [age, opacity, random, 0.0])
}
