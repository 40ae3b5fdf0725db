//! The instances of one `MultiMesh`, and their way to the engine.

use godot::classes::MultiMesh;
use godot::prelude::*;

/// A 2D transform, and four custom numbers.
pub(super) type Instance = [f32; 12];

const LEAST_CAPACITY: usize = 64;

#[derive(Default)]
pub(super) struct Layer {
    pub instances: Vec<Instance>,
    buffer: PackedFloat32Array,
}

impl Layer {
    pub fn upload(&mut self, multimesh: &mut Gd<MultiMesh>) {
        let (count, numbers) = (self.instances.len(), self.instances.as_flattened());
        if count > 0 {
            // The whole capacity is uploaded, so it follows the count down as well as up.
            let mut capacity = multimesh.get_instance_count() as usize;
            if count > capacity || capacity > (4 * count).max(LEAST_CAPACITY) {
                capacity = (count + count / 4).max(LEAST_CAPACITY);
                multimesh.set_instance_count(capacity as i32);
            }
            self.buffer.resize(capacity * numbers.len() / count);
            self.buffer.as_mut_slice()[..numbers.len()].copy_from_slice(numbers);
            multimesh.set_buffer(&self.buffer);
        }
        multimesh.set_visible_instance_count(count as i32);
    }
}
