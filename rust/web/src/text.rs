//! English and Polish. Each text is keyed by its English, as in the Godot game, whose catalogue for
//! the crystal game is used as it is.

use std::fmt::Display;
use std::sync::LazyLock;

use polib::catalog::Catalog;
use strum::{EnumString, IntoStaticStr};
use suns_crystal::Power;

static POLISH: LazyLock<[Catalog; 2]> = LazyLock::new(|| {
    [include_str!("../../../godot/locale/crystal.pl.po"), include_str!("../shell/web.pl.po")]
        .map(|file| polib::po_file::parse_from_reader(file.as_bytes()).expect("a sound catalogue"))
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
pub enum Language {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "pl")]
    Polish,
}

impl Language {
    /// The first that the game has of a browser's languages, which are tags such as `pl-PL`.
    pub fn preferred(mut tags: impl Iterator<Item = String>) -> Self {
        tags.find_map(|tag| tag.split('-').next()?.parse().ok()).unwrap_or(Self::English)
    }

    pub fn tr(self, english: &str) -> &str {
        match self {
            Self::English => english,
            Self::Polish => polish(english).unwrap_or(english),
        }
    }

    /// Translates, and puts `values` in the places of `%d` and `%s`.
    pub fn fill(self, english: &str, values: &[&dyn Display]) -> String {
        let pattern = self.tr(english).replace("%s", "%d");
        values.iter().fold(pattern, |text, value| text.replacen("%d", &value.to_string(), 1))
    }

    pub fn power(self, power: Power) -> &'static str {
        match power {
            Power::Bomb => self.tr("Bomb"),
            Power::Rainbow => self.tr("Rainbow"),
            Power::Laser => self.tr("Laser"),
            Power::Lightning => self.tr("Lightning"),
            Power::Freeze => self.tr("Freeze"),
        }
    }
}

fn polish(english: &str) -> Option<&'static str> {
    POLISH.iter().find_map(|catalogue| catalogue.find_message(None, english, None)?.msgstr().ok())
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use suns_crystal::Praise;

    use super::*;
    use crate::content::Content;

    fn source(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap(),
        }
    }

    fn between(text: &str, start: &str, end: char) -> Vec<String> {
        text.split(start).skip(1).map(|rest| rest.split(end).next().unwrap().to_owned()).collect()
    }

    #[test]
    fn every_text_has_its_polish_and_no_polish_is_left_over() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
        let (code, shell) = (source(&folder.join("src")), source(&folder.join("shell")));
        let mut texts = Vec::new();
        texts.extend([".tr(\"", ".fill(\""].iter().flat_map(|call| between(&code, call, '"')));
        texts.extend(
            [" aria-label=\"", " title=\""].iter().flat_map(|key| between(&shell, key, '"')),
        );
        texts.extend(between(&shell, " data-tr>", '<'));
        texts.extend(Content::load().levels.into_iter().map(|level| level.id));
        let praises = [Praise::Brilliant, Praise::CrystalCombo, Praise::Amazing, Praise::Perfect];
        texts.extend(praises.map(|praise| praise.words().to_owned()));

        let missing: Vec<_> = texts.iter().filter(|text| polish(text).is_none()).collect();
        assert!(missing.is_empty(), "{missing:#?}");
        for message in POLISH[1].messages() {
            assert!(texts.iter().any(|text| text == message.msgid()), "{}", message.msgid());
        }
    }

    #[test]
    fn the_first_known_language_wins_and_english_is_the_last_resort() {
        let of = |tags: &str| Language::preferred(tags.split(' ').map(str::to_owned));
        assert_eq!(of("de pl-PL en"), Language::Polish);
        assert_eq!(of("en-GB pl"), Language::English);
        assert_eq!(of("plt"), Language::English);
    }
}
