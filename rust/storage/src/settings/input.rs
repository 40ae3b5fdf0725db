//! The keys, buttons and axes that an action can be bound to, by their names in the settings file.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer};

/// Physical keys, named as on a US keyboard.
const KEYS: &str = "a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9 \
    f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 f13 f14 f15 f16 f17 f18 f19 f20 f21 f22 f23 f24 \
    escape tab space enter backspace shift ctrl alt meta menu capslock numlock scrolllock pause \
    up down left right insert delete home end pageup pagedown \
    quoteleft minus equal bracketleft bracketright backslash semicolon apostrophe comma period \
    slash section kp_0 kp_1 kp_2 kp_3 kp_4 kp_5 kp_6 kp_7 kp_8 kp_9 \
    kp_add kp_subtract kp_multiply kp_divide kp_period kp_enter";

const MOUSE: &str = "mouse_left mouse_right mouse_middle mouse_back mouse_forward \
    wheel_up wheel_down";

/// Named by their places on an Xbox pad. Each way of a stick is an input of its own.
const PAD: &str = "pad_a pad_b pad_x pad_y pad_back pad_start pad_share pad_touchpad \
    pad_up pad_down pad_left pad_right pad_paddle_1 pad_paddle_2 pad_paddle_3 pad_paddle_4 \
    left_shoulder right_shoulder left_trigger right_trigger \
    left_stick_press left_stick_up left_stick_down left_stick_left left_stick_right \
    right_stick_press right_stick_up right_stick_down right_stick_left right_stick_right";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Mouse,
    Pad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    device: Device,
    name: &'static str,
}

impl Input {
    pub fn all() -> impl Iterator<Item = Self> {
        [(Device::Keyboard, KEYS), (Device::Mouse, MOUSE), (Device::Pad, PAD)].into_iter().flat_map(
            |(device, names)| names.split_whitespace().map(move |name| Self { device, name }),
        )
    }

    /// Ignores case, since a person who edits the file writes "W" as readily as "w".
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|input| input.name.eq_ignore_ascii_case(name.trim()))
    }

    pub fn device(self) -> Device {
        self.device
    }

    pub fn name(self) -> &'static str {
        self.name
    }
}

impl Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}

impl Serialize for Input {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self.name)
    }
}
