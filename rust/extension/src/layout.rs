//! `SystemGenerator`, and the layout that it makes.

use std::sync::Arc;

use godot::classes::notify::CanvasItemNotification;
use godot::prelude::*;
use suns_design::Subject;
use suns_sim::Content;
use suns_sim::enemies::Rank;
use suns_sim::system::{Layout, Planet, generate};

use crate::content::{self, LazyContent};
use crate::convert::{self, array, vector, view};
use crate::editor::{Designed, Desk, designed};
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
        cluster: i64,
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
                &text::modifier_text(content, &content.modifiers[*key]),
            )
        });
        let bosses = layout.enemies.iter().filter(|spawn| content.enemies[spawn.kind].boss);
        let creatures = layout.creatures.iter().map(|creature| SpawnView {
            kind: creature.kind.id().into(),
            rank: Rank::Normal as i64,
            cluster: creature.cluster as i64,
            position: vector(creature.position),
        });
        Gd::from_object(Self {
            level: layout.level.into(),
            region: Some(Gd::from_object(Entry::new("region", layout.region.id(), ""))),
            hazard: Some(Gd::from_object(Entry::explained(
                "hazard",
                content.regions[layout.region].hazard.id(),
            ))),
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
            enemies: array(
                layout
                    .enemies
                    .iter()
                    .map(|spawn| SpawnView {
                        kind: spawn.kind.id().into(),
                        rank: spawn.rank as i64,
                        cluster: spawn.cluster as i64,
                        position: vector(spawn.position),
                    })
                    .chain(creatures),
            ),
            has_hive: layout.hive.is_some(),
        })
    }
}

/// Makes a system's layout from a seed and a level.
///
/// A `Simulation` that names it starts from its seed, level and layout rules, and keeps it in step.
///
/// In the editor, the preview is a map of the system, and the Inspector lists the numbers that shape
/// it. They are not stored in the scene: an edit is checked and written to the content files. F6 on
/// a scene with a `SystemGenerator` as its root plays that system.
#[derive(GodotClass)]
#[class(tool, init, base = Node2D)]
pub struct SystemGenerator {
    /// The folder of the content files that it reads, and that the Inspector edits.
    #[export(dir)]
    #[init(val = content::DEFAULT_DIR.into())]
    content_dir: GString,
    /// A whole number from 0 to 2^64 - 1.
    #[export]
    #[init(val = "1".into())]
    pub seed: GString,
    /// The number of the system, which sets its region and its enemies.
    #[export(range = (1.0, 1000.0, or_greater))]
    #[init(val = 1)]
    pub level: i64,
    content: LazyContent,
    desk: Desk,
    base: Base<Node2D>,
}

designed!(SystemGenerator: INode2D, CanvasItemNotification);

impl Designed for SystemGenerator {
    fn desk(&self) -> &Desk {
        &self.desk
    }

    fn content_dir(&self) -> &GString {
        &self.content_dir
    }

    fn subject(&self) -> Subject {
        Subject::System { seed: self.seed.to_string(), level: convert::level(self.level) }
    }

    fn forget_content(&mut self) {
        self.content = LazyContent::default();
    }
}

#[godot_api]
impl SystemGenerator {
    /// In the editor, a property or a content file has changed, so `preview` has too.
    #[signal]
    fn preview_changed();

    /// The system of this seed and level; null, with an error in the log, if either is unusable.
    #[func]
    fn generate(&mut self) -> Option<Gd<SystemLayout>> {
        self.generate_level(self.level)
    }

    /// The system that this seed has at another level.
    #[func]
    fn generate_level(&mut self, level: i64) -> Option<Gd<SystemLayout>> {
        let content = self.content()?;
        let seed = convert::seed(&self.seed).map_err(|error| godot_error!("{error}")).ok()?;
        Some(SystemLayout::of(&content, &generate(&content, seed, convert::level(level))))
    }
}

impl SystemGenerator {
    pub fn content(&mut self) -> Option<Arc<Content>> {
        self.content.get(&self.content_dir)
    }
}
