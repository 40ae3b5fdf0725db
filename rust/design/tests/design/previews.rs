//! A preview says what a game then does.

use std::sync::Arc;

use glam::Vec2;
use suns_base::TICKS_PER_SECOND;
use suns_combat::content::Rank;
use suns_combat::event::FightEvent;
use suns_combat::ship::Controls;
use suns_design::trial::{self, Range};
use suns_design::{Folder, Preview, ROLLS, Subject};
use suns_game::{Command, Content, Event, Game, Start};
use suns_loot::content::ItemKind;

use crate::{SHIPPED, loot, ship, system, weapon};

fn content() -> Arc<Content> {
    Arc::clone(Folder::open(SHIPPED).content().unwrap())
}

/// Holds the trigger, and gives the target's damage a second once the weapon has warmed up.
fn measure(mut game: Game) -> f32 {
    const SECONDS: u32 = 60;
    let target = &game.state().system.enemies()[0];
    let (id, aim) = (target.id, target.body.position - game.player().body.position);
    game.apply(Command::Steer(Controls { thrust: Vec2::ZERO, aim, fire: [true, false] })).unwrap();
    let mut run = |seconds: u32| {
        (0..seconds * TICKS_PER_SECOND).for_each(|_| game.step());
        let damage = game.take_events().map(|event| match event {
            Event::Fight(FightEvent::Hit { ship, wound, .. }) if ship == id => {
                wound.to_shield + wound.to_hull
            }
            _ => 0.0,
        });
        damage.sum::<f32>()
    };
    run(5);
    run(SECONDS) / SECONDS as f32
}

fn value_of(preview: &Preview, id: &str) -> Option<f32> {
    preview.figures.iter().find(|figure| figure.id == id).map(|figure| figure.value)
}

#[test]
fn the_range_measures_what_the_preview_predicts() {
    let content = content();
    for kind in ItemKind::all(&content).filter(|kind| matches!(kind, ItemKind::Weapon(_))) {
        for (level, shielded, figure) in [(1, true, "on_shield"), (400, false, "on_hull")] {
            let preview = weapon(kind.id(), level).preview(&content).unwrap();
            let share_of = |predicted: f32, endless_energy| {
                let range = Range { level, shielded, endless_energy };
                measure(trial::range(&content, kind.id(), range).unwrap()) / predicted
            };
            let full = value_of(&preview, figure).unwrap();
            let paid = full * value_of(&preview, "affordable_pct").unwrap() / 100.0;
            let shares = (share_of(full, true), share_of(paid, false));
            assert!((shares.0 - 1.0).abs() < 0.025, "{kind:?}, {level}: {shares:?}");
            // A beam cools while its energy is locked, so this prediction is a ceiling.
            assert!((0.7..1.06).contains(&shares.1), "{kind:?}, {level}: {shares:?}");
        }
    }
}

#[test]
fn a_duel_has_the_ship_of_the_preview_and_it_attacks() {
    let content = content();
    for (kind, rank, level) in [("strafer", Rank::Elite, 40), ("warden", Rank::Normal, 15)] {
        let preview = ship(kind, rank, level).preview(&content).unwrap();
        let mut game = trial::duel(Arc::clone(&content), kind, rank, level).unwrap();
        let [enemy] = game.state().system.enemies() else { panic!("one enemy") };
        assert_eq!(value_of(&preview, "hull"), Some(enemy.vitals.hull.capacity));
        assert_eq!(preview.rings[0].circle.radius, enemy.body.radius);
        assert_eq!(enemy.rank() == Rank::Boss, kind == "warden");

        (0..8 * TICKS_PER_SECOND).for_each(|_| game.step());
        assert!(
            game.take_events().any(|event| matches!(event, Event::Fight(FightEvent::Fired { .. })))
        );
    }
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
    assert!(addons[..2] == [0, 0] && addons[4].abs_diff(1200) < 100, "{addons:?}");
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
