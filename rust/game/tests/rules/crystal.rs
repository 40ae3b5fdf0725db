//! The crystal game in a campaign, and the file of its records.

use std::fs;
use std::path::Path;

use suns_base::Level;
use suns_crystal::{Aim, Best, Move, Power, Records as CrystalRecords};
use suns_game::command::CrystalCommand::{
    self, AddAddon, Begin, BuyCrystal, BuyPower, Play, RaiseLevel,
};
use suns_game::command::Route;
use suns_game::{Command, Event, Refusal};
use suns_loot::items::{Item, Rarity, Slot};
use suns_storage::file::Stored;
use suns_storage::replay::{Ledger, Playback, Reach, Recorded, Replay, Verdict};
use suns_storage::saves::Save;

use crate::saves::load;
use crate::scene::{CONTENT, FIXTURES, Log, Scene, item};

const STOWED: Slot = Slot::Cargo(0);

fn at_board() -> Scene {
    Scene::system(1, CONTENT.crystal.first_level).docked()
}

/// Docked and rich, with a plain level-1 laser in the first cargo slot.
fn at_workshop(level: Level) -> Scene {
    let mut scene = Scene::system(1, level).docked();
    scene.edit(|state| {
        state.inventory = Default::default();
        (state.progress.credits, state.progress.shards) = (1_000_000_000, 1000);
    });
    scene.stow(item("laser"), 1);
    scene
}

impl Scene {
    fn tune(&mut self, command: CrystalCommand) -> Log {
        self.order(Command::Crystal(command))
    }

    fn refuses(&self, command: CrystalCommand) -> Option<Refusal> {
        self.check(Command::Crystal(command)).err()
    }

    fn give_crystals(&mut self, crystals: u8) {
        self.edit(|state| state.progress.tuning.crystals = crystals);
    }

    /// Fires the shot that leaves the fewest groups, and says whether that won the board.
    fn shoot_well(&mut self) -> bool {
        let round = self.tuning().round.clone().unwrap();
        let aim = (-7000..=7000).step_by(250).map(Aim).min_by_key(|aim| {
            let board = round.foresee(&CONTENT.crystal.play, *aim).board;
            (board.groups().len(), board.balls().count())
        });
        self.tune(Play(Move::Fire(aim.unwrap()))).times(Event::BoardWon) == 1
    }

    fn win_board(&mut self) {
        while !self.shoot_well() {}
    }
}

#[test]
fn some_planets_offer_a_board_that_follows_from_the_seed() {
    let board = |seed, level| Scene::system(seed, level).board();
    let first = CONTENT.crystal.first_level;
    assert!(board(1, first - 1).is_none() && board(1, first).is_some());
    assert!(board(1, first) == board(1, first) && board(1, first) != board(2, first));
    let offered = (1..=40).filter(|seed| board(*seed, first + 1).is_some()).count();
    assert!((4..=18).contains(&offered), "{offered} of 40");
    assert_eq!(Scene::system(1, first).refuses(Begin), Some(Refusal::NotDocked));
    assert_eq!(Scene::system(1, 1).docked().refuses(BuyCrystal), Some(Refusal::NoTuning));
}

#[test]
fn a_board_pays_once_even_after_a_retreat_and_rolls_no_other_dice() {
    let mut scene = at_board();
    let dice = scene.state().dice.clone();
    scene.tune(Begin);
    scene.win_board();
    assert_eq!((scene.tuning().crystals, &scene.state().dice), (CONTENT.crystal.reward, &dice));
    assert_eq!(scene.refuses(Play(Move::Swap)), Some(Refusal::NoBoard));

    scene.order(Command::Undock);
    let mut scene = scene.jumped(Route::STEP);
    (0..CONTENT.campaign.retreat_after_deaths).for_each(|_| scene.die_and_retry());
    scene.order(Command::Retreat);
    scene.order(Command::Dock);
    assert_eq!(scene.refuses(Begin), Some(Refusal::BoardPaid));
}

#[test]
fn a_lost_board_pays_nothing_and_can_be_tried_again_without_the_powers_spent() {
    let mut scene = at_workshop(CONTENT.crystal.first_level);
    scene.tune(BuyPower(Power::Bomb));
    scene.tune(Begin);
    scene.tune(BuyPower(Power::Freeze));
    scene.tune(Play(Move::Use(Power::Freeze)));
    while scene.tuning().round.is_some() {
        scene.tune(Play(Move::Wait));
    }
    scene.tune(Begin);
    let powers = scene.tuning().round.as_ref().unwrap().powers();
    assert_eq!((powers, scene.tuning().crystals), ([Power::Bomb].into_iter().collect(), 0));
    scene.order(Command::Undock);
    assert_eq!(scene.tuning().round, None);
}

#[test]
fn a_board_is_saved_in_mid_play_and_replays() {
    let mut scene = at_workshop(CONTENT.crystal.first_level);
    scene.0.record(Reach::System);
    for command in [BuyPower(Power::Laser), Begin, Play(Move::Use(Power::Laser)), Play(Move::Wait)]
    {
        scene.tune(command);
    }
    scene.shoot_well();
    let saved = String::from_utf8(Save::of(&scene, 0).to_bytes()).unwrap();
    let open = |text: &str| load(text.as_bytes());
    let mut loaded = open(&saved).unwrap();
    for scene in [&mut scene, &mut loaded] {
        scene.win_board();
        scene.tune(AddAddon(STOWED));
    }
    assert!(loaded.state() == scene.state());

    let replay = Replay::parse("r", &scene.replay().unwrap().to_bytes()).unwrap();
    let (mut game, mut playback) = Playback::begin(replay, CONTENT.clone(), "r").unwrap();
    assert_eq!(Ledger::audit(&mut playback, &mut game), Ok(Verdict::Matched));
    assert!(game.state() == scene.state());

    let damaged = open(&saved.replace("\"width\":", "\"width\":1")).err().unwrap();
    assert!(damaged.to_string().contains("progress.tuning.round"), "{damaged}");
}

#[test]
fn shards_buy_powers_up_to_the_most_that_can_be_held() {
    let (mut scene, rules) = (at_workshop(10), &CONTENT.crystal);
    (0..rules.play.powers.most).for_each(|_| drop(scene.tune(BuyPower(Power::Bomb))));
    let paid = u32::from(rules.play.powers.most) * rules.power_prices.bomb;
    assert_eq!(scene.state().progress.shards, 1000 - paid);
    assert_eq!(scene.refuses(BuyPower(Power::Bomb)), Some(Refusal::PowersFull));
    assert_eq!(at_board().refuses(BuyPower(Power::Bomb)), Some(Refusal::NoShards));
}

#[test]
fn credits_buy_a_few_crystals_at_each_planet_and_the_pouch_is_bounded() {
    let (mut scene, rules) = (at_workshop(CONTENT.crystal.first_level), &CONTENT.crystal);
    let before = scene.credits();
    (0..rules.stock).for_each(|_| drop(scene.tune(BuyCrystal)));
    assert_eq!(before - scene.credits(), u64::from(rules.stock) * scene.crystal_price());
    assert_eq!(
        (scene.tuning().crystals, scene.refuses(BuyCrystal)),
        (rules.stock, Some(Refusal::SoldOut))
    );

    let mut scene = at_workshop(rules.first_level);
    scene.give_crystals(rules.pouch - rules.reward);
    scene.tune(Begin);
    assert_eq!(scene.refuses(BuyCrystal), Some(Refusal::PouchFull), "the prize keeps its room");
    scene.give_crystals(rules.pouch);
    assert_eq!(scene.refuses(Begin), Some(Refusal::PouchFull));
}

#[test]
fn crystals_add_up_to_five_addons_and_the_fifth_brings_a_perk() {
    let mut scene = at_workshop(40);
    assert_eq!(scene.refuses(AddAddon(STOWED)), Some(Refusal::NoCrystals));
    scene.give_crystals(CONTENT.crystal.addon_costs.iter().sum());
    for count in 1..=5 {
        let before = scene.item(STOWED).unwrap().clone();
        scene.tune(AddAddon(STOWED));
        let item = scene.item(STOWED).unwrap();
        assert!(item.addons.len() == count && item.addons.starts_with(&before.addons));
        assert_eq!(item.perk.is_some(), item.rarity() == Rarity::Legendary);
    }
    // An edit audits the state, which refuses an addon that is there twice.
    assert_eq!(scene.edit(|state| state.progress.tuning.crystals), 0);
    assert_eq!(scene.refuses(AddAddon(STOWED)), Some(Refusal::AddonsFull));
}

#[test]
fn crystals_raise_an_item_to_the_systems_level_and_keep_its_rolls() {
    for (level, raised) in [(40, 40), (1200, 1000)] {
        let mut scene = at_workshop(level);
        scene.give_crystals(2);
        let before = scene.item(STOWED).unwrap().clone();
        scene.tune(RaiseLevel(STOWED));
        assert_eq!(*scene.item(STOWED).unwrap(), Item { level: raised, ..before });
        assert_eq!(scene.refuses(RaiseLevel(STOWED)), Some(Refusal::UpToLevel));
    }
}

#[test]
fn bought_crystals_never_undercut_the_shop_or_turn_a_profit() {
    let (rules, economy) = (&CONTENT.crystal, &CONTENT.economy);
    let mut last_factor = 0.0;
    for (index, factor) in economy.price_factors.into_iter().enumerate() {
        assert!(f32::from(rules.level_costs[index]) * rules.price >= factor);
        assert!(f32::from(rules.addon_costs[index]) * rules.price >= factor - last_factor);
        last_factor = factor;
    }
    for level in [rules.first_level, 50, 1000] {
        let dearest = Item { level, addons: Vec::new(), ..item("laser") };
        let most = economy.selling_price(&CONTENT, &dearest) as f32 * last_factor;
        assert!(Scene::system(1, level).crystal_price() as f32 > most, "at level {level}");
    }
}

#[test]
fn records_keep_the_best_and_the_first_format_still_opens() {
    let mut records =
        CrystalRecords::read(&Path::new(FIXTURES).join("crystal-format-1.json")).unwrap();
    records.note_endless(10);
    records.note_win("First Light", Best { stars: 1, score: 9000 });
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("crystal.json");
    assert_eq!(CrystalRecords::read_if_there(&path).unwrap(), None);
    records.write(&path).unwrap();
    let read = CrystalRecords::read(&path).unwrap();
    assert_eq!(
        (read.endless(), read.level("First Light")),
        (48_210, Best { stars: 3, score: 9000 })
    );
    let ids = ["a", "b", "c", "First Light"];
    assert_eq!(read.open_levels(ids.into_iter(), 2), [true, true, false, true]);
}

#[test]
fn records_that_cannot_be_read_are_named_and_kept() {
    let good = fs::read_to_string(Path::new(FIXTURES).join("crystal-format-1.json")).unwrap();
    for (text, cause) in [
        (String::new(), "empty"),
        (good.replace("\"version\": 1", "\"version\": 9"), "newer game"),
        (good.replace("\"stars\": 3", "\"stars\": 4"), "levels.First Light"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("crystal.json");
        fs::write(&path, &text).unwrap();
        assert!(CrystalRecords::read(&path).unwrap_err().to_string().contains(cause), "{cause}");
        CrystalRecords::default().write(&path).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join("crystal.kept-1.json")).unwrap(), text);
    }
}
