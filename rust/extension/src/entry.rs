//! The library's entry point, which is the one place where gdext asks for `unsafe`.
#![allow(unsafe_code)]

use godot::prelude::*;

struct ThousandSuns;

#[gdextension]
unsafe impl ExtensionLibrary for ThousandSuns {
    #[cfg(all(windows, feature = "unlock"))]
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Scene {
            crate::unlock::this_library();
        }
    }
}
