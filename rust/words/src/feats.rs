//! A feat's sentence.

use suns_game::content::{Feat, Term};

use crate::Words;

impl Words {
    /// Its own text, with the bound of each term in the place of that term's number.
    pub fn feat_text(&self, feat: &Feat) -> String {
        let bound = |term: &Term| {
            if term.of.is_share() { self.percent(term.bound()) } else { self.compact(term.bound()) }
        };
        let values: Vec<_> = (1..).zip(feat.terms().map(bound)).collect();
        let key = format!("feat.{}.text", feat.id);
        if self.has(&key) { self.fill(&key, &values) } else { String::new() }
    }
}
