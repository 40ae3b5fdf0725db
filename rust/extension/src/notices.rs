//! Signals that wait until no Rust object is borrowed.

use std::collections::BTreeMap;

use godot::prelude::*;

#[derive(Default)]
pub struct Notices(Vec<(Gd<Object>, &'static str, Vec<Variant>)>);

impl Notices {
    pub fn add<T: Inherits<Object>>(
        &mut self,
        sender: &Gd<T>,
        signal: &'static str,
        arguments: &[Variant],
    ) {
        self.0.push((sender.clone().upcast(), signal, arguments.to_vec()));
    }

    pub fn send(self) {
        // Making a name costs more than a signal that nobody hears, and a tick repeats a few.
        let mut names = BTreeMap::new();
        for (mut sender, signal, arguments) in self.0 {
            // An earlier handler may have freed it.
            if sender.is_instance_valid() {
                let name = names.entry(signal).or_insert_with(|| StringName::from(signal));
                sender.emit_signal(&*name, &arguments);
            }
        }
    }
}
