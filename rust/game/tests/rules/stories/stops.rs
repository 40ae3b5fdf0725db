//! An expedition's events: the game's own, and a pack's.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};
use suns_game::command::{Route, StoryCommand};
use suns_game::content::reward_of;
use suns_game::director::ActiveStory;
use suns_game::expedition::Setup;
use suns_game::game::Objective;
use suns_game::{Command, Content, Game, Refusal, Start};
use suns_loot::content::scaled;
use suns_storage::file::Stored;
use suns_storage::saves::Save;
use suns_story::{Term, Venue};

use super::{A_MOMENT, content_with, harbour};
use crate::scene::{CONTENT, Scene};

const ONWARD: Command = Command::Jump(Route::STEP);
const READ: Command = Command::Story(StoryCommand::Read);

static SIGNALS: LazyLock<Arc<Content>> = LazyLock::new(|| all_signals(&CONTENT));

/// With nothing but events between the first stop and each boss. They pay nothing of their own.
fn all_signals(content: &Content) -> Arc<Content> {
    let mut content = content.clone();
    let event = content.stops.find("event").unwrap();
    content.stops.entries_mut()[event.index()].reward = Default::default();
    content.expedition.skipped_exp = 0.0;
    for columns in &mut content.expedition.sectors {
        let last = columns.len() - 1;
        for column in &mut columns[1..last] {
            (column.stops, column.draw) = (vec![event], None);
        }
    }
    Arc::new(content)
}

/// A pack with one stop, whose choices do these things.
fn kiosk(choices: &[Value]) -> Value {
    let id = |index: usize| format!("choice_{index}");
    let mut events = vec![
        json!({ "id": "ask", "when": { "on": "arrive", "place": "kiosk" }, "do": [{ "cutscene": "ask" }] }),
    ];
    events.extend(choices.iter().enumerate().map(|(index, actions)| {
        json!({ "id": id(index), "when": { "on": "gm" }, "gm": true, "note": "Go.", "do": actions })
    }));
    let bindings = (0..choices.len())
        .map(|index| json!({ "on": "scene", "cutscene": "ask", "event": id(index) }));
    let is_open = json!({ "flag": "open", "is": "=", "value": true });
    json!({
        "world": {
            "places": [{ "id": "kiosk", "kind": "stop", "name": "Kiosk", "if": [is_open] }],
            "bindings": bindings.collect::<Value>(),
        },
        "story": {
            "storyVersion": 1,
            "flags": [{ "id": "open", "kind": "bool", "initial": true }],
            "events": events,
            "cutscenes": [{ "id": "ask", "kind": "pages", "pages": [{ "text": "Well?" }] }],
        },
    })
}

impl Scene {
    /// At the first stop, cleared, with half a hull and plenty of credits.
    fn before_signals(content: &Arc<Content>, seed: u64) -> Self {
        let mut scene = Self(Game::embark(content.clone(), Setup::new(seed, content.usual_ship())));
        scene.clear();
        scene.run(3.0);
        scene.edit(|state| state.system.pickups.clear());
        scene.with_means(1_000_000, 0.5)
    }

    fn at_kiosk(choices: &[Value]) -> Self {
        let mut scene = Self::before_signals(&all_signals(&content_with(&[kiosk(choices)])), 1);
        scene.order(ONWARD);
        scene
    }

    fn with_means(mut self, credits: u64, hull: f32) -> Self {
        self.edit(|state| {
            state.progress.credits = credits;
            state.expedition.as_mut().unwrap().hull_limit = hull;
            let pool = &mut state.player_mut().vitals.hull;
            pool.current = pool.capacity * hull;
        });
        self
    }

    /// The next stop is that one, whatever the shuffle says.
    fn bound_for(mut self, stop: &str) -> Self {
        let level = self.next_level();
        self.edit(|state| {
            let run = state.narrative.as_mut().unwrap().runs.values_mut().next().unwrap();
            let mut saved = json!(run);
            saved["systems"][stop] = json!(level);
            *run = serde_json::from_value(saved).unwrap();
        });
        self
    }

    fn saved_and_loaded(&self) -> Self {
        let text = Save::of(self, 0).to_bytes();
        Self(Save::parse("save", &text).unwrap().open(self.content().clone(), "save").unwrap().game)
    }

    fn signal(&self) -> ActiveStory<'_> {
        self.stories().find(|story| story.run.stage.system.is_some()).unwrap()
    }

    fn stop_id(&self) -> String {
        self.signal().run.stage.system.clone().unwrap()
    }

    /// Each with its place among the script's events.
    fn answers(&self) -> Vec<(usize, Command)> {
        let (story, scene) = self.scene().unwrap();
        let events = story.choices(Venue::Scene(scene.cutscene.as_ref().unwrap())).into_iter();
        events
            .map(|event| {
                (event, Command::Story(StoryCommand::Choose { story: story.index, event }))
            })
            .collect()
    }

    /// Wins the fight that follows an answer, if one does, and reads how it all turned out.
    fn see_out(&mut self) {
        if !self.signal().run.fights.is_empty() {
            assert!(self.has_open_event());
            self.run(A_MOMENT);
            *self = self.saved_and_loaded();
            assert!(self.space().enemies().count() > 0 && self.check(ONWARD).is_err());
            self.clear();
        }
        assert_eq!(self.check(ONWARD), Err(Refusal::EventOpen));
        assert_eq!(self.scene().unwrap().1.pages.len(), 1, "{}", self.stop_id());
        self.order(READ);
    }

    /// Credits, EXP, hull in hundredths, items in space, prizes, conditions and wingmen.
    fn holdings(&self) -> [i64; 7] {
        let (state, run) = (self.state(), self.signal().run);
        [
            self.credits() as i64,
            state.pilot.exp as i64,
            (self.hull().share() * 100.0).round() as i64,
            self.space().loose_items() as i64,
            state.progress.prizes.len() as i64,
            run.progress.sheets.get("player").map_or(0, |sheet| sheet.conditions.len() as i64),
            run.wingmen.len() as i64,
        ]
    }

    fn holdings_after<'a>(&self, terms: impl Iterator<Item = &'a Term<'a>>) -> [i64; 7] {
        let [mut credits, mut exp, mut hull, mut items, mut prizes, mut conditions, mut wingmen] =
            self.holdings();
        for term in terms {
            match term {
                Term::Pay(payment) => {
                    let reward = reward_of(payment);
                    credits += scaled(self.income(), reward.credits) as i64
                        - self.price_of(payment) as i64;
                    exp += scaled(self.content().system_exp(self.level()), reward.exp) as i64;
                    hull = (hull + (payment.hull * 100.0).round() as i64).min(100);
                    items += reward.items.len() as i64;
                    prizes += i64::from(reward.prize);
                }
                Term::Status(_, change) => conditions += i64::from(*change),
                Term::Joins(_) => wingmen += 1,
                _ => {}
            }
        }
        [credits, exp, hull, items, prizes, conditions, wingmen]
    }
}

/// Takes each choice of the event where the ship is, and follows those that promise a sequel.
fn take_every_choice(at_stop: &Scene, taken: &mut BTreeSet<usize>) {
    let at_stop = at_stop.saved_and_loaded().with_means(1_000_000, 0.5);
    assert_eq!(at_stop.objective(), Objective::Event);
    assert_eq!([ONWARD, READ].map(|one| at_stop.check(one)), [Err(Refusal::EventOpen); 2]);
    assert!((2..=3).contains(&at_stop.answers().len()));
    for (event, answer) in at_stop.answers() {
        let (mut scene, prospects) = (at_stop.clone(), at_stop.signal().forecast(event));
        scene.order(answer);
        scene.see_out();
        let id = &at_stop.signal().script.story.events[event].id;
        let told = prospects.iter().find(|one| {
            at_stop.holdings_after(one.terms.iter().chain(&one.spoils)) == scene.holdings()
        });
        let told =
            told.unwrap_or_else(|| panic!("{id} left {:?}; {prospects:?}", scene.holdings()));
        assert_eq!(scene.check(answer), Err(Refusal::NotOnOffer), "{id}");

        let mut scene = scene.saved_and_loaded();
        scene.order(ONWARD);
        let has_sequel =
            !scene.signal().script.place(&scene.stop_id()).unwrap().conditions.is_empty();
        assert_eq!(
            has_sequel,
            told.terms.iter().chain(&told.spoils).any(|term| *term == Term::Sequel),
            "{id}"
        );
        if taken.insert(event) && has_sequel {
            scene.edit(|state| state.system.pickups.clear());
            take_every_choice(&scene, taken);
        }
    }
}

#[test]
fn every_choice_of_every_event_brings_what_it_says_and_lets_a_saved_run_go_on() {
    let (start, script) = (Scene::before_signals(&SIGNALS, 1), SIGNALS.event_script().unwrap());
    let mut taken = BTreeSet::new();
    for stop in script.stops().filter(|stop| stop.conditions.is_empty()) {
        let mut scene = start.clone().bound_for(&stop.id);
        scene.order(ONWARD);
        assert_eq!(scene.stop_id(), stop.id);
        take_every_choice(&scene, &mut taken);
    }
    assert_eq!(taken.len(), script.story.events.iter().filter(|event| event.gm).count());
    assert!(script.stops().count() >= 24);
}

#[test]
fn every_text_of_the_events_has_polish_and_no_polish_is_left_over() {
    let polish = include_str!("../../../../../godot/locale/events.pl.po");
    let read = |key: &'static str| {
        let texts = polish.lines().filter_map(move |line| line.strip_prefix(key));
        texts.map(|text| serde_json::from_str::<String>(text).unwrap())
    };
    let translated = read("msgid ").zip(read("msgstr ")).filter(|(_, said)| !said.is_empty());
    let translated: BTreeSet<String> = translated.map(|(text, _)| text).collect();
    let texts = CONTENT.event_script().unwrap().texts().into_iter().map(str::to_owned).collect();
    assert_eq!(Vec::from_iter(translated.symmetric_difference(&texts)), Vec::<&String>::new());
}

#[test]
fn a_seed_deals_its_own_events_at_their_levels_and_none_twice() {
    let met_on = |seed: u64| {
        let (mut scene, mut met) = (Scene::before_signals(&SIGNALS, seed), Vec::new());
        for _ in 0..6 {
            scene.order(ONWARD);
            assert!(scene.signal().script.place(&scene.stop_id()).unwrap().spans(scene.level()));
            met.push(scene.stop_id());
            scene.order(scene.answers()[2].1);
            scene.see_out();
        }
        met
    };
    let runs = [1, 2, 3, 1].map(met_on);
    assert!(runs.iter().all(|met| BTreeSet::from_iter(met).len() == met.len()), "{runs:?}");
    assert!(runs[0] == runs[3] && runs[0] != runs[1] && runs[1] != runs[2], "{runs:?}");
}

#[test]
fn a_choice_that_cannot_be_paid_for_is_refused_unless_none_can() {
    let prices = [json!([{ "pay": { "credits": -2 } }]), json!([{ "pay": { "hull": -0.3 } }])];
    let scene = Scene::at_kiosk(&prices);
    let price = 2 * scene.income();
    let verdicts = |credits, hull| {
        let scene = scene.clone().with_means(credits, hull);
        Vec::from_iter(scene.answers().into_iter().map(|(_, answer)| scene.check(answer)))
    };
    assert_eq!(verdicts(price - 1, 0.31), [Err(Refusal::TooDear), Ok(())]);
    assert_eq!(verdicts(price, 0.29), [Ok(()), Err(Refusal::HullTooThin)]);

    for (answer, credits) in [(0, 0), (1, 1)] {
        let mut cornered = scene.clone().with_means(1, 0.1);
        cornered.order(cornered.answers()[answer].1);
        cornered.run(A_MOMENT);
        assert_eq!((cornered.credits(), cornered.player().destroyed), (credits, false));
        assert_eq!(cornered.check(ONWARD), Ok(()));
    }
}

#[test]
fn a_lasting_condition_outlives_jumps() {
    let mut scene = Scene::before_signals(&SIGNALS, 1).bound_for("song");
    scene.order(ONWARD);
    scene.order(scene.answers()[0].1);
    scene.see_out();
    let bonuses = scene.state().pilot.story_grants.bonuses.clone();
    scene.order(ONWARD);
    assert!(!bonuses.is_empty());
    assert_eq!(scene.saved_and_loaded().state().pilot.story_grants.bonuses, bonuses);
}

#[test]
fn a_script_with_stops_runs_only_in_expeditions_and_any_other_only_in_campaigns() {
    let content = content_with(&[kiosk(&[json!([])]), harbour()]);
    let told = |game: Game| Vec::from_iter(game.stories().map(|story| story.index));
    assert_eq!(told(Game::new(content.clone(), Start::new(1))), [1]);
    assert_eq!(told(Game::embark(content.clone(), Setup::new(1, content.usual_ship()))), [0, 2]);
    assert!(Scene::system(1, 1).state().narrative.is_none());
    assert!(Scene::before_signals(&CONTENT, 1).state().packs.is_empty());
}

#[test]
fn a_fault_in_the_events_is_named_by_its_path() {
    let events = br#"{ "world": {}, "story": { "storyVersion": 2 } }"#;
    let stamp =
        serde_json::from_value(json!({ "id": "odd", "name": "Odd", "version": "1" })).unwrap();
    let faults = CONTENT.with_pack(stamp, [("events.json", &events[..])]).unwrap_err().to_string();
    assert!(faults.contains("events.json") && faults.contains("story.storyVersion"), "{faults}");
}
