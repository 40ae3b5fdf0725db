//! Which talents are offered, and how they are picked, rerolled, banished and taken back.

use std::collections::BTreeSet;

use serde_json::json;
use suns_base::content::{Id, Key};
use suns_game::content::{Talent, Tier};
use suns_game::state::Mode;
use suns_game::{Command, Game, Refusal, Start};

use crate::saves::{load, saved};
use crate::scene::*;

fn key(id: &str) -> Key<Talent> {
    CONTENT.talents.find(id).expect(id)
}

fn id(key: Key<Talent>) -> Id {
    CONTENT.talents[key].id
}

fn pilot_with(talents: &[&str]) -> Scene {
    let mut scene = Scene::arena().veteran().with(item("plasma"));
    scene.edit(|state| {
        state.pilot.talents = talents.iter().map(|id| key(id)).collect();
        state.progress.credits = 1_000_000;
    });
    scene
}

fn is_open(scene: &Scene, id: &str) -> bool {
    scene.build().allows(key(id)) && scene.build().has_use_for(key(id))
}

/// In how many of 200 seeds' offers a talent is.
fn offers_of(scene: &Scene, talent: &str) -> usize {
    let (build, talent) = (scene.build(), scene.content().talents.find(talent).unwrap());
    (0..200).filter(|seed| build.offer(*seed).contains(&talent)).count()
}

#[test]
fn a_new_game_offers_three_openers_at_once_and_only_one_can_be_taken() {
    let mut scene = Scene::system(3, 1);
    let offer = scene.talent_offer();
    assert_eq!(
        offer.iter().map(|key| CONTENT.talents[*key].tier).collect::<Vec<_>>(),
        [Tier::Opener; 3]
    );
    let other = CONTENT.talents.keys().find(|key| !offer.contains(key)).unwrap();
    assert_eq!(scene.check(Command::Learn(id(other))), Err(Refusal::NotOnOffer));
    scene.order(Command::Learn(id(offer[1])));
    assert_eq!(scene.state().pilot.talents, [offer[1]]);
    assert!(scene.talent_offer().is_empty());
    assert_eq!(scene.check(Command::Learn(id(offer[0]))), Err(Refusal::NoPicks));
}

#[test]
fn an_offer_follows_from_the_seed_and_waits_through_a_fight_and_a_death() {
    let mut scene = Scene::system(3, 1);
    let offer = scene.talent_offer();
    scene.run(5.0);
    scene.die_and_retry();
    scene.edit(|_| ());
    assert_eq!(scene.talent_offer(), offer);
    let others: BTreeSet<_> =
        (0..20).map(|seed| id(Scene::system(seed, 1).talent_offer()[0])).collect();
    assert!(others.len() >= 6, "{others:?}");
}

#[test]
fn a_follower_needs_its_opener_and_a_free_rank() {
    assert!(!is_open(&pilot_with(&[]), "accelerant"));
    assert!(is_open(&pilot_with(&["kindling", "accelerant", "accelerant"]), "accelerant"));
    assert!(!is_open(&pilot_with(&["kindling", "flashover"]), "flashover"));
}

#[test]
fn a_capstone_needs_a_deep_family_and_shuts_out_its_rival() {
    let mut fire = vec!["kindling", "accelerant", "accelerant", "accelerant"];
    fire.extend(["pyre"; 4]);
    assert!(!is_open(&pilot_with(&fire), "inferno"));
    fire.push("pyre");
    assert!(is_open(&pilot_with(&fire), "inferno") && is_open(&pilot_with(&fire), "white_flame"));
    fire.push("inferno");
    assert!(!is_open(&pilot_with(&fire), "white_flame"));
}

#[test]
fn a_fusion_needs_both_families_and_a_card_tells_how_near_it_is() {
    let mut both = vec!["kindling", "pyre", "pyre", "pyre", "rime", "icicles"];
    let nearer = pilot_with(&both).build().fusions_nearer(key("brittle"));
    assert_eq!(nearer, [(key("thermal_shock"), 1)]);
    assert!(pilot_with(&both).build().fusions_nearer(key("pyre")).is_empty());
    both.push("brittle");
    assert!(!is_open(&pilot_with(&both), "thermal_shock"));
    both.push("brittle");
    assert!(is_open(&pilot_with(&both), "thermal_shock"));
}

#[test]
fn a_build_opens_four_families_and_the_wayfarer_five() {
    let four = ["kindling", "rime", "live_wire", "warhead"];
    assert!(!is_open(&pilot_with(&four).flying("ox"), "spool_up"));
    assert!(is_open(&pilot_with(&four), "spool_up"));
    assert!(!is_open(&pilot_with(&four).with_talent("spool_up"), "overcharge"));
}

#[test]
fn a_save_with_more_families_and_an_earlier_capstone_keeps_them_and_goes_on_in_each() {
    let mut picks = vec!["kindling", "rime", "live_wire", "warhead", "trapper", "spool_up"];
    picks.extend(["pyre", "pyre", "pyre", "pyre", "heat_haze", "heat_haze", "inferno"]);
    picks.extend(["brittle", "brittle", "thermal_shock"]);
    let scene = load(&saved(&pilot_with(&picks))).unwrap();
    assert_eq!(scene.state().pilot.talents.iter().map(Key::id).collect::<Vec<_>>(), picks);
    assert_eq!(scene.build().most_families(), 6);
    for follower in ["pyre", "brittle", "tesla_mast", "wide_yield", "dead_drop", "wing_rockets"] {
        assert!(is_open(&scene, follower), "{follower}");
    }
    assert!(!is_open(&scene, "overcharge") && !is_open(&scene, "white_flame"));
}

#[test]
fn a_build_takes_three_bargains() {
    let picks = ["kindling", "pyre", "pyre", "pyre", "rime", "brittle", "greed", "red_line"];
    assert!(is_open(&pilot_with(&picks), "glass_cannon"));
    assert!(!is_open(&pilot_with(&picks).with_talent("hot_core"), "glass_cannon"));
}

#[test]
fn a_talent_that_could_do_nothing_is_not_offered() {
    let energy = pilot_with(&["overcharge"]);
    assert_eq!(offers_of(&energy, "power_surge"), 0);
    assert!(offers_of(&energy.with(item("emp_blast")), "power_surge") > 0);

    let carrier = Scene::arena().veteran().with(item("drone_bay"));
    assert!(!is_open(&carrier, "kindling"), "a drone's hits are not its carrier's");
    assert!(is_open(&carrier.flying("shepherd"), "kindling"));

    let frost = pilot_with(&[["rime"].as_slice(), &["brittle"; 4], &["icicles"; 4]].concat());
    assert!(!is_open(&frost, "glacier"), "nothing freezes");
    assert!(is_open(&frost.with_talent("flash_freeze"), "glacier"));
}

#[test]
fn an_offer_leans_towards_what_the_ship_carries() {
    let armed = |weapon| Scene::arena().veteran().with(item(weapon));
    let (with, without) =
        (offers_of(&armed("mine_rack"), "trapper"), offers_of(&armed("plasma"), "trapper"));
    assert!(2 * with > 3 * without, "{with} against {without}");
}

#[test]
fn a_card_names_the_talents_that_it_works_with() {
    let scene = pilot_with(&["live_wire", "conductor", "kindling", "heat_haze"]);
    assert_eq!(scene.build().feeds(key("tesla_mast")), [key("conductor")]);
    assert_eq!(scene.build().feeds(key("plasma_arc")), [key("live_wire"), key("heat_haze")]);
}

#[test]
fn a_reroll_brings_new_cards_and_is_dearer_until_the_next_pick() {
    let mut scene = pilot_with(&["kindling"]);
    let (offer, credits, price) =
        (scene.talent_offer(), scene.credits(), scene.reroll_offer_cost());
    scene.order(Command::RerollOffer);
    assert!(scene.talent_offer().iter().all(|card| !offer.contains(card)));
    assert_eq!(scene.credits(), credits - price);
    assert!(price > 0 && scene.reroll_offer_cost() > price);
    scene.order(Command::Learn(id(scene.talent_offer()[0])));
    assert_eq!(scene.reroll_offer_cost(), price);
    scene.edit(|state| state.progress.credits = 0);
    assert_eq!(scene.check(Command::RerollOffer), Err(Refusal::TooDear));
}

#[test]
fn a_banished_talent_never_returns_and_the_other_cards_stay() {
    let mut scene = pilot_with(&["kindling"]);
    let (offer, credits, price) = (scene.talent_offer(), scene.credits(), scene.banish_cost());
    scene.order(Command::Banish(id(offer[0])));
    assert_eq!((&scene.talent_offer()[..2], scene.talent_offer().len()), (&offer[1..], 3));
    assert_eq!((scene.credits(), offers_of(&scene, offer[0].id())), (credits - price, 0));
}

#[test]
fn every_pick_of_a_whole_game_has_three_cards_and_builds_end_in_different_places() {
    let mut ends = BTreeSet::new();
    for (seed, ship) in CONTENT.ships.keys().enumerate() {
        let mut scene =
            Scene(Game::new(CONTENT.clone(), Start::new(seed as u64).flying(Some(ship)))).veteran();
        while scene.picks_waiting() > 0 {
            let offer = scene.talent_offer();
            assert_eq!(offer.len(), 3);
            scene.order(Command::Learn(id(offer[0])));
        }
        let pilot = &scene.state().pilot;
        let fillers = pilot.picks_of(&CONTENT, |talent| talent.tier == Tier::Filler);
        assert!(pilot.talents.len() == 100 && fillers <= 30, "{fillers} fillers");
        ends.insert(BTreeSet::from_iter(pilot.open_families(&CONTENT).iter().map(Key::index)));
    }
    assert_eq!(ends.len(), CONTENT.ships.keys().count());
}

#[test]
fn a_pack_can_add_a_family() {
    let tables = json!({
        "families": [{ "id": "tides", "branch": "energy" }],
        "talents": [
            { "id": "flood", "tier": "opener", "families": ["tides"], "grants": { "bonuses": { "speed_pct": 10 } } },
            { "id": "ebb", "families": ["tides"], "grants": { "bonuses": { "hull_pct": 10 } } }
        ]
    });
    let scene = Scene::arena_plus(tables).with_gun("plasma");
    assert!(offers_of(&scene, "flood") > 0 && offers_of(&scene, "ebb") == 0);
    assert!(offers_of(&scene.with_talent("flood"), "ebb") > 0);
}

#[test]
fn a_tier_with_the_wrong_count_of_families_is_refused() {
    let talent = json!({ "id": "half", "tier": "fusion", "families": ["fire"], "grants": {} });
    let faults = content_plus(&json!({ "talents": [talent] })).err().unwrap().to_string();
    assert!(
        faults.contains("half.families") && faults.contains("a fusion has two families"),
        "{faults}"
    );
}

#[test]
fn a_later_start_has_a_drafted_build_and_survival_has_its_picks_to_make() {
    let scene = Scene::system(1, 40);
    assert!(scene.picks_waiting() == 0 && scene.state().pilot.open_families(&CONTENT).len() >= 3);
    let survival = Game::new(CONTENT.clone(), Start::new(1).in_mode(Mode::Survival));
    assert!(survival.state().pilot.talents.is_empty() && !survival.talent_offer().is_empty());
}

#[test]
fn a_respec_costs_credits_and_returns_every_pick() {
    assert_eq!(Scene::system(1, 40).check(Command::Respec), Err(Refusal::NotDocked));
    let mut scene = Scene::system(1, 40).docked();
    scene.edit(|state| state.progress.credits = 1_000_000);
    scene.order(Command::Respec);
    assert_eq!(scene.picks_waiting(), scene.state().pilot.level(&CONTENT) as usize);
    assert!(scene.respec_cost() > 0 && scene.credits() == 1_000_000 - scene.respec_cost());
}

#[test]
fn a_campaigns_enemies_answer_the_build_of_their_level_and_survivals_do_not() {
    let mut scenes = (0..20).map(|seed| Scene::system(seed, 100));
    let scene = scenes.find(|scene| scene.space().layout.modifiers.is_empty()).unwrap();
    assert_eq!(scene.space().fight.factors, CONTENT.draft.enemies_at(100));
    assert!(scene.space().fight.factors.health > 2.0);
    assert_eq!(Scene::survival(1).space().fight.factors.health, 1.0);
}
