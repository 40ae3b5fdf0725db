//! Weapons, enemies, traits and hazards. Most are compared with a twin that lacks one key.

use suns_combat::event::FightEvent;
use suns_game::Event;

use super::save::{list, number};
use super::seen::{Measure, Seen, Verdicts};
use super::stage::{Stage, stage};

/// What a player sees, the fight that has more of it, the fight that has less, and its measure.
type Row = (&'static str, Stage, Stage, Measure);

const FIRST: Measure = |seen| seen.damage_to(0);
const TAKEN: Measure = Seen::damage_taken;
const AHEAD: [i32; 2] = [300, 0];

fn assert_each_shows(rows: Vec<Row>) {
    let mut verdicts = Verdicts::default();
    for (what, more, less, measure) in rows {
        verdicts.compare(what, measure(&more.play()), measure(&less.play()));
    }
    verdicts.assert_all_hold();
}

/// The row for two ids in one fight.
fn twins(what: &'static str, ids: [&str; 2], fight: impl Fn(&str) -> Stage, by: Measure) -> Row {
    (what, fight(ids[0]), fight(ids[1]), by)
}

#[test]
fn each_part_of_a_weapon_acts() {
    let at = |place| move |gun: &str| stage(3.0).gun(gun).firing().target(place);
    let pair = |gun: &str| at(AHEAD)(gun).target([300, 120]);
    let bare = |gun: &str| at(AHEAD)(gun).wounded(0, 1.0);
    let instant = |gun: &str| stage(0.3).gun(gun).firing().target([550, 0]);
    let shots_in_space: Measure = |seen| list(&seen.after["system"]["fight"]["shots"]).len() as f64;
    let reloads: Measure =
        |seen| seen.count(|event| matches!(event, Event::Fight(FightEvent::Reloaded { .. })));
    assert_each_shows(vec![
        ("a bolt hurts", at(AHEAD)("ek_bolt"), stage(3.0).target(AHEAD), FIRST),
        twins("a spread misses", ["ek_bolt", "ek_spread"], at([500, 0]), FIRST),
        twins("homing finds its mark", ["ek_homing", "ek_bolt"], at([400, 120]), FIRST),
        twins("a blast hurts a neighbour", ["ek_blast", "ek_bolt"], pair, |it| it.damage_to(1)),
        twins("a spin-up delays", ["ek_bolt", "ek_spin_up"], at(AHEAD), Seen::shots),
        twins("a hull suffers more", ["ek_hull_factor", "ek_bolt"], bare, FIRST),
        twins("a magazine runs out", ["ek_bolt", "ek_magazine"], at(AHEAD), Seen::shots),
        twins("a magazine reloads", ["ek_magazine", "ek_bolt"], at(AHEAD), reloads),
        twins("energy is spent", ["ek_bolt", "ek_hungry"], at(AHEAD), |it| it.left("energy")),
        twins("mines stay", ["ek_mine", "ek_bolt"], at([-500, 0]), shots_in_space),
        twins("mines stop short", ["ek_bolt", "ek_mine"], at([400, 0]), FIRST),
        twins("a beam hits at once", ["ek_beam", "ek_bolt"], instant, FIRST),
        twins("a beam heats up", ["ek_ramp", "ek_beam"], at(AHEAD), FIRST),
        twins("the game's gatling is replaced", ["gatling", "ek_bolt"], at([400, 120]), FIRST),
    ]);
}

fn facing(kind: &str) -> Stage {
    stage(4.0).foe(kind, AHEAD)
}

#[test]
fn each_way_to_steer_acts() {
    let (range, flown): (Measure, Measure) = (|seen| seen.range_to(0), |seen| seen.flown_by(0));
    let with_ally = |kind: &str| facing(kind).target([500, 0]);
    let far = |kind: &str| stage(4.0).foe(kind, [580, 0]);
    assert_each_shows(vec![
        twins("it closes in", ["ek_target", "ek_closer"], facing, range),
        twins("it stands off", ["ek_shy", "ek_target"], facing, range),
        twins("it circles", ["ek_orbiter", "ek_target"], facing, flown),
        twins("it circles at a distance", ["ek_orbiter", "ek_closer"], far, range),
        twins("it hides behind an ally", ["ek_hider", "ek_target"], with_ally, range),
    ]);
}

#[test]
fn each_attack_acts() {
    let crossing = |kind: &str| stage(3.0).flying().foe(kind, [300, 450]);
    let patient = |kind: &str| stage(4.0).target([400, 100]).wounded(0, 0.2).foe(kind, AHEAD);
    let launched: Measure =
        |seen| seen.count(|event| matches!(event, Event::Fight(FightEvent::Summoned { .. })));
    let turned: Measure = |seen| {
        let courses = seen.events.iter().filter_map(|event| match event {
            Event::Fight(FightEvent::Fired { course, .. }) => Some(*course),
            _ => None,
        });
        let courses: Vec<_> = courses.take(12).collect();
        courses.get(11).map_or(0.0, |last| last.distance(courses[0]).into())
    };
    let warnings: Measure =
        |seen| seen.count(|event| matches!(event, Event::Fight(FightEvent::WindUp { .. })));
    assert_each_shows(vec![
        twins("its shots hurt", ["ek_gunner", "ek_target"], facing, TAKEN),
        twins("its beam hurts", ["ek_beamer", "ek_target"], facing, TAKEN),
        twins("its charge hurts", ["ek_rammer", "ek_target"], facing, TAKEN),
        twins("a volley has more shots", ["ek_fanner", "ek_gunner"], facing, TAKEN),
        twins("a ring mostly misses", ["ek_fanner", "ek_ringer"], facing, TAKEN),
        twins("it fires more volleys", ["ek_burster", "ek_gunner"], facing, TAKEN),
        twins("a spiral mostly misses", ["ek_burster", "ek_spinner"], facing, TAKEN),
        twins("it follows the ship", ["ek_tracker", "ek_burster"], crossing, turned),
        twins("it leads the ship", ["ek_leader", "ek_gunner"], crossing, TAKEN),
        twins("it warns", ["ek_warner", "ek_target"], facing, warnings),
        twins("a wind-up takes time", ["ek_gunner", "ek_warner"], facing, Seen::hostile_shots),
        twins("it launches ships", ["ek_mother", "ek_target"], facing, launched),
        twins("what it launches fights", ["ek_mother", "ek_target"], facing, TAKEN),
        twins("it heals an ally", ["ek_medic", "ek_target"], patient, |seen| seen.health_of(0)),
        twins("it blinks", ["ek_hopper", "ek_target"], facing, blinks),
    ]);
    assert_eq!(launched(&facing("ek_mother").play()), 3.0, "it keeps to its limit");
}

fn blinks(seen: &Seen) -> f64 {
    seen.count(|event| matches!(event, Event::Fight(FightEvent::Blinked { .. })))
}

#[test]
fn a_guard_a_cloak_and_a_phase_act() {
    let boss = |hull| stage(4.0).spawn("ek_tyrant", "boss", &[], AHEAD).wounded(0, hull);
    let faded: Measure = |seen| number(&seen.foe(0).1.unwrap()["cloak"]);
    assert_each_shows(vec![
        twins("a guard stops shots", ["ek_target", "ek_warded"], |it| facing(it).firing(), FIRST),
        twins("a cloak hides it", ["ek_ghost", "ek_target"], facing, faded),
        ("a wounded boss opens fire", boss(0.4), boss(0.9), TAKEN),
    ]);
}

#[test]
fn each_trait_acts() {
    let row = |id: &'static str, kind, then: fn(Stage) -> Stage, measure: Measure| {
        let elite = |traits: &[&str]| then(stage(4.0).spawn(kind, "elite", traits, [500, 0]));
        (id, elite(&[id]), elite(&[]), measure)
    };
    let shot_at = |fight: Stage| fight.wounded(0, 1.0).firing();
    let wounded = |fight: Stage| fight.wounded(0, 0.3);
    let escorted = |fight: Stage| fight.foe("ek_gunner", [400, 200]);
    assert_each_shows(vec![
        row("ek_armoured", "ek_target", shot_at, |seen| -seen.damage_to(0)),
        row("ek_swift", "ek_orbiter", |fight| fight.flying(), |seen| seen.flown_by(0)),
        row("ek_regenerating", "ek_target", wounded, |seen| seen.health_of(0)),
        row("ek_volatile", "ek_target", |fight| fight.killing([0]), Seen::hostile_shots),
        row("ek_siphoning", "ek_fanner", |fight| fight, |seen| -seen.left("energy")),
        row("ek_berserk", "ek_gunner", wounded, Seen::hostile_shots),
        row("ek_blinking", "ek_target", shot_at, blinks),
        row("ek_commanding", "ek_target", escorted, Seen::hostile_shots),
    ]);
}

#[test]
fn each_hazard_acts() {
    let row = |id: &'static str, at, fight: Stage, measure: Measure| {
        (id, fight.clone().hazard(id, at), fight, measure)
    };
    let on_ship = |seconds| move |id: &str| stage(seconds).hazard(id, [0, 0]);
    assert_each_shows(vec![
        row("ek_tar", [0, 0], stage(1.0).flying(), |seen| -seen.flown()),
        row("ek_sink", [200, 0], stage(1.0), Seen::flown),
        row("ek_static", [0, 0], stage(2.0), |seen| -seen.left("shield")),
        row("ek_embers", [0, 0], stage(2.0), TAKEN),
        row("ek_burrs", [0, 350], stage(3.0).flying(), TAKEN),
        row("ek_geyser", [0, 0], stage(3.0), TAKEN),
        twins("a cycle begins idle", ["ek_embers", "ek_geyser"], on_ship(1.8), TAKEN),
        // These three begin away from the ship: one drifts to it, one turns, and one takes aim.
        row("ek_squall", [-600, 0], stage(3.0), TAKEN),
        row("ek_lane", [-500, -500], stage(3.0), TAKEN),
        row("ek_hail", [2000, 0], stage(3.0), TAKEN),
    ]);
}
