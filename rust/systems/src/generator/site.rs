//! Places a system's planets, belts, hazards and finds. Each thing takes the best of a fixed number of
//! tries, so generation always ends.

use std::f32::consts::TAU;

use glam::Vec2;
use suns_base::content::Span;
use suns_base::dice::Dice;
use suns_base::geometry::{Circle, fan};
use suns_combat::content::Placement;
use suns_combat::fight::Hazard;
use suns_combat::ship::Spawn;
use suns_combat::space::Rocks;

use super::Recipe;
use crate::content::SystemContent;
use crate::layout::{Find, FindState, Planet};

const TRIES: usize = 48;
/// Nothing but the start is put further out than this share of the radius.
pub(super) const SETTLED: f32 = 0.86;

/// A system under construction.
pub(super) struct Site<'a> {
    pub content: &'a SystemContent,
    pub dice: Dice,
    pub radius: f32,
    pub start: Vec2,
    pub star: Circle,
}

/// The gap between `point` and the nearest of `taken`.
pub(super) fn room_at(point: Vec2, taken: &[Circle]) -> f32 {
    taken.iter().map(|circle| circle.gap_to(point)).fold(f32::MAX, f32::min)
}

impl Site<'_> {
    /// The first proposed point with `enough` room, or else the roomiest.
    pub(super) fn best_of(
        &mut self,
        enough: f32,
        mut propose: impl FnMut(&mut Dice) -> (Vec2, f32),
    ) -> Vec2 {
        let mut best = propose(&mut self.dice);
        for _ in 1..TRIES {
            if best.1 >= enough {
                break;
            }
            let next = propose(&mut self.dice);
            best = if next.1 > best.1 { next } else { best };
        }
        best.0
    }

    fn open_spot(&mut self, enough: f32, taken: &[Circle]) -> Vec2 {
        let reach = self.radius * SETTLED;
        self.best_of(enough, |dice| {
            let point = dice.in_disc(reach);
            (point, room_at(point, taken))
        })
    }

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

    pub(super) fn hazards(
        &mut self,
        recipe: &Recipe,
        calm: &[Circle],
        enemies: &[Spawn],
    ) -> Vec<Hazard> {
        let kind = self.content.regions[recipe.region].hazard;
        let hazard = &self.content.hazards[kind];
        let mut taken = calm.to_vec();
        taken.extend([self.star, Circle::new(self.start, self.content.layout.safe_start / 2.0)]);
        let count = (f32::from(hazard.count) * recipe.hazards).round() as u8;
        let bearings = fan(self.dice.direction(), count, 360.0);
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

    pub(super) fn finds(&mut self, recipe: &Recipe, taken: &mut Vec<Circle>) -> Vec<Find> {
        let content = self.content;
        let count = self.dice.round(recipe.finds);
        let open = content.finds.iter().filter(|(_, find)| find.from_level <= recipe.level);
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
