//! A game's shots, for drawing.

use godot::classes::{Engine, MultiMesh};
use godot::prelude::*;
use suns_base::TICK;

use super::Simulation;
use crate::batches::bolt_looks;

#[godot_api(secondary)]
impl Simulation {
    /// The look of every weapon that fires bolts, each once, and `landing` if any is lobbed far.
    #[func]
    fn get_shot_looks(&self) -> PackedStringArray {
        self.game().into_iter().flat_map(|game| bolt_looks(game.content())).collect()
    }

    /// How many shots of each look of `get_shot_looks` the last fill wrote.
    #[func]
    fn get_shot_counts(&self) -> PackedInt32Array {
        self.shot_buffers.counts().map(|count| count as i32).collect()
    }

    /// Leaves the shots outside `view` out of `fill_shots`, until the next system is entered.
    #[func]
    fn set_shot_view(&mut self, view: Rect2) {
        self.shot_buffers.set_view(view);
    }

    /// Puts the shots of one look into `multimesh`, placed between ticks for this frame. It needs
    /// 2D transforms and custom data, which gets age, opacity, a random share, and then the radius
    /// of a field or the share of any other shot's flight.
    #[func]
    fn fill_shots(&mut self, look: GString, mut multimesh: Gd<MultiMesh>) {
        let lag = self.lag();
        let Some(game) = &self.game else { return };
        self.shot_buffers.write(game.content(), &game.state().system.fight, lag);
        self.shot_buffers.upload(&look, &mut multimesh, self.pads_batches);
    }

    /// As `fill_shots`, for each look of `get_shot_looks` in its order, at a fraction of the cost.
    #[func]
    fn fill_all_shots(&mut self, multimeshes: Array<Gd<MultiMesh>>) {
        let lag = self.lag();
        let Some(game) = &self.game else { return };
        self.shot_buffers.write(game.content(), &game.state().system.fight, lag);
        self.shot_buffers.upload_all(&multimeshes, self.pads_batches);
    }
}

impl Simulation {
    /// How far this frame lies behind the last tick, in seconds.
    pub(super) fn lag(&self) -> f32 {
        let alive = self.game.as_ref().is_some_and(|game| !game.player().destroyed);
        let node = self.base();
        if alive && self.running && node.is_inside_tree() && node.can_process() {
            (1.0 - Engine::singleton().get_physics_interpolation_fraction() as f32) * TICK
        } else {
            0.0
        }
    }
}
