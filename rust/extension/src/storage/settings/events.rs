//! Between the inputs that the settings name and Godot's input events.

use godot::classes::{
    InputEvent, InputEventJoypadButton, InputEventJoypadMotion, InputEventKey,
    InputEventMouseButton,
};
use godot::global::{JoyAxis, JoyButton, Key, MouseButton};
use godot::obj::{EngineEnum, NewGd};
use godot::prelude::*;
use suns_storage::settings::{Device, Input};

const ANY_DEVICE: i32 = -1;

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Key(Key),
    Mouse(MouseButton),
    Button(JoyButton),
    /// With the sign of its way.
    Axis(JoyAxis, f32),
}

pub fn event_of(input: Input) -> Option<Gd<InputEvent>> {
    let mut event: Gd<InputEvent> = match source_of(input)? {
        Source::Key(key) => made(|event: &mut Gd<InputEventKey>| event.set_physical_keycode(key)),
        Source::Mouse(button) => {
            made(|event: &mut Gd<InputEventMouseButton>| event.set_button_index(button))
        }
        Source::Button(button) => {
            made(|event: &mut Gd<InputEventJoypadButton>| event.set_button_index(button))
        }
        Source::Axis(axis, way) => made(|event: &mut Gd<InputEventJoypadMotion>| {
            event.set_axis(axis);
            event.set_axis_value(way);
        }),
    };
    event.set_device(ANY_DEVICE);
    Some(event)
}

pub fn input_of(event: Gd<InputEvent>) -> Option<Input> {
    let source = match_class! { event,
        key @ InputEventKey => Source::Key(key.get_physical_keycode()),
        click @ InputEventMouseButton => Source::Mouse(click.get_button_index()),
        press @ InputEventJoypadButton => Source::Button(press.get_button_index()),
        tilt @ InputEventJoypadMotion => {
            Source::Axis(tilt.get_axis(), tilt.get_axis_value().signum())
        },
        _ => return None,
    };
    Input::all().find(|&input| source_of(input) == Some(source))
}

fn made<T: NewGd + Inherits<InputEvent>>(set_up: impl FnOnce(&mut Gd<T>)) -> Gd<InputEvent> {
    let mut event = T::new_gd();
    set_up(&mut event);
    event.upcast()
}

fn source_of(input: Input) -> Option<Source> {
    if input.device() == Device::Keyboard {
        let constant = format!("KEY_{}", input.name().to_uppercase());
        let key = Key::all_constants().iter().find(|key| key.godot_name() == constant)?;
        return Some(Source::Key(key.value()));
    }
    Some(match input.name() {
        "mouse_left" => Source::Mouse(MouseButton::LEFT),
        "mouse_right" => Source::Mouse(MouseButton::RIGHT),
        "mouse_middle" => Source::Mouse(MouseButton::MIDDLE),
        "mouse_back" => Source::Mouse(MouseButton::XBUTTON1),
        "mouse_forward" => Source::Mouse(MouseButton::XBUTTON2),
        "wheel_up" => Source::Mouse(MouseButton::WHEEL_UP),
        "wheel_down" => Source::Mouse(MouseButton::WHEEL_DOWN),
        "pad_a" => Source::Button(JoyButton::A),
        "pad_b" => Source::Button(JoyButton::B),
        "pad_x" => Source::Button(JoyButton::X),
        "pad_y" => Source::Button(JoyButton::Y),
        "pad_back" => Source::Button(JoyButton::BACK),
        "pad_start" => Source::Button(JoyButton::START),
        "pad_share" => Source::Button(JoyButton::MISC1),
        "pad_touchpad" => Source::Button(JoyButton::TOUCHPAD),
        "pad_up" => Source::Button(JoyButton::DPAD_UP),
        "pad_down" => Source::Button(JoyButton::DPAD_DOWN),
        "pad_left" => Source::Button(JoyButton::DPAD_LEFT),
        "pad_right" => Source::Button(JoyButton::DPAD_RIGHT),
        "pad_paddle_1" => Source::Button(JoyButton::PADDLE1),
        "pad_paddle_2" => Source::Button(JoyButton::PADDLE2),
        "pad_paddle_3" => Source::Button(JoyButton::PADDLE3),
        "pad_paddle_4" => Source::Button(JoyButton::PADDLE4),
        "left_shoulder" => Source::Button(JoyButton::LEFT_SHOULDER),
        "right_shoulder" => Source::Button(JoyButton::RIGHT_SHOULDER),
        "left_trigger" => Source::Axis(JoyAxis::TRIGGER_LEFT, 1.0),
        "right_trigger" => Source::Axis(JoyAxis::TRIGGER_RIGHT, 1.0),
        "left_stick_press" => Source::Button(JoyButton::LEFT_STICK),
        "left_stick_up" => Source::Axis(JoyAxis::LEFT_Y, -1.0),
        "left_stick_down" => Source::Axis(JoyAxis::LEFT_Y, 1.0),
        "left_stick_left" => Source::Axis(JoyAxis::LEFT_X, -1.0),
        "left_stick_right" => Source::Axis(JoyAxis::LEFT_X, 1.0),
        "right_stick_press" => Source::Button(JoyButton::RIGHT_STICK),
        "right_stick_up" => Source::Axis(JoyAxis::RIGHT_Y, -1.0),
        "right_stick_down" => Source::Axis(JoyAxis::RIGHT_Y, 1.0),
        "right_stick_left" => Source::Axis(JoyAxis::RIGHT_X, -1.0),
        "right_stick_right" => Source::Axis(JoyAxis::RIGHT_X, 1.0),
        _ => return None,
    })
}
