//! A pack adds a goal, a faction, a route and a boss with parts, and they are played.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;

use serde_json::{Value, json};
use suns_autopilot::{Autopilot, Skill};
use suns_base::TICKS_PER_SECOND;
use suns_combat::event::FightEvent;
use suns_game::command::Route;
use suns_game::{Command, Content, Event, Game, Start};
use suns_systems::generator::plans;

use crate::every_key::save::moved;
use crate::support::{Draft, checkout};

/// No convoy leaves before it, and it has no guardian of the game's own.
const BOSS_LEVEL: u32 = 12;

fn ship(id: &str, keys: Value, phase: Value) -> Value {
    let mut ship = json!({
        "id": id, "radius": 24, "health": 1, "speed": 120, "acceleration": 300, "turn_degrees": 200,
        "phases": [phase],
    });
    ship.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    ship
}

fn bailiffs() -> Draft {
    let attacks = json!([{ "action": { "fire": { "weapon": "bolt" } }, "within": 500, "rest": 2 }]);
    let seals = [90, -90].map(|y| json!({ "enemy": "seal", "at": [0, y], "shields": true }));
    let enemies = json!([
        ship(
            "clerk",
            json!({ "faction": "bailiffs", "from_level": 3, "weight": 1 }),
            json!({ "steering": { "orbit": 250 }, "attacks": attacks }),
        ),
        ship("seal", json!({ "purpose": "part" }), json!({ "steering": "fixed" })),
        ship(
            "sheriff",
            json!({ "faction": "bailiffs", "boss": true, "from_level": BOSS_LEVEL, "radius": 40 }),
            json!({ "steering": { "close": 300 }, "attacks": attacks, "parts": seals }),
        ),
    ]);
    let goal = json!({
        "id": "eviction", "from_level": 3, "task": "waves", "site": "ahead",
        "waves": { "share": 1, "seconds": 10 }, "bonus": { "credits": 0.5 },
    });
    let route = json!({
        "id": "back_door", "weight": 1000, "goal": "eviction", "enemies": { "health": 1.5 },
        "reward": { "items": ["boss"] },
    });
    let campaign = fs::read(checkout("godot/content/campaign.json")).unwrap();
    let mut campaign: Value = serde_json::from_slice(&campaign).unwrap();
    let landmark = json!({ "level": BOSS_LEVEL, "boss": "sheriff", "goal": "guardian" });
    campaign["landmarks"].as_array_mut().unwrap().insert(0, landmark);
    let words = json!({
        "goal.eviction": "Eviction", "goal.eviction.text": "Stay put.",
        "route.back_door": "Back door", "route.back_door.text": "They expect that.",
        "faction.bailiffs": "The Bailiffs", "faction.bailiffs.text": "They have a writ.",
        "faction.bailiffs.destroy": "Destroy the Bailiffs",
        "enemy.clerk": "Clerk", "enemy.seal": "Seal",
        "enemy.sheriff": "The Sheriff", "enemy.sheriff.title": "Who Knocks Once",
    });
    let draft = Draft::new("bailiffs")
        .with("content/factions.json", json!([{ "id": "bailiffs" }]).to_string())
        .with("content/enemies.json", enemies.to_string())
        .with("content/goals.json", json!([goal]).to_string())
        .with("content/routes.json", json!([route]).to_string())
        .with("content/campaign.json", campaign.to_string())
        .with("locale/en.json", words.to_string());
    let picture = fs::read(checkout("godot/assets/icons/items/laser.png")).unwrap();
    "goals/eviction factions/bailiffs routes/back_door ships/clerk ships/seal ships/sheriff"
        .split(' ')
        .fold(draft, |draft, name| draft.with(&format!("pictures/{name}.png"), picture.clone()))
}

fn content() -> Arc<Content> {
    bailiffs().laid().unwrap().content.into()
}

/// The bot, which cannot be hurt, plays until that event.
#[track_caller]
pub fn play_until(game: &mut Game, wanted: fn(&Event) -> bool) -> Vec<Event> {
    game.apply(Command::Assist(0.0)).unwrap();
    let (mut bot, mut events) = (Autopilot::new(Skill::Expert, 1), Vec::new());
    for _ in 0..300 * TICKS_PER_SECOND {
        bot.drive(game);
        game.step();
        let told = events.len();
        events.extend(game.take_events());
        if events[told..].iter().any(wanted) {
            return events;
        }
    }
    panic!("the bot is stuck at level {}", game.level())
}

#[test]
fn all_its_words_and_pictures_are_used_and_a_missing_name_is_noted() {
    assert_eq!(bailiffs().laid().unwrap().notes, []);
    let notes = bailiffs().with("locale/en.json", "{}").laid().unwrap().notes;
    for key in ["goal.eviction", "route.back_door", "faction.bailiffs", "enemy.sheriff"] {
        assert!(notes.iter().any(|note| note.place.contains(key)), "{key}");
    }
}

#[test]
fn its_route_leads_to_its_goal_and_faction_and_pays() {
    let content = content();
    let mut game = Game::new(content.clone(), Start::new(1).at_level(2));
    play_until(&mut game, |event| matches!(event, Event::WormholeOpened));
    let offered = plans(&content, 1, 3);
    let wormhole = offered.iter().position(|plan| plan.route.unwrap().id() == "back_door").unwrap();
    let mut game = moved(&game, "/system/layout/wormhole/centre");
    game.apply(Command::Undock).ok();
    let route = Route { wormhole: wormhole as u8, ..Route::STEP };
    game.apply(Command::Jump(route)).unwrap();

    let system = &game.state().system;
    assert_eq!(system.layout.plan.goal.unwrap().id(), "eviction");
    assert_eq!(system.layout.plan.faction.unwrap().id(), "bailiffs");
    let kinds: BTreeSet<_> = system.layout.enemies.iter().map(|spawn| spawn.kind.id()).collect();
    assert!(kinds.contains("clerk"), "{kinds:?}");
    let usual = Game::new(content.clone(), Start::new(1).at_level(3));
    assert_eq!(system.fight.factors.health, 1.5 * usual.state().system.fight.factors.health);

    let events = play_until(&mut game, |event| matches!(event, Event::RewardPaid));
    assert!(events.iter().any(|event| matches!(event, Event::WaveArrived { .. })));
    assert!(events.contains(&Event::GoalEnded { won: true }));
}

#[test]
fn its_boss_makes_an_entrance_and_falls_after_the_parts_that_shield_it() {
    let mut game = Game::new(content(), Start::new(1).at_level(BOSS_LEVEL));
    let events = play_until(&mut game, |event| matches!(event, Event::GoalEnded { won: true }));
    let moments = events.iter().filter_map(|event| match event {
        Event::Fight(FightEvent::BossEntered { .. }) => Some("entrance"),
        Event::Fight(FightEvent::PartLost { .. }) => Some("part"),
        Event::Slain { kind, .. } if kind.id() == "sheriff" => Some("death"),
        _ => None,
    });
    assert_eq!(Vec::from_iter(moments), ["entrance", "part", "part", "death"]);
}
