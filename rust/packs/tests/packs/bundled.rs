//! The packs that come with the game are whole, and the campaign can be played to each ending.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::Value;
use suns_autopilot::{Autopilot, Skill, Wishes};
use suns_base::TICKS_PER_SECOND;
use suns_game::{Command, Content, Game, Start};
use suns_packs::{MAIN_CAMPAIGN, MediaKind, Pack};
use suns_storage::file::Stored;
use suns_storage::saves::Save;
use suns_story::format::Cue;

use crate::support::{BASE, checkout, fixture};

const STORIES: [&str; 2] = [MAIN_CAMPAIGN, "lost_fork"];
const MOST_TICKS: u32 = 8 * 60 * 60 * TICKS_PER_SECOND;

fn bundled(id: &str) -> Pack {
    Pack::read(&checkout("godot/packs").join(id)).unwrap()
}

fn content_of(pack: &Pack) -> Arc<Content> {
    pack.lay_over(&BASE).unwrap().content.into()
}

/// The bot follows the story until `done`. Enemies fall as they appear, or it would take minutes.
fn rush(game: &mut Game, ending: &str, done: impl Fn(&Game) -> bool) {
    let wishes = Wishes { ending: Some(ending.to_owned()), ..Wishes::default() };
    let mut bot = Autopilot::new(Skill::Expert, 1).following_stories(wishes);
    for _ in 0..MOST_TICKS {
        if done(game) {
            return;
        }
        if let Some(ship) = game.state().system.fight.ships.hostile.first().map(|enemy| enemy.id) {
            game.apply(Command::Harm { ship, damage: f32::MAX }).ok();
        }
        bot.drive(game);
        game.step();
        game.take_events().for_each(drop);
    }
    panic!("on the way to `{ending}` the bot is stuck at level {}", game.level());
}

fn ending_of(game: &Game) -> Option<&str> {
    game.story(0)?.run.progress.ending.as_deref()
}

fn assert_reaches(game: &Game, endings: &[&str]) {
    for ending in endings {
        let mut game = game.clone();
        rush(&mut game, ending, |game| ending_of(game).is_some());
        assert_eq!(ending_of(&game), Some(*ending));
    }
}

#[test]
fn the_autopilot_reaches_every_ending_of_the_campaign() {
    let mut game = Game::new(content_of(&bundled(MAIN_CAMPAIGN)), Start::new(1));
    rush(&mut game, "round", |game| game.level() == 1000);
    assert_reaches(&game, &["round", "rest", "held"]);
}

#[test]
fn the_campaign_opens_with_a_scene_and_tells_how_each_of_its_goals_went() {
    let mut game = Game::new(content_of(&bundled(MAIN_CAMPAIGN)), Start::new(1));
    game.step();
    assert_eq!(game.scene().unwrap().1.cutscene.as_deref(), Some("opening"));
    let script = game.content().stories[0].script.clone();
    for place in script.world.places.iter().filter(|place| place.goal.is_some()) {
        let told = [Cue::GoalWon, Cue::GoalFailed].map(|cue| {
            let mut bindings = script.world.bindings.iter();
            let bound = bindings.find(|it| it.on == cue && it.place.as_ref() == Some(&place.id));
            bound.and_then(|binding| binding.event.as_ref()).expect(&place.id)
        });
        let is_there = |game: &Game| game.story(0).unwrap().run.progress.is_at(&place.id);
        rush(&mut game, "round", |game| is_there(game) && game.state().system.cleared);
        assert_eq!(Some(game.goal_report().unwrap().kind.id()), place.goal.as_deref());
        let fired = &game.story(0).unwrap().run.progress.fired;
        assert_eq!(told.iter().filter(|id| fired.contains(**id)).count(), 1, "{}", place.id);
    }
}

#[test]
fn each_wingman_of_the_campaign_makes_the_enemies_tougher() {
    let content = content_of(&bundled(MAIN_CAMPAIGN));
    let mut game = Game::new(content.clone(), Start::new(1));
    let toughness = [5, 8, 12, 20].map(|level| {
        rush(&mut game, "round", |game| game.level() == level);
        let modifiers = game.state().system.layout.modifiers.iter();
        let own = modifiers.filter(|key| BASE.modifiers.find(key.id()).is_none());
        let health: f32 = own.map(|key| content.modifiers[*key].enemies.health).product();
        (game.story(0).unwrap().run.wingmen.len(), health)
    });
    assert_eq!((toughness[0], toughness[3].0), ((0, 1.0), 3));
    assert!(toughness.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1), "{toughness:?}");
}

#[test]
fn the_campaign_keeps_its_order_beside_a_story_that_begins_in_system_12() {
    let mut content = Content::clone(&content_of(&bundled(MAIN_CAMPAIGN)));
    let mover = r#"{ "world": { "places": [{ "id": "far", "kind": "system", "name": "Far", "level": 12 }] },
        "story": { "storyVersion": 1, "events": [{ "id": "go", "when": { "on": "start" }, "do": [{ "move": "far" }] }] } }"#;
    content
        .add_story(serde_json::from_str("\"mover\"").unwrap(), "world.json", mover.as_bytes())
        .unwrap();
    let mut game = Game::new(content.into(), Start::new(1));
    let beats = ["claim", "nerra", "fourteen", "warden", "eighteen", "word", "sallow", "ulmeth"];
    for (reached, beat) in beats.iter().enumerate() {
        let has_fired =
            |game: &Game, id: &str| game.story(0).unwrap().run.progress.fired.contains(id);
        rush(&mut game, "round", |game| has_fired(game, beat));
        assert!(!beats[reached + 1..].iter().any(|later| has_fired(&game, later)), "{beat}");
    }
}

/// Players hold files like this one. Never edit it: the campaign must keep its ids.
#[test]
fn a_stored_game_of_the_campaign_opens_and_goes_on() {
    let save = Save::read(&fixture("save-format-2-campaign.json")).unwrap();
    let mut game = save.open(content_of(&bundled(MAIN_CAMPAIGN)), "fixture").unwrap().game;
    let run = game.story(0).unwrap().run;
    assert_eq!(run.progress.party, ["dovik", "nerra", "gant"]);
    assert_eq!((run.wingmen.len(), run.standing["company"]), (2, -25));
    assert_eq!((game.level(), game.state().progress.shards), (13, 5));

    rush(&mut game, "round", |game| game.level() == 20);
    assert!(game.story(0).unwrap().run.progress.party.iter().any(|person| person == "hadda"));
}

#[test]
fn the_autopilot_reaches_both_endings_of_the_example() {
    let game = Game::new(content_of(&bundled("lost_fork")), Start::new(1));
    assert_reaches(&game, &["mended", "sold"]);
}

#[test]
fn all_fit_together_with_nothing_untranslated_or_missing() {
    let mut content = Content::clone(&BASE);
    for id in STORIES.into_iter().chain(["armoury", "workshop"]) {
        let pack = bundled(id);
        let laid = pack.lay_over(&content).unwrap();
        assert_eq!((pack.id(), laid.notes), (id, Vec::new()));
        content = laid.content;

        let story = content.stories.iter().filter(|story| story.pack.as_str() == id);
        let mut texts: BTreeSet<_> = story.flat_map(|story| story.script.texts()).collect();
        texts.extend([&pack.manifest.name, &pack.manifest.description].map(String::as_str));
        let keys = pack.translations.get("en").into_iter().flat_map(|english| english.keys());
        texts.extend(keys.map(String::as_str));
        let polish: BTreeSet<_> = pack.translations["pl"].keys().map(String::as_str).collect();
        let unmatched: Vec<_> = texts.symmetric_difference(&polish).collect();
        assert!(unmatched.is_empty(), "{id}: {unmatched:#?}");
    }
}

#[test]
fn every_expression_in_the_campaign_has_its_portrait() {
    let pack = bundled(MAIN_CAMPAIGN);
    let drawn: BTreeSet<_> = pack.media(MediaKind::Picture).map(|media| media.name).collect();
    let content = content_of(&pack);
    let script = &content.stories[0].script;
    let pages = script.story.cutscenes.iter().flat_map(|cutscene| &cutscene.pages);
    let faces: BTreeSet<_> = pages
        .filter_map(|page| {
            let portrait = script.person(page.speaker.as_ref()?)?.portrait.as_ref()?;
            Some(format!("portraits/{portrait}_{}", page.expression.as_ref()?))
        })
        .collect();
    assert!(faces.len() > 12);
    assert_eq!(faces.iter().find(|face| !drawn.contains(face.as_str())), None);
}

#[test]
fn between_them_the_stories_use_every_trigger_and_action() {
    let (mut triggers, mut actions) = (BTreeSet::new(), BTreeSet::new());
    for id in STORIES {
        let world: Value = serde_json::from_slice(&bundled(id).files().used["world.json"]).unwrap();
        for event in world["story"]["events"].as_array().unwrap() {
            triggers.insert(event["when"]["on"].as_str().unwrap().to_owned());
            let done = event["do"].as_array().unwrap().iter().filter_map(Value::as_object);
            actions.extend(done.flat_map(|action| action.keys().cloned()));
        }
    }
    actions.retain(|key| !["if", "value", "amount"].contains(&key.as_str()));
    let spelt = |used: BTreeSet<String>| Vec::from_iter(used).join(" ");
    assert_eq!(
        spelt(triggers),
        "arrive broke day deed fight flags gm idle leave meet rest start step travel turn"
    );
    assert_eq!(
        spelt(actions),
        "add cutscene dismiss ending fight give move music recruit season set sheet show tell world"
    );
}
