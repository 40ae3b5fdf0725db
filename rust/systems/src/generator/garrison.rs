//! Forms each cluster of enemies up, and finds it a place.

use glam::Vec2;
use suns_base::geometry::{Circle, direction, fan};
use suns_combat::content::{Mount, Rank};
use suns_combat::ship::Spawn;

use super::site::{Site, room_at};
use crate::layout::Staging;

/// However wide a cluster is, its middle is no further from what it stands by.
const FURTHEST_POST: f32 = 400.0;

impl Site<'_> {
    /// The space that a ship's hull needs to patrol in.
    pub(super) fn hull_berth(&self, spawn: &Spawn) -> Circle {
        let threat = &self.content.threat;
        let radius = self.content.enemies[spawn.kind].radius * threat.ranks.of(spawn.rank).size;
        Circle::new(spawn.position, radius + threat.instincts.patrol_radius)
    }

    /// With its first parts.
    pub(super) fn berth(&self, spawn: &Spawn) -> Circle {
        let (enemies, size) =
            (&self.content.enemies, self.content.threat.ranks.of(spawn.rank).size);
        let kind = &enemies[spawn.kind];
        let reach =
            |part: &Mount| Vec2::from(part.at).length() + enemies[part.enemy].radius - kind.radius;
        self.hull_berth(spawn)
            .grown(kind.phases[0].parts.iter().map(reach).fold(0.0, f32::max) * size)
    }

    /// Stations each cluster by a planet, a belt or the star. The first guards the Natives' planet,
    /// unless the goal lies there, and a rival faces the cluster before it.
    pub(super) fn garrison(
        &mut self,
        clusters: Vec<Vec<Spawn>>,
        stations: &[Circle],
        staging: &Staging,
    ) -> Vec<Spawn> {
        let (rules, encounters) = (&self.content.layout, &self.content.encounters);
        let (mut enemies, mut camps) = (Vec::new(), Vec::<Circle>::new());
        let mut last_spread = 0.0;
        let is_home_free = staging.site != Some(stations[0].centre);
        for (number, mut cluster) in clusters.into_iter().enumerate() {
            let spread = self.form_up(&mut cluster);
            let site = staging.site.map(|site| Circle::new(site, encounters.reach));
            let keep_off = [Some(Circle::new(self.start, rules.safe_start)), Some(self.star), site];
            let limit = self.radius - spread;
            let berth =
                if staging.rivals.contains(&number) { spread } else { spread.min(FURTHEST_POST) };
            let front = camps.last().filter(|_| staging.rivals.contains(&number));
            let front =
                front.map(|camp| [camp.grown((encounters.front - spread).max(last_spread))]);
            let choices = match &front {
                Some(front) => front,
                None if number == 0 && is_home_free => &stations[..1],
                None => stations,
            };
            let fallback = direction(self.start, self.star.centre) * (self.star.radius + spread);
            let centre = self.best_of(rules.cluster_spacing, |dice| {
                let station = dice.pick(choices.iter()).unwrap_or(&stations[0]);
                // A hair further, so that a camp by the star is not in it.
                let point = station.centre + dice.direction() * (station.radius + berth + 1.0);
                let is_clear = keep_off.iter().flatten().all(|area| area.gap_to(point) >= spread);
                let others = &camps[..camps.len() - usize::from(front.is_some())];
                if is_clear && point.length() <= limit {
                    (point, room_at(point, others))
                } else {
                    (fallback, f32::MIN)
                }
            });
            camps.push(Circle::new(centre, 0.0));
            last_spread = spread;
            enemies.extend(
                cluster
                    .into_iter()
                    .map(|spawn| Spawn { position: spawn.position + centre, ..spawn }),
            );
        }
        enemies
    }

    /// Rings a cluster round the origin, or round a leader that is a boss or has parts, and returns how far it reaches.
    fn form_up(&mut self, cluster: &mut [Spawn]) -> f32 {
        let is_large = cluster[0].rank == Rank::Boss
            || self.content.enemies[cluster[0].kind].parts().next().is_some();
        let (bosses, ring) = cluster.split_at_mut(usize::from(is_large));
        let widest =
            |ships: &[Spawn]| ships.iter().map(|ship| self.berth(ship).radius).fold(0.0, f32::max);
        let (core, member) = (widest(bosses), widest(ring));
        let distance = (core + member).max(member * ring.len() as f32 / 3.0);
        let bearings = fan(self.dice.direction(), ring.len() as u8, 360.0);
        for (ship, bearing) in ring.iter_mut().zip(bearings) {
            ship.position = bearing * distance;
        }
        distance + member
    }
}
