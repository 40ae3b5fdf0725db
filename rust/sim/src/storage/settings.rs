//! The player's options. A broken file never keeps the game from starting: each field that cannot
//! be read falls back on its own, and is reported.

use std::io::{self, ErrorKind};
use std::ops::RangeInclusive;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{EnumString, IntoStaticStr};

use super::save::file_name;
use super::{Fault, json};

pub const SETTINGS_VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Language {
    System,
    En,
    Pl,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Quality {
    Low,
    Medium,
    Ultra,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    version: u32,
    pub language: Language,
    pub fullscreen: bool,
    pub vsync: bool,
    pub quality: Quality,
    pub interface_scale: f64,
    pub world_zoom: f64,
    pub shake: f64,
    /// The strength of flashes that cover much of the screen.
    pub flashes: f64,
    pub high_contrast: bool,
    pub damage_numbers: bool,
    pub hints: bool,
    pub master_volume: f64,
    pub music_volume: f64,
    pub effects_volume: f64,
    /// The assists: shares of the usual.
    pub enemy_damage: f64,
    pub game_speed: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: SETTINGS_VERSION,
            language: Language::System,
            fullscreen: false,
            vsync: true,
            quality: Quality::Medium,
            interface_scale: 1.0,
            world_zoom: 0.8,
            shake: 1.0,
            flashes: 1.0,
            high_contrast: false,
            damage_numbers: true,
            hints: true,
            master_volume: 0.8,
            music_volume: 0.6,
            effects_volume: 0.8,
            enemy_damage: 1.0,
            game_speed: 1.0,
        }
    }
}

impl Settings {
    /// The values that the number called `name` may take.
    pub fn range(name: &str) -> Option<RangeInclusive<f64>> {
        match name {
            "interface_scale" => Some(0.75..=2.0),
            "world_zoom" => Some(0.5..=1.5),
            "shake" | "flashes" => Some(0.0..=1.0),
            "master_volume" | "music_volume" | "effects_volume" => Some(0.0..=1.0),
            "enemy_damage" => Some(0.25..=1.0),
            "game_speed" => Some(0.5..=1.0),
            _ => None,
        }
    }

    /// The field called `name`, as it is written in the file.
    pub fn get(&self, name: &str) -> Option<Value> {
        self.fields().remove(name)
    }

    /// Sets the field called `name`, or says why `value` will not do.
    pub fn set(&mut self, name: &str, value: Value) -> Result<(), String> {
        if let (Some(range), Some(number)) = (Self::range(name), value.as_f64())
            && !range.contains(&number)
        {
            return Err(format!("expected {} to {}, found {number}", range.start(), range.end()));
        }
        if name == "version" && value != SETTINGS_VERSION {
            return Err(format!("expected {SETTINGS_VERSION}, found {value}"));
        }
        let mut fields = self.fields();
        fields.insert(name.to_owned(), value);
        *self = serde_json::from_value(Value::Object(fields)).map_err(|error| error.to_string())?;
        Ok(())
    }

    /// The settings in `path`, and what had to be left out. No file is no fault.
    pub fn read(path: &Path) -> (Self, Vec<Fault>) {
        let (mut settings, file) = (Self::default(), file_name(path));
        let fields: Result<Map<String, Value>, Fault> = match json::read_bytes(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Map::new()),
            Err(error) => Err(Fault::new(&file, "", error)),
            Ok(bytes) => json::parse(&file, &bytes),
        };
        let faults = match fields {
            Err(fault) => vec![fault],
            Ok(fields) => fields
                .into_iter()
                .filter_map(|(name, value)| {
                    Some(Fault::new(&file, &name, settings.set(&name, value).err()?))
                })
                .collect(),
        };
        (settings, faults)
    }

    pub fn write(&self, path: &Path) -> io::Result<()> {
        json::write(path, self)
    }

    fn fields(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(fields)) => fields,
            _ => unreachable!("a struct of plain fields is written as an object"),
        }
    }
}
