//! What every trial is set up with.

use std::sync::Arc;

use glam::Vec2;
use suns_base::content::Key;
use suns_combat::content::{EnemyDef, Purpose, Rank};
use suns_combat::ship::{Origin, Spawn};
use suns_game::state::{Pilot, State};
use suns_game::{Content, Game, Start};
use suns_loot::items::Inventory;

/// A new game with no lessons, and nothing in its system that would sway a trial.
pub(super) fn emptied(content: &Arc<Content>, start: Start) -> State {
    let mut state = Game::new(Arc::clone(content), start).state().clone();
    state.system.empty();
    state.progress.tracker.tutorial = Default::default();
    state
}

/// Takes away the ship's gear and talents.
pub(super) fn strip(content: &Content, state: &mut State) {
    state.pilot = Pilot::arriving_at(content, state.system.layout.level);
    state.inventory = Inventory::default();
}

/// A boss has no other rank, and a part, a prop or a ward is always a Normal.
pub(crate) fn spawn(content: &Content, kind: Key<EnemyDef>, rank: Rank, position: Vec2) -> Spawn {
    let rank = match content.enemies[kind] {
        EnemyDef { boss: true, .. } => Rank::Boss,
        EnemyDef { purpose: Purpose::Fighter, .. } => rank,
        _ => Rank::Normal,
    };
    Spawn { kind, rank, cluster: 0, position, traits: Vec::new() }
}

/// In the layout too, so that a retry brings it back.
pub(super) fn add(content: &Content, state: &mut State, spawn: Spawn) {
    let planned = &mut state.system.layout.enemies;
    let origin = Origin::Layout(planned.len());
    planned.push(spawn.clone());
    state.system.fight.add_enemy(content, origin, spawn);
}

pub(super) fn begin(content: Arc<Content>, state: State) -> Result<Game, String> {
    Game::from_state(content, state, "the trial").map_err(|faults| faults.to_string())
}
