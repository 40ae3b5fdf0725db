//! Loads one case and, if it is accepted, plays on it. A panic here ends the worker, which is how
//! it is noticed.

use std::sync::Arc;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use suns_autopilot::{Autopilot, Skill};
use suns_base::Level;
use suns_base::dice::Dice;
use suns_crystal::{Aim, Move};
use suns_game::command::{CrystalCommand, Passage, Route};
use suns_game::state::Mode;
use suns_game::{Command, Content, Game, Start};
use suns_loot::items::{Rarity, Slot};
use suns_storage::file::Stored;
use suns_storage::replay::{Playback, Replay};
use suns_storage::saves::Save;

use super::case::{Case, Kind};
use super::corpus::Corpus;
use super::mutate::one_of;
use super::stage::{crowded, embarked, moved, without_waves};

const TICKS: u32 = 240;
/// A short game of the campaign seldom uses these.
const SWARM_FILES: [&str; 5] =
    ["creatures.json", "hive.json", "power_ups.json", "survival.json", "swarm.json"];
/// No campaign uses these.
const EXPEDITION_FILES: [&str; 5] =
    ["events.json", "expedition.json", "heat.json", "sectors.json", "stops.json"];
/// Of the other content, and of packs.
const EXPEDITION_SHARE: f32 = 0.15;
const LEVELS: [Level; 10] = [1, 2, 10, 25, 50, 100, 333, 500, 1000, 1_000_000];

#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Refused,
    Played,
    Failed(String),
}

pub fn run(corpus: &Corpus, mut case: Case) -> Outcome {
    let mut game = match open(corpus, &mut case) {
        Ok(Some(game)) => game,
        Ok(None) => return Outcome::Refused,
        Err(cause) => return Outcome::Failed(format!("{cause:#}")),
    };
    // A damaged save may drift out of range in play. A game that content alone has made may not.
    let must_reload = matches!(Kind::of(case.number), Kind::Content | Kind::Pack | Kind::Code);
    let check = |game: &Game| if must_reload { reload(game) } else { Ok(()) };
    match play(&mut game, &mut case.dice, check) {
        Ok(()) => Outcome::Played,
        Err(cause) => Outcome::Failed(format!("its save does not load: {cause}")),
    }
}

/// Saves the game and loads it again. Gives the first reason why it could not.
fn reload(game: &Game) -> Result<(), String> {
    let bytes = Save::of(game, 0).to_bytes();
    let loaded =
        Save::parse("save", &bytes).and_then(|save| save.resume(game.content().clone(), "save"));
    loaded.map(drop).map_err(|error| error.to_string().lines().take(1).collect())
}

/// The game to play on, if the case is accepted.
fn open(
    corpus: &Corpus,
    Case { number, file, bytes, dice, .. }: &mut Case,
) -> Result<Option<Game>> {
    let content = corpus.content.clone();
    Ok(match Kind::of(*number) {
        Kind::Save => Save::parse(file, bytes).and_then(|save| save.resume(content, file)).ok(),
        Kind::Replay => {
            let begun = Replay::parse(file, bytes)
                .and_then(|replay| Playback::begin(replay, content, file));
            begun.ok().map(|(mut game, mut playback)| {
                playback.finish(&mut game);
                game
            })
        }
        Kind::Content => corpus.content_with(file, bytes).map(|own| using(own, file, dice)),
        Kind::Pack => {
            let laid =
                corpus.packs.damaged(file, bytes).and_then(|pack| pack.lay_over(&content).ok());
            laid.map(|laid| {
                let content = Arc::new(laid.content);
                if dice.chance(EXPEDITION_SHARE) {
                    return embarked(content, dice);
                }
                Game::new(content, Start::new(dice.bits().into()).at_level(*one_of(dice, &LEVELS)))
            })
        }
        Kind::Run | Kind::Profile => corpus.runs.try_files(file, bytes)?,
        Kind::Code => corpus.runs.try_code(bytes)?,
    })
}

/// A game that is likely to use this file of the content.
fn using(content: Content, file: &str, dice: &mut Dice) -> Game {
    let (content, start) = (Arc::new(content), Start::new(dice.bits().into()));
    if SWARM_FILES.contains(&file) && dice.chance(0.5) {
        return Game::new(content, start.in_mode(Mode::Survival));
    }
    if EXPEDITION_FILES.contains(&file) {
        return embarked(content, dice);
    }
    let game = if dice.chance(EXPEDITION_SHARE) {
        embarked(content, dice)
    } else {
        let start =
            start.at_level(*one_of(dice, &LEVELS)).on(dice.pick(content.difficulties.keys()));
        Game::new(content, start)
    };
    crowded(&game, dice).unwrap_or(game)
}

/// A fight, and then a rush through the rest of the system: loot, the shop, and the jump.
/// It stops at the first moment that fails `check`.
fn play(
    game: &mut Game,
    dice: &mut Dice,
    check: impl Fn(&Game) -> Result<(), String>,
) -> Result<(), String> {
    let mut bot = Autopilot::new(Skill::Expert, dice.bits().into());
    let mut fly = |game: &mut Game, dice: &mut Dice, ticks| {
        for _ in 0..ticks {
            bot.drive(game);
            if dice.chance(0.1) {
                game.apply(whim(game, dice)).ok();
            }
            game.step();
            game.take_events().for_each(drop);
        }
        check(game)
    };
    fly(game, dice, 1)?;
    fly(game, dice, TICKS)?;
    game.apply(Command::Retry).ok();
    if let Some(last_wave) = without_waves(game) {
        *game = last_wave;
    }
    let enemies: Vec<_> = game.state().system.enemies().map(|enemy| enemy.id).collect();
    for ship in enemies {
        game.apply(Command::Harm { ship, damage: f32::MAX }).ok();
    }
    fly(game, dice, TICKS / 6)?;

    let layout = &game.state().system.layout;
    let passage = *one_of(dice, &[Passage::Step, Passage::Convoy]);
    let route = Route { passage, wormhole: *one_of(dice, &[0, 0, 1, 2]) };
    for (place, command) in
        [(layout.station, Command::Dock), (layout.wormhole.centre, Command::Jump(route))]
    {
        let Some(there) = moved(game, place) else { return Ok(()) };
        *game = there;
        game.apply(command).ok();
        for _ in 0..20 {
            game.apply(whim(game, dice)).ok();
        }
        game.apply(Command::Undock).ok();
    }
    fly(game, dice, TICKS / 12)
}

/// A command that the bot would seldom give.
fn whim(game: &Game, dice: &mut Dice) -> Command {
    let state = game.state();
    let slot = dice.pick(state.inventory.items()).map_or(Slot::Cargo(0), |(slot, _)| slot);
    let (to, small) = (dice.pick(Slot::all()), dice.bits() as usize % 5);
    let offer = dice.pick(state.system.shop.stock.iter().flatten());
    let talent = dice.pick(game.content().talents.iter());
    let whims = [
        Command::Activate(small),
        Command::Activate(small),
        Command::Move { from: slot, to: to.unwrap_or(slot) },
        Command::Sort,
        Command::Choose(small),
        talent.map_or(Command::Respec, |(_, talent)| Command::Learn(talent.id)),
        Command::Buy { serial: offer.map_or(0, |item| item.serial), to },
        Command::Sell(slot),
        Command::SellJunk,
        Command::Reroll { slot, addon: small },
        *one_of(
            dice,
            &[
                Command::OfferAddon { slot, addon: small },
                Command::SettleAddon { slot, take: small > 1 },
                Command::MovePerk { from: slot, to: to.unwrap_or(slot) },
                Command::Restock,
                Command::Repair,
                Command::FilterJunk(Some(Rarity::Epic)),
            ],
        ),
        Command::Respec,
        Command::Crystal(*one_of(
            dice,
            &[
                CrystalCommand::Begin,
                CrystalCommand::Play(Move::Fire(Aim(small as i16 * 1000))),
                CrystalCommand::BuyCrystal,
                CrystalCommand::AddAddon(slot),
                CrystalCommand::RaiseLevel(slot),
            ],
        )),
        Command::Retreat,
        if state.player().docked { Command::Scrap(slot) } else { Command::MarkSeen(slot) },
    ];
    *one_of(dice, &whims)
}
