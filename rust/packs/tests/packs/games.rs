//! What saves and replays know of their packs.

use std::sync::Arc;

use suns_game::loading::PackChange;
use suns_game::{Content, Game, Start};
use suns_loot::content::ItemKind;
use suns_loot::items::{Item, Slot};
use suns_storage::file::Stored;
use suns_storage::replay::{Playback, Reach, Recorded, Verdict};
use suns_storage::saves::{Opened, Save};

use crate::support::{BASE, Draft, assert_says, refusal};

fn with_harpoon(version: &str) -> Arc<Content> {
    Draft::versioned("harpoon", version).with_weapon("harpoon", 9.0).laid().unwrap().content.into()
}

fn armed_game() -> Game {
    let content = with_harpoon("1");
    let mut state = Game::new(content.clone(), Start::new(3)).state().clone();
    let harpoon = state
        .progress
        .serials
        .register(Item::plain(ItemKind::find(&content, "harpoon").unwrap(), 1));
    state.inventory.fit(&content, harpoon, Slot::Cargo(0)).unwrap();
    Game::from_state(content, state, "").unwrap()
}

fn reload(game: &Game, content: Arc<Content>) -> Opened {
    let bytes = Save::of(game, 0).to_bytes();
    Save::parse("save", &bytes).unwrap().open(content, "save").unwrap()
}

#[test]
fn a_save_opens_without_its_pack_says_so_once_and_is_whole_when_it_is_back() {
    let game = armed_game();
    let without = reload(&game, BASE.clone());
    assert!(
        matches!(&without.pack_changes[..], [PackChange::Gone(pack)] if pack.name == "harpoon")
    );
    assert_eq!(without.game.state().inventory.get(Slot::Cargo(0)), None);

    let again = reload(&without.game, BASE.clone());
    assert_eq!(again.pack_changes, []);
    let back = reload(&again.game, with_harpoon("1"));
    assert!(matches!(back.pack_changes[..], [PackChange::Back(_)]));
    assert_eq!(back.game.state(), game.state());
}

#[test]
fn a_save_notices_another_version_of_its_pack() {
    let opened = reload(&armed_game(), with_harpoon("2"));
    assert!(matches!(&opened.pack_changes[..], [PackChange::Updated { was, .. }] if was == "1"));
    assert_eq!(opened.game.state().packs[0].version, "2");
}

#[test]
fn a_save_that_names_a_pack_twice_is_refused() {
    let mut state = armed_game().state().clone();
    state.packs.push(state.packs[0].clone());
    let refusal = refusal(Game::from_state(with_harpoon("1"), state, "save"));
    assert_says(&refusal, &["packs[1]: the pack `harpoon` is named twice"]);
}

#[test]
fn a_replay_plays_with_its_pack_and_names_it_when_it_is_gone() {
    let mut game = armed_game();
    game.record(Reach::Run);
    (0..30).for_each(|_| game.step());
    let replay = game.replay().unwrap();
    let (mut played, mut playback) =
        Playback::begin(replay.clone(), with_harpoon("1"), "r").unwrap();
    assert_eq!(playback.finish(&mut played), Verdict::Matched);
    let refusal = refusal(Playback::begin(replay, BASE.clone(), "r"));
    assert_says(&refusal, &["it needs the pack `harpoon` 1, which is missing"]);
}
