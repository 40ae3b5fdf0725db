//! What a `Ship` is, and how its hull, shield and energy stand.

use godot::prelude::*;
use suns_combat::content::Purpose;
use suns_design::PLAYER_KIND;

use super::Ship;
use crate::text;

/// How far a hull is drawn, and how far out a part may still count as its body, in its radii.
const BODY_REACH: (f32, f32) = (1.5, 2.4);

#[godot_api(secondary)]
impl Ship {
    /// Whether it is the player's ship, and not an enemy, a wingman or a drone.
    #[func]
    fn is_player(&self) -> bool {
        self.kind == PLAYER_KIND && !self.readout.escort
    }

    /// Whether it is on the enemies' team.
    #[func]
    pub(super) fn is_hostile(&self) -> bool {
        self.team == Self::HOSTILE || (self.team == Self::BY_KIND && !self.is_player())
    }

    /// Whether it is on the second hostile side, which is at war with the first.
    #[func]
    fn is_rival(&mut self) -> bool {
        self.read().rival
    }

    /// `fighter`, `part`, `prop` or `ward`.
    #[func]
    fn get_purpose(&mut self) -> StringName {
        StringName::from(match self.read().purpose {
            Purpose::Fighter => "fighter",
            Purpose::Part => "part",
            Purpose::Prop => "prop",
            Purpose::Ward => "ward",
        })
    }

    /// The ship that it is a part of, or null.
    #[func]
    fn get_host(&self) -> Option<Gd<Ship>> {
        self.host.clone().filter(Gd::is_instance_valid)
    }

    /// The radius that holds its hull as it is drawn, and those of its parts that keep close.
    #[func]
    fn get_reach(&mut self) -> f32 {
        let readout = self.read();
        readout.span.clamp(readout.radius * BODY_REACH.0, readout.radius * BODY_REACH.1)
    }

    /// The translated name of an enemy's kind, or of a wingman. A drone has none.
    #[func]
    fn get_title(&self) -> GString {
        match &self.story_name {
            Some(name) => (&text::tr(name)).into(),
            None if self.readout.escort => GString::new(),
            None => text::name("enemy", &self.kind),
        }
    }

    /// An Elite's traits, as ids; `tr("trait." + id)` names one.
    #[func]
    fn get_traits(&mut self) -> PackedStringArray {
        self.read().traits.iter().map(|key| GString::from(key.id())).collect()
    }

    /// The hull that is left. At 0 it is destroyed.
    #[func]
    fn get_hull(&mut self) -> f32 {
        self.read().vitals.hull.current
    }

    /// Its hull when whole.
    #[func]
    fn get_max_hull(&mut self) -> f32 {
        self.read().vitals.hull.capacity
    }

    /// The shield's charge.
    #[func]
    fn get_shield(&mut self) -> f32 {
        self.read().vitals.shield.charge.current
    }

    /// The shield's capacity.
    #[func]
    fn get_max_shield(&mut self) -> f32 {
        self.read().vitals.shield.charge.capacity
    }

    /// The energy that it holds. An enemy has none.
    #[func]
    fn get_energy(&mut self) -> f32 {
        self.read().vitals.energy.charge.current
    }

    /// The most energy that it can hold.
    #[func]
    fn get_max_energy(&mut self) -> f32 {
        self.read().vitals.energy.charge.capacity
    }

    /// Whether its energy ran dry and has not yet recovered enough to fire.
    #[func]
    fn is_energy_locked(&mut self) -> bool {
        self.read().vitals.energy.locked
    }

    /// The radius within which it is hit, in pixels.
    #[func]
    fn get_radius(&mut self) -> f32 {
        self.read().radius
    }

    /// Its top speed, in pixels a second.
    #[func]
    fn get_top_speed(&mut self) -> f32 {
        self.read().top_speed
    }
}
