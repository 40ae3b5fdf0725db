//! Which of the shell's screens is up, and where the focus is in it.

use strum::Display;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{FocusOptions, HtmlElement, ShadowRoot};

use super::{Page, Part};

/// It is displayed as its element's class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Screen {
    Title,
    Levels,
    Settings,
    #[strum(serialize = "table")]
    Play,
    Pause,
    /// The question before a restart.
    Question,
    Result,
}

impl Page {
    /// A round stays in view behind a menu, and out of reach.
    pub fn show(&self, screen: Screen, has_round: bool) {
        self.root.set("data-screen", screen);
        self.root.all(".menu").iter().for_each(|menu| menu.show(false));
        self.element_of(screen).show(true);
        let table = self.element_of(Screen::Play);
        table.show(has_round);
        table.mark("inert", screen != Screen::Play);
    }

    /// Puts the focus where the screen begins, without scrolling the page round the game.
    pub fn focus(&self, screen: Screen) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let first = self.element_of(screen).find("[data-first]:not([hidden])");
        first.focus_with_options(&options).unwrap_throw();
    }

    /// Whether the focus is in the game, or will be when its window has the focus again.
    pub fn holds_focus(&self) -> bool {
        self.root.get_root_node().unchecked_into::<ShadowRoot>().active_element().is_some()
    }

    /// Moves the focus through a menu's controls, round and round.
    pub fn step_focus(&self, screen: Screen, steps: isize) {
        let controls = self.element_of(screen).all(":is(button, input):enabled:not([hidden])");
        let now = controls.iter().position(|control| control.matches(":focus") == Ok(true));
        let next = now.map_or(0, |now| (now as isize + steps).rem_euclid(controls.len() as isize));
        controls[next as usize].focus().unwrap_throw();
    }

    fn element_of(&self, screen: Screen) -> HtmlElement {
        self.find(&format!("section.{screen}"))
    }
}
