//! Which of a fight's ships is the player's. To the fight it is one more ship.

use suns_combat::fight::ShipIndex;
use suns_combat::ship::{ShipId, Team};

pub const PLAYER_SHIP: ShipId = ShipId(0);
/// It is the first to arrive, and is never cleared away.
pub(crate) const PLAYER_INDEX: ShipIndex = ShipIndex { team: Team::Friendly, index: 0 };
