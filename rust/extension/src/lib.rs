//! The Godot classes that hold the simulation.

use godot::prelude::*;

struct ThousandSuns;

// The entry point is the one place where gdext asks for `unsafe`.
#[allow(unsafe_code)]
#[gdextension]
unsafe impl ExtensionLibrary for ThousandSuns {}
