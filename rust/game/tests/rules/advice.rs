//! The rating never contradicts the cards, and junk is plainly worse than what the ship has.

use suns_base::Level;
use suns_combat::content::{Powers, Stat};
use suns_loot::appraisal::{Verdict, advise, fits, is_precious};
use suns_loot::content::ItemKind;
use suns_loot::items::{Addon, Item, Slot};

use crate::scene::*;

fn verdict(scene: &Scene, item: &Item) -> Verdict {
    advise(&scene.outfit(), item).verdict
}

fn with_addons(item: Item, stats: &[Stat]) -> Item {
    Item { addons: stats.iter().map(|stat| Addon { stat: *stat, roll: 0.0 }).collect(), ..item }
}

/// The lines of a weapon's card, each such that more is better.
fn card(item: &Item) -> [f32; 5] {
    let gun = item.gun(&CONTENT, None, &Powers::default()).unwrap();
    let (weapon, damage) = (&CONTENT.weapons[gun.weapon], gun.damage_a_second());
    [
        damage,
        damage * weapon.hull_factor,
        damage * weapon.full_heat(),
        gun.range,
        -gun.energy_a_second(),
    ]
}

/// A later weapon's lines leave out how it flies and what else it strikes, which its text says.
fn cards_compare(one: &Item, other: &Item) -> bool {
    let is_basic = |item: &Item| {
        ["plasma", "laser", "missile", "gatling", "autocannon"].contains(&item.kind.id())
    };
    one.kind == other.kind || is_basic(one) && is_basic(other)
}

fn weapons(levels: &[Level]) -> Vec<Item> {
    let kinds = ItemKind::all(&CONTENT).filter(|kind| matches!(kind, ItemKind::Weapon(_)));
    kinds.flat_map(|kind| levels.iter().map(move |level| Item::plain(kind, *level))).collect()
}

#[test]
fn an_autocannon_that_beats_the_plasma_on_every_line_is_an_upgrade() {
    let mut scene = Scene::system(3_684_444_820, 2).docked();
    let autocannon =
        with_addons(item_at("autocannon", 2), &[Stat::DamagePct, Stat::HullPct, Stat::EnergyRegen]);
    assert_eq!(verdict(&scene, &autocannon), Verdict::Upgrade);
    scene.stow(autocannon, 1);
    assert_eq!(scene.junk(), []);
    assert!(is_precious(&scene.outfit(), Slot::Cargo(0)));
}

#[test]
fn a_weapon_that_is_better_on_every_line_never_lowers_the_rating_and_a_worse_one_never_raises_it() {
    let (all, mut compared) = (weapons(&[1, 2, 4, 9]), 0);
    for (fitted, partner) in
        all.iter().flat_map(|one| weapons(&[2]).into_iter().map(move |other| (one, other)))
    {
        let mut scene = Scene::system(1, 2);
        scene.edit(|state| {
            for (slot, item) in [fitted, &partner].into_iter().enumerate() {
                state
                    .inventory
                    .fit(
                        &CONTENT,
                        state.progress.serials.register(item.clone()),
                        Slot::Weapon(slot),
                    )
                    .unwrap();
            }
        });
        for offered in all.iter().filter(|offered| cards_compare(offered, fitted)) {
            let fit =
                fits(&scene.outfit(), offered).into_iter().find(|fit| fit.slot == Slot::Weapon(0));
            let (gain, lines) = (fit.unwrap().gain, card(offered).into_iter().zip(card(fitted)));
            if lines.clone().all(|(new, old)| new >= old) && offered != fitted {
                assert!(
                    gain > 0.0 && verdict(&scene, offered) == Verdict::Upgrade,
                    "{offered:?} for {fitted:?}"
                );
                compared += 1;
            } else if lines.clone().all(|(new, old)| new <= old) {
                assert!(gain <= 0.0, "{offered:?} for {fitted:?}");
            }
        }
    }
    assert!(compared > 20, "{compared}");
}

#[test]
fn junk_is_outclassed_by_its_like_or_far_weaker() {
    let mut scene = Scene::system(1, 50);
    let own = Item { roll: 0.9, ..item_at("plasma", 50) };
    scene.edit(|state| {
        for slot in [0, 1] {
            state
                .inventory
                .fit(&CONTENT, state.progress.serials.register(own.clone()), Slot::Weapon(slot))
                .unwrap();
        }
    });
    let lesser = Item { roll: 0.8, ..own.clone() };
    let rarer = with_addons(lesser.clone(), &[Stat::ExpPct, Stat::CreditsPct, Stat::ShieldRegen]);
    let legendary = Item { perk: CONTENT.perks.keys().next(), ..item("plasma") };
    for (item, is_junk) in
        [(own, true), (lesser, true), (item("laser"), true), (rarer, false), (legendary, false)]
    {
        assert_eq!(verdict(&scene, &item) == Verdict::Junk, is_junk, "{item:?}");
    }
}

#[test]
fn an_extension_that_the_ship_lacks_is_never_junk_and_a_better_roll_of_one_is_an_upgrade() {
    let mut scene = Scene::system(1, 400);
    scene.edit(|state| {
        let poor = Item { roll: 0.1, ..item("afterburner") };
        let rest = ["hull", "hull", "shield", "generator"].map(|id| item_at(id, 400));
        for (slot, item) in rest.into_iter().chain([poor]).enumerate() {
            state.inventory.take(Slot::Module(4));
            state
                .inventory
                .fit(&CONTENT, state.progress.serials.register(item), Slot::Module(slot))
                .unwrap();
        }
    });
    assert_ne!(verdict(&scene, &item("tractor_grid")), Verdict::Junk);
    assert_eq!(verdict(&scene, &item("afterburner")), Verdict::Upgrade);
    assert_eq!(verdict(&scene, &Item { roll: 0.0, ..item("afterburner") }), Verdict::Junk);
}
