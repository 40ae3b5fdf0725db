//! What tests and screenshots need besides Rust and Godot, installed on first use.

pub mod gdtoolkit;
mod packages;
pub mod screen;
