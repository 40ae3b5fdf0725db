//! Shots as `MultiMesh` buffers, one for each look, all written in one pass a frame.

use std::collections::BTreeSet;

use glam::Vec2;
use godot::classes::{Engine, MultiMesh};
use godot::prelude::*;
use suns_sim::weapons::Shot;
use suns_sim::{Content, Game, TICK};

use super::Simulation;
use super::layer::{Instance, Layer};
use crate::convert::vec2;

/// A shot that runs out of range fades for this long.
const FADE_SECONDS: f32 = 0.1;

#[derive(Default)]
pub struct ShotBuffers {
    /// Without one, every shot is drawn.
    view: Option<Rect2>,
    /// Each with its look, those of `get_shot_looks` first.
    layers: Vec<(GString, Layer)>,
    /// By weapon.
    layer_of: Vec<usize>,
    /// The lag that the layers were written for; `None` once the game has moved on.
    written_for: Option<f32>,
}

#[godot_api(secondary)]
impl Simulation {
    /// The look of every weapon that fires bolts, each once.
    #[func]
    fn get_shot_looks(&self) -> PackedStringArray {
        self.game().into_iter().flat_map(|game| bolt_looks(game.content())).collect()
    }

    /// Leaves the shots outside `view` out of `fill_shots`, until the next system is entered.
    #[func]
    fn set_shot_view(&mut self, view: Rect2) {
        if self.shot_buffers.view.replace(view) != Some(view) {
            self.shot_buffers.outdate();
        }
    }

    /// Puts the shots of one look into `multimesh`, placed between ticks for this frame. It needs
    /// 2D transforms and custom data, which gets age, opacity and a random share.
    #[func]
    fn fill_shots(&mut self, look: GString, mut multimesh: Gd<MultiMesh>) {
        let lag = self.lag();
        let Some(game) = &self.game else { return };
        self.shot_buffers.write(game, lag);
        match self.shot_buffers.layers.iter_mut().find(|(name, _)| *name == look) {
            Some((_, layer)) => layer.upload(&mut multimesh, self.pads_batches),
            None => multimesh.set_visible_instance_count(0),
        }
    }

    /// As `fill_shots`, for each look of `get_shot_looks` in its order, at a fraction of the cost.
    #[func]
    fn fill_all_shots(&mut self, multimeshes: Array<Gd<MultiMesh>>) {
        let lag = self.lag();
        let Some(game) = &self.game else { return };
        self.shot_buffers.write(game, lag);
        let layers = self.shot_buffers.layers.iter_mut();
        for ((_, layer), mut multimesh) in layers.zip(multimeshes.iter_shared()) {
            layer.upload(&mut multimesh, self.pads_batches);
        }
    }
}

impl Simulation {
    /// How far this frame lies behind the last tick, in seconds.
    pub(super) fn lag(&self) -> f32 {
        let alive = self.game.as_ref().is_some_and(|game| !game.state().player.destroyed);
        let node = self.base();
        if alive && self.running && node.is_inside_tree() && node.can_process() {
            (1.0 - Engine::singleton().get_physics_interpolation_fraction() as f32) * TICK
        } else {
            0.0
        }
    }
}

impl ShotBuffers {
    pub fn outdate(&mut self) {
        self.written_for = None;
    }

    fn write(&mut self, game: &Game, lag: f32) {
        if self.written_for.replace(lag) == Some(lag) {
            return;
        }
        if self.layer_of.is_empty() {
            self.add_layers(game.content());
        }
        self.layers.iter_mut().for_each(|(_, layer)| layer.instances.clear());
        let (centre, reach) = self.view.map_or((Vec2::ZERO, Vec2::INFINITY), |view| {
            (vec2(view.center()), vec2(view.size) / 2.0)
        });
        let in_view = |shot: &&Shot| (shot.position - centre).abs().cmple(reach).all();
        for shot in game.state().system.shots.iter().filter(in_view) {
            self.layers[self.layer_of[shot.weapon.index()]].1.instances.push(instance(shot, lag));
        }
    }

    fn add_layers(&mut self, content: &Content) {
        self.layers.extend(bolt_looks(content).map(|look| (look, Layer::default())));
        for (_, weapon) in content.weapons.iter() {
            let look = GString::from(weapon.look.as_str());
            let known = self.layers.iter().position(|(name, _)| *name == look);
            self.layer_of.push(known.unwrap_or(self.layers.len()));
            if known.is_none() {
                self.layers.push((look, Layer::default()));
            }
        }
    }
}

fn bolt_looks(content: &Content) -> impl Iterator<Item = GString> {
    let bolts = content.weapons.iter().filter(|(_, weapon)| weapon.speed().is_some());
    let looks: BTreeSet<_> = bolts.map(|(_, weapon)| weapon.look).collect();
    looks.into_iter().map(|look| GString::from(look.as_str()))
}

/// A shot as it stood `lag` seconds ago, in the layout of a 2D `MultiMesh` buffer.
fn instance(shot: &Shot, lag: f32) -> Instance {
    let lag = lag.min(shot.age);
    let (at, ahead) = (shot.position - shot.velocity * lag, shot.course());
    let (age, opacity) = (shot.age - lag, (shot.seconds_left * FADE_SECONDS.recip()).min(1.0));
    // The last bits of where it began are as good as random, and stay the same all its life.
    let random = f32::from((shot.origin.x.to_bits() ^ shot.origin.y.to_bits()) as u8) / 256.0;
    [ahead.x, -ahead.y, 0.0, at.x, ahead.y, ahead.x, 0.0, at.y, age, opacity, random, 0.0]
}
