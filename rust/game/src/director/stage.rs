//! What a story puts in a system: which of its systems this is, and where its sites lie. Their
//! places follow from the seed and the level, and leave the generator's dice alone.

use std::f32::consts::TAU;

use glam::Vec2;
use suns_base::dice::{Dice, Stream};
use suns_base::geometry::Circle;
use suns_combat::ship::Spawn;
use suns_combat::space::Rocks;
use suns_story::format::{Place, PlaceKind};
use suns_systems::content::Task;
use suns_systems::layout::Planet;

use super::turns::Director;
use crate::narrative::{Site, Stage};

const TRIES: usize = 96;
/// The gap that a site would like from all else.
const ELBOW_ROOM: f32 = 300.0;
/// A ward's lane is so many discs, which overlap in the widest system.
const LANE_STEPS: usize = 16;
/// A belt's rocks ring it at this share of its radius, this many pixels apart.
const BELT_ORBIT: f32 = 0.8;
const BELT_SPACING: f32 = 230.0;

impl Director<'_> {
    pub(super) fn is_staged(&self) -> bool {
        self.run.stage.level == self.game.level()
    }

    /// A retreat finds the refuge as it was left. Any other system is new.
    pub(super) fn set_stage(&mut self, retreated: bool) {
        let (script, level) = (self.script, self.game.level());
        self.postpone_fights();
        let left = std::mem::replace(&mut self.run.stage, Stage { level, ..Stage::default() });
        if let Some(refuge) = self.run.refuge.take_if(|refuge| retreated && refuge.level == level) {
            self.run.stage = refuge;
            return;
        }
        if self.game.state.refuge.as_ref().is_some_and(|refuge| refuge.layout.level == left.level) {
            self.run.refuge = Some(left);
        }
        let stop = script.stops().find(|stop| self.run.systems.get(&stop.id) == Some(&level));
        let Some(system) = stop.or(self.run.system_due(script, level)) else { return };
        self.run.systems.insert(system.id.clone(), level);
        self.run.stage.system = Some(system.id.clone());
        let mut dice = Dice::new(self.game.state.seed, Stream::Story, level);
        for place in &script.world.places {
            if place.kind.is_site() && place.within == self.run.stage.system {
                let site = self.lay_site(place, &mut dice);
                self.run.stage.sites.push(site);
            }
        }
    }

    fn lay_site(&mut self, place: &Place, dice: &mut Dice) -> Site {
        let mut site = Site {
            place: place.id.clone(),
            area: self.game.state.system.layout.haven,
            arena: None,
        };
        if place.kind == PlaceKind::Station {
            return site;
        }
        let radius =
            place.radius.map_or(self.content.narrative.site_radius, |radius| radius as f32);
        match place.battlefield.as_ref().and_then(|id| self.script.battlefield(id)) {
            Some(field) => {
                let index = self.lay_arena(field, dice);
                (site.area, site.arena) = (self.run.stage.arenas[index].bounds(), Some(index));
            }
            None => {
                site.area = self.open_space(radius, dice);
                let is_belt = place.kind == PlaceKind::Belt;
                let rocks = if is_belt { self.belt(site.area, dice) } else { Vec::new() };
                self.replace_rocks(|point| site.area.contains(point), rocks);
            }
        }
        if place.kind == PlaceKind::Planet {
            let disc = Circle::new(
                site.area.centre,
                self.content.layout.planet_radius.1.min(radius / 2.0),
            );
            self.game.state.system.layout.planets.push(Planet { disc, look_seed: dice.bits() });
        }
        site
    }

    fn belt(&self, area: Circle, dice: &mut Dice) -> Vec<Circle> {
        let orbit = area.radius * BELT_ORBIT;
        let count = (orbit * TAU / BELT_SPACING) as usize;
        let rock = |number: usize| {
            let radius = self.content.layout.rock_radius.at(dice.unit());
            let bearing = Vec2::from_angle(TAU * number as f32 / count as f32);
            Circle::new(area.centre + bearing * (orbit + dice.around_zero(radius)), radius)
        };
        (0..count).map(rock).collect()
    }

    /// Takes the rocks out of an area, and puts others in.
    pub(super) fn replace_rocks(&mut self, covers: impl Fn(Vec2) -> bool, new: Vec<Circle>) {
        let layout = &mut self.game.state.system.layout;
        let kept = layout.rocks.all().iter().filter(|rock| !covers(rock.centre)).copied();
        layout.rocks = kept.chain(new).take(Rocks::MAX).collect::<Vec<_>>().into();
    }

    /// The star, as far out as its hazards reach.
    pub(super) fn star_zone(&self) -> Circle {
        let (content, layout) = (self.content, &self.game.state.system.layout);
        let surface = layout.hazards.iter().filter(|hazard| hazard.outlasts_clear(content));
        let reach = surface.map(|hazard| content.hazards[hazard.kind].radius).fold(0.0, f32::max);
        layout.star.grown(reach)
    }

    /// The site of the system's goal, and the lane that its ward flies from there.
    fn goal_grounds(&self) -> Vec<Circle> {
        let (layout, reach) = (&self.game.state.system.layout, self.content.encounters.reach);
        let Some((site, goal)) = layout.staging.site.zip(layout.plan.goal) else {
            return Vec::new();
        };
        match self.content.goals[goal].task {
            Task::Hold { radius, .. } => vec![Circle::new(site, radius.max(reach))],
            Task::Arrival => {
                let stop = |step| site.lerp(layout.station, step as f32 / LANE_STEPS as f32);
                let lane = (1..=LANE_STEPS).map(|step| Circle::new(stop(step), ELBOW_ROOM));
                lane.chain([Circle::new(site, reach)]).collect()
            }
            _ => vec![Circle::new(site, reach)],
        }
    }

    /// A disc that is clear of all that matters. If the system has no room, its rim is moved out.
    pub(super) fn open_space(&mut self, radius: f32, dice: &mut Dice) -> Circle {
        let (content, state) = (self.content, &self.game.state);
        let layout = &state.system.layout;
        let mut taken =
            vec![self.star_zone(), layout.haven, layout.wormhole.grown(layout.wormhole.radius)];
        taken.extend(self.goal_grounds());
        let prop = |prop: &Spawn| Circle::new(prop.position, content.enemies[prop.kind].radius);
        taken.extend(layout.props.iter().map(prop));
        taken.extend(
            [layout.start, state.player().body.position].map(|at| Circle::new(at, ELBOW_ROOM)),
        );
        taken.extend(layout.planets.iter().map(|planet| planet.disc));
        taken.extend(layout.finds.iter().map(|find| find.area(content)));
        let posts = layout.enemies.iter().filter(|_| !state.system.cleared);
        taken.extend(
            posts.map(|spawn| Circle::new(spawn.position, content.threat.instincts.patrol_radius)),
        );
        let nests = state.system.fight.creatures.iter().map(|creature| creature.body.circle());
        taken.extend(nests.chain(layout.hive).chain(self.staged_areas()));

        let room_at = |point: Vec2| {
            taken.iter().map(|circle| circle.gap_to(point) - radius).fold(ELBOW_ROOM, f32::min)
        };
        let reach = (layout.radius - radius).max(0.0);
        let tries = (0..TRIES).map(|_| dice.in_disc(reach)).map(|point| (point, room_at(point)));
        let best = tries.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|(_, room)| *room >= 0.0);
        let centre = best.map(|(point, _)| point).unwrap_or_else(|| {
            let outward = dice.direction();
            let mut steps =
                (0..TRIES).map(|step| outward * (reach + step as f32 * ELBOW_ROOM / 2.0));
            steps.find(|point| room_at(*point) >= 0.0).unwrap_or(outward * reach)
        });
        let rim = &mut self.game.state.system.layout.radius;
        *rim = rim.max(centre.length() + radius);
        Circle::new(centre, radius)
    }
}
