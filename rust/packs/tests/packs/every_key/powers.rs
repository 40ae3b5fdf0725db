//! Each stat, effect and moment, from each kind of content that can give it. The pack's entry for
//! `NAME` is `ek_NAME` in every table.

use suns_combat::event::FightEvent;
use suns_game::{Command, Event};

use super::save::run;
use super::seen::{Measure, Seen, Verdicts};
use super::stage::{Stage, slaughter, stage};

/// A name, a fight, and what there is more of in that fight with it.
type Row = (&'static str, Stage, Measure);
type Carrier = (&'static str, fn(Stage, &str) -> Stage);

const GRANTS: [Carrier; 3] =
    [("perk", Stage::perk), ("talent", Stage::talent), ("modifier", Stage::modifier)];

fn assert_each_acts(rows: Vec<Row>, others: &[Carrier]) {
    let mut verdicts = Verdicts::default();
    for (name, fight, measure) in rows {
        let without = measure(&fight.play());
        for (carrier, give) in GRANTS.iter().chain(others) {
            let with = measure(&give(fight.clone(), &format!("ek_{name}")).play());
            verdicts.compare(&format!("{name} from a {carrier}"), with, without);
        }
    }
    verdicts.assert_all_hold();
}

const PASSIVE: Carrier = ("passive Extension", Stage::module);
const ADDON: Carrier = ("rolled addon", |fight, id| fight.addon(id.trim_start_matches("ek_")));

fn shooting(at: [i32; 2]) -> Stage {
    stage(2.0).firing().target(at)
}

fn abilities_ready(seen: &Seen) -> f64 {
    seen.count(|event| matches!(event, Event::Fight(FightEvent::AbilityReady { .. })))
}

#[test]
fn each_stat_of_the_ship_acts() {
    let rows: Vec<Row> = vec![
        ("hull_pct", stage(0.1), |seen| seen.capacity("hull")),
        ("shield_pct", stage(0.1), |seen| seen.capacity("shield")),
        ("energy_pct", stage(0.1), |seen| seen.capacity("energy")),
        ("speed_pct", stage(1.0).flying(), Seen::flown),
        ("energy_regen", stage(1.0).low("energy", 0.1), |seen| seen.left("energy")),
        ("energy_regen_pct", stage(1.0).low("energy", 0.1), |seen| seen.left("energy")),
        ("shield_regen", stage(5.0).low("shield", 0.0), |seen| seen.left("shield")),
        ("shield_regen_pct", stage(5.0).low("shield", 0.0), |seen| seen.left("shield")),
    ];
    assert_each_acts(rows, &[PASSIVE, ADDON]);
}

/// An addon cannot roll below zero, so it cannot lower these.
#[test]
fn each_stat_that_lowers_a_cost_acts() {
    let struck = stage(2.5).low("shield", 0.1).harming_ship(1.0);
    let rows: Vec<Row> = vec![
        ("energy_cost_pct", stage(0.6).gun("ek_hungry").firing(), |seen| seen.left("energy")),
        ("shield_delay_pct", struck, |seen| seen.left("shield")),
        ("cooldown_pct", stage(3.0).using("ek_whistle"), abilities_ready),
    ];
    assert_each_acts(rows, &[PASSIVE]);
}

#[test]
fn each_stat_of_a_shot_acts() {
    let (first, second): (Measure, Measure) = (|seen| seen.damage_to(0), |seen| seen.damage_to(1));
    let charged = stage(2.0).firing().foe("ek_closer", [550, 0]);
    let rows: Vec<Row> = vec![
        ("damage_pct", shooting([300, 0]), first),
        ("fire_rate_pct", shooting([300, 0]), Seen::shots),
        ("range_pct", shooting([800, 0]), first),
        ("shot_speed_pct", stage(0.5).firing().target([550, 0]), first),
        ("pierce", shooting([300, 0]).target([450, 0]), second),
        ("ricochet", shooting([300, 0]).target([300, 200]), second),
        ("chain", shooting([300, 0]).target([300, 200]), second),
        ("split", shooting([300, 0]).target([420, 0]), second),
        ("fan", shooting([120, 0]), first),
        ("seek", shooting([400, 120]), first),
        ("burn_pct", shooting([300, 0]), first),
        ("chill_pct", charged, |seen| seen.range_to(0)),
        ("leech_pct", shooting([300, 0]).low("shield", 0.1), |seen| seen.left("shield")),
        ("crit_pct", shooting([300, 0]), first),
        ("execute_pct", stage(0.8).firing().target([300, 0]).wounded(0, 0.3), first),
        ("point_blank_pct", shooting([150, 0]), first),
        ("longshot_pct", shooting([550, 0]), first),
        ("poise_pct", shooting([300, 0]), first),
    ];
    assert_each_acts(rows, &[PASSIVE, ADDON]);
}

#[test]
fn each_stat_of_fortune_acts() {
    let kill_at = |x| stage(3.0).target([x, 0]).killing([0]);
    let drops: Measure = |seen| seen.count(|event| matches!(event, Event::ItemDropped { .. }));
    let rows: Vec<Row> = vec![
        ("exp_pct", kill_at(60), |seen| seen.gained("/pilot/exp")),
        ("credits_pct", kill_at(60), |seen| seen.gained("/progress/credits")),
        ("pickup_range_pct", kill_at(400), |seen| seen.gained("/progress/credits")),
        ("drop_pct", slaughter("normal", 60), drops),
    ];
    assert_each_acts(rows, &[PASSIVE, ADDON]);
}

/// Luck adds about half. It takes this many drops, and this margin, to tell that from chance.
#[test]
fn luck_makes_drops_rarer() {
    let rarities = |fight: Stage| -> f64 {
        let dropped = fight.play().events.into_iter().map(|event| match event {
            Event::ItemDropped { rarity, .. } => f64::from(rarity as u8),
            _ => 0.0,
        });
        dropped.sum()
    };
    let fight = slaughter("elite", 300);
    let without = rarities(fight.clone());
    for (carrier, give) in GRANTS.iter().chain(&[PASSIVE, ADDON]) {
        assert!(rarities(give(fight.clone(), "ek_luck_pct")) > 1.25 * without, "{carrier}");
    }
}

/// The grants give their effect when an ability is used, and the whistle is one that does nothing.
#[test]
fn each_effect_acts() {
    let whistling = || stage(2.5).using("ek_whistle");
    let under_fire = || whistling().foe("ek_gunner", [300, 0]);
    let rows: Vec<Row> = vec![
        ("dash", whistling(), Seen::flown),
        ("sprint", whistling().flying(), Seen::flown),
        ("emp", under_fire(), |seen| -seen.hostile_shots()),
        ("barrier", under_fire(), |seen| -seen.damage_taken()),
        ("repair", whistling().low("hull", 0.3), |seen| seen.left("hull")),
        ("restore_shield", whistling().low("shield", 0.1), |seen| seen.left("shield")),
        ("restore_energy", whistling().low("energy", 0.1), |seen| seen.left("energy")),
        ("overclock", whistling().firing(), Seen::shots),
        ("frenzy", whistling().firing(), Seen::shots),
        ("nova", whistling().target([200, 200]), |seen| seen.damage_to(0)),
        ("volley", whistling().target([-60, 0]), |seen| seen.damage_to(0)),
        ("hasten", whistling(), abilities_ready),
    ];
    assert_each_acts(rows, &[("used Extension", Stage::using), ("power-up", Stage::power_up)]);
}

#[test]
fn each_moment_sets_its_reaction_off() {
    let beside = || stage(2.0).target([0, 200]);
    let hurt: Measure = |seen| seen.damage_to(0);
    let rows: Vec<Row> = vec![
        ("on_kill", beside().target([300, 200]).killing([1]), hurt),
        ("on_shield_break", beside().low("shield", 0.05).harming_ship(20.0), hurt),
        ("on_energy_lock", beside().gun("ek_hungry").firing().low("energy", 0.3), hurt),
        ("on_pickup", beside().target([60, 0]).killing([1]), hurt),
        ("on_lethal_hit", beside().harming_ship(1e6), |seen| seen.left("hull")),
    ];
    assert_each_acts(rows, &[]);
}

#[test]
fn a_reaction_waits_for_its_cooldown() {
    for (perk, again) in [("ek_nova", true), ("ek_rare_nova", false)] {
        let mut seen = stage(5.0).using("ek_whistle").perk(perk).play();
        let is_blast = |event: &Event| matches!(event, Event::Fight(FightEvent::Blast { .. }));
        assert_eq!(seen.count(is_blast), 1.0, "{perk}");
        seen.game.apply(Command::Activate(0)).unwrap();
        assert_eq!(run(&mut seen.game, 0.1).iter().any(is_blast), again, "{perk}");
    }
}

#[test]
fn a_talent_needs_points_in_its_branch_and_grows_with_its_ranks() {
    let is_open = |game: &suns_game::Game| {
        game.build().allows(game.content().talents.find("ek_drill").unwrap())
    };
    assert!(!is_open(&stage(0.0).talent("ek_damage_pct").play().game));
    assert!(is_open(&stage(0.0).talent("ek_hull_pct").play().game));
    let at_rank = |rank| {
        let opened = shooting([300, 0]).talent("ek_hull_pct");
        (0..rank).fold(opened, |fight, _| fight.talent("ek_drill")).play().damage_to(0)
    };
    let [none, one, two] = [0, 1, 2].map(at_rank);
    assert!(none < one && one < two, "{none}, {one}, {two}");
}

#[test]
fn a_module_of_each_capacity_adds_to_it() {
    let (bare, mut verdicts) = (stage(0.1).play(), Verdicts::default());
    for pool in ["hull", "shield", "energy"] {
        let with = stage(0.1).module(&format!("ek_{pool}_bank")).play();
        verdicts.compare(pool, with.capacity(pool), bare.capacity(pool));
    }
    let passive = stage(0.1).module("ek_pierce").play();
    verdicts.compare("a passive's `also`", passive.capacity("energy"), bare.capacity("energy"));
    verdicts.assert_all_hold();
}
