//! The rules of places and people.

use std::collections::BTreeSet;

use suns_base::message;

use super::{Check, entries};
use crate::PLAYER;
use crate::format::{Place, PlaceKind};

/// More would crowd a system.
const MAX_SITES_A_SYSTEM: usize = 8;

impl Check<'_> {
    pub(super) fn places(&mut self) {
        let places = &self.script.world.places;
        let (mut levels, mut stations) = (BTreeSet::new(), BTreeSet::new());
        for (path, place) in entries("world.places", places) {
            self.nesting(&path, place);
            self.keys_of_kind(&path, place);
            self.conditions(&path, &place.conditions);
            let ordered = place.level.zip(place.until).is_none_or(|(level, until)| level <= until);
            self.require(ordered, &path, ".until", message!("`until` is below `level`"));
            if place.kind == PlaceKind::System {
                let cause = message!("a script with stops has no systems");
                self.require(!self.script.has_stops(), &path, ".kind", cause);
                let own = place.level.is_some_and(|level| levels.insert(level));
                self.require(
                    own,
                    &path,
                    ".level",
                    message!("a system needs a `level` that no other has"),
                );
                let within = places.iter().filter(|site| site.within.as_ref() == Some(&place.id));
                let roomy = within.filter(|site| site.kind.is_site()).count() <= MAX_SITES_A_SYSTEM;
                let cause =
                    message!("a system holds {most} sites at most", most = MAX_SITES_A_SYSTEM);
                self.require(roomy, &path, "", cause);
            } else if place.kind == PlaceKind::Station {
                self.require(
                    stations.insert(&place.within),
                    &path,
                    ".in",
                    message!("a system has one station"),
                );
            }
        }
    }

    fn nesting(&mut self, path: &str, place: &Place) {
        let (outer, needed, cause): (&[PlaceKind], _, _) = match place.kind {
            PlaceKind::Region | PlaceKind::System => (
                &[PlaceKind::Region],
                false,
                message!("a region or a system lies only in a region"),
            ),
            PlaceKind::Stop => (&[], false, message!("a stop lies in no other place")),
            PlaceKind::Dock => (
                &[PlaceKind::Region, PlaceKind::System, PlaceKind::Station],
                false,
                message!("a dock lies in a station, a system or a region"),
            ),
            _ => (&[PlaceKind::System], true, message!("a site lies in a system")),
        };
        let fits = match &place.within {
            Some(id) => self.script.place(id).is_none_or(|parent| outer.contains(&parent.kind)),
            None => !needed,
        };
        self.require(fits, path, ".in", cause);
        let ring = self.script.lineage(&place.id).skip(1).any(|outer| outer == place.id);
        self.require(!ring, path, ".in", message!("`{id}` lies within itself", id = place.id));
    }

    fn keys_of_kind(&mut self, path: &str, place: &Place) {
        let kind = place.kind;
        let has_levels = matches!(kind, PlaceKind::Region | PlaceKind::System | PlaceKind::Stop);
        let has_ground = kind.is_site() && kind != PlaceKind::Station;
        for (key, allowed, absent) in [
            (".region", kind == PlaceKind::Region, place.region.is_none()),
            (".level", has_levels, place.level.is_none()),
            (".until", has_levels, place.until.is_none()),
            (".goal", kind == PlaceKind::System, place.goal.is_none()),
            (".radius", has_ground, place.radius.is_none()),
            (".battlefield", has_ground, place.battlefield.is_none()),
            (".if", kind == PlaceKind::Stop, place.conditions.is_empty()),
        ] {
            self.require(
                allowed || absent,
                path,
                key,
                message!("a {kind} has none", kind = kind.word()),
            );
        }
    }

    pub(super) fn people(&mut self) {
        for (path, person) in entries("world.people", &self.script.world.people) {
            self.require(
                person.id != PLAYER,
                &path,
                ".id",
                message!("`player` is the player's own id"),
            );
            self.conditions(&path, &person.conditions);
        }
    }
}
