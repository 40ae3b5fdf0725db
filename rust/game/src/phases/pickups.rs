//! Loot in space. The ship pulls in what is near, and everything once the system is clear. What it
//! has no room or use for waits where it is, and never expires.

use suns_base::TICK;
use suns_base::geometry::settled;
use suns_combat::ship::Ship;

use crate::content::Content;
use crate::state::{Loot, Pickup};

const SCATTER_DRAG: f32 = 3.5;
const SETTLE_SECONDS: f32 = 0.45;
/// Pulled loot covers this share of the distance each second on top of its own speed, so that
/// it crosses a whole system in a few seconds and outruns any ship.
const REEL: f32 = 1.5;
const PULL_GRIP: f32 = 7.0;

/// Moves the pickups from the index `from` on, until one reaches the ship. Returns its index.
pub(crate) fn pull_pickups(
    content: &Content,
    pickups: &mut [Pickup],
    from: usize,
    ship: &Ship,
    reach: f32,
    has_room: bool,
) -> Option<usize> {
    let (body, is_damaged) = (&ship.body, !ship.vitals.hull.is_full());
    (from..pickups.len()).find(|index| {
        let pickup = &mut pickups[*index];
        let wanted = match pickup.loot {
            Loot::Credits(_) | Loot::Exp(_) => true,
            Loot::Repair(_) => is_damaged,
            Loot::Item(_) => has_room || pickup.filtered == Some(true),
        };
        let to_ship = body.position - pickup.position;
        pickup.age += TICK;
        pickup.held =
            wanted && pickup.age >= SETTLE_SECONDS && (pickup.held || to_ship.length() <= reach);
        pickup.velocity = if pickup.held {
            let reel = to_ship.normalize_or_zero() * content.ship.pickup_speed + to_ship * REEL;
            pickup.velocity.lerp(body.velocity + reel, PULL_GRIP * TICK)
        } else {
            settled(pickup.velocity * (1.0 - SCATTER_DRAG * TICK))
        };
        let path = pickup.velocity * TICK;
        let arrives = pickup.held
            && body.circle().entry(pickup.position, path - body.velocity * TICK).is_some();
        pickup.position += path;
        arrives
    })
}
