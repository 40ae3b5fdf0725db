//! What a `Ship`, a generator or a `CrystalRound` may ask of the game that it is part of.

use godot::prelude::*;
use suns_combat::ship::{Controls, ShipId};
use suns_game::Command;
use suns_game::command::Route;
use suns_loot::items::Slot;

use crate::layout::SystemLayout;

/// A script may free it at any time.
pub type HostNode = DynGd<Node, dyn Host>;

pub trait Host {
    /// Carries `command` out, and says whether it could. It emits signals, so release borrows first.
    fn submit(&mut self, command: Command) -> bool;
    fn adjust_controls(&mut self, adjust: &dyn Fn(&mut Controls));
    /// Where on board the item with this serial is.
    fn slot_of(&self, serial: u64) -> Option<Slot>;
    /// The system that `route` leads to, once the wormhole is open.
    fn destination(&self, route: Route) -> Option<Gd<SystemLayout>>;
    /// Whether `node` shows that ship now. Each system uses the ids anew.
    fn is_shown_by(&self, id: ShipId, node: InstanceId) -> bool;
}
