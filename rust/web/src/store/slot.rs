//! One value in `localStorage`, as JSON that names its format and version. What cannot be read is
//! never destroyed: a newer game's value is left in place, and a damaged one is first set aside.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use strum::Display;
use web_sys::Storage;

pub trait Stored: Serialize + DeserializeOwned {
    const KEY: &str;
    const FORMAT: &str;
    const VERSION: u32 = 1;

    /// Whether a value that has the right shape can also be played with.
    fn is_sound(&self) -> bool;
}

/// It is displayed as the class of its notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Trouble {
    Blocked,
    Full,
    Damaged,
    Newer,
}

pub fn read<T: Stored>() -> Result<Option<T>, Trouble> {
    get(&key::<T>())?.as_deref().map(parse).transpose()
}

pub fn write<T: Stored>(value: &T) -> Result<(), Trouble> {
    let key = key::<T>();
    if let Some(old) = get(&key)? {
        match parse::<T>(&old) {
            Ok(_) => {}
            Err(Trouble::Damaged) => set_aside(&key, &old)?,
            Err(trouble) => return Err(trouble),
        }
    }
    let mut json = serde_json::to_value(value).expect("every stored value is plain data");
    (json["format"], json["version"]) = (T::FORMAT.into(), T::VERSION.into());
    set(&key, &json.to_string())
}

fn parse<T: Stored>(text: &str) -> Result<T, Trouble> {
    let json: Value = serde_json::from_str(text).map_err(|_| Trouble::Damaged)?;
    match json["version"].as_u64().filter(|_| json["format"] == T::FORMAT) {
        Some(version) if version > T::VERSION.into() => Err(Trouble::Newer),
        Some(1..) => serde_json::from_str(text).ok().filter(T::is_sound).ok_or(Trouble::Damaged),
        _ => Err(Trouble::Damaged),
    }
}

fn set_aside(key: &str, text: &str) -> Result<(), Trouble> {
    for place in (1..).map(|number| format!("{key}.kept-{number}")) {
        if get(&place)?.is_none_or(|kept| kept == text) {
            return set(&place, text);
        }
    }
    Err(Trouble::Full)
}

/// The storage is shared with whatever else the site runs.
fn key<T: Stored>() -> String {
    format!("avena-bubble-shooter.{}", T::KEY)
}

fn get(key: &str) -> Result<Option<String>, Trouble> {
    storage()?.get_item(key).map_err(|_| Trouble::Blocked)
}

fn set(key: &str, text: &str) -> Result<(), Trouble> {
    storage()?.set_item(key, text).map_err(|_| Trouble::Full)
}

fn storage() -> Result<Storage, Trouble> {
    web_sys::window().and_then(|window| window.local_storage().ok()?).ok_or(Trouble::Blocked)
}
