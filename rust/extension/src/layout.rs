//! A system's layout, as scripts see it.

use glam::Vec2;
use godot::prelude::*;
use suns_combat::content::Rank;
use suns_game::Content;
use suns_systems::layout::{Layout, Planet};

use crate::convert::{array, vector, view};
use crate::text::{self, Entry};

view! {
    /// A planet of a `SystemLayout`.
    PlanetView {
        position: Vector2,
        radius: f32,
        look_seed: i64,
        /// The Natives live on it.
        native: bool,
    }
}

view! {
    /// An enemy as the layout plans it.
    SpawnView {
        kind: StringName,
        rank: i64,
        position: Vector2,
    }
}

view! {
    /// Where everything in a system stands. The star is at the origin.
    SystemLayout {
        level: i64,
        /// Its id picks the look of the region.
        region: Option<Gd<Entry>>,
        hazard: Option<Gd<Entry>>,
        modifiers: Array<Gd<Entry>>,
        /// The names of its bosses.
        bosses: PackedStringArray,
        look_seed: i64,
        radius: f32,
        start: Vector2,
        star_radius: f32,
        /// The Natives' comes first.
        planets: Array<Gd<PlanetView>>,
        /// The zone round the Natives' planet: safe, and open for docking, once the system is clear.
        haven: Vector2,
        haven_radius: f32,
        station: Vector2,
        wormhole: Vector2,
        wormhole_radius: f32,
        /// x, y and radius. A shattered rock keeps its place, with no radius.
        rocks: PackedVector3Array,
        /// Its ships, and then the creatures that stand in for Normals.
        enemies: Array<Gd<SpawnView>>,
        /// Whether it has a Hive.
        has_hive: bool,
    }
}

impl SpawnView {
    fn new(kind: &str, rank: Rank, position: Vec2) -> Self {
        Self { kind: kind.into(), rank: rank as i64, position: vector(position) }
    }
}

impl SystemLayout {
    pub fn of(content: &Content, layout: &Layout) -> Gd<Self> {
        let planet = |planet: &Planet, native| PlanetView {
            position: vector(planet.disc.centre),
            radius: planet.disc.radius,
            look_seed: planet.look_seed.into(),
            native,
        };
        let others = layout.planets.iter().map(|other| planet(other, false));
        let modifiers = layout.modifiers.iter().map(|key| {
            Entry::new(
                "modifier",
                key.id(),
                &text::words().modifier_text(content, &content.modifiers[*key]),
            )
        });
        let bosses = layout.enemies.iter().filter(|spawn| content.enemies[spawn.kind].boss);
        let ships =
            layout.enemies.iter().map(|it| SpawnView::new(it.kind.id(), it.rank, it.position));
        let creatures = layout
            .creatures
            .iter()
            .map(|it| SpawnView::new(it.kind.id(), Rank::Normal, it.position));
        let hazard = content.regions[layout.region].hazard;
        Gd::from_object(Self {
            level: layout.level.into(),
            region: Some(Gd::from_object(Entry::new("region", layout.region.id(), ""))),
            hazard: Some(Gd::from_object(Entry::explained("hazard", hazard.id()))),
            modifiers: array(modifiers),
            bosses: bosses.map(|spawn| text::name("enemy", spawn.kind.id())).collect(),
            look_seed: layout.look_seed.into(),
            radius: layout.radius,
            start: vector(layout.start),
            star_radius: layout.star.radius,
            planets: array([planet(&layout.home, true)].into_iter().chain(others)),
            haven: vector(layout.haven.centre),
            haven_radius: layout.haven.radius,
            station: vector(layout.station),
            wormhole: vector(layout.wormhole.centre),
            wormhole_radius: layout.wormhole.radius,
            rocks: layout
                .rocks
                .all()
                .iter()
                .map(|rock| Vector3::new(rock.centre.x, rock.centre.y, rock.radius))
                .collect(),
            enemies: array(ships.chain(creatures)),
            has_hive: layout.hive.is_some(),
        })
    }
}
