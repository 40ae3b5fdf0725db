//! A hazard: a disc, or a lane from the star, that slows, pulls, drains, feeds or hurts. One that
//! comes and goes always warns first, and all but the star's own fall quiet once the system is clear.

use glam::Vec2;
use suns_base::content::Key;
use suns_base::dice::Dice;
use suns_base::geometry::{Circle, direction, rotated};
use suns_base::{TICK, saved};

use super::{Fight, Shot};
use crate::content::{CombatContent, HazardDef, Placement};
use crate::ship::{Culprit, Owner, Team};
use crate::space::{Body, Rocks, Terrain};

#[saved(Copy)]
pub struct Hazard {
    pub kind: Key<HazardDef>,
    pub position: Vec2,
    pub heading: Vec2,
    /// Seconds into its cycle.
    pub clock: f32,
    /// The radius of the star, for a hazard that lies round it.
    #[serde(default)]
    pub core: f32,
}

impl Hazard {
    /// How far its warning has run, from 0 to 1; 0 outside one.
    pub fn warning(&self, content: &CombatContent) -> f32 {
        let Some(cycle) = content.hazards[self.kind].cycle else { return 0.0 };
        let share = (self.clock - cycle.idle) / cycle.warning;
        if (0.0..1.0).contains(&share) { share } else { 0.0 }
    }

    pub fn is_active(&self, content: &CombatContent) -> bool {
        content.hazards[self.kind]
            .cycle
            .is_none_or(|cycle| self.clock >= cycle.idle + cycle.warning)
    }

    pub(crate) fn owner(&self) -> Owner {
        Owner::nobody(Team::Hostile, Some(Culprit::Hazard(self.kind)))
    }

    /// The part of it that is nearest to `point`.
    pub fn reach_near(&self, content: &CombatContent, point: Vec2) -> Circle {
        let kind = &content.hazards[self.kind];
        let along = (point - self.position).dot(self.heading).max(0.0).min(kind.length);
        Circle::new(self.position + self.heading * along, self.core + kind.radius)
    }

    /// Whether it has fallen quiet. `is_hazardous` says whether the region's hazards still act.
    pub fn is_quiet(&self, content: &CombatContent, is_hazardous: bool) -> bool {
        !is_hazardous && !self.outlasts_clear(content)
    }

    pub fn outlasts_clear(&self, content: &CombatContent) -> bool {
        content.hazards[self.kind].placement == Placement::StarSurface
    }

    /// Whether it acts on what is at `position`.
    pub(crate) fn catches(
        &self,
        content: &CombatContent,
        terrain: &Terrain<'_>,
        position: Vec2,
    ) -> bool {
        !self.is_quiet(content, terrain.hazard_free.is_some())
            && terrain.hazard_free.is_none_or(|free| !free.contains(position))
            && self.is_active(content)
            && self.reach_near(content, position).contains(position)
    }

    pub(crate) fn advance(
        &mut self,
        kind: &HazardDef,
        target: Option<Body>,
        bounds: f32,
        dice: &mut Dice,
    ) {
        self.heading =
            rotated(self.heading, kind.turn_degrees.to_radians() * TICK).normalize_or(Vec2::X);
        self.position += self.heading * kind.drift * TICK;
        if self.position.length() > bounds {
            self.heading = direction(self.position, Vec2::ZERO);
        }
        let before = self.clock;
        self.clock += TICK;
        let Some(cycle) = kind.cycle else { return };
        if let Some(ahead) =
            kind.aims_ahead.filter(|_| before < cycle.idle && self.clock >= cycle.idle)
            && let Some(target) = target
        {
            let mark = target.position + target.velocity * ahead + dice.in_disc(kind.radius);
            match kind.placement {
                Placement::Player => self.position = mark.clamp_length_max(bounds),
                Placement::Star | Placement::Scattered | Placement::StarSurface => {
                    self.heading = direction(self.position, mark)
                }
            }
        }
        if self.clock >= cycle.idle + cycle.warning + cycle.active {
            self.clock = 0.0;
        }
    }
}

/// The factor that `hazards` put on the top speed of what is at `position`.
pub(crate) fn hazard_drag(
    content: &CombatContent,
    hazards: &[Hazard],
    terrain: &Terrain<'_>,
    position: Vec2,
) -> f32 {
    let catching = hazards.iter().filter(|hazard| hazard.catches(content, terrain, position));
    1.0 - catching.map(|hazard| content.hazards[hazard.kind].slow).fold(0.0, f32::max)
}

impl Fight {
    /// Where the star burns.
    pub fn star(&self, content: &CombatContent) -> Option<Circle> {
        let burns =
            |one: &&Hazard| one.outlasts_clear(content) && content.hazards[one.kind].damage > 0.0;
        self.hazards.iter().find(burns).map(|star| star.reach_near(content, star.position))
    }

    pub fn lay_minefields(&mut self, content: &CombatContent, rocks: &Rocks) {
        let power = self.normal_damage(content);
        for field in self.hazards.clone() {
            let kind = &content.hazards[field.kind];
            let Some(mines) = kind.mines else { continue };
            let owner = field.owner();
            let damage = power * content.weapons[mines.weapon].hit;
            for number in 0..mines.count {
                // A sunflower spiral spaces them evenly.
                const GOLDEN_ANGLE: f32 = 2.399_963;
                let distance =
                    kind.radius * ((f32::from(number) + 0.5) / f32::from(mines.count)).sqrt();
                let at = field.position
                    + rotated(field.heading, f32::from(number) * GOLDEN_ANGLE) * distance;
                let mine = Shot::new(content, mines.weapon, owner, at, Vec2::ZERO, damage);
                if rocks.cast(at, Vec2::ZERO, content.weapons[mines.weapon].girth()).is_none() {
                    self.launch(Shot { seconds_left: f32::MAX, ..mine });
                }
            }
        }
    }
}
