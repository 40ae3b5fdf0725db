//! `EdgeLayout`: where the markers at the screen's edge stand. It is redone every frame for every
//! ship and shot of a system, which is too much work for a script.

mod dangers;
mod sightings;
mod track;

use godot::prelude::*;

use self::sightings::{Kind, Sighting};
use self::track::Track;
use crate::convert::vector;
use crate::simulation::Simulation;

/// How far from its true bearing a marker may move to find room: so many steps of so many pixels.
const SIDESTEPS: u8 = 8;
const SIDESTEP: f32 = 14.0;
/// The widest angle between two things that share a marker for want of room.
const SAME_WAY: f32 = 20.0_f32.to_radians();

struct Mark {
    sighting: Sighting,
    room: Rect2,
    direction: Vector2,
}

/// Lays out markers for what is out of sight, so that none overlaps another or a panel. The
/// urgent and the near ones are placed first, and one that points the same way as another of its
/// kind joins it.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct EdgeLayout {
    /// Half the side of the square that a marker takes, by kind.
    #[var]
    clearances: PackedFloat32Array,
    /// By kind: the angle within which things share a marker, even if there is room for two.
    #[var]
    spreads: PackedFloat32Array,
    /// By kind: the most markers, and the most while `fighting`.
    #[var]
    limits: PackedByteArray,
    #[var]
    fight_limits: PackedByteArray,
    /// What `arrange` found, with the same index in each array: a `sightings::Kind`, and
    /// then a place on the screen (x, y), the angle to point at (z) and a number to show (w). That
    /// is a count of ships, or a destination's distance.
    #[var(no_set)]
    kinds: PackedByteArray,
    #[var(no_set)]
    marks: PackedVector4Array,
    /// Some enemy is awake, or a Hive runs.
    #[var(no_set)]
    fighting: bool,
    track: Track,
    placed: Vec<Mark>,
}

#[godot_api]
impl EdgeLayout {
    /// Sets the screen, and the panels on it that markers keep clear of.
    #[func]
    fn set_room(&mut self, screen: Rect2, panels: Array<Rect2>) {
        (self.track.screen, self.track.panels) = (screen, panels.iter_shared().collect());
    }

    /// Sets where on the screen the world has words, which markers do not cover.
    #[func]
    fn set_labels(&mut self, labels: Array<Rect2>) {
        self.track.labels = labels.iter_shared().collect();
    }

    #[func]
    fn arrange(&mut self, simulation: Gd<Simulation>, world_to_screen: Transform2D) {
        self.placed.clear();
        let simulation = simulation.bind();
        if let Some(game) = simulation.game() {
            let origin = world_to_screen * vector(game.player().body.position);
            self.fighting = game.state().system.is_fighting();
            for sighting in sightings::gather(game) {
                let target = world_to_screen * vector(sighting.position);
                let direction = (target - origin).try_normalized();
                let is_in_sight = self.track.screen.contains_point(target);
                if let Some(direction) = direction.filter(|_| !is_in_sight) {
                    self.place(sighting, origin, direction);
                }
            }
        }
        self.kinds = self.placed.iter().map(|mark| mark.sighting.kind as u8).collect();
        let column = |Mark { sighting, room, direction }: &Mark| {
            Vector4::new(room.center().x, room.center().y, direction.angle(), sighting.number)
        };
        self.marks = self.placed.iter().map(column).collect();
    }
}

impl EdgeLayout {
    fn place(&mut self, sighting: Sighting, origin: Vector2, direction: Vector2) {
        let clearance = self.clearances.get(sighting.kind as usize).unwrap_or(0.0);
        let room_towards = |direction| self.track.room(origin, direction, clearance);
        let best = room_towards(direction);
        let family = sighting.kind.family();
        let spread = self.spreads.get(family as usize).unwrap_or(0.0);
        let is_kin = |mark: &Mark| mark.sighting.kind.family() == family;
        let stands_for_it = |mark: &&mut Mark| {
            let angle = mark.direction.angle_to(direction).abs();
            let crowds = angle < SAME_WAY && mark.room.intersects_exclude_borders(best);
            is_kin(mark) && (angle < spread || crowds)
        };
        if let Some(mark) = self.placed.iter_mut().find(stands_for_it) {
            return mark.sighting.absorb(sighting);
        }
        let limits = if self.fighting { &self.fight_limits } else { &self.limits };
        let limit = limits.get(family as usize).unwrap_or(u8::MAX);
        if self.placed.iter().filter(|mark| is_kin(mark)).count() >= usize::from(limit) {
            return;
        }
        let step = SIDESTEP / origin.distance_to(best.center()).max(SIDESTEP);
        let turns =
            (1..=SIDESTEPS).flat_map(|steps| [step, -step].map(|turn| turn * f32::from(steps)));
        let is_free = |room: &Rect2| {
            self.track.is_clear(*room)
                && !self.placed.iter().any(|mark| mark.room.intersects_exclude_borders(*room))
        };
        let aside = turns.map(|turn| room_towards(direction.rotated(turn)));
        let free = std::iter::once(best).chain(aside).find(is_free);
        // A warning is better shown over a panel than not at all.
        if let Some(room) = free.or((sighting.kind == Kind::Warning).then_some(best)) {
            self.placed.push(Mark { sighting, room, direction });
        }
    }
}
