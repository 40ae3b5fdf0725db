//! Which feats a game and a profile have earned, and what those open. No rule reads any of it: a
//! profile reaches an expedition only as the [`Locks`] of its set-up.

mod measure;

use std::collections::BTreeSet;

use suns_base::content::Id;

pub use measure::{Career, measure};

use crate::content::{Content, Feat, FeatMode, Term, Unlock};
use crate::expedition::Locks;
use crate::game::Game;
use crate::state::Mode;

/// Whether `feat` holds just now. Without a game, only one that asks nothing of a game can.
pub fn holds(feat: &Feat, game: Option<&Game>, career: &Career<'_>) -> bool {
    let game = game.filter(|game| match feat.mode {
        FeatMode::Expedition => game.mode() == Mode::Expedition,
        FeatMode::Survival => game.mode() == Mode::Survival,
        FeatMode::Campaign => game.mode() == Mode::Campaign,
        FeatMode::Any => true,
    });
    let is_met = |term: &Term| {
        let (least, most) = term.bounds();
        measure(&term.of, game, career).is_some_and(|value| (least..=most).contains(&value))
    };
    feat.all.iter().all(is_met) && (feat.any.is_empty() || feat.any.iter().any(is_met))
}

/// How far the profile has come with a feat that is one count of its own, and how far it must.
pub fn progress(feat: &Feat, career: &Career<'_>) -> Option<(f32, f32)> {
    let ([term], []) = (feat.all.as_slice(), feat.any.as_slice()) else { return None };
    measure(&term.of, None, career).zip(term.least)
}

/// The feats that unlock it. Any one of them does.
pub fn keys_to(content: &Content, unlock: Unlock) -> impl Iterator<Item = &Feat> {
    content.feats.values().filter(move |feat| feat.unlocks == Some(unlock))
}

pub fn is_open(content: &Content, earned: &BTreeSet<Id>, unlock: Unlock) -> bool {
    let mut keys = keys_to(content, unlock).peekable();
    keys.peek().is_none() || keys.any(|feat| earned.contains(&feat.id))
}

/// What an expedition is without while only the feats `earned` are, in the order of `families.json`
/// and `weapons.json`.
pub fn locks(content: &Content, earned: &BTreeSet<Id>) -> Locks {
    let id_if_locked =
        |unlock| (!is_open(content, earned, unlock)).then(|| Id::new(Unlock::id(&unlock)));
    Locks {
        families: content.families.keys().map(Unlock::Family).filter_map(id_if_locked).collect(),
        weapons: content.weapons.keys().map(Unlock::Weapon).filter_map(id_if_locked).collect(),
    }
}

/// The locks of a new profile.
pub fn lockable(content: &Content) -> Locks {
    locks(content, &BTreeSet::new())
}
