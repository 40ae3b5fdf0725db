//! Signals that wait until no Rust object is borrowed.

use godot::prelude::*;

#[derive(Default)]
pub struct SignalQueue(Vec<Box<dyn FnOnce()>>);

impl SignalQueue {
    pub fn add<T: GodotClass>(&mut self, sender: Gd<T>, emit: impl FnOnce(Gd<T>) + 'static) {
        self.0.push(Box::new(move || {
            // An earlier handler may have freed it.
            if sender.is_instance_valid() {
                emit(sender);
            }
        }));
    }

    pub fn send(self) {
        self.0.into_iter().for_each(|emit| emit());
    }
}

/// `queue!(signals, ship, damaged(a, b, c))` adds a typed signal. Its arguments are worked out
/// when it is sent.
macro_rules! queue {
    ($signals:expr, $sender:expr, $signal:ident($($argument:expr),*)) => {
        $signals.add($sender, move |sender| sender.signals().$signal().emit($($argument),*))
    };
}
pub(crate) use queue;
