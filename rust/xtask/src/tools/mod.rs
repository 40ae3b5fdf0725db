//! What tests and screenshots need besides Rust and Godot, installed on first use.

mod packages;
pub mod python;
pub mod screen;
