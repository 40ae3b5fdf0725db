//! The language of grants: scopes, conditions, chances, statuses and reactions, on any ship.

use glam::Vec2;
use serde_json::{Value, json};
use suns_base::TICK;
use suns_combat::content::Rank;
use suns_combat::event::FightEvent;
use suns_combat::ship::{ShipId, Status};
use suns_game::state::Loot;
use suns_game::{Command, Event, Refusal};
use suns_loot::items::Item;

use crate::scene::*;

fn perk(grants: Value) -> Value {
    json!({ "perks": [{ "id": "gift", "worth": 1, "grants": grants }] })
}

fn gifted(grants: Value) -> Scene {
    Scene::arena_plus(perk(grants)).with_perk("gift")
}

fn reacting(reaction: Value) -> Scene {
    gifted(json!({ "reactions": [reaction] }))
}

fn kindling() -> Value {
    json!({ "on": "hit", "chance": 0.1, "effect": { "afflict": { "name": "burning", "burn": 1 } } })
}

fn marks(on: &str) -> Value {
    json!({ "on": on, "effect": { "boost": { "name": "marked", "seconds": 60 } } })
}

fn has(scene: &Scene, ship: ShipId, status: &str) -> bool {
    scene.space().fight.ships.get(ship).unwrap().statuses.has(status)
}

/// The share of the hits on `victim` that feed its fire, over at least 300 of them.
fn share_that_burn(scene: &mut Scene, victim: ShipId) -> f32 {
    let fire = |scene: &Scene| {
        let ship = scene.space().fight.ships.get(victim).unwrap();
        ship.statuses.get("burning").map_or(0.0, |status| status.burn)
    };
    let (mut hits, mut fires) = (0, 0);
    while hits < 1200 {
        let before = fire(scene);
        hits += scene.run(TICK).hits_on(victim).len();
        fires += usize::from(fire(scene) > before);
    }
    fires as f32 / hits as f32
}

#[test]
fn a_perk_burns_on_one_hit_in_ten() {
    let mut scene = reacting(kindling()).with_gun("plasma");
    let target = scene.dummy(ahead(200.0));
    scene.fire_at(ahead(200.0));
    assert_near!(share_that_burn(&mut scene, target), 0.1, 0.04);
}

#[test]
fn an_enemy_can_have_the_same_perk_and_is_blamed_for_its_fire() {
    let grants = json!({ "reactions": [kindling()] });
    let mut scene = Scene::arena_plus(json!({ "enemies": [carrier_of("bolt", grants)] }));
    scene.spawn("bearer", Rank::Normal, ahead(300.0));
    scene.order(Command::Assist(0.01));
    assert_near!(share_that_burn(&mut scene, PLAYER), 0.1, 0.04);

    scene.run_until(60.0, |scene, _| has(scene, PLAYER, "burning"));
    scene.edit(|state| state.player_mut().last_hit = None);
    let shield = scene.shield().current;
    assert!(scene.run(TICK).hits_on(PLAYER).is_empty());
    assert!(scene.shield().current < shield && scene.culprit().is_some());
}

#[test]
fn each_moment_sets_off_its_own_reaction_and_no_other_does() {
    type Deed = fn(&mut Scene);
    let fire_and_miss: Deed = |scene| drop(scene.shoot_once(ahead(200.0)));
    let hit: Deed = |scene| {
        scene.dummy(ahead(200.0));
        scene.shoot_once(ahead(200.0));
    };
    let kill: Deed = |scene| {
        let victim = scene.dummy(ahead(900.0));
        scene.kill(victim);
    };
    let scratch: Deed = |scene| drop(scene.harm(PLAYER, 1.0));
    let break_shield: Deed = |scene| drop(scene.harm(PLAYER, scene.shield().current + 1.0));
    let pick_up: Deed = |scene| {
        scene.scatter(Loot::Credits(1), scene.position());
        scene.run(1.0);
    };
    let use_ability: Deed = |scene| drop(scene.order(Command::Activate(1)));
    let deeds: [(Deed, &[&str]); 7] = [
        (fire_and_miss, &["fire", "expire"]),
        (hit, &["fire", "hit", "crit"]),
        (kill, &["kill"]),
        (scratch, &["hurt"]),
        (break_shield, &["hurt", "shield_break"]),
        (pick_up, &["pickup"]),
        (use_ability, &["ability"]),
    ];
    for moment in
        ["fire", "expire", "hit", "crit", "kill", "hurt", "shield_break", "pickup", "ability"]
    {
        let ready = gifted(json!({ "bonuses": { "crit_pct": 100 }, "reactions": [marks(moment)] }));
        let ready = ready.with_gun("plasma").with(item("afterburner"));
        for (deed, moments) in deeds {
            let mut scene = ready.clone();
            deed(&mut scene);
            assert_eq!(
                has(&scene, PLAYER, "marked"),
                moments.contains(&moment),
                "{moment} in {moments:?}"
            );
        }
    }
}

#[test]
fn a_bonus_can_serve_one_weapon_or_those_with_a_tag() {
    let doubled = |scope: Value| {
        let tables =
            perk(json!({ "limited": [{ "scope": scope, "bonuses": { "damage_pct": 100 } }] }));
        let scene = Scene::arena_plus(tables);
        let carrier = Item { perk: scene.content().perks.find("gift"), ..item("plasma") };
        let (guns, plain) = (
            scene.clone().with(carrier).with(item("laser")),
            scene.with(item("plasma")).with(item("laser")),
        );
        [0, 1].map(|slot| {
            guns.loadout().guns[slot].unwrap().damage / plain.loadout().guns[slot].unwrap().damage
        })
    };
    assert_eq!(doubled(json!("weapon")), [2.0, 1.0]);
    assert_eq!(doubled(json!({ "tag": "beam" })), [1.0, 2.0]);
    assert_eq!(doubled(json!({ "tag": "plasma" })), [2.0, 1.0]);
    assert_eq!(doubled(json!("ship")), [2.0, 2.0]);
}

#[test]
fn a_scoped_shorthand_acts_only_on_that_weapons_hits() {
    let grants =
        json!({ "limited": [{ "scope": { "tag": "beam" }, "bonuses": { "chill_pct": 30 } }] });
    let chills = |weapon| {
        let mut scene = gifted(grants.clone()).with_gun(weapon);
        let target = scene.dummy(ahead(200.0));
        scene.fire_at(ahead(200.0));
        scene.run_until(2.0, |_, log| log.damage_to(target) > 0.0);
        has(&scene, target, "chilled")
    };
    assert_eq!((chills("laser"), chills("plasma")), (true, false));
}

#[test]
fn a_bonus_counts_only_while_its_condition_holds() {
    let grants = json!({ "limited": [{ "if": { "target_has": "chilled" }, "bonuses": { "damage_pct": 50 } }] });
    let mut scene = gifted(grants).with_gun("plasma");
    let target = scene.dummy(ahead(200.0));
    let plain = scene.shoot_once(ahead(200.0)).damage_to(target);
    scene.edit_enemy(target, |ship| ship.statuses.add(Status::new("chilled", 9.0, None)));
    assert_near!(scene.shoot_once(ahead(200.0)).damage_to(target), plain * 1.5, 0.02);
}

#[test]
fn a_status_of_the_contents_own_making_changes_its_bearer_and_ends() {
    let corrode =
        json!({ "name": "corroded", "seconds": 5, "bonuses": { "hull_damage_pct": 100 } });
    let mut scene =
        reacting(json!({ "on": "hit", "effect": { "afflict": corrode } })).with_gun("plasma");
    let target = scene.dummy(ahead(200.0));
    let [first, second] = [(); 2].map(|()| scene.shoot_once(ahead(200.0)).damage_to(target));
    scene.run(2.0);
    assert_near!(second, 2.0 * first, 0.02);
    assert!(!has(&scene, target, "corroded"));
}

#[test]
fn a_fire_spreads_from_a_ship_that_dies_burning() {
    let flashover = json!({ "on": "kill", "if": { "target_has": "burning" },
        "effect": { "spread": { "status": "burning", "radius": 200 } } });
    for burning in [true, false] {
        let mut scene = reacting(flashover.clone());
        let [victim, near, far] =
            [600.0, 750.0, 1000.0].map(|distance| scene.dummy(ahead(distance)));
        let fire = Status { burn: f32::from(burning) * 100.0, ..Status::new("burning", 0.0, None) };
        scene.edit_enemy(victim, |ship| ship.statuses.add(fire));
        scene.kill(victim);
        assert_eq!((has(&scene, near, "burning"), has(&scene, far, "burning")), (burning, false));
    }
}

#[test]
fn a_fire_that_spreads_again_and_again_does_not_grow() {
    let spread =
        json!({ "on": "hit", "effect": { "spread": { "status": "burning", "radius": 200 } } });
    let mut scene = reacting(spread).with_gun("plasma");
    let ships = [200.0, 300.0].map(|distance| scene.dummy(ahead(distance)));
    let fire = Status { burn: 100.0, ..Status::new("burning", 60.0, None) };
    scene.edit_enemy(ships[0], |ship| ship.statuses.add(fire));
    scene.fire_at(ahead(200.0));
    assert!(scene.run(1.0).hits_on(ships[0]).len() > 1);
    for ship in ships {
        assert!(scene.enemy(ship).statuses.get("burning").unwrap().burn <= 100.0);
    }
}

#[test]
fn an_enemy_can_stun_the_player() {
    let stun = json!({ "on": "hit", "cooldown": 30, "effect": { "afflict": { "name": "stunned", "seconds": 1, "stuns": true } } });
    let tables = json!({ "enemies": [carrier_of("bolt", json!({ "reactions": [stun] }))] });
    let mut scene = Scene::arena_plus(tables).with_gun("plasma").with(item("afterburner"));
    scene.spawn("bearer", Rank::Boss, ahead(300.0));
    scene.run_until(5.0, |scene, _| scene.player().is_stunned());
    scene.thrust(Vec2::Y);
    scene.fire_at(ahead(300.0));
    assert_eq!(scene.check(Command::Activate(0)), Err(Refusal::Disabled));
    assert_eq!((scene.run(0.9).shots_by(PLAYER), scene.position()), (0, Vec2::ZERO));
    assert!(scene.run(0.3).shots_by(PLAYER) > 0);
}

#[test]
fn a_blast_sets_off_on_hit_perks() {
    let mut scene =
        Scene::arena().veteran().with(item("missile")).with_perk("sunfire").with_perk("deep_cold");
    let (struck, beside) = (scene.dummy(ahead(300.0)), scene.dummy(Vec2::new(340.0, 70.0)));
    scene.fire_at(ahead(300.0));
    scene.run_until(2.0, |_, log| log.damage_to(struck) > 0.0);
    assert!(has(&scene, beside, "burning") && has(&scene, beside, "chilled"));
}

#[test]
fn a_cascade_goes_as_deep_as_it_is_told() {
    let blasts = |depth: u8| {
        let nova = json!({ "on": "hit", "depth": depth, "effect": { "nova": { "radius": 50, "hit": 0.01 } } });
        let mut scene = reacting(nova).with_gun("plasma");
        scene.dummy(ahead(200.0));
        scene
            .shoot_once(ahead(200.0))
            .count(|event| matches!(event, Event::Fight(FightEvent::Blast { .. })))
    };
    assert_eq!([1, 2, 4].map(blasts), [1, 2, 4]);
}

#[test]
fn the_wildest_cascade_ends_within_its_tick() {
    let nova =
        |on| json!({ "on": on, "depth": 4, "effect": { "nova": { "radius": 5000, "hit": 1e-6 } } });
    let grants = json!({ "reactions": [nova("hit"), nova("hurt")] });
    let mut tables = perk(grants.clone());
    tables["enemies"] = json!([carrier_of("bolt", grants)]);
    let mut scene = Scene::arena_plus(tables).with_perk("gift");
    for number in 0..60 {
        scene.spawn("bearer", Rank::Normal, Vec2::from_angle(number as f32) * 900.0);
    }
    let hits = scene
        .harm(PLAYER, 1.0)
        .count(|event| matches!(event, Event::Fight(FightEvent::Hit { .. })));
    assert!((10_000..21_000).contains(&hits), "{hits}");
}

#[test]
fn what_the_language_cannot_mean_is_refused_with_its_place() {
    for (grants, expected) in [
        (
            json!({ "limited": [{ "if": { "hull_below": 0.5 }, "bonuses": { "range_pct": 5 } }] }),
            "gift.grants.limited[0].bonuses: `range_pct` cannot change from moment to moment",
        ),
        (
            json!({ "limited": [{ "scope": "weapon", "bonuses": { "hull_pct": 5 } }] }),
            "`hull_pct` belongs to the whole ship",
        ),
        (
            json!({ "reactions": [{ "on": "kill", "effect": { "boost": { "name": "x", "bonuses": { "hull_pct": 1 } } } }] }),
            "`hull_pct` cannot change from moment to moment",
        ),
        (
            json!({ "reactions": [{ "on": "hit", "depth": 9, "effect": { "leech": { "share": 1 } } }] }),
            "gift.grants.reactions[0].depth: expected 1 to 4, found 9",
        ),
        (
            json!({ "reactions": [{ "on": "hit", "effect": { "fire": { "weapon": "plazma" } } }] }),
            "gift.grants.reactions[0].effect.fire.weapon: there is no weapon `plazma`",
        ),
        (
            json!({ "reactions": [{ "on": "kill", "if": { "hit_is": "beam" }, "effect": { "leech": { "share": 1 } } }] }),
            "gift.grants.reactions[0]: it needs a hit, and there is none at `kill`",
        ),
        (
            json!({ "reactions": [{ "on": "pickup", "effect": { "spread": { "status": "burning", "radius": 9 } } }] }),
            "there is none at `pickup`",
        ),
        (
            json!({ "limited": [{ "if": { "target_has": "burning" }, "bonuses": { "speed_pct": 5 } }] }),
            "`speed_pct` cannot depend on a hit or its target",
        ),
    ] {
        let faults = content_plus(&perk(grants)).unwrap_err().to_string();
        assert!(faults.contains(expected), "{faults}");
    }
}

#[test]
fn a_misspelt_status_or_tag_gets_a_note() {
    let limited = json!({ "scope": { "tag": "beem" }, "if": { "target_has": "burnin" }, "bonuses": { "damage_pct": 5 } });
    let notes =
        suns_base::Faults(content_plus(&perk(json!({ "limited": [limited] }))).unwrap().notes())
            .to_string();
    assert!(
        notes.contains("nothing gives the status `burnin`") && notes.contains("`burning`"),
        "{notes}"
    );
    assert!(notes.contains("no weapon has the tag `beem`"), "{notes}");
}
