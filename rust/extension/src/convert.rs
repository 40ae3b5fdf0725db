//! Conversions between the simulation's values and Godot's.

use std::path::PathBuf;

use glam::Vec2;
use godot::classes::ProjectSettings;
use godot::prelude::*;
use suns_base::{Level, MAX_LEVEL};
use suns_combat::content::Rank;
use suns_game::command::{Passage, Route};

pub fn vector(value: Vec2) -> Vector2 {
    Vector2::new(value.x, value.y)
}

pub fn vec2(value: Vector2) -> Vec2 {
    Vec2::new(value.x, value.y)
}

/// Scripts are told what went wrong, or "".
pub fn error_text(outcome: Result<(), String>) -> GString {
    (&outcome.err().unwrap_or_default()).into()
}

pub fn level(value: i64) -> Level {
    value.clamp(1, MAX_LEVEL.into()) as Level
}

/// A negative index becomes one that no list has.
pub fn index(value: i64) -> usize {
    usize::try_from(value).unwrap_or(usize::MAX)
}

/// A route out of range becomes one that no level has.
pub fn wormhole(route: i64) -> u8 {
    u8::try_from(route).unwrap_or(u8::MAX)
}

pub fn route(by_convoy: bool, route: i64) -> Route {
    let passage = if by_convoy { Passage::Convoy } else { Passage::Step };
    Route { passage, wormhole: wormhole(route) }
}

/// Takes `Ship.NORMAL`, `Ship.ELITE` or `Ship.BOSS`.
pub fn rank(value: i64) -> Rank {
    Rank::ALL[value.clamp(0, 2) as usize]
}

/// The system's path for a `user://` one.
pub fn system_path(path: &GString) -> PathBuf {
    ProjectSettings::singleton().globalize_path(path).to_string().into()
}

/// Declares a read-only `RefCounted` of typed fields, for scripts to show. The comments are taken
/// as plain tokens, because gdext leaves a `meta` fragment out of the help.
macro_rules! view {
    ($(#[$($doc:tt)*])* $name:ident { $($(#[$($field_doc:tt)*])* $field:ident: $type:ty,)* }) => {
        $(#[$($doc)*])*
        #[derive(GodotClass, Clone, Default)]
        // A hot reload has to make each living instance anew, and previews live in the editor.
        #[class(tool, init, base = RefCounted)]
        pub struct $name {
            $($(#[$($field_doc)*])* #[var(no_set)] pub $field: $type,)*
        }
    };
}
pub(crate) use view;

/// Gathers views into a typed array.
pub fn array<T>(views: impl IntoIterator<Item = T>) -> Array<Gd<T>>
where
    T: GodotClass + godot::obj::Bounds<Declarer = godot::obj::bounds::DeclUser>,
{
    views.into_iter().map(Gd::from_object).collect()
}
