//! A save that names content which has gone, and comes back.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use suns_game::command::Route;
use suns_game::state::PowerUp;
use suns_game::{Command, Content, Game};
use suns_loot::items::Slot;
use suns_storage::file::Stored;
use suns_storage::saves::{Opened, Save};

use crate::scene::*;

/// Every table whose ids a save can hold.
const KINDS: [&str; 14] = [
    "weapon",
    "module",
    "perk",
    "talent",
    "ship",
    "difficulty",
    "region",
    "modifier",
    "enemy",
    "trait",
    "hazard",
    "find",
    "creature",
    "power_up",
];

/// The shipped content with these definitions under other ids, which to a save is their loss.
pub fn without(ids: &[&str]) -> Arc<Content> {
    let read = |file: &str| {
        let text = fs::read_to_string(Path::new(CONTENT_FOLDER).join(file))?;
        let rename =
            |text: String, id| text.replace(&format!("\"{id}\""), &format!("\"other.{id}\""));
        // A trait's effect has the same name as the trait.
        let text =
            ids.iter().fold(text, rename).replace("\"effect\": { \"other.", "\"effect\": { \"");
        Ok(text.into_bytes())
    };
    Arc::new(Content::load(read).unwrap())
}

pub fn reopened(game: &Game, content: &Arc<Content>) -> Opened {
    let bytes = Save::of(game, 0).to_bytes();
    Save::parse("save", &bytes).unwrap().open(content.clone(), "save").unwrap()
}

/// In mid-fight with a boss, with a prize to choose and loot in space.
fn fight() -> Scene {
    let save = Save::read(&Path::new(FIXTURES).join("save-format-1.json")).unwrap();
    Scene(save.resume(CONTENT.clone(), "fixture").unwrap())
}

#[test]
fn every_kind_of_content_can_go_and_come_back_with_nothing_changed() {
    let mut scene = fight().with_talent("gunnery");
    scene.hatch("hulk", scene.position() + ahead(300.0));
    let mut hive = Scene::survival(1).hive().clone();
    let kind = CONTENT.power_ups.find("stasis").unwrap();
    hive.power_ups.push(PowerUp { kind, position: hive.arena.centre, seconds_left: 5.0 });
    scene.edit(|state| state.system.hive = Some(hive));
    let mut ids =
        vec!["plasma", "orb", "emergency_barrier", "sunfire", "wasp_nest", "gunnery", "pilot"];
    ids.extend(["the_deep", "ion_veil", "veterans", "warden", "gravity_well", "distress_call"]);
    ids.extend(["hulk", "stasis", "wayfarer"]);
    let traits: Vec<_> = CONTENT.traits.keys().collect();
    ids.extend(
        traits
            .iter()
            .map(|key| key.id())
            .filter(|id| ["swift", "armoured", "volatile"].contains(id)),
    );
    let less = without(&ids);

    let first = reopened(&scene, &less);
    let kinds: BTreeSet<_> = first.gone.iter().map(|missing| missing.kind.as_str()).collect();
    assert_eq!(kinds, BTreeSet::from(KINDS));
    assert_eq!(first.game.state().system.enemies_left(), scene.space().enemies_left());
    let second = reopened(&first.game, &less);
    assert!(second.gone.is_empty() && second.returned.is_empty());

    let back = reopened(&second.game, &CONTENT);
    assert_eq!(back.returned, first.gone);
    let (found, expected) = (back.game.state(), scene.state());
    assert!(found.set_aside.is_empty());
    assert_eq!(
        (&found.inventory, &found.progress.prizes),
        (&expected.inventory, &expected.progress.prizes)
    );
    assert_eq!(
        (found.difficulty, Scene(back.game.clone()).perks().len()),
        (expected.difficulty, 1)
    );
    assert!(CONTENT.talents.keys().all(|key| found.pilot.rank(key) == expected.pilot.rank(key)));
    assert_eq!(found.system.loose_items(), expected.system.loose_items());
    let (mut system, pickups) = (found.system.clone(), expected.system.pickups.clone());
    system.pickups = pickups;
    // A ship that has been without its gear keeps no more hull than it could hold meanwhile.
    assert_eq!(found.player().vitals.hull.current, second.game.player().vitals.hull.current);
    system.fight.ships.friendly[0].vitals.hull.current = scene.hull().current;
    assert!(system == expected.system && found.refuge == expected.refuge);
}

#[test]
fn a_fight_goes_on_with_stand_ins_and_the_enemies_return_after_a_retry() {
    let scene = fight();
    let kinds: BTreeSet<_> =
        scene.space().layout.enemies.iter().map(|spawn| spawn.kind.id()).collect();
    let mut game = reopened(&scene, &without(&Vec::from_iter(kinds))).game;
    (0..120).for_each(|_| game.step());
    game.apply(Command::Harm { ship: PLAYER, damage: FATAL }).ok();
    game.step();
    let back = reopened(&game, &CONTENT).game;
    assert_eq!(back.state().system.layout, scene.space().layout);
}

#[test]
fn what_the_player_owns_waits_through_jumps_and_a_system_left_behind_does_not() {
    let scene = Scene::system(1, 30).with(item("gatling"));
    let region = scene.space().layout.region;
    let less = without(&["gatling", region.id()]);
    let mut game = reopened(&scene, &less).game;
    for _ in 0..2 {
        let mut state = game.state().clone();
        (state.system.cleared, state.system.wormhole_open) = (true, true);
        state.player_mut().body.position = state.system.layout.wormhole.centre;
        game = Game::from_state(less.clone(), state, "game").unwrap();
        game.apply(Command::Jump(Route::STEP)).unwrap();
        game = reopened(&game, &less).game;
    }
    let missing = game.state().set_aside.missing();
    assert_eq!(missing.iter().map(ToString::to_string).collect::<Vec<_>>(), ["weapon `gatling`"]);
    assert_eq!(reopened(&game, &CONTENT).game.state().inventory, scene.state().inventory);
}

#[test]
fn a_ship_that_loses_its_only_weapon_gets_a_plain_one_and_later_its_own() {
    let scene = Scene::arena().with(item_at("gatling", 9));
    let bare = reopened(&scene, &without(&["gatling"])).game;
    assert_eq!(
        bare.item(Slot::Weapon(0)).map(|item| (item.kind.id(), item.level)),
        Ok(("plasma", 9))
    );
    assert_eq!(reopened(&bare, &CONTENT).game.item(Slot::Cargo(0)), scene.item(Slot::Weapon(0)));
}

#[test]
fn an_item_that_returns_to_a_full_ship_waits_in_space() {
    let mut scene = Scene::arena().with(item("plasma"));
    scene.stow(item("gatling"), 1);
    let mut full = Scene(reopened(&scene, &without(&["gatling"])).game);
    full.stow(item("hull"), 20);
    let back = reopened(&full, &CONTENT).game;
    let loose = back.state().system.pickups.iter().find_map(|pickup| pickup.loot.item());
    assert_eq!(loose, scene.item(Slot::Cargo(0)).ok());
}

#[test]
fn a_talent_point_that_was_spent_again_is_not_doubled() {
    let scene = Scene::arena().with(item("plasma")).with_talent("gunnery");
    let mut game = reopened(&scene, &without(&["gunnery"])).game;
    game.apply(Command::Learn(game.content().talents[game.talent_offer()[0]].id)).unwrap();
    let back = reopened(&game, &CONTENT).game;
    assert_eq!(back.state().pilot.talents, game.state().pilot.talents);
    assert!(back.state().set_aside.is_empty());
}

#[test]
fn a_prize_with_no_choice_left_waits_whole() {
    let mut scene = Scene::arena();
    scene.edit(|state| {
        let prize = vec![
            state.progress.serials.register(item("gatling")),
            state.progress.serials.register(item("missile")),
        ];
        state.progress.prizes.push(prize);
    });
    let game = reopened(&scene, &without(&["gatling", "missile"])).game;
    assert!(game.state().progress.prizes.is_empty());
    assert_eq!(
        reopened(&game, &CONTENT).game.state().progress.prizes,
        scene.state().progress.prizes
    );
}
