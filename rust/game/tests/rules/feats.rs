//! Feats: their language, what they lock, and that a new profile can earn every one.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use suns_base::content::{Id, Key};
use suns_combat::content::{HitKind, Stat};
use suns_combat::fight::{DamageSource, Tally};
use suns_game::content::{Feat, FeatMode, Measure, PackStamp, Talent, Tier, Unlock};
use suns_game::draft::Build;
use suns_game::expedition::{Chart, Locks, Outcome, Setup};
use suns_game::feats::{self, Career};
use suns_game::state::{Pilot, State};
use suns_game::tracker::{Chapter, Codex};
use suns_game::{Content, Game};

use crate::scene::{CONTENT, PLAYER, Scene};

pub fn run_of(setup: Setup) -> Scene {
    Scene(Game::embark(CONTENT.clone(), setup))
}

pub fn setup(ship: &str, heat: u8) -> Setup {
    Setup { heat, ..Setup::new(7, CONTENT.ships.find(ship).unwrap()) }
}

/// Puts the run at the end of its chart, as won.
pub fn win(state: &mut State) {
    let run = state.expedition.as_mut().unwrap();
    while let Some(row) = run.stop().onward.first().copied() {
        run.path.push(row);
    }
    run.outcome = Some(Outcome::Won);
}

pub fn with_feats(feats: &Value) -> Result<Content, String> {
    let stamp = PackStamp {
        id: Id::new("extra"),
        name: "Extra".into(),
        version: "1".into(),
        absent: false,
    };
    let file = feats.to_string();
    CONTENT.with_pack(stamp, [("feats.json", file.as_bytes())]).map_err(|faults| faults.to_string())
}

fn feat(id: &str) -> &'static Feat {
    &CONTENT.feats[CONTENT.feats.find(id).expect(id)]
}

fn holds(feat: &Feat, game: &Game) -> bool {
    let codex = Codex::default();
    feats::holds(feat, Some(game), &Career { wins: 0, ships_won: 0, dailies: 0, codex: &codex })
}

#[test]
fn a_new_profile_has_three_ships_half_of_the_families_and_its_ships_weapons() {
    let is_open = |unlock| feats::is_open(&CONTENT, &BTreeSet::new(), unlock);
    let ships: Vec<_> = CONTENT.ships.keys().filter(|key| is_open(Unlock::Ship(*key))).collect();
    let Locks { families, weapons } = feats::lockable(&CONTENT);
    assert_eq!((ships.len(), ships[0]), (3, CONTENT.usual_ship()));
    assert_eq!(families.len() * 2, CONTENT.families.keys().count());
    assert!(CONTENT.feats.keys().count() >= 60);
    for ship in ships {
        let kit = CONTENT.ships[ship].armed(&CONTENT.ship.starting_kit);
        assert!(kit.iter().all(|kind| !weapons.contains(&Id::new(kind.id()))), "{ship:?}");
    }
    assert_eq!(feats::locks(&CONTENT, &CONTENT.feats.ids().collect()), Locks::default());
}

#[test]
fn a_first_run_that_is_lost_at_once_unlocks_something() {
    let mut scene = run_of(setup("wayfarer", 0));
    let earned = |game: &Game| -> BTreeSet<Id> {
        CONTENT.feats.values().filter(|feat| holds(feat, game)).map(|feat| feat.id).collect()
    };
    assert_eq!(earned(&scene), BTreeSet::new());
    scene.kill(PLAYER);
    assert_ne!(feats::locks(&CONTENT, &earned(&scene)), feats::lockable(&CONTENT));
}

#[test]
fn all_terms_must_hold_and_one_of_any_and_only_in_the_feats_mode() {
    let mut scene = run_of(setup("wayfarer", 3));
    scene.edit(|state| state.progress.credits = 50);
    let (heat, rich) =
        (json!({ "of": "heat", "least": 3 }), json!({ "of": "credits", "least": 51 }));
    let poor = json!({ "of": "credits", "most": 50 });
    let content = with_feats(&json!([
        { "id": "both", "all": [heat, poor] },
        { "id": "one_fails", "all": [heat, rich] },
        { "id": "either", "all": [heat], "any": [rich, poor] },
        { "id": "neither", "all": [heat], "any": [rich, { "of": "won" }] },
        { "id": "elsewhere", "mode": "campaign", "all": [poor] },
        { "id": "anywhere", "mode": "any", "all": [poor] },
        { "id": "no_damage_yet", "all": [{ "of": "dealt_by_guns", "most": 0.5 }] }
    ]))
    .unwrap();
    let held = |game: &Game| -> Vec<String> {
        let added = content.feats.values().skip(CONTENT.feats.keys().count());
        added.filter(|feat| holds(feat, game)).map(|feat| feat.id.to_string()).collect()
    };
    assert_eq!(held(&scene), ["both", "either", "anywhere"]);
    assert_eq!(held(&Scene::system(7, 1)), ["elsewhere", "anywhere"]);
}

#[test]
fn a_share_of_damage_is_of_all_that_was_dealt() {
    let mut scene = run_of(setup("wayfarer", 0));
    let share = feat("wildfire").all[1].bound();
    for (burnt, is_enough) in [(share - 0.01, false), (share + 0.01, true)] {
        scene.edit(|state| {
            win(state);
            state.progress.tracker.statistics.dealt_by = vec![
                Tally { source: DamageSource::Kind(HitKind::Burn), amount: burnt.into() },
                Tally {
                    source: DamageSource::Weapon(Id::new("laser")),
                    amount: (1.0 - burnt).into(),
                },
            ];
        });
        assert_eq!(holds(feat("wildfire"), &scene), is_enough);
    }
}

#[test]
fn a_feat_that_cannot_be_meant_is_refused_with_its_place() {
    let lock = |key: Key<_>| json!({ "id": key.id(), "all": [{ "of": "won" }], "unlocks": { "family": key } });
    let ground = |key: Key<_>| json!({ "id": key.id(), "all": [{ "of": "won" }], "unlocks": { "ship": key } });
    for (feats, place, cause) in [
        (json!([{ "id": "x", "all": [] }]), "x.all", "one at least"),
        (
            json!([{ "id": "x", "all": [{ "of": "heat", "least": 3, "most": 2 }] }]),
            "x.all[0]",
            "`least`",
        ),
        (json!([{ "id": "x", "all": [{ "of": "hull", "least": 50 }] }]), "x.all[0]", "from 0 to 1"),
        (json!([{ "id": "x", "all": [{ "of": { "picks": "fier" } }] }]), "x.all[0]", "fire"),
        (CONTENT.families.keys().map(lock).collect(), "feats.json", "18 families and weapons"),
        (CONTENT.ships.keys().map(ground).collect(), "feats.json", "no ship"),
    ] {
        let fault = with_feats(&feats).map(drop).unwrap_err();
        assert!(fault.contains(place) && fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_feat_that_needs_its_own_unlock_or_too_much_gets_a_note() {
    let content = with_feats(&json!([
        { "id": "hen", "all": [{ "of": { "picks": "frost" } }], "unlocks": { "family": "fire" } },
        { "id": "egg", "all": [{ "of": { "talent": "kindling" } }], "unlocks": { "family": "frost" } },
        { "id": "too_hot", "all": [{ "of": "heat", "least": 21 }] }
    ]));
    let notes = content.unwrap().notes();
    let note = |id: &str| notes.iter().find(|note| note.place == id).unwrap().to_string();
    assert!(
        note("hen").contains("cannot be unlocked") && note("egg").contains("cannot be unlocked")
    );
    assert!(note("too_hot").contains("more than a game can have"));
    assert!(CONTENT.notes().iter().all(|note| note.file != "feats.json"));
}

/// Picks by the draft's own rules, with the picks of a pilot who has come to the last stop.
struct Drafter {
    state: State,
    locks: Locks,
}

impl Drafter {
    /// Takes one more talent that is `wanted`, after whatever it needs first.
    fn learn(&mut self, wanted: &dyn Fn(&Talent) -> bool) -> Option<()> {
        let is_locked = |family: &Key<_>| self.locks.families.contains(&Id::new(family.id()));
        let State { pilot, inventory, .. } = &self.state;
        let build = Build::new(&CONTENT, pilot, inventory);
        let (key, talent) = (CONTENT.talents.iter())
            .filter(|(_, talent)| wanted(talent) && !talent.families.iter().any(is_locked))
            .filter(|(key, _)| build.allows(*key) || build.picks_lacking(*key) > 0)
            .min_by_key(|(key, _)| build.picks_lacking(*key))?;
        if build.allows(key) {
            (pilot.picks_waiting(&CONTENT) > 0).then_some(())?;
            self.state.pilot.talents.push(key);
            return Some(());
        }
        let short = talent.families.iter().min_by_key(|family| pilot.picks_in(&CONTENT, **family));
        self.learn(&|other| match short {
            Some(family) => other.families == [*family] && other.tier <= Tier::Follower,
            None => other.tier == Tier::Filler,
        })
    }

    /// Whether it can draft a build for all that the feat asks of one.
    fn meets(mut self, feat: &Feat) -> bool {
        let codex = Codex::default();
        let career = Career { wins: 0, ships_won: 0, dailies: 0, codex: &codex };
        for term in feat.all.iter().chain(feat.any.first()) {
            let gives = |talent: &Talent, stat| {
                let amounts = talent.grants.bonuses.iter().filter(|(own, _)| **own == stat);
                amounts.map(|(_, amount)| *amount).sum::<f32>()
            };
            let wanted: &dyn Fn(&Talent) -> bool = match term.of {
                Measure::Talent(key) => &move |talent| talent.id.as_str() == key.id(),
                Measure::Picks(family) => &move |talent| talent.families == [family],
                Measure::DeepestFamily => &|talent| talent.tier == Tier::Follower,
                Measure::Families => &|talent| talent.tier == Tier::Opener,
                Measure::Tier(tier) => &move |talent| talent.tier == tier,
                Measure::Branch(branch) => &move |talent| talent.branch(&CONTENT) == Some(branch),
                Measure::Shield => &|talent| gives(talent, Stat::ShieldPct) <= -100.0,
                Measure::Bonus(stat) => &move |talent| gives(talent, stat) > 0.0,
                _ => continue,
            };
            let (least, most) = term.bounds();
            let is_met = |state: &State| {
                let game = Game::from_state(CONTENT.clone(), state.clone(), "").unwrap();
                (least..=most).contains(&feats::measure(&term.of, Some(&game), &career).unwrap())
            };
            while !is_met(&self.state) {
                if self.learn(wanted).is_none() {
                    return false;
                }
            }
        }
        true
    }
}

#[test]
fn every_feats_build_can_be_drafted_with_what_is_unlocked_before_it() {
    let start = run_of(setup("wayfarer", 0)).state().clone();
    let level = start.expedition.as_ref().unwrap().chart.columns.last().unwrap().level;
    let mut earned = BTreeSet::new();
    for feat in CONTENT.feats.values().filter(|feat| feat.mode == FeatMode::Expedition) {
        let flown = feat.all.iter().find_map(|term| match term.of {
            Measure::Ship(ship) => Some(ship),
            _ => None,
        });
        let ship = flown.unwrap_or(CONTENT.ships.find("ox").unwrap());
        assert!(feats::is_open(&CONTENT, &earned, Unlock::Ship(ship)), "{}", feat.id);
        let pilot = Pilot { ship, ..Pilot::arriving_at(&CONTENT, level) };
        let locks = feats::locks(&CONTENT, &earned);
        assert!(
            Drafter { state: State { pilot, ..start.clone() }, locks }.meets(feat),
            "{}",
            feat.id
        );
        earned.insert(feat.id);
    }
}

#[test]
fn every_feats_route_is_on_some_charts_and_its_pages_are_in_the_codex() {
    let chart = |seed| {
        let run = run_of(Setup::new(seed, CONTENT.usual_ship()));
        run.expedition().unwrap().chart.clone()
    };
    let charts: Vec<Chart> = (0..8).map(chart).collect();
    let pages =
        <Chapter as strum::IntoEnumIterator>::iter().map(|one| one.subjects(&CONTENT).len());
    let pages = pages.sum::<usize>() as f32;
    for feat in CONTENT.feats.values() {
        for term in feat.terms() {
            let (least, most) = term.bounds();
            assert!(term.of != Measure::Pages || least <= pages, "{}", feat.id);
            let Measure::Stops(kind) = term.of else { continue };
            // From the last column back: the counts that a way on from each stop can come to.
            let counts = |chart: &Chart| {
                chart.columns.iter().rev().fold(Vec::new(), |next: Vec<BTreeSet<u8>>, column| {
                    let of_stop = |stop: &suns_game::expedition::Stop| {
                        let ways = stop.onward.iter().flat_map(|row| &next[usize::from(*row)]);
                        let ways = ways.chain(stop.onward.is_empty().then_some(&0));
                        ways.map(|count| count + u8::from(stop.kind == kind)).collect()
                    };
                    column.stops.iter().map(of_stop).collect()
                })
            };
            let has_a_way = |chart: &&Chart| {
                counts(chart)[0].iter().any(|count| (least..=most).contains(&f32::from(*count)))
            };
            assert!(charts.iter().filter(has_a_way).count() >= 3, "{}", feat.id);
        }
    }
}
