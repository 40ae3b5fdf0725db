//! The settings that depend on the player's screen: where the window was, and the two scales.

use serde::{Deserialize, Serialize};

use super::{SETTINGS_VERSION, Settings};

/// Up to this version, both scales counted in pixels. They now count in points.
const LAST_VERSION_IN_PIXELS: u32 = 1;
/// The most that such a version chose for `interface_scale` by itself, from the density.
const LARGEST_GUESS: f64 = 2.0;

/// The window when it is neither maximised nor fullscreen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WindowPlace {
    /// Its corner, in the desktop's pixels.
    pub x: i32,
    pub y: i32,
    /// Its size in points, so that it shows as much on a screen of another density.
    pub width: u16,
    pub height: u16,
    #[serde(default)]
    pub maximized: bool,
}

impl Settings {
    /// Brings settings from an older file up to date, for a screen with `density` pixels to a point.
    ///
    /// A scale that the player chose keeps its size on that screen, as far as its range allows.
    /// One that was left as the game set it becomes the default, which suits any screen.
    pub fn migrate(&mut self, density: f64) {
        if self.version <= LAST_VERSION_IN_PIXELS && density > 1.0 {
            let usual = Self::default();
            let guess = density.min(LARGEST_GUESS);
            self.interface_scale = if [usual.interface_scale, guess].contains(&self.interface_scale)
            {
                usual.interface_scale
            } else {
                in_points("interface_scale", self.interface_scale, density)
            };
            if self.world_zoom != usual.world_zoom {
                self.world_zoom = in_points("world_zoom", self.world_zoom, density);
            }
        }
        self.version = SETTINGS_VERSION;
    }
}

/// In whole percents, as the options show it.
fn in_points(name: &str, in_pixels: f64, density: f64) -> f64 {
    let range = Settings::range(name).expect("each scale has a range");
    ((in_pixels / density * 100.0).round() / 100.0).clamp(*range.start(), *range.end())
}
