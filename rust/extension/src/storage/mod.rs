//! The player's files. Rust reads and writes them, because Godot's own formats can run code.

mod address;
mod expedition;
mod folder_lock;
mod profile;
mod saves;
mod saves_info;
mod settings;
mod survival;

pub use settings::GameSettings;
