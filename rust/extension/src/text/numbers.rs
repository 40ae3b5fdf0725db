//! Numbers as the player reads them.

use godot::prelude::*;

use super::words;

pub fn compact(value: impl Into<f64>) -> String {
    words().compact(value)
}

pub fn signed(value: impl Into<f64>) -> String {
    words().signed(value)
}

#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct Numbers;

#[godot_api]
impl Numbers {
    /// 12500 reads as `12.5k`, in the language's own format.
    #[func]
    fn compact(value: f64) -> GString {
        (&compact(value)).into()
    }

    /// As `compact`, always with a sign.
    #[func]
    fn signed(value: f64) -> GString {
        (&signed(value)).into()
    }
}
