//! What a player does in one tick.

use glam::Vec2;
use suns_combat::content::WEAPON_SLOTS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointer {
    /// It gives a place.
    #[default]
    Cursor,
    /// It gives only a direction, as keys do too.
    Stick,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hands {
    pub thrust: Vec2,
    pub pointer: Pointer,
    /// From the ship to where the pointer is, or last was.
    pub aim: Vec2,
    /// The cursor has moved, or the stick is tilted.
    pub is_aiming: bool,
    pub held: [bool; WEAPON_SLOTS],
    /// Pressed since the last tick, whether or not it is still held.
    pub pressed: [bool; WEAPON_SLOTS],
}
