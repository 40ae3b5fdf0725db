//! Signals that wait until no Rust object is borrowed.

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
        for (mut sender, signal, arguments) in self.0 {
            // An earlier handler may have freed it.
            if sender.is_instance_valid() {
                sender.emit_signal(signal, &arguments);
            }
        }
    }
}
