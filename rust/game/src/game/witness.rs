//! Something that is told of every change to a game, as the recorder of a replay is. It stands behind
//! the game's only two doors, `apply` and `step`, so no change can pass it by.

use std::any::Any;

use super::Game;
use crate::command::Command;
use crate::state::State;

pub trait Witness: Any + Send + Sync {
    /// For a command that has been accepted.
    fn before_command(&mut self, command: Command);
    fn after_command(&mut self, state: &State);
    fn before_tick(&mut self);
    fn after_tick(&mut self, state: &State);
    /// For a copy of the game.
    fn duplicate(&self) -> Box<dyn Witness>;
}

impl Clone for Box<dyn Witness> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

impl Game {
    /// It takes the place of any other.
    pub fn set_witness(&mut self, witness: impl Witness) {
        self.witness = Some(Box::new(witness));
    }

    pub fn witness<T: Witness>(&self) -> Option<&T> {
        (self.witness.as_deref()? as &dyn Any).downcast_ref()
    }

    pub fn witness_mut<T: Witness>(&mut self) -> Option<&mut T> {
        (self.witness.as_deref_mut()? as &mut dyn Any).downcast_mut()
    }
}
