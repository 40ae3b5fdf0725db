//! The library's entry point, which is the one place where gdext asks for `unsafe`.
#![allow(unsafe_code)]

use godot::prelude::*;

struct ThousandSuns;

#[gdextension]
unsafe impl ExtensionLibrary for ThousandSuns {}
