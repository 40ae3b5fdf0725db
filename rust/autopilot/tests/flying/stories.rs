//! The bot plays a story to the ending that it is asked for, and that game saves and replays.

use std::sync::Arc;

use suns_autopilot::{Autopilot, Flight, Skill, Wishes};
use suns_base::json;
use suns_game::{Content, Game, Start};
use suns_storage::file::Stored;
use suns_storage::replay::{Ledger, Playback, Reach, Recorded, Verdict};
use suns_storage::saves::Save;

use crate::common;

const HARBOUR: &[u8] = include_bytes!("../../../story/tests/story/harbour.json");

fn content() -> Arc<Content> {
    let mut content = common::content();
    content.add_story(json::parse("id", b"\"harbour\"").unwrap(), "world.json", HARBOUR).unwrap();
    Arc::new(content)
}

fn towards(ending: &str) -> Autopilot {
    Autopilot::new(Skill::Typical, 1)
        .following_stories(Wishes { ending: Some(ending.into()), ..Wishes::default() })
}

fn fly(pilot: Autopilot) -> Flight {
    let mut game = Game::new(content(), Start::new(1));
    game.record(Reach::Run);
    let mut flight = Flight::new(game, pilot, 1);
    assert!(flight.all(|report| !report.stuck));
    flight
}

#[test]
fn it_reaches_either_ending_and_the_run_replays() {
    for (ending, choose) in [("harbour", vec![]), ("stranger", vec!["decline".into()])] {
        let wishes = Wishes { ending: Some(ending.into()), choose, avoid: Vec::new() };
        let mut flight = fly(Autopilot::new(Skill::Typical, 1).following_stories(wishes));
        assert_eq!(flight.game().story(0).unwrap().run.progress.ending.as_deref(), Some(ending));

        let replay = flight.take_replays().remove(0);
        let (mut game, mut playback) = Playback::begin(replay, content(), "replay").unwrap();
        assert_eq!(Ledger::audit(&mut playback, &mut game), Ok(Verdict::Matched));
        assert_eq!(game.state().narrative, flight.game().state().narrative);
    }
}

#[test]
fn by_default_it_leaves_the_story_unread() {
    let flight = fly(Autopilot::new(Skill::Typical, 1));
    assert_eq!(flight.game().level(), 2);
    assert!(
        flight.game().scene().is_some() && flight.game().story(0).unwrap().run.wingmen.is_empty()
    );
}

#[test]
fn a_story_loaded_at_any_moment_goes_on_as_the_unbroken_one() {
    let (content, mut pilot) = (content(), towards("harbour"));
    let mut unbroken = Game::new(content.clone(), Start::new(2));
    let mut in_its_fight = 0;
    while unbroken.story(0).unwrap().run.progress.ending.is_none() {
        assert!(unbroken.state().progress.record.seconds() < 600.0, "the story never ended");
        let text = Save::of(&unbroken, 0).to_bytes();
        let mut loaded =
            Save::parse("save", &text).unwrap().open(content.clone(), "save").unwrap().game;
        unbroken.apply(suns_game::Command::Retry).ok();
        in_its_fight += usize::from(!unbroken.story(0).unwrap().run.fights.is_empty());
        for game in [&mut unbroken, &mut loaded] {
            (0..20).for_each(|_| game.step());
        }
        assert_eq!(loaded.state(), unbroken.state());
        for _ in 0..180 {
            pilot.drive(&mut unbroken);
            unbroken.step();
        }
    }
    assert!(in_its_fight > 0);
}
