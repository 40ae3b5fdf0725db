//! `GameSettings`: the player's options, by the names that they have in the file.

mod bindings;
mod events;
mod fallback;
mod screen;

use fallback::SettingsFallback;
use godot::prelude::*;
use serde_json::Value;
use suns_base::disk;
use suns_storage::file::file_name;
use suns_storage::settings::{Rejection, Settings};

use crate::convert::{array, system_path};
use crate::text::files::io_message;

/// Choices: `language` (system, en, pl), `quality` (low, medium, ultra), `window_mode` (windowed,
/// borderless, exclusive) and `fire_mode` (hold, toggle, auto). Flags: `fullscreen`,
/// `exclusive_fullscreen`, `vsync`, `high_contrast`, `crystal_symbols`, `damage_numbers`, `hints`,
/// `all_unlocked`, `confine_cursor`, `auto_aim` and `cursor_flight`. Numbers: `frame_cap`,
/// `interface_scale`, `world_zoom`, `shake`, `flashes`, `own_effects`, `master_volume`,
/// `music_volume`, `effects_volume`, `enemy_damage`, `game_speed`, `aim_assist`, `dead_zone` and
/// `rumble`. A binding is found by its action and its slot (primary, secondary, pad). A setter
/// returns false for a value that the option cannot take.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct GameSettings {
    #[var]
    #[init(val = "user://settings.json".into())]
    path: GString,
    settings: Settings,
    fallbacks: Vec<Rejection>,
    /// What has been asked for since the last change. The HUD asks in every frame.
    answers: Vec<(StringName, Value)>,
}

#[godot_api]
impl GameSettings {
    /// Returns a line for each field that fell back to its default.
    #[func]
    fn read(&mut self) -> PackedStringArray {
        let path = system_path(&self.path);
        (self.settings, self.fallbacks) = Settings::load(&path);
        self.answers.clear();
        let faults = self.fallbacks.iter().map(|fallback| fallback.fault(&path));
        faults.map(|fault| GString::from(&fault.to_string())).collect()
    }

    /// What the last `read` left out, in parts that can be put into the player's language.
    #[func]
    fn get_fallbacks(&self) -> Array<Gd<SettingsFallback>> {
        array(self.fallbacks.iter().map(SettingsFallback::of))
    }

    /// The name that `write` would give to a file that it cannot read whole.
    #[func]
    fn get_kept_name(&self) -> GString {
        (&file_name(&disk::kept_path(&system_path(&self.path)))).into()
    }

    /// Returns the cause of a failure, or "".
    #[func]
    fn write(&mut self) -> GString {
        let path = system_path(&self.path);
        // A file that has been mended since it was read holds options that these settings lack.
        let kept = if self.fallbacks.is_empty() { Ok(()) } else { disk::keep(&path) };
        let written = kept.and_then(|()| self.settings.write(&path));
        io_message(Some(written.inspect(|()| self.fallbacks.clear())))
    }

    #[func]
    fn get_number(&mut self, name: StringName) -> f64 {
        self.value(&name).as_f64().unwrap_or_default()
    }

    /// x is the least and y the most that a number may be.
    #[func]
    fn get_range(&self, name: StringName) -> Vector2 {
        let range = Settings::range(&name.to_string());
        range
            .map_or(Vector2::ZERO, |range| Vector2::new(*range.start() as f32, *range.end() as f32))
    }

    #[func]
    fn get_flag(&mut self, name: StringName) -> bool {
        self.value(&name).as_bool().unwrap_or_default()
    }

    #[func]
    fn get_choice(&mut self, name: StringName) -> StringName {
        self.value(&name).as_str().unwrap_or_default().into()
    }

    #[func]
    fn set_number(&mut self, name: StringName, value: f64) -> bool {
        self.assign(&name, value)
    }

    #[func]
    fn set_flag(&mut self, name: StringName, value: bool) -> bool {
        self.assign(&name, value)
    }

    #[func]
    fn set_choice(&mut self, name: StringName, value: StringName) -> bool {
        self.assign(&name, value.to_string())
    }
}

impl GameSettings {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    fn value(&mut self, name: &StringName) -> Value {
        if let Some((_, value)) = self.answers.iter().find(|(asked, _)| asked == name) {
            return value.clone();
        }
        let value = self.settings.get(&name.to_string());
        self.answers.extend(value.clone().map(|value| (name.clone(), value)));
        value.unwrap_or_default()
    }

    fn assign(&mut self, name: &StringName, value: impl Into<Value>) -> bool {
        self.answers.clear();
        self.settings.set(&name.to_string(), value.into()).is_ok()
    }
}
