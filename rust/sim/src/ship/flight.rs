//! How the player's ship moves: thrust in screen directions with a short drift, the nose on the
//! cursor, sliding round rocks and ships, and eased back from the system's edge.

use glam::Vec2;

use crate::TICK;
use crate::game::World;
use crate::geometry::{settled, turned};

impl World<'_> {
    pub(crate) fn fly_player(&mut self) {
        let rules = &self.content.ship.flight;
        let drag = self.hazard_drag_on(self.player.body.position);
        let player = &mut *self.player;
        let thrust =
            if player.docked || player.is_disabled() { Vec2::ZERO } else { player.controls.thrust };

        // Cruise gives way near the station and the wormhole, so that neither is overshot.
        let cruising = thrust != Vec2::ZERO && self.system.allows_cruise(player.body.position);
        let change = if cruising { TICK } else { -2.0 * TICK } / rules.cruise_seconds;
        player.cruise = (player.cruise + change).clamp(0.0, 1.0);
        let cruise = 1.0 + (rules.cruise - 1.0) * player.cruise;
        let top_speed = self.stats.speed * player.boosts.speed_factor() * cruise * drag;

        let body = &mut player.body;
        let grip = if thrust == Vec2::ZERO { rules.drift_drag } else { rules.grip };
        body.velocity = match player.boosts.dash {
            Some(dash) => dash.effect,
            None => settled(body.velocity.lerp(thrust * top_speed, (grip * TICK).min(1.0))),
        };
        if let Some(aim) = player.controls.aim.try_normalize() {
            body.heading = turned(body.heading, aim, rules.turn_degrees.to_radians() * TICK);
        }
        self.system.layout.hold_inside(body, self.content.layout.soft_edge);
        body.position += body.velocity * TICK;

        for enemy in &mut self.system.enemies {
            // The smaller ship gives way.
            if enemy.body.radius < body.radius {
                enemy.body.slide_out_of(body.circle().grown(enemy.body.radius));
            } else {
                body.slide_out_of(enemy.body.circle().grown(body.radius));
            }
        }
        self.system.layout.rocks.keep_out(body, body.radius);
        if let Some(arena) = self.system.arena() {
            body.stay_inside(arena);
        }
    }
}
