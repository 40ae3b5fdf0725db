//! Plays the built `avena-bubble-shooter.html` in Chromium, with a real mouse, keys and fingers.
//! `cargo xtask` names the file in `AVENA_FILE` and the browser in `CHROMIUM`.
//!
//! Whatever goes wrong here ends a test or a measurement, so it panics.

mod chromium;
mod device;
mod devtools;
mod game;
mod hands;
#[path = "../../crystal/tests/crystal/support.rs"]
pub mod reference;
pub mod rounds;
mod visit;

pub use self::chromium::Chromium;
pub use self::device::Device;
pub use self::game::Game;
pub use self::visit::{Visit, game_file};
