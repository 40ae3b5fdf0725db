//! The game's part of the document. All of it is inside one shadow root, so two games on a page
//! never meet.

pub mod hud;
pub mod menus;
mod screen;
mod view;

use glam::{DVec2, dvec2};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{HtmlElement, MouseEvent, Window};

pub use self::screen::Screen;
pub use self::view::View;
use crate::text::Language;

pub fn window() -> Window {
    web_sys::window().expect_throw("the game runs in a page")
}

pub struct Page {
    pub root: HtmlElement,
    pub language: Language,
}

impl Page {
    /// Puts the shell, which is written in English, into the browser's language.
    pub fn new(root: HtmlElement) -> Self {
        let tags = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
        let language = Language::preferred(tags);
        root.set_lang(language.into());
        for element in root.all("[data-tr]") {
            element.say(language.tr(&element.text_content().unwrap_or_default()));
        }
        for name in ["aria-label", "title"] {
            for element in root.all(&format!("[{name}]")) {
                element.set(name, language.tr(&element.get_attribute(name).unwrap_or_default()));
            }
        }
        Self { root, language }
    }

    pub fn find(&self, selector: &str) -> HtmlElement {
        self.root.find(selector)
    }

    /// Where a pointer is, from 0 to 1 across the game and down it, however the page scales it.
    pub fn share_at(&self, event: &MouseEvent) -> DVec2 {
        // The typed getters round to whole pixels, and a finer aim can be had.
        let exact = |name: &str| js_sys::Reflect::get(event, &name.into()).ok()?.as_f64();
        let [x, y] = ["clientX", "clientY"].map(|name| exact(name).unwrap_or_default());
        let frame = self.root.get_bounding_client_rect();
        dvec2((x - frame.x()) / frame.width(), (y - frame.y()) / frame.height())
    }
}

/// Short ways to work the shell's elements. One that is missing is a fault of the build.
pub trait Part {
    fn find(&self, selector: &str) -> HtmlElement;
    fn all(&self, selector: &str) -> Vec<HtmlElement>;
    fn say(&self, text: &str);
    fn set(&self, attribute: &str, value: impl ToString);
    /// Gives or takes away an attribute that has no value.
    fn mark(&self, attribute: &str, is_on: bool);
    fn show(&self, is_shown: bool);
    fn set_style(&self, property: &str, value: &str);
}

impl Part for HtmlElement {
    fn find(&self, selector: &str) -> HtmlElement {
        self.query_selector(selector).unwrap_throw().expect_throw(selector).unchecked_into()
    }

    fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let found = self.query_selector_all(selector).unwrap_throw();
        (0..found.length())
            .filter_map(|index| found.get(index))
            .map(JsCast::unchecked_into)
            .collect()
    }

    fn say(&self, text: &str) {
        self.set_text_content(Some(text));
    }

    fn set(&self, attribute: &str, value: impl ToString) {
        self.set_attribute(attribute, &value.to_string()).unwrap_throw();
    }

    fn mark(&self, attribute: &str, is_on: bool) {
        self.toggle_attribute_with_force(attribute, is_on).unwrap_throw();
    }

    fn show(&self, is_shown: bool) {
        self.mark("hidden", !is_shown);
    }

    fn set_style(&self, property: &str, value: &str) {
        self.style().set_property(property, value).unwrap_throw();
    }
}
