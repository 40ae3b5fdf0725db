//! The player's options. A broken file never keeps the game from starting: each field that cannot
//! be read falls back on its own, and is reported.

mod action;
mod bindings;
mod file;
mod input;
mod rejection;
mod screen;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{EnumString, IntoStaticStr};
use suns_base::{json, saved};

pub use action::{Action, Slot};
pub use bindings::Bindings;
pub use input::{Device, Input};
pub use rejection::{Problem, Rejection};
pub use screen::WindowPlace;

pub const SETTINGS_VERSION: u32 = 4;

/// The choice `window_mode` is not stored: it stands for `fullscreen` and `exclusive_fullscreen`.
const WINDOW_MODE: &str = "window_mode";

#[saved(Copy, Eq, EnumString, IntoStaticStr)]
pub enum Language {
    System,
    En,
    Pl,
}

#[saved(Copy, Eq, EnumString, IntoStaticStr)]
pub enum Quality {
    Low,
    Medium,
    Ultra,
}

/// How the triggers are worked.
#[saved(Copy, Eq)]
pub enum FireMode {
    Hold,
    /// A press starts a gun, and the next one stops it.
    Toggle,
    Auto,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// That of the file, until [`Self::migrate`].
    version: u32,
    pub language: Language,
    pub fullscreen: bool,
    /// Whether `fullscreen` takes the screen for itself, or is a borderless window.
    pub exclusive_fullscreen: bool,
    /// Where the player last left the window.
    pub window: Option<WindowPlace>,
    /// Whether the cursor is kept inside the window while it aims.
    pub confine_cursor: bool,
    pub vsync: bool,
    /// In frames a second, or 0 for none.
    pub frame_cap: u32,
    pub quality: Quality,
    /// Both scales are in points to a unit, so they mean the same on a screen of any density.
    pub interface_scale: f64,
    pub world_zoom: f64,
    pub shake: f64,
    /// The strength of flashes that cover much of the screen.
    pub flashes: f64,
    /// The strength of the player's own shots and effects.
    pub own_effects: f64,
    pub high_contrast: bool,
    /// Whether each colour of the crystal game also has a shape.
    pub crystal_symbols: bool,
    pub damage_numbers: bool,
    pub hints: bool,
    /// Whether expeditions have every ship, family, weapon and Heat, whatever the profile has earned.
    pub all_unlocked: bool,
    pub master_volume: f64,
    pub music_volume: f64,
    pub effects_volume: f64,
    /// The assists that mark a run: shares of the usual.
    pub enemy_damage: f64,
    pub game_speed: f64,
    pub fire_mode: FireMode,
    pub auto_aim: bool,
    /// Whether the cursor steers the ship, which then aims by itself.
    pub cursor_flight: bool,
    /// How far a stick's aim is bent towards a target.
    pub aim_assist: f64,
    /// The share of a stick's travel that does nothing.
    pub dead_zone: f64,
    pub rumble: f64,
    #[serde(skip)]
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: SETTINGS_VERSION,
            language: Language::System,
            fullscreen: false,
            exclusive_fullscreen: false,
            window: None,
            confine_cursor: true,
            vsync: true,
            frame_cap: 0,
            quality: Quality::Medium,
            interface_scale: 1.0,
            world_zoom: 0.8,
            shake: 1.0,
            flashes: 1.0,
            own_effects: 1.0,
            high_contrast: false,
            crystal_symbols: false,
            damage_numbers: true,
            hints: true,
            all_unlocked: false,
            master_volume: 0.8,
            music_volume: 0.6,
            effects_volume: 0.8,
            enemy_damage: 1.0,
            game_speed: 1.0,
            fire_mode: FireMode::Hold,
            auto_aim: false,
            cursor_flight: false,
            aim_assist: 0.4,
            dead_zone: 0.2,
            rumble: 0.7,
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    /// The values that the number called `name` may take. `frame_cap` may also be 0.
    pub fn range(name: &str) -> Option<RangeInclusive<f64>> {
        match name {
            "interface_scale" => Some(0.75..=2.0),
            "world_zoom" => Some(0.5..=1.5),
            "shake" | "flashes" | "rumble" | "aim_assist" => Some(0.0..=1.0),
            "own_effects" => Some(0.2..=1.0),
            "master_volume" | "music_volume" | "effects_volume" => Some(0.0..=1.0),
            "enemy_damage" => Some(0.25..=1.0),
            "game_speed" => Some(0.5..=1.0),
            "dead_zone" => Some(0.05..=0.5),
            "frame_cap" => Some(30.0..=1000.0),
            _ => None,
        }
    }

    /// The field called `name`, as it is written in the file.
    pub fn get(&self, name: &str) -> Option<Value> {
        if name == WINDOW_MODE {
            return Some(self.window_mode().into());
        }
        self.fields().remove(name)
    }

    /// Sets the field called `name`, or says why `value` will not do.
    pub fn set(&mut self, name: &str, value: Value) -> Result<(), String> {
        self.assign(name, value).map_err(|problem| problem.to_string())
    }

    fn assign(&mut self, name: &str, value: Value) -> Result<(), Problem> {
        if name == WINDOW_MODE {
            return self.set_window_mode(&value);
        }
        let value = whole_if_possible(value);
        let mut fields = self.fields();
        *fields.get_mut(name).ok_or(Problem::UnknownName)? = value.clone();
        Self::check(name, &value)?;
        let options: Self = json::from_value("", &Value::Object(fields)).map_err(|fault| {
            Problem::WrongValue { found: Problem::quote(&value), cause: fault.cause.to_string() }
        })?;
        *self = Self { bindings: self.bindings.clone(), ..options };
        Ok(())
    }

    fn check(name: &str, value: &Value) -> Result<(), Problem> {
        match (name, value.as_u64()) {
            ("version", Some(found)) if found > u64::from(SETTINGS_VERSION) => {
                Err(Problem::Newer { found })
            }
            ("version", Some(1..)) => Ok(()),
            ("version", _) => Err(Problem::wrong(value, &SETTINGS_VERSION.to_string())),
            ("frame_cap", Some(0)) => Ok(()),
            _ => match (Self::range(name), value.as_f64()) {
                (Some(range), Some(found)) if !range.contains(&found) => {
                    Err(Problem::OutOfRange { least: *range.start(), most: *range.end(), found })
                }
                _ => Ok(()),
            },
        }
    }

    fn window_mode(&self) -> &'static str {
        match (self.fullscreen, self.exclusive_fullscreen) {
            (false, _) => "windowed",
            (true, false) => "borderless",
            (true, true) => "exclusive",
        }
    }

    fn set_window_mode(&mut self, mode: &Value) -> Result<(), Problem> {
        (self.fullscreen, self.exclusive_fullscreen) = match mode.as_str() {
            Some("windowed") => (false, false),
            Some("borderless") => (true, false),
            Some("exclusive") => (true, true),
            _ => return Err(Problem::wrong(mode, "windowed, borderless or exclusive")),
        };
        Ok(())
    }

    fn fields(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(fields)) => fields,
            _ => unreachable!("a struct of plain fields is written as an object"),
        }
    }
}

/// To a person and to GDScript, 60.0 is 60; to serde it is not.
fn whole_if_possible(value: Value) -> Value {
    match value.as_f64() {
        Some(number) if f64::from(number as u32) == number => (number as u32).into(),
        _ => value,
    }
}
