//! Sets a game up so that a short trial reaches what a real game would take hours to.

use std::sync::Arc;

use suns_base::dice::Dice;
use suns_combat::content::{Purpose, Rank};
use suns_combat::fight::Hazard;
use suns_combat::ship::{Origin, Spawn, Team};
use suns_game::command::Route;
use suns_game::expedition::Setup;
use suns_game::state::State;
use suns_game::{Command, Content, Game};
use suns_loot::content::ItemKind;
use suns_loot::items::{Item, Slot};
use suns_systems::layout::{Find, FindState};

use super::mutate::one_of;

const CROWD_RADIUS: f32 = 600.0;
const CROWD: usize = 8;
const LONG_AGO: f32 = 1000.0;

/// A copy of the game with the ship at another place, if such a game would load.
pub fn moved(game: &Game, to: impl Into<[f32; 2]>) -> Option<Game> {
    edited(game, |state| state.player_mut().body.position = to.into().into())
}

/// A copy in which no more waves will come.
pub fn without_waves(game: &Game) -> Option<Game> {
    edited(game, |state| state.system.fight.reserves.clear())
}

/// A copy with a little of everything round the ship and aboard it, so that whichever definition
/// has been damaged is likely to be used.
pub fn crowded(game: &Game, dice: &mut Dice) -> Option<Game> {
    edited(game, |state| {
        state.damage_assist = 0.05;
        state.pilot.talents = dice.several(20, game.content().talents.keys());
        refit(state, game.content(), dice);
        // At the goal's place it begins at once, and its first wave is due.
        if let Some(place) = game.goal_report().and_then(|goal| goal.place) {
            state.player_mut().body.position = place + dice.in_disc(CROWD_RADIUS / 2.0);
        }
        state.system.waves.since_last = LONG_AGO;
        surround(state, game.content(), dice);
    })
}

/// An expedition of any ship and Heat, which has just come to a random stop.
pub fn embarked(content: Arc<Content>, dice: &mut Dice) -> Game {
    let ship = dice.pick(content.ships.keys()).unwrap_or(content.usual_ship());
    let heat = dice.pick(0..=content.most_heat()).unwrap_or_default();
    let game = Game::embark(content, Setup { heat, ..Setup::new(dice.bits().into(), ship) });
    let before = edited(&game, |state| {
        let Some(run) = &mut state.expedition else { return };
        for _ in 0..dice.pick(0..run.chart.columns.len() - 1).unwrap_or_default() {
            let row = *one_of(dice, &run.stop().onward);
            run.path.push(row);
        }
        state.system.cleared = true;
    });
    let arrive = |mut game: Game| game.apply(Command::Jump(Route::STEP)).ok().map(|()| game);
    before.and_then(arrive).unwrap_or(game)
}

fn edited(game: &Game, edit: impl FnOnce(&mut State)) -> Option<Game> {
    let mut state = game.state().clone();
    edit(&mut state);
    Game::from_state(game.content().clone(), state, "").ok()
}

fn refit(state: &mut State, content: &Content, dice: &mut Dice) {
    for slot in Slot::fitted() {
        let kind = match slot {
            Slot::Weapon(_) => dice.pick(content.weapons.keys()).map(ItemKind::Weapon),
            _ => dice.pick(content.modules.keys()).map(ItemKind::Module),
        };
        if let Some(kind) = kind {
            let perk = dice.pick(content.perks.keys());
            let item = Item { perk, ..Item::plain(kind, state.system.layout.level) };
            let item = state.progress.serials.register(item);
            // A second Extension of one kind is refused, and the slot keeps what it had.
            state.inventory.fit(content, item, slot).ok();
        }
    }
}

fn surround(state: &mut State, content: &Content, dice: &mut Dice) {
    let (ship, system) = (state.player().body.position, &mut state.system);
    for kind in dice.several(CROWD, content.enemies.keys()) {
        let spawn = Spawn {
            kind,
            rank: *one_of(dice, &Rank::ALL),
            cluster: 0,
            position: ship + dice.in_disc(CROWD_RADIUS),
            traits: dice.several(1, content.traits.keys()),
        };
        let (team, origin) = if content.enemies[kind].purpose == Purpose::Prop {
            (Team::Neutral, Origin::Prop)
        } else {
            let origin = Origin::Layout(system.layout.enemies.len());
            system.layout.enemies.push(spawn.clone());
            (*one_of(dice, &[Team::Hostile, Team::Hostile, Team::Rival]), origin)
        };
        let enemy = system.fight.add_role(content, team, origin, spawn);
        enemy.awake = team.is_enemy();
        enemy.vitals.hull.current *= dice.unit();
        // Or a boss would spend most of the trial on its entrance.
        if let Some(role) = enemy.role_mut() {
            role.entrance_due &= dice.chance(0.3);
        }
    }
    for kind in dice.several(CROWD / 2, content.hazards.keys()) {
        let (position, heading) = (ship + dice.in_disc(CROWD_RADIUS / 2.0), dice.direction());
        system.fight.hazards.push(Hazard {
            kind,
            position,
            heading,
            clock: dice.unit() * 10.0,
            core: 0.0,
        });
    }
    for kind in content.finds.keys() {
        let state = FindState::Waiting { progress: 0.99 };
        system.finds.push(Find { kind, position: ship, state });
    }
}
