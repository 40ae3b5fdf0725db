//! The instances of one `MultiMesh`, and their way to the engine.

use glam::Vec2;
use godot::classes::MultiMesh;
use godot::prelude::*;

/// A 2D transform, and four custom numbers.
pub type Instance = [f32; 12];

/// `axis` is where the instance's +X points, and its length is the scale.
pub fn instance(at: Vec2, axis: Vec2, [a, b, c, d]: [f32; 4]) -> Instance {
    [axis.x, -axis.y, 0.0, at.x, axis.y, axis.x, 0.0, at.y, a, b, c, d]
}

const LEAST_BATCH: usize = 16;

#[derive(Default)]
pub struct Layer {
    pub instances: Vec<Instance>,
    buffer: PackedFloat32Array,
}

impl Layer {
    /// See `Simulation.pads_batches` for `padded`.
    pub fn upload(&mut self, multimesh: &mut Gd<MultiMesh>, padded: bool) {
        let (count, numbers) = (self.instances.len(), self.instances.as_flattened());
        if count == 0 {
            return multimesh.set_visible_instance_count(0);
        }
        let (batch, stride) = (count.next_power_of_two().max(LEAST_BATCH), numbers.len() / count);
        // The whole capacity is uploaded, so it follows the count down as well as up.
        let mut capacity = multimesh.get_instance_count() as usize;
        if !(batch..=4 * batch).contains(&capacity) {
            capacity = batch;
            multimesh.set_visible_instance_count(0);
            multimesh.set_instance_count(capacity as i32);
        }
        self.buffer.resize(capacity * stride);
        let (used, spare) =
            self.buffer.as_mut_slice()[..batch * stride].split_at_mut(numbers.len());
        used.copy_from_slice(numbers);
        spare.fill(0.0);
        multimesh.set_buffer(&self.buffer);
        multimesh.set_visible_instance_count(if padded { batch } else { count } as i32);
    }
}
