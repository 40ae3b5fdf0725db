use serde_json::json;
use suns_combat::content::Rank;
use suns_game::command::{Route, StoryCommand};
use suns_game::narrative::LineKind;
use suns_game::{Command, Content, Game, Refusal, Start};
use suns_loot::items::Slot;

use super::{A_MOMENT, content_with, harbour, harbour_with};
use crate::scene::{CONTENT, Scene, ahead};

const READ: Command = Command::Story(StoryCommand::Read);

#[test]
fn a_radio_line_has_its_speaker_and_a_dialogue_is_logged_before_it_is_read() {
    let mut scene = Scene::telling(&harbour());
    let radio = &scene.transcript().unwrap().log[0];
    assert_eq!(
        (radio.kind, radio.speaker.as_ref().unwrap().name.as_str()),
        (LineKind::Radio, "Sefa")
    );
    assert_eq!(scene.scene().unwrap().1.pages.len(), 2);
    assert_eq!(scene.lines(LineKind::Speech).len(), 2);
    scene.order(READ);
    assert_eq!(scene.check(READ), Err(Refusal::NotOnOffer));
}

#[test]
fn a_dialogue_waits_for_the_end_of_a_fight() {
    let mut scene = Scene::telling(&harbour());
    let raider = scene.spawn("strafer", Rank::Normal, scene.position() + ahead(300.0));
    scene.run(A_MOMENT);
    assert!(scene.scene().is_none());
    assert_eq!(scene.check(scene.choice("accept")), Err(Refusal::NotCalm));
    scene.kill(raider);
    assert!(scene.scene().is_some());
}

#[test]
fn a_choice_closes_its_dialogue_and_one_put_off_stays_open() {
    let mut scene = Scene::telling(&harbour());
    let mut hesitant = scene.clone();
    scene.choose("accept");
    assert!(scene.scene().is_none());
    assert_eq!(scene.check(scene.choice("decline")), Err(Refusal::NotOnOffer));
    assert_eq!(
        (scene.lines(LineKind::QuestBegun), scene.lines(LineKind::Joined)),
        (vec!["The Ox"], vec!["Tiko", "Maelo"])
    );

    hesitant.order(READ);
    assert_eq!(hesitant.put_off(hesitant.story(0).unwrap()).collect::<Vec<_>>(), ["offer"]);
    hesitant.choose("decline");
}

#[test]
fn a_command_that_names_nothing_is_refused() {
    let scene = Scene::telling(&harbour());
    for command in [
        StoryCommand::Choose { story: 9, event: 1 },
        StoryCommand::Choose { story: 0, event: usize::MAX },
        StoryCommand::Hail { story: 0, person: 1 },
        StoryCommand::Ask { story: 0, entry: 2 },
    ] {
        assert_eq!(scene.check(Command::Story(command)), Err(Refusal::NotOnOffer));
    }
}

#[test]
fn an_answer_is_logged_once_and_opens_the_codex() {
    let mut scene = Scene::telling(&harbour());
    for _ in 0..2 {
        scene.order(Command::Story(StoryCommand::Ask { story: 0, entry: 1 }));
    }
    assert_eq!(scene.lines(LineKind::Speech)[2..], ["She carried ice for the lighthouse."]);
    assert_eq!(scene.lines(LineKind::Codex), ["lighthouse"]);
}

#[test]
fn an_ending_is_a_dialogue_of_its_own_and_the_game_goes_on() {
    let mut scene = Scene::telling(&harbour());
    scene.choose("decline");
    scene.choose("retire");
    assert_eq!(scene.scene().unwrap().1.ending.as_deref(), Some("Passing Through"));
    assert_eq!(scene.jumped(Route::STEP).level(), 2);
}

#[test]
fn a_full_clock_says_what_follows() {
    let fill = json!({ "id": "fill", "do": [{ "show": "tide" }, { "add": "tide", "amount": 4 }, { "add": "tide", "amount": 1 }] });
    let mut scene = Scene::telling(&harbour_with(json!([fill])));
    scene.choose("fill");
    assert_eq!(
        (scene.lines(LineKind::ClockFull), scene.lines(LineKind::Caption)),
        (vec!["The tide"], vec!["The Breakers come."])
    );
}

#[test]
fn a_turn_comes_after_ten_seconds_without_one() {
    let mut scene = Scene::telling(&harbour());
    scene.run(9.5);
    assert_eq!(scene.tale().progress.turns, 1);
    scene.run(0.5);
    assert_eq!(scene.tale().progress.turns, 2);
}

#[test]
fn kills_clears_trades_and_fittings_reach_their_bindings() {
    for (on, what, count) in [
        ("kill", None, 5.0),
        ("clear", None, 1.0),
        ("buy", None, 1.0),
        ("sell", Some("laser"), 1.0),
        ("fit", Some("laser"), 1.0),
        ("boss", None, 0.0),
    ] {
        let mut file = harbour();
        file["world"]["bindings"] = json!([{ "on": on, "flag": "kills", "add": 1 }]);
        what.into_iter().for_each(|what| file["world"]["bindings"][0]["what"] = json!(what));
        let mut scene = Scene::telling(&file).docked();
        scene.edit(|state| state.progress.credits = 10_000);
        let (gun, hold) = (Slot::Weapon(1), Slot::Cargo(19));
        let serial = scene.space().shop.stock[0].as_ref().unwrap().serial;
        let moves = [(gun, hold), (hold, gun)].map(|(from, to)| Command::Move { from, to });
        for command in
            moves.into_iter().chain([Command::Sell(gun), Command::Buy { serial, to: None }])
        {
            scene.order(command);
        }
        let story = scene.story(0).unwrap();
        assert_eq!(
            story.run.progress.value(story.script.flag("kills").unwrap()).number(),
            count,
            "{on}"
        );
    }
}

#[test]
fn two_stories_run_apart_and_one_whose_pack_is_away_waits_untouched() {
    let both = content_with(&[harbour(), harbour()]);
    let mut scene = Scene(Game::new(both.clone(), Start::new(1)));
    scene.run(A_MOMENT);
    scene.choose("accept");
    assert!(!scene.story(1).unwrap().run.progress.fired.contains("accept"));

    let narrative = scene.state().narrative.clone();
    let mut bare = Scene(Game::from_state(CONTENT.clone(), scene.state().clone(), "save").unwrap());
    bare.run(11.0);
    assert!(bare.scene().is_none() && bare.state().pilot.story_grants.is_empty());
    assert_eq!((&bare.state().narrative, bare.space().shop.discount), (&narrative, 0.0));
    let back = Scene(Game::from_state(both, bare.state().clone(), "save").unwrap());
    assert!(back.has_fired("accept") && back.space().shop.discount > 0.0);
}

#[test]
fn a_save_with_an_impossible_story_is_refused_by_name() {
    let mut scene = Scene::telling(&harbour());
    scene.choose("accept");
    let mut state = scene.state().clone();
    let hull = &mut state.system.fight.ships.friendly[1].vitals.hull;
    hull.current = 7.0 * hull.capacity;
    state.narrative.as_mut().unwrap().runs.values_mut().next().unwrap().wingmen[0].away_for =
        f32::NAN;
    let faults = Game::from_state(scene.content().clone(), state, "save").err().unwrap();
    let places: Vec<&str> = faults.0.iter().map(|fault| fault.place.as_str()).collect();
    assert_eq!(
        places,
        ["system.fight.ships.friendly[1].vitals.hull", "narrative.runs.first.wingmen[0].away_for"]
    );
}

#[test]
fn what_the_content_lacks_is_a_warning_with_its_path() {
    let mut file = harbour();
    assert_eq!(Content::read_story(&CONTENT, "w", file.to_string().as_bytes()).unwrap().1, []);
    file["story"]["events"][4]["do"][2]["give"]["item"] = json!("weapons/harpoon");
    file["story"]["fights"][0]["creatures"][0]["creature"] = json!("kraken");
    let (_, warnings) = CONTENT.read_story("w", file.to_string().as_bytes()).unwrap();
    let places: Vec<&str> = warnings.iter().map(|warning| warning.place.as_str()).collect();
    assert_eq!(
        places,
        ["story.events[4].do[2].give.item", "story.fights[0].creatures[0].creature"]
    );
}
