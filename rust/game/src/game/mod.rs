//! A game's state with its content, and each thing that can be done to it or asked of it.

mod collecting;
mod crystal;
mod drafting;
mod flying;
mod hull;
mod intermission;
mod onward;
mod refit;
mod services;
mod stake;
mod step;
mod tracking;
mod trade;
mod travel;
mod witness;

use std::sync::Arc;

use glam::Vec2;
use suns_base::Level;
use suns_combat::damage::{Combat, Wreck};
use suns_combat::fight::Fight;
use suns_combat::ship::{Loadout, Ship};
use suns_combat::space::Grid;
use suns_loot::outfit::Outfit;
use suns_systems::layout::{Find, Layout};

use crate::content::Content;
use crate::event::Event;
use crate::expedition::Expedition;
use crate::phases::Dropper;
use crate::player::PLAYER_INDEX;
use crate::state::{Loot, Mode, State, System};
use suns_systems::content::Reward;

pub use stake::Stake;
pub use travel::{Convoy, Objective};
pub use witness::Witness;

/// More events than a busy tick has, so that a steady tick allocates nothing.
const EVENT_ROOM: usize = 256;

#[derive(Clone)]
pub struct Game {
    pub(crate) content: Arc<Content>,
    pub(crate) state: State,
    pub(crate) events: Vec<Event>,
    grid: Grid,
    /// Those of this tick.
    wrecks: Vec<Wreck>,
    pub(crate) witness: Option<Box<dyn Witness>>,
    #[cfg(debug_assertions)]
    pub(crate) sabotaged: bool,
}

impl Game {
    /// `state` is linked, and its loadouts are yet to be worked out.
    pub(crate) fn holding(content: Arc<Content>, mut state: State) -> Self {
        state.system.fight.ships.iter_mut().for_each(|ship| ship.restore_loadout(&content));
        state.progress.tracker.statistics.make_room();
        let (loadout, player) = (state.loadout(&content), state.player_mut());
        player.vitals.resize(&loadout);
        *player.loadout = loadout;
        Self {
            content,
            state,
            events: Vec::with_capacity(EVENT_ROOM),
            grid: Grid::default(),
            wrecks: Vec::with_capacity(EVENT_ROOM),
            witness: None,
            #[cfg(debug_assertions)]
            sabotaged: false,
        }
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn mode(&self) -> Mode {
        self.state.mode
    }

    pub fn expedition(&self) -> Option<&Expedition> {
        self.state.expedition.as_deref()
    }

    pub fn player(&self) -> &Ship {
        self.state.player()
    }

    /// The player's.
    pub fn loadout(&self) -> &Loadout {
        &self.player().loadout
    }

    pub fn level(&self) -> Level {
        self.state.system.layout.level
    }

    /// The credits that this system's enemies pay, which prices follow.
    pub fn income(&self) -> u64 {
        self.content.income(self.level())
    }

    pub fn outfit(&self) -> Outfit<'_> {
        self.state.outfit(&self.content)
    }

    /// Hands over what has happened since the last call. Events pile up until they are taken.
    pub fn take_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    pub(crate) fn combat(&mut self) -> Combat<'_> {
        let Self { content, state, grid, events, .. } = self;
        let (fight, terrain) = state.system.battleground(content);
        let dice = &mut state.dice.combat;
        Combat::new(content, fight, terrain, grid, dice, events)
    }

    /// With the parts of the system that it leaves free.
    pub(crate) fn dropper(&mut self) -> (Dropper<'_>, &Layout, &mut Fight, &mut [Find]) {
        let State { system, progress, dice, drops, inventory, pilot, expedition, .. } =
            &mut self.state;
        let repairs =
            if expedition.is_some() { self.content.expedition.cluster_repair } else { 1.0 };
        let System { layout, fight, pickups, finds, .. } = system;
        let dropper = Dropper {
            content: &self.content,
            level: layout.level,
            supply: pilot.supply(*drops, inventory),
            cluster_repair: self.content.ship.cluster_repair * repairs,
            bonuses: fight.ships[PLAYER_INDEX].loadout.powers.bonuses,
            pickups,
            progress,
            dice,
            events: &mut self.events,
        };
        (dropper, layout, fight, finds)
    }

    /// Throws it out beside the ship.
    pub(crate) fn pay_reward(&mut self, reward: &Reward) {
        let at = self.player().body.position;
        self.dropper().0.pay(at, reward);
    }

    pub(crate) fn drop_loot(&mut self, at: Vec2, loot: Loot) {
        self.dropper().0.drop_loot(at, loot);
    }
}
