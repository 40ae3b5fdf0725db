//! Places what a system has. Each thing takes the best of a fixed number of tries, so generation
//! always ends.

use std::f32::consts::TAU;

use glam::Vec2;
use suns_base::Level;
use suns_base::content::{Key, Span};
use suns_base::dice::{Dice, Stream};
use suns_base::geometry::{Circle, direction, fan, rotated};
use suns_combat::content::{HazardDef, Mount, Placement, Rank};
use suns_combat::fight::Hazard;
use suns_combat::ship::Spawn;
use suns_combat::space::Rocks;

use super::hive_site::find_site;
use super::plan::plans;
use super::props::lay_props;
use super::roster::{join_clusters, muster};
use crate::content::{self, SystemContent, Task};
use crate::layout::{Find, FindState, Layout, Plan, Planet, Staging};

const TRIES: usize = 48;
/// Nothing but the start is put further out than this share of the radius.
const SETTLED: f32 = 0.86;
/// A site ahead lies this far off the way to the star, in radians.
const AHEAD: f32 = 0.4;
/// However wide a cluster is, its middle is no further from what it stands by.
const FURTHEST_POST: f32 = 400.0;

/// The system that the first wormhole to `level` leads to.
pub fn generate(content: &SystemContent, seed: u64, level: Level) -> Layout {
    generate_route(content, seed, level, 0).expect("every level has a wormhole")
}

/// The system that this one of the wormholes to `level` leads to, if there are so many.
pub fn generate_route(
    content: &SystemContent,
    seed: u64,
    level: Level,
    wormhole: u8,
) -> Option<Layout> {
    let plan = *plans(content, seed, level).get(usize::from(wormhole))?;
    Some(generate_planned(content, seed, level, wormhole, plan))
}

/// Each `wormhole` has dice of its own.
pub fn generate_planned(
    content: &SystemContent,
    seed: u64,
    level: Level,
    wormhole: u8,
    plan: Plan,
) -> Layout {
    const SCATTER: u64 = 0x9E37_79B9_7F4A_7C15;
    let (rules, seed) = (&content.layout, seed ^ SCATTER.wrapping_mul(wormhole.into()));
    let goal = plan.goal.map(|key| &content.goals[key]);
    let mut dice = Dice::new(seed, Stream::Layout, level);
    let (clusters, mut staging) = muster(content, &mut dice, level, plan);
    let camps = clusters.len() - staging.waves.len() - staging.rivals.len();
    let radius = rules.base_radius + rules.radius_a_cluster * camps as f32;
    let start = dice.direction() * radius * SETTLED;
    let star = Circle::new(Vec2::ZERO, dice.within(rules.star_radius));
    let mut site = Site { content, dice, radius, start, star };

    let home = site.home();
    let haven = Circle::new(home.disc.centre, rules.haven_radius);
    let sunward = direction(home.disc.centre, star.centre);
    let side = site.dice.sign();
    let station = haven.centre + rotated(sunward, -side) * (home.disc.radius + haven.radius) / 2.0;
    let wormhole = haven.centre + rotated(sunward, side * 1.3) * rules.wormhole_distance;
    let wormhole = Circle::new(wormhole, rules.wormhole_radius);
    let mut taken = vec![
        star,
        haven,
        wormhole.grown(wormhole.radius),
        Circle::new(start, rules.safe_start / 2.0),
    ];
    // On the side of the star that the Natives live on, so that a ward's way home seldom crosses it.
    let homeward = (-start).perp_dot(haven.centre).signum();
    staging.site = goal.and_then(|goal| goal.site).map(|place| match place {
        content::Site::Home => haven.centre,
        content::Site::Ahead => {
            start + rotated(-start.normalize(), homeward * AHEAD) * content.encounters.site_distance
        }
    });
    taken.extend(staging.site.map(|place| Circle::new(place, content.encounters.reach)));
    let planets = site.planets(&mut taken);
    let (mut rocks, belt_spots) = site.belts(&taken);

    let mut stations: Vec<Circle> =
        [home.disc, star].into_iter().chain(planets.iter().map(|planet| planet.disc)).collect();
    stations.extend(belt_spots);
    let enemies = site.garrison(clusters, &stations, &staging);
    let region = content.region_at(level);
    let mut hazards = site.hazards(content.regions[region].hazard, &[haven, wormhole], &enemies);
    hazards.extend(site.star_surface());
    let finds = site.finds(level, &mut taken);

    // A boss's parts may sweep over rocks, or it would clear away the belt that it stands by.
    let berths = enemies.iter().map(|spawn| {
        if spawn.rank == Rank::Boss { site.hull_berth(spawn) } else { site.berth(spawn) }
    });
    let open: Vec<Circle> = berths.chain(finds.iter().map(|find| find.area(content))).collect();
    rocks.retain(|rock| open.iter().all(|space| !space.grown(rock.radius).contains(rock.centre)));

    let mut layout = Layout {
        level,
        region,
        modifiers: content.modifiers_at(seed, level),
        plan,
        staging,
        props: Vec::new(),
        look_seed: site.dice.bits(),
        radius,
        start,
        star,
        home,
        planets,
        haven,
        station,
        wormhole,
        rocks: rocks.into(),
        prize_keeper: None,
        enemies,
        creatures: Vec::new(),
        hazards,
        finds,
        hive: None,
    };
    join_clusters(content, seed, &mut layout);
    let first_boss = layout.enemies.iter().position(|spawn| spawn.rank == Rank::Boss);
    layout.prize_keeper = content.campaign.landmark(level).and(first_boss);
    layout.staging.quarry = goal.and_then(|goal| match goal.quarry {
        Some(quarry) => layout
            .enemies
            .iter()
            .rposition(|spawn| spawn.kind == quarry.enemy && spawn.rank == Rank::Normal),
        None => first_boss.filter(|_| goal.task == Task::Quarry),
    });
    layout.hive = find_site(content, seed, &layout);
    layout.props = lay_props(content, seed, &layout);
    layout
}

/// A system under construction.
struct Site<'a> {
    content: &'a SystemContent,
    dice: Dice,
    radius: f32,
    start: Vec2,
    star: Circle,
}

/// The gap between `point` and the nearest of `taken`.
fn room_at(point: Vec2, taken: &[Circle]) -> f32 {
    taken.iter().map(|circle| circle.gap_to(point)).fold(f32::MAX, f32::min)
}

impl Site<'_> {
    /// The first proposed point with `enough` room, or else the roomiest.
    fn best_of(&mut self, enough: f32, mut propose: impl FnMut(&mut Dice) -> (Vec2, f32)) -> Vec2 {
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

    /// The Natives live on the far side of the star.
    fn home(&mut self) -> Planet {
        let bearing = rotated(direction(self.start, self.star.centre), self.dice.around_zero(1.4));
        let centre = bearing * self.radius * self.dice.within(Span(0.55, 0.7));
        let radius = self.content.layout.planet_radius.at(self.dice.within(Span(0.6, 1.0)));
        Planet { disc: Circle::new(centre, radius), look_seed: self.dice.bits() }
    }

    fn planets(&mut self, taken: &mut Vec<Circle>) -> Vec<Planet> {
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
    fn belts(&mut self, taken: &[Circle]) -> (Vec<Circle>, Vec<Circle>) {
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

    /// The space that a ship's hull needs to patrol in.
    fn hull_berth(&self, spawn: &Spawn) -> Circle {
        let threat = &self.content.threat;
        let radius = self.content.enemies[spawn.kind].radius * threat.ranks.of(spawn.rank).size;
        Circle::new(spawn.position, radius + threat.instincts.patrol_radius)
    }

    /// With its first parts.
    fn berth(&self, spawn: &Spawn) -> Circle {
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
    fn garrison(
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

    fn hazards(&mut self, kind: Key<HazardDef>, calm: &[Circle], enemies: &[Spawn]) -> Vec<Hazard> {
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

    fn star_surface(&self) -> impl Iterator<Item = Hazard> {
        let kinds = self
            .content
            .hazards
            .iter()
            .filter(|(_, kind)| kind.placement == Placement::StarSurface);
        let Circle { centre: position, radius: core } = self.star;
        kinds.map(move |(kind, _)| Hazard { kind, position, heading: Vec2::X, clock: 0.0, core })
    }

    fn finds(&mut self, level: Level, taken: &mut Vec<Circle>) -> Vec<Find> {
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
