//! Places the planets, the belts and the finds.

use std::f32::consts::TAU;

use glam::Vec2;
use suns_base::Level;
use suns_base::content::Span;
use suns_base::geometry::Circle;
use suns_combat::space::Rocks;

use super::site::{Site, room_at};
use crate::layout::{Find, FindState, Planet};

impl Site<'_> {
    pub(super) fn planets(&mut self, taken: &mut Vec<Circle>) -> Vec<Planet> {
        let rules = &self.content.layout;
        let count = self.dice.within(rules.planets).round() as usize;
        let mut planet = || {
            let radius = self.dice.within(rules.planet_radius);
            let disc =
                Circle::new(self.open_spot(radius + rules.cluster_spacing / 2.0, taken), radius);
            taken.push(disc);
            Planet { disc, look_seed: self.dice.bits() }
        };
        (0..count).map(|_| planet()).collect()
    }

    /// Arcs of rocks round the star, and spots along them for clusters to stand by.
    pub(super) fn belts(&mut self, taken: &[Circle]) -> (Vec<Circle>, Vec<Circle>) {
        let rules = &self.content.layout;
        let (mut rocks, mut spots) = (Vec::<Circle>::new(), Vec::new());
        let count = self.dice.within(rules.belts).round() as usize;
        let first_angle = self.dice.unit() * TAU;
        for belt in 0..count {
            let orbit = self.radius * self.dice.within(Span(0.4, 0.8));
            let length = self.dice.within(rules.belt_length);
            let middle = first_angle + TAU * belt as f32 / count as f32;
            let point = |along: f32, across: f32| {
                Vec2::from_angle(middle + along * length / orbit) * (orbit + across)
            };
            spots.extend(
                [-0.35, 0.0, 0.35]
                    .map(|along| Circle::new(point(along, 0.0), rules.belt_width / 2.0)),
            );
            for _ in 0..(length / 100.0 * rules.belt_density) as usize {
                let centre = point(
                    self.dice.around_zero(0.5),
                    self.dice.around_zero(rules.belt_width / 2.0),
                );
                // Small rocks are the more common.
                let radius = rules.rock_radius.at(self.dice.unit() * self.dice.unit().sqrt());
                let room = room_at(centre, &rocks).min(room_at(centre, taken));
                if room >= radius + rules.rock_gap && rocks.len() < Rocks::MAX {
                    rocks.push(Circle::new(centre, radius));
                }
            }
        }
        // Planets and the start leave gaps in a belt, and a spot in a gap would be by nothing.
        for spot in &mut spots {
            let gap = |rock: &&Circle| rock.gap_to(spot.centre);
            let nearest = rocks.iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
            if let Some(rock) = nearest.filter(|rock| gap(rock) > spot.radius) {
                spot.centre = rock.centre;
            }
        }
        (rocks, spots)
    }

    pub(super) fn finds(&mut self, level: Level, taken: &mut Vec<Circle>) -> Vec<Find> {
        let content = self.content;
        let count = self.dice.round(content.campaign.finds.at(level));
        let open = content.finds.iter().filter(|(_, find)| find.from_level <= level);
        let kinds = self.dice.several(count, open.map(|(key, _)| key));
        let mut place = |kind| {
            let position = self.open_spot(content.layout.cluster_spacing / 2.0, taken);
            let find = Find { kind, position, state: FindState::Waiting { progress: 0.0 } };
            taken.push(find.area(content));
            find
        };
        kinds.into_iter().map(&mut place).collect()
    }
}
