//! The example pack has one of each thing that a pack can add, and each is played.

use std::sync::{Arc, LazyLock};

use suns_autopilot::{Autopilot, RunReport, Skill};
use suns_base::TICKS_PER_SECOND;
use suns_combat::content::Rank;
use suns_combat::event::FightEvent;
use suns_design::Subject;
use suns_design::trial::{self, Duel};
use suns_game::expedition::Setup;
use suns_game::{Command, Content, Event, Game, Start};
use suns_packs::Pack;

use crate::encounters::play_until;
use crate::support::{BASE, checkout};

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let pack = Pack::read(&checkout("godot/packs/workshop")).unwrap();
    pack.lay_over(&BASE).unwrap().content.into()
});

fn fight_events(events: &[Event]) -> impl Iterator<Item = FightEvent> {
    events.iter().filter_map(|event| if let Event::Fight(it) = event { Some(*it) } else { None })
}

fn has_acted(events: &[Event], id: &str) -> bool {
    fight_events(events)
        .any(|event| matches!(event, FightEvent::Acted { giver, .. } if giver.as_str() == id))
}

fn tinker_at(level: u32) -> Game {
    Game::new(CONTENT.clone(), Start::new(1).at_level(level).flying(CONTENT.ships.find("tinker")))
}

#[test]
fn its_shotgun_fires_a_fan_and_its_bay_keeps_six_drones_that_do_harm() {
    let preview = |kind: &str| Subject::Weapon { kind: kind.into(), level: 5 }.preview(&CONTENT);
    let [shotgun, bay] = ["blunderbuss", "gnat_box"].map(|kind| preview(kind).unwrap());
    assert_eq!(shotgun.film.iter().map(|frame| frame.shots.len()).max(), Some(12));
    let ships = Vec::from_iter(bay.film.iter().map(|frame| frame.ships.len()));
    assert_eq!(ships.iter().max(), Some(&(1 + 3 + 6)), "the ship, three dummies and the drones");
    assert!(bay.figures.iter().any(|figure| figure.id == "on_hull" && figure.value > 0.0));
}

#[test]
fn its_ship_has_its_guns_and_its_manoeuvre_and_the_lightning_leaps() {
    let mut game = tinker_at(3);
    let guns = Vec::from_iter(game.loadout().guns.iter().flatten().map(|gun| gun.weapon.id()));
    assert_eq!(guns, ["blunderbuss", "forker"]);
    play_until(&mut game, |event| matches!(event, Event::Fight(FightEvent::Arc { .. })));
    let mut game = tinker_at(3);
    game.apply(Command::Manoeuvre).unwrap();
    game.step();
    let events = Vec::from_iter(game.take_events());
    assert!(fight_events(&events).any(|it| matches!(it, FightEvent::Manoeuvred { .. })));
}

#[test]
fn its_boss_loses_its_parts_and_changes_phase_to_a_ship_with_its_family_and_perk() {
    let duel = Duel::new("pinwheel", Rank::Boss, 20);
    let duel = Duel { ship: "tinker", build: "tar loose_screws", ..duel };
    let mut game = trial::duel(CONTENT.clone(), duel).unwrap();
    let is_won =
        |event: &Event| matches!(event, Event::Slain { kind, .. } if kind.id() == "pinwheel");
    let events = play_until(&mut game, is_won);
    let moments = fight_events(&events).filter_map(|event| match event {
        FightEvent::PartLost { .. } => Some("part"),
        FightEvent::PhaseChanged { .. } => Some("phase"),
        _ => None,
    });
    assert_eq!(Vec::from_iter(moments), ["part", "part", "phase"]);
    let is_orb =
        |it: &FightEvent| matches!(it, FightEvent::Fired { weapon, .. } if weapon.id() == "orb");
    assert!(fight_events(&events).filter(is_orb).count() >= 10, "a whole spiral is fired");
    assert!(has_acted(&events, "tar_brush") && has_acted(&events, "loose_screws"));
}

#[test]
fn its_goal_is_won_in_time_and_lost_without_haste() {
    let games = (1..200).map(|seed| Game::new(CONTENT.clone(), Start::new(seed).at_level(5)));
    let is_it = |game: &Game| game.goal_report().is_some_and(|goal| goal.kind.id() == "rush_job");
    let mut game = games.into_iter().find(is_it).expect("some system has the goal");
    play_until(&mut game, |event| matches!(event, Event::WaveArrived { .. }));
    let mut unarmed = game.state().clone();
    unarmed.pilot.talents.clear();
    let mut idle = Game::from_state(CONTENT.clone(), unarmed, "idle").unwrap();
    let events = play_until(&mut game, |event| matches!(event, Event::GoalEnded { .. }));
    assert!(events.contains(&Event::GoalEnded { won: true }));

    idle.apply(Command::Steer(Default::default())).unwrap();
    let has_failed = |_| {
        idle.step();
        idle.take_events().any(|event| event == Event::GoalEnded { won: false })
    };
    assert!((0..61 * TICKS_PER_SECOND).any(has_failed));
}

#[test]
fn its_step_of_heat_is_the_last_and_acts() {
    let heat = BASE.heat.keys().count() as u8 + 1;
    let setup = Setup { heat, ..Setup::new(1, CONTENT.usual_ship()) };
    let mut game = Game::embark(CONTENT.clone(), setup);
    let (ship, damage) = (game.player().id, game.player().vitals.shield.charge.capacity + 1.0);
    game.apply(Command::Harm { ship, damage }).unwrap();
    game.step();
    assert!(has_acted(&Vec::from_iter(game.take_events()), "loose_wiring"));
}

#[test]
fn its_event_is_met_on_an_expedition_and_a_choice_is_made() {
    let mut content = Content::clone(&CONTENT);
    let signal = content.stops.find("event").unwrap();
    for column in content.expedition.sectors.iter_mut().flatten().skip(1) {
        (column.stops, column.draw) = (vec![signal], None);
    }
    let content = Arc::new(content);
    let fired = (1..10).find_map(|seed| {
        let mut game = Game::embark(content.clone(), Setup::new(seed, content.usual_ship()));
        game.apply(Command::Assist(0.0)).unwrap();
        let (_, game) = RunReport::play(game, Autopilot::new(Skill::Expert, seed))?;
        let story = game.stories().find(|story| story.pack.as_str() == "workshop")?;
        Some(story.run.progress.fired.clone()).filter(|fired| fired.contains("greet"))
    });
    let fired = fired.expect("some run meets it");
    assert!(fired.contains("rebuild") != fired.contains("sell"), "{fired:?}");
}
