//! Numbers as the player reads them.

use godot::prelude::*;

use super::words;

pub fn compact(value: impl Into<f64>) -> String {
    words().compact(value)
}

pub fn signed(value: impl Into<f64>) -> String {
    words().signed(value)
}

pub fn credits(amount: f64) -> String {
    words().count("unit.credits", amount as f32)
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

    /// A sum with the name of its currency, such as `120 credits`.
    #[func]
    fn credits(amount: f64) -> GString {
        (&credits(amount)).into()
    }

    /// `amount` of what the translation `key` names, in the form that suits it.
    #[func]
    fn counted(key: GString, amount: f64) -> GString {
        (&words().count(&key.to_string(), amount as f32)).into()
    }

    /// As `compact`, always with a sign.
    #[func]
    fn signed(value: f64) -> GString {
        (&signed(value)).into()
    }
}
