//! A fight with no game round it runs on the same tick, with any ship on any team.

use suns_combat::content::Rank;
use suns_combat::ship::{Controls, ShipId, Spawn, Team};
use suns_game::skirmish::Skirmish;
use suns_loot::items::Slot;

use crate::scene::*;

fn fight_to_the_end(skirmish: &mut Skirmish) -> ShipId {
    for _ in 0..60 * 60 {
        skirmish.step();
        if let Some(wreck) = skirmish.fight().ships.iter().find(|ship| ship.destroyed) {
            return wreck.id;
        }
    }
    panic!("nobody was destroyed in a minute");
}

#[test]
fn two_ships_flown_by_hand_can_fight_each_other() {
    let mut skirmish = Skirmish::new(CONTENT.clone());
    let [unarmed, armed] = [Team::Friendly, Team::Hostile].map(|team| skirmish.add_manual(team, 1));
    skirmish.equip(armed, item("plasma"), Slot::Weapon(0)).unwrap();
    skirmish.ship_mut(unarmed).unwrap().body.position = ahead(250.0);
    skirmish.ship_mut(armed).unwrap().controls =
        Controls { aim: ahead(250.0), fire: [true; 2], ..Controls::default() };
    assert_eq!(fight_to_the_end(&mut skirmish), unarmed);
}

#[test]
fn two_enemies_on_opposite_teams_fight_and_the_elite_wins() {
    let mut skirmish = Skirmish::new(CONTENT.clone());
    let strafer = |at| Spawn::normal(CONTENT.enemies.find("strafer").unwrap(), 0, ahead(at));
    let normal = skirmish.add_role(Team::Hostile, 1, strafer(0.0));
    skirmish.add_role(Team::Friendly, 1, Spawn { rank: Rank::Elite, ..strafer(400.0) });
    assert_eq!(fight_to_the_end(&mut skirmish), normal);
}
