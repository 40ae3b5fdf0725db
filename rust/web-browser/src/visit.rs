//! How a player comes to the game: on what device, in what language, and with what stored.

use std::env;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde_json::json;
use suns_crystal::Round;
use url::Url;

use crate::reference::LEVELS;
use crate::{Chromium, Device, Game};

pub fn game_file() -> PathBuf {
    env::var_os("AVENA_FILE").expect("`cargo xtask` sets AVENA_FILE").into()
}

pub struct Visit {
    pub device: Device,
    pub language: &'static str,
    pub wants_less_motion: bool,
    /// Frames come from the browser, and not from [`Game::wait`].
    pub is_live: bool,
    /// By how many times the processor is slowed.
    pub slowdown: u8,
    /// Keys without their prefix, and what they hold before the first load.
    pub stored: Vec<(&'static str, String)>,
    pub browser: Option<Rc<Chromium>>,
}

impl Default for Visit {
    fn default() -> Self {
        Self {
            device: Device::WINDOW,
            language: "en-GB",
            wants_less_motion: false,
            is_live: false,
            slowdown: 1,
            stored: Vec::new(),
            browser: None,
        }
    }
}

impl Visit {
    pub fn on(device: Device) -> Self {
        Self { device, ..Self::default() }
    }

    pub fn storing(mut self, key: &'static str, text: impl ToString) -> Self {
        self.stored.push((key, text.to_string()));
        self
    }

    pub fn with_settings(self, quality: &str, symbols: bool) -> Self {
        let settings = json!({
            "format": "avena-bubble-shooter-settings", "version": 1,
            "quality": quality, "volume": 70, "muted": false, "symbols": symbols,
        });
        self.storing("settings", settings)
    }

    /// At the start screen of the file itself.
    pub fn open(self) -> Game {
        self.open_page(&game_file())
    }

    /// In any round, by way of the Continue button. It counts as the level of that index, or with
    /// none as Endless.
    pub fn resume(self, level: Option<usize>, round: &Round) -> Game {
        let saved = json!({
            "format": "avena-bubble-shooter-round", "version": 1,
            "level": level.map(|index| LEVELS[index].id(index + 1)), "best": 0, "round": round,
        });
        let game = self.storing("round", saved).open();
        game.press("continue");
        game.wait(0.8);
        game
    }

    /// At a page that has the game in it.
    pub fn open_page(self, page: &Path) -> Game {
        let browser = self.browser.unwrap_or_else(|| Rc::new(Chromium::launch(&json!({}))));
        let mut tab = browser.open_tab();
        for domain in ["Page", "Runtime", "Log", "Network"] {
            tab.call(&format!("{domain}.enable"), json!({}));
        }
        let motion = if self.wants_less_motion { "reduce" } else { "no-preference" };
        let features = json!([{ "name": "prefers-reduced-motion", "value": motion }]);
        tab.call("Emulation.setEmulatedMedia", json!({ "features": features }));
        let agent = json!({ "userAgent": "Chromium", "acceptLanguage": self.language });
        tab.call("Emulation.setUserAgentOverride", agent);
        tab.call("Emulation.setCPUThrottlingRate", json!({ "rate": self.slowdown }));
        let source = format!("({})({})", include_str!("probe.js"), self.is_live);
        tab.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));

        let blank = browser.write_page("blank.html", "<!doctype html>");
        let address = |file: &Path| String::from(Url::from_file_path(file).unwrap());
        tab.pages = [page, &blank, &game_file()].map(address).into();
        let game = Game::new(browser, tab);
        game.resize(self.device);
        // All files share one storage. What a script stores before its page has loaded can be lost.
        if !self.stored.is_empty() {
            game.load("Page.navigate", json!({ "url": address(&blank) }));
            self.stored.iter().for_each(|(key, text)| game.store(key, text));
        }
        game.load("Page.navigate", json!({ "url": address(page) }));
        game
    }
}
