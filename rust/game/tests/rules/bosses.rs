//! What sets bosses apart.

use std::collections::BTreeSet;

use suns_combat::content::{Action, Effect};
use suns_combat::event::FightEvent;
use suns_combat::ship::Pool;
use suns_game::{Command, Event};

use crate::enemies::{drones, duel};
use crate::scene::*;

#[test]
fn each_boss_passes_through_its_phases_and_makes_every_attack() {
    for (key, kind) in CONTENT.enemies.iter().filter(|(_, kind)| kind.boss) {
        let (mut scene, boss) = duel(key.id(), 500.0);
        scene.order(Command::Assist(0.0));
        assert!(kind.phases.len() >= 3);
        for (number, phase) in kind.phases.iter().enumerate() {
            scene.edit_enemy(boss, |enemy| {
                enemy.vitals.hull = Pool { current: phase.from_hull * 999.0, capacity: 1000.0 }
            });
            let mut made = BTreeSet::new();
            let log = scene.watch(40.0, |scene| {
                let routine = role(scene.enemy(boss)).routine;
                made.extend(
                    (!routine.is_resting()).then_some(routine.attack % phase.attacks.len()),
                );
                assert!(drones(scene).len() <= 8);
            });
            assert_eq!(
                log.count(|event| matches!(event, Event::Fight(FightEvent::PhaseChanged { .. }))),
                number.min(1)
            );
            // A launch is passed over while the drones of an earlier phase still fly, and a shove
            // is kept for a ship that comes close.
            let mut due = phase.attacks.iter().enumerate().filter(|(_, attack)| {
                !matches!(attack.action, Action::Launch { .. } | Action::Use(Effect::Shove { .. }))
            });
            assert!(
                due.all(|(index, _)| made.contains(&index)),
                "{key:?}, phase {number}: {made:?}"
            );
        }
    }
}

#[test]
fn a_boss_shatters_the_rocks_in_its_way() {
    let (scene, boss) = duel("warden", 900.0);
    let mut scene = scene.with_rock(ahead(650.0), 75.0);
    scene.harm(boss, 1.0);
    assert_eq!(
        scene
            .run(10.0)
            .count(|event| matches!(event, Event::Fight(FightEvent::RockShattered { .. }))),
        1
    );
}
