//! Places the region's hazards, and those that lie round the star.

use glam::Vec2;
use suns_base::content::Key;
use suns_base::geometry::{Circle, fan};
use suns_combat::content::{HazardDef, Placement};
use suns_combat::fight::Hazard;
use suns_combat::ship::Spawn;

use super::site::{Site, room_at};

impl Site<'_> {
    pub(super) fn hazards(
        &mut self,
        kind: Key<HazardDef>,
        calm: &[Circle],
        enemies: &[Spawn],
    ) -> Vec<Hazard> {
        let hazard = &self.content.hazards[kind];
        let mut taken = calm.to_vec();
        taken.extend([self.star, Circle::new(self.start, self.content.layout.safe_start / 2.0)]);
        let bearings = fan(self.dice.direction(), hazard.count, 360.0);
        let mut place = |bearing: Vec2| {
            let position = match hazard.placement {
                Placement::Star | Placement::Player | Placement::StarSurface => self.star.centre,
                // Near enemies, where the player has to go.
                Placement::Scattered => self.best_of(hazard.radius, |dice| {
                    let near = dice.pick(enemies.iter()).map_or(Vec2::ZERO, |spawn| spawn.position);
                    let point = near + dice.direction() * hazard.radius * 1.5;
                    (point, room_at(point, &taken))
                }),
            };
            taken.push(Circle::new(position, hazard.radius));
            let clock = self.dice.unit() * hazard.cycle.map_or(0.0, |cycle| cycle.idle);
            Hazard { kind, position, heading: bearing, clock, core: 0.0 }
        };
        bearings.map(&mut place).collect()
    }

    pub(super) fn star_surface(&self) -> impl Iterator<Item = Hazard> {
        let kinds = self
            .content
            .hazards
            .iter()
            .filter(|(_, kind)| kind.placement == Placement::StarSurface);
        let Circle { centre: position, radius: core } = self.star;
        kinds.map(move |(kind, _)| Hazard { kind, position, heading: Vec2::X, clock: 0.0, core })
    }
}
