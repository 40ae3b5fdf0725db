//! The parts of `GameSettings` that depend on the player's screen.

use godot::prelude::*;
use suns_storage::settings::WindowPlace;

use super::GameSettings;

#[godot_api(secondary)]
impl GameSettings {
    /// Brings what `read` found in an older file up to date. `density` is the pixels to a point.
    #[func]
    fn migrate(&mut self, density: f64) {
        self.answers.clear();
        self.settings.migrate(density);
    }

    /// The window's last corner in pixels, and its size in points. It is empty if none is known.
    #[func]
    fn get_window_rect(&self) -> Rect2i {
        self.settings.window.map_or_else(Rect2i::default, |place| {
            Rect2i::from_components(place.x, place.y, place.width.into(), place.height.into())
        })
    }

    #[func]
    fn is_window_maximized(&self) -> bool {
        self.settings.window.is_some_and(|place| place.maximized)
    }

    #[func]
    fn set_window(&mut self, rect: Rect2i, maximized: bool) {
        let Vector2i { x, y } = rect.position;
        let [width, height] = rect.size.to_array().map(|side| side.try_into().unwrap_or(u16::MAX));
        self.settings.window = Some(WindowPlace { x, y, width, height, maximized });
    }
}
