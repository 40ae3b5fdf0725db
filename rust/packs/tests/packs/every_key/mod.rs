//! A pack that followed the first release's docs still loads, and each part of it acts.
//!
//! Never edit `fixtures/every-key`: it stands for packs that their authors will not update. It uses
//! every file and key of that release. These tests may follow the game's code, and so they compare
//! what a player sees with and without a part, and pin no number that the pack does not state.

mod fights;
mod powers;
mod rules;
pub mod save;
mod seen;
mod stage;
mod story;

use std::sync::{Arc, LazyLock};

use suns_crystal::{Colour, Goal, parse_boards};
use suns_game::Content;
use suns_packs::{MediaKind, Pack};

use crate::support::{BASE, Draft, fixture};

static PACK: LazyLock<Pack> = LazyLock::new(|| Pack::read(&fixture("every-key")).unwrap());
static WHOLE: LazyLock<Arc<Content>> =
    LazyLock::new(|| PACK.lay_over(&BASE).unwrap().content.into());

/// The story's seasons and conditions would blur a comparison.
static STORYLESS: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let mut draft = Draft::copy_of(&fixture("every-key"));
    draft.0.retain(|(path, _)| path != "world.json");
    draft.pack().lay_over(&BASE).unwrap().content.into()
});

/// A note would say that a file, a name or a key of the pack has lost its use. One on an entry of
/// the game's own, which the pack's whole files may leave idle, says nothing of the pack.
#[test]
fn it_lays_over_the_content_with_no_fault_and_nothing_in_vain() {
    let zipped = Draft::copy_of(&fixture("every-key")).laid();
    for laid in [PACK.lay_over(&BASE), zipped] {
        let mut notes = laid.unwrap().notes;
        notes.retain(|note| !note.file.starts_with("content/") || note.place.starts_with("ek_"));
        assert_eq!(notes, []);
    }
}

#[test]
fn its_pictures_sound_looks_and_words_are_handed_to_the_game() {
    let kinds = [MediaKind::Picture, MediaKind::Sound, MediaKind::Music];
    assert_eq!(kinds.map(|kind| PACK.media(kind).count()), [19, 2, 2]);
    assert_eq!((PACK.looks.ships.len(), PACK.looks.regions.len()), (2, 9));
    assert_eq!(PACK.translate("item.ek_bolt", "en"), "Bolt");
    assert_eq!(PACK.translate("item.ek_bolt", "pl"), "Pocisk");
    assert_eq!(PACK.translate("New game", "en"), "New voyage");
    assert_eq!(PACK.translate(&PACK.manifest.name, "pl"), "Każdy klucz");
}

#[test]
fn its_boards_have_their_goals_and_limits() {
    let boards = parse_boards(PACK.boards().next().unwrap().1).unwrap();
    let read = boards.iter().map(|it| (it.name.as_deref(), it.goal, it.shots, it.stated_par));
    let gold: Colour = serde_json::from_str("3").unwrap();
    assert_eq!(
        read.collect::<Vec<_>>(),
        [
            (Some("Clear"), Goal::Clear, Some(12), Some(6)),
            (Some("Colour"), Goal::Colour(gold), Some(9), None),
            (Some("Drop"), Goal::Drop(2), None, None),
            (Some("Score"), Goal::Score(30), None, None),
            (None, Goal::Clear, None, None),
        ]
    );
}
