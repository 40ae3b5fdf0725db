use suns_base::content::Id;
use suns_combat::fight::DamageSource;
use suns_game::command::{CrystalCommand, HiveChoice, Route};
use suns_game::expedition::{Locks, Outcome, Setup};
use suns_game::{Command, Event, Game, PLAYER_SHIP, Refusal};
use suns_loot::content::ItemKind;
use suns_storage::file::Stored;
use suns_storage::saves::Save;

use super::{setup, way_to};
use crate::scene::{CONTENT, Scene, ahead};

const ONWARD: Command = Command::Jump(Route::STEP);

fn reopened(game: &Game) -> Game {
    let bytes = Save::of(game, 0).to_bytes();
    Save::parse("run", &bytes).unwrap().resume(CONTENT.clone(), "run").unwrap()
}

#[test]
fn the_ship_goes_on_from_anywhere_once_its_stop_is_clear_and_takes_the_loot_along() {
    let mut scene = Scene::embarked(setup(1));
    assert_eq!(scene.check(ONWARD), Err(Refusal::NotCleared));
    scene.clear();
    assert_eq!(scene.check(Command::Dock), Err(Refusal::NoNatives));
    assert_eq!(scene.check(Command::Jump(Route::CONVOY)), Err(Refusal::NoConvoy));
    assert_eq!(
        scene.check(Command::Jump(Route { wormhole: 9, ..Route::STEP })),
        Err(Refusal::OutOfRange)
    );
    scene.scatter(suns_game::state::Loot::Item(crate::scene::item("hull")), ahead(3000.0));
    let items = scene.state().inventory.items().count() + scene.space().loose_items();
    let promised = scene.voyage().layout_of(&CONTENT, 1, scene.voyage().stop().onward[1]);
    scene.order(Command::Jump(Route { wormhole: 1, ..Route::STEP }));
    assert_eq!(
        (&scene.space().layout, scene.state().inventory.items().count()),
        (&promised, items)
    );
}

#[test]
fn a_death_ends_the_run_and_no_load_or_retry_undoes_it() {
    let mut scene = Scene::embarked(setup(1));
    let log = scene.kill(PLAYER_SHIP);
    assert_eq!(log.times(Event::ExpeditionEnded { won: false }), 1);
    for game in [&*scene, &reopened(&scene)] {
        assert!(game.player().destroyed);
        assert_eq!(game.expedition().unwrap().outcome, Some(Outcome::Lost));
        for command in [Command::Retry, Command::Retreat, ONWARD] {
            assert_eq!(game.check(command), Err(Refusal::RunOver));
        }
    }
}

#[test]
fn a_whole_run_brings_thirty_picks_and_is_won_at_the_last_boss() {
    let (seed, path) = way_to(|stop| stop.onward.is_empty());
    let (mut scene, mut ends) = (Scene::embarked(setup(seed)), 0);
    scene.order(Command::Assist(0.0));
    for (column, row) in path.into_iter().enumerate() {
        if column > 0 {
            scene.go_to(row);
        }
        if !scene.space().cleared {
            ends += scene.clear().times(Event::ExpeditionEnded { won: true });
        }
        assert_eq!(reopened(&scene).state(), scene.state());
    }
    let run = scene.voyage();
    assert_eq!(
        (run.outcome, run.path.len(), ends),
        (Some(Outcome::Won), run.chart.columns.len(), 1)
    );
    assert!(run.assisted && run.setup.sandbox && scene.picks_waiting() >= 30);
    scene.kill(PLAYER_SHIP);
    assert_eq!(scene.voyage().outcome, Some(Outcome::Won));
}

#[test]
fn a_slowed_game_marks_the_run_as_assisted() {
    let mut scene = Scene::embarked(setup(1));
    scene.run(0.1);
    assert!(!scene.voyage().assisted);
    scene.order(Command::NoteSlowness);
    assert!(scene.voyage().assisted);
}

#[test]
fn only_a_shop_sells_and_only_a_hall_tunes() {
    let board = Command::Crystal(CrystalCommand::Begin);
    let (shop, hall) = (Scene::at_stop("shop"), Scene::at_stop("crystal"));
    assert!(shop.player().docked && hall.player().docked);
    assert_eq!((shop.space().shop.stock.len(), hall.space().shop.stock.len()), (6, 0));
    assert_eq!((shop.check(board), hall.check(board)), (Err(Refusal::NoTuning), Ok(())));
    assert_eq!(hall.check(Command::Restock), Err(Refusal::NotOnOffer));
    assert_eq!(Some(hall.tuning().crystals), hall.voyage().kind(&CONTENT).crystals);
    assert_eq!(shop.check(ONWARD), Ok(()));
}

#[test]
fn a_hive_is_at_hand_and_holds_the_ship_only_once_it_is_woken() {
    let mut scene = Scene::at_stop("hive");
    assert_eq!(scene.check(ONWARD), Ok(()));
    scene.order(Command::Hive(HiveChoice::Wake));
    assert_eq!(scene.check(ONWARD), Err(Refusal::NotCalm));
}

#[test]
fn what_is_locked_never_comes_and_every_other_weapon_comes_early() {
    let (open, shut) = (["fire", "frost"], Id::new("missile"));
    let families = CONTENT.families.ids().filter(|id| !open.contains(&id.as_str())).collect();
    let mut scene = Scene::at_stop_with(
        "shop",
        Setup { locks: Locks { families, weapons: vec![shut] }, ..setup(1) },
    );
    let mut weapons = std::collections::BTreeSet::new();
    for _ in 0..150 {
        scene.edit(|state| {
            (state.progress.credits, state.seed, state.system.shop.restocks) =
                (1 << 40, state.seed + 1, 0)
        });
        scene.order(Command::Restock);
        let stock = scene.space().shop.stock.iter().flatten();
        weapons.extend(
            stock
                .filter(|item| matches!(item.kind, ItemKind::Weapon(_)))
                .map(|item| item.kind.id().to_owned()),
        );
        let mut families =
            scene.talent_offer().into_iter().flat_map(|key| &CONTENT.talents[key].families);
        assert!(families.all(|family| open.contains(&family.id())));
    }
    assert_eq!((weapons.len(), weapons.contains("missile")), (15, false));
}

#[test]
fn a_path_that_leaves_its_chart_is_refused() {
    let scene = Scene::embarked(setup(1));
    let breakages: [fn(&mut suns_game::expedition::Expedition); 5] = [
        |run| run.path.clear(),
        |run| run.path.push(9),
        |run| run.chart.columns.truncate(3),
        |run| run.chart.columns[2].stops.clear(),
        |run| run.hull_limit = 2.0,
    ];
    for breakage in breakages {
        let mut state = scene.state().clone();
        breakage(state.expedition.as_mut().unwrap());
        let fault = Game::from_state(CONTENT.clone(), state, "run").err().unwrap();
        assert!(fault.to_string().contains("no run can have gone so"), "{fault}");
    }
}

#[test]
fn damage_is_put_down_to_the_weapon_that_dealt_it_and_the_enemy_that_it_came_from() {
    let mut scene = Scene::arena().with(crate::scene::item("plasma"));
    scene.spawn("strafer", suns_combat::content::Rank::Elite, ahead(250.0));
    scene.fire_at(ahead(250.0));
    scene.run_until(20.0, |scene, _| {
        scene.tracker().statistics.damage_taken > 0.0
            && scene.tracker().statistics.damage_dealt > 0.0
    });
    let statistics = &scene.tracker().statistics;
    let (dealt, taken) = (statistics.dealt_by[0], statistics.taken_from[0]);
    assert_eq!(
        (dealt.source, taken.source),
        (DamageSource::Weapon(Id::new("plasma")), DamageSource::Enemy(Id::new("strafer")))
    );
    let hulls = statistics.damage_taken / f64::from(scene.hull().capacity);
    assert!((taken.amount - hulls).abs() < 1e-6);
}
