//! A preview says what a game then does.

use std::sync::Arc;

use suns_base::TICKS_PER_SECOND;
use suns_combat::content::Rank;
use suns_combat::event::FightEvent;
use suns_design::trial::{self, Duel};
use suns_design::{Folder, Preview, ROLLS, Subject};
use suns_game::state::Pilot;
use suns_game::{Content, Event, Game, Start};
use suns_loot::content::ItemKind;
use suns_loot::items::{Inventory, Item};

use crate::{SHIPPED, entry, loot, ship, system, weapon};

fn content() -> Arc<Content> {
    Arc::clone(Folder::open(SHIPPED).content().unwrap())
}

fn value_of(preview: &Preview, id: &str) -> Option<f32> {
    preview.figures.iter().find(|figure| figure.id == id).map(|figure| figure.value)
}

#[test]
fn a_preview_measures_on_the_range_what_a_plain_weapons_numbers_promise() {
    let content = content();
    for id in ["plasma", "laser", "missile", "gatling", "autocannon"] {
        for level in [1, 400] {
            let (preview, kind) =
                (weapon(id, level).preview(&content).unwrap(), content.weapons.find(id).unwrap());
            let bare = Pilot::arriving_at(&content, level)
                .outfit(&content, &Inventory::default(), level, &[])
                .loadout();
            let gun = Item::plain(ItemKind::Weapon(kind), level)
                .gun(&content, None, &bare.powers)
                .unwrap();
            let on_shield = gun.damage_a_second() * content.weapons[kind].full_heat();
            let share_of = |figure, promised: f32| value_of(&preview, figure).unwrap() / promised;
            let shares = [
                share_of("on_shield", on_shield),
                share_of("on_hull", on_shield * content.weapons[kind].hull_factor),
            ];
            assert!(
                shares.iter().all(|share| (share - 1.0).abs() < 0.025),
                "{id}, {level}: {shares:?}"
            );
            // A beam cools while its energy is locked, so this promise is a ceiling.
            let paid = share_of(
                "affordable_pct",
                100.0 * (bare.energy_regen / gun.energy_a_second()).min(1.0),
            );
            assert!((0.7..1.06).contains(&paid), "{id}, {level}: {paid}");
        }
    }
}

#[test]
fn every_weapon_that_drops_reaches_the_ranges_target() {
    let content = content();
    for kind in ItemKind::all(&content).filter(|kind| matches!(kind, ItemKind::Weapon(_))) {
        let preview = weapon(kind.id(), 1).preview(&content).unwrap();
        assert!(
            value_of(&preview, "on_hull").unwrap() > value_of(&preview, "hit").unwrap() / 2.0,
            "{kind:?}"
        );
    }
}

#[test]
fn a_duel_has_the_ship_of_the_preview_and_it_attacks() {
    let content = content();
    for (kind, rank, level) in [("strafer", Rank::Elite, 40), ("warden", Rank::Normal, 15)] {
        let preview = ship(kind, rank, level).preview(&content).unwrap();
        let mut game = trial::duel(Arc::clone(&content), Duel::new(kind, rank, level)).unwrap();
        let [enemy] = &game.state().system.fight.ships.hostile[..] else { panic!("one enemy") };
        let [hull, factor] = ["hull", "campaign_health"].map(|id| value_of(&preview, id).unwrap());
        assert!(factor > 1.0 && (hull * factor / enemy.vitals.hull.capacity - 1.0).abs() < 1e-5);
        assert_eq!(preview.rings[0].circle.radius, enemy.body.radius);
        assert_eq!(enemy.rank() == Rank::Boss, kind == "warden");

        (0..8 * TICKS_PER_SECOND).for_each(|_| game.step());
        assert!(
            game.take_events().any(|event| matches!(event, Event::Fight(FightEvent::Fired { .. })))
        );
    }
}

#[test]
fn the_range_is_how_far_a_shot_gets_and_a_mine_stops_short() {
    let content = content();
    let range = |id| value_of(&weapon(id, 1).preview(&content).unwrap(), "range").unwrap();
    assert_eq!([range("plasma"), range("laser")], [350.0, 800.0]);
    // It leaves at 420 px a second, and a drag of 2.5 stops it within 420 / 2.5.
    assert!((150.0..=175.0).contains(&range("mine_rack")), "{}", range("mine_rack"));
}

#[test]
fn a_duel_begins_in_its_phase_with_its_ship_and_build_and_no_lessons() {
    let (content, usual) = (content(), Duel::new("warden", Rank::Boss, 1));
    let duel = Duel { phase: 2, ship: "needle", build: "fire, weak_points sunfire", ..usual };
    let mut game = trial::duel(Arc::clone(&content), duel).unwrap();
    (0..TICKS_PER_SECOND).for_each(|_| game.step());
    let (state, rank) =
        (game.state(), |id| game.state().pilot.rank(content.talents.find(id).unwrap()));
    assert_eq!(state.system.fight.ships.hostile[0].role().unwrap().phase, 1);
    assert_eq!(state.pilot.ship.id(), "needle");
    assert_eq!(["kindling", "accelerant", "inferno", "weak_points"].map(rank), [1, 8, 1, 6]);
    assert_eq!(
        state.inventory.perks().map(|(_, perk)| perk).collect::<Vec<_>>(),
        [content.perks.find("sunfire").unwrap()]
    );
    assert_eq!(state.progress.tracker.tutorial, Default::default());

    for (duel, cause) in [
        (Duel { phase: 9, ..usual }, "has no phase 9"),
        (Duel { ship: "yacht", ..usual }, "no ship `yacht`"),
        (Duel { build: "fier", ..usual }, "Did you mean `fire`?"),
    ] {
        let refusal = trial::duel(Arc::clone(&content), duel).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn the_film_shows_the_shots_of_the_chosen_phase() {
    let content = content();
    let film = |phase| {
        let subject = Subject::Ship { kind: "warden".into(), rank: Rank::Boss, level: 15, phase };
        subject.preview(&content).unwrap().film
    };
    let (first, last) = (film(1), film(3));
    for film in [&first, &last] {
        assert!(film.iter().any(|frame| frame.shots.len() >= 12), "a ring is in flight");
    }
    assert_ne!(first, last);
    assert!(
        weapon("laser", 1)
            .preview(&content)
            .unwrap()
            .film
            .iter()
            .any(|frame| frame.beams.len() == 1)
    );
}

#[test]
fn an_entry_has_the_sentence_that_a_player_reads() {
    let folder = Folder::open(SHIPPED);
    let sentence = entry("talents", "weak_points").sentence(&content(), &folder.english().unwrap());
    assert!(sentence.as_ref().unwrap().contains("critical"), "{sentence:?}");
}

#[test]
fn the_loot_charts_follow_the_odds() {
    let counts = |preview: &Preview, chart: usize| -> Vec<usize> {
        preview.charts[chart].bars.iter().map(|bar| bar.count).collect()
    };
    let preview = loot(Rank::Boss).preview(&content()).unwrap();
    let (categories, addons) = (counts(&preview, 0), counts(&preview, 1));
    assert_eq!(categories.iter().sum::<usize>(), ROLLS);
    assert!(categories[0].abs_diff(3000) < 150, "{categories:?}");
    assert!(addons[..2] == [0, 0] && addons[4].abs_diff(2000) < 100, "{addons:?}");
    assert_eq!(counts(&preview, 3).iter().sum::<usize>(), categories[0], "every weapon has a bin");
}

#[test]
fn the_map_is_the_system_that_a_game_starts_in() {
    let content = content();
    let preview = system(100).preview(&content).unwrap();
    let game = Game::new(content, Start::new(7).at_level(100));
    assert_eq!(preview.layout.as_ref(), Some(&game.state().system.layout));
    assert_eq!(value_of(&preview, "bosses"), Some(1.0));
}

#[test]
fn the_map_names_the_goal_and_rings_its_site() {
    let content = content();
    let preview = system(content.goals[content.goals.find("siege").unwrap()].from_level);
    let preview = preview.preview(&content).unwrap();
    let ring = preview.rings.iter().find(|ring| ring.label == "siege").unwrap();
    assert_eq!(Some(ring.circle.centre), preview.layout.as_ref().unwrap().staging.site);
    assert!(preview.title.contains("siege") && value_of(&preview, "waves") >= Some(1.0));
}

#[test]
fn a_ships_parts_are_ringed_where_a_duel_mounts_them() {
    let content = content();
    let preview = ship("stronghold", Rank::Normal, 40).preview(&content).unwrap();
    let mut game = trial::duel(content, Duel::new("stronghold", Rank::Normal, 40)).unwrap();
    game.step();
    let (host, parts) = game.state().system.fight.ships.hostile.split_first().unwrap();
    let rings: Vec<_> = preview.rings.iter().filter(|ring| ring.label == "pylon").collect();
    assert!(!parts.is_empty() && parts.len() == rings.len());
    for (part, ring) in parts.iter().zip(rings) {
        let distance = part.body.position.distance(host.body.position);
        assert!((ring.circle.centre.length() - distance).abs() < 1.0, "{ring:?}");
        assert_eq!(ring.circle.radius, part.body.radius);
    }
}

#[test]
fn an_unknown_kind_or_a_bad_seed_is_named() {
    let content = content();
    for (subject, cause) in [
        (weapon("sling", 1), "no weapon `sling`"),
        (ship("yacht", Rank::Normal, 1), "no enemy `yacht`"),
        (Subject::System { seed: "-1".into(), level: 1 }, "`-1` is not a whole number"),
    ] {
        assert!(subject.check(&content).unwrap_err().contains(cause));
        assert!(subject.preview(&content).unwrap_err().contains(cause));
    }
}
