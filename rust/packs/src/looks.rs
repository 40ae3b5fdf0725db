//! `looks.json`: the looks that are no picture.

use std::collections::BTreeMap;

use serde::Deserialize;
use suns_base::content::Id;
use suns_base::{Message, message};

/// How a pack's ships, weapons and regions look, where no picture says so.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub struct Looks {
    /// By an enemy's id or a ship's `look`, the game's own ship that it looks like.
    pub ships: BTreeMap<Id, Id>,
    /// By a weapon's `look`, what it borrows from the game's own weapons.
    pub weapons: BTreeMap<Id, WeaponLook>,
    /// By a region's id, its sky.
    pub regions: BTreeMap<Id, RegionLook>,
}

/// A picture or a sound of the pack's own takes the place of what is borrowed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub struct WeaponLook {
    /// The id of the game's own weapon that gives its shot, flash, sound, recoil, gun and icon.
    pub like: Option<Id>,
    /// Another of the game's muzzle flashes, such as `muzzle_rail`.
    pub flash: Option<Id>,
    /// Another of the game's sounds for its shot, such as `rail`.
    pub sound: Option<Id>,
    /// The colour that its shot, flash and icon are dyed in.
    pub colour: Option<Colour>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct RegionLook {
    /// The game's own region that gives the nebula's shape, and each colour that is not named here.
    pub like: Id,
    /// Empty space.
    pub void: Option<Colour>,
    /// Most of the nebula.
    pub gas: Option<Colour>,
    /// The nebula's second colour.
    pub accent: Option<Colour>,
    /// The densest gas.
    pub glow: Option<Colour>,
    /// The star.
    pub star: Option<Colour>,
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 3]);

impl TryFrom<String> for Colour {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_hex = |digits: &&str| digits.len() == 6 && !digits.starts_with('+');
        let digits = text.strip_prefix('#').filter(is_hex);
        let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, red, green, blue] =
            number.ok_or(message!("a colour is written as #1a2b3c"))?.to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Colour {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Colour".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": "string", "pattern": "^#[0-9a-fA-F]{6}$" })
    }
}
