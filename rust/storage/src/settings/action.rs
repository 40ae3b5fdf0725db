//! What a player can do in flight, and the only copy of the default bindings. A new action takes a
//! variant and its defaults here, and a row in the options' controls page.

use enum_map::Enum;
use serde::Serialize;
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

use super::Input;

/// Its name is that of the engine's input action too.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Enum, Display, EnumIter, EnumString, IntoStaticStr, Serialize,
)]
#[serde(into = "&str")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    ThrustUp,
    ThrustDown,
    ThrustLeft,
    ThrustRight,
    AimUp,
    AimDown,
    AimLeft,
    AimRight,
    #[strum(serialize = "fire_1")]
    Fire1,
    #[strum(serialize = "fire_2")]
    Fire2,
    Manoeuvre,
    Reload,
    #[strum(serialize = "module_1")]
    Module1,
    #[strum(serialize = "module_2")]
    Module2,
    #[strum(serialize = "module_3")]
    Module3,
    #[strum(serialize = "module_4")]
    Module4,
    #[strum(serialize = "module_5")]
    Module5,
    Interact,
    Inventory,
    Talents,
    Map,
    Journal,
    Hail,
    Pause,
    QuickSave,
    QuickLoad,
}

/// An action has two bindings for the keyboard and mouse, and one for the pad.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Enum, Display, EnumIter, EnumString, IntoStaticStr, Serialize,
)]
#[serde(into = "&str")]
#[strum(serialize_all = "snake_case")]
pub enum Slot {
    Primary,
    Secondary,
    Pad,
}

impl Action {
    pub fn default_input(self, slot: Slot) -> Option<Input> {
        let names = match self {
            Self::ThrustUp => ["w", "up", "left_stick_up"],
            Self::ThrustDown => ["s", "down", "left_stick_down"],
            Self::ThrustLeft => ["a", "left", "left_stick_left"],
            Self::ThrustRight => ["d", "right", "left_stick_right"],
            Self::AimUp => ["", "", "right_stick_up"],
            Self::AimDown => ["", "", "right_stick_down"],
            Self::AimLeft => ["", "", "right_stick_left"],
            Self::AimRight => ["", "", "right_stick_right"],
            Self::Fire1 => ["mouse_left", "", "right_trigger"],
            Self::Fire2 => ["mouse_right", "", "left_trigger"],
            Self::Manoeuvre => ["space", "", "left_shoulder"],
            Self::Reload => ["r", "", "right_stick_press"],
            Self::Module1 => ["1", "", "right_shoulder"],
            Self::Module2 => ["2", "", "pad_x"],
            Self::Module3 => ["3", "", "pad_y"],
            Self::Module4 => ["4", "", "pad_b"],
            Self::Module5 => ["5", "", "pad_right"],
            Self::Interact => ["e", "", "pad_a"],
            Self::Inventory => ["i", "tab", "pad_back"],
            Self::Talents => ["t", "", "pad_up"],
            Self::Map => ["m", "", "left_stick_press"],
            Self::Journal => ["j", "", "pad_left"],
            Self::Hail => ["h", "", "pad_down"],
            Self::Pause => ["escape", "", "pad_start"],
            Self::QuickSave => ["f5", "", ""],
            Self::QuickLoad => ["f9", "", ""],
        };
        Input::named(names[slot as usize])
    }

    /// Whether there are settings files from before it existed.
    pub(super) fn is_late_addition(self) -> bool {
        matches!(self, Self::Reload | Self::Manoeuvre | Self::Map)
    }

    /// What a late addition takes, best first, where the player has another use for its default.
    pub(super) fn spare_inputs(self, slot: Slot) -> impl Iterator<Item = Input> {
        let names = match (self, slot) {
            (Self::Manoeuvre, Slot::Primary) => "q c v",
            (Self::Manoeuvre, Slot::Pad) => "right_shoulder left_stick_press pad_right",
            (Self::Map, Slot::Primary) => "n b",
            (Self::Map, Slot::Pad) => "right_stick_press",
            _ => "",
        };
        names.split_whitespace().filter_map(Input::named)
    }

    /// Its default on the pad before the manoeuvre came, when the modules had both shoulders.
    pub(super) fn former_pad_input(self) -> Option<Input> {
        match self {
            Self::Module1 => Input::named("left_shoulder"),
            Self::Module2 => Input::named("right_shoulder"),
            Self::Module3 => Input::named("pad_x"),
            Self::Module4 => Input::named("pad_y"),
            Self::Module5 => Input::named("pad_b"),
            _ => self.default_input(Slot::Pad),
        }
    }

    /// Esc and Start always pause, so that no choice of bindings shuts a player out of the menus.
    pub fn is_fixed(self, slot: Slot) -> bool {
        self == Self::Pause && slot != Slot::Secondary
    }
}
