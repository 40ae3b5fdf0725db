//! A system's layout, as scripts see it.

use glam::Vec2;
use godot::prelude::*;
use suns_base::content::Key;
use suns_combat::content::{Faction, Rank};
use suns_game::content::StopDef;
use suns_game::{Content, Game};
use suns_systems::content::Reward;
use suns_systems::layout::{Layout, Plan, Planet};

use crate::convert::{array, vector, view};
use crate::reward::RewardView;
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
        /// Otherwise it is a creature.
        is_ship: bool,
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
        /// What it asks of the player. This and the next three are null where it has none.
        goal: Option<Gd<Entry>>,
        /// Whose ships it has.
        faction: Option<Gd<Entry>>,
        /// The faction that is at war with the first.
        rival: Option<Gd<Entry>>,
        /// The kind of route that leads to it. A landmark has none.
        route: Option<Gd<Entry>>,
        /// The order to clear it, which names its faction.
        objective: GString,
        /// What its route does to the enemies, with a line for each change.
        risk: GString,
        /// Those changes as one factor: above 1 if the enemies are stronger for them.
        danger: f32,
        /// What its route and its guardian pay, or null.
        reward: Option<Gd<RewardView>>,
        /// What its goal pays if it is won, or null.
        bonus: Option<Gd<RewardView>>,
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
        /// Whether its Natives take a ship in.
        has_dock: bool,
    }
}

impl SpawnView {
    fn new(kind: &str, rank: Rank, position: Vec2) -> Self {
        Self { kind: kind.into(), rank: rank as i64, is_ship: true, position: vector(position) }
    }
}

impl SystemLayout {
    pub fn of(content: &Content, layout: &Layout) -> Gd<Self> {
        Self::with_stop(content, layout, None)
    }

    /// `kind` is that of its stop, if it is an expedition's.
    pub fn in_game(game: &Game, layout: &Layout, kind: Option<&StopDef>) -> Gd<Self> {
        let stop = kind.map(|kind| {
            (
                kind.has_natives(),
                Reward { repair: game.repair_left_of(kind.reward.repair), ..kind.reward.clone() },
            )
        });
        Self::with_stop(game.content(), layout, stop)
    }

    /// `stop` says whether it has a dock, and what it pays.
    fn with_stop(content: &Content, layout: &Layout, stop: Option<(bool, Reward)>) -> Gd<Self> {
        let (has_dock, own) = stop.unwrap_or((true, Reward::default()));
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
        let creatures = layout.creatures.iter().map(|it| SpawnView {
            is_ship: false,
            ..SpawnView::new(it.kind.id(), Rank::Normal, it.position)
        });
        let hazard = content.regions[layout.region].hazard;
        let (plan, level) = (layout.plan, layout.level);
        let entry = |group, id: &str| Gd::from_object(Entry::explained(group, id));
        let faction = |key: Key<Faction>| entry("faction", key.id());
        let route = plan.route.map(|key| &content.routes[key]);
        let might = route.map(|route| route.enemies).unwrap_or_default();
        let of_route = route.filter(|_| own == Reward::default()).map(|route| route.reward.clone());
        let mut reward = of_route.unwrap_or(own);
        reward.prize |= layout.prize_keeper.is_some();
        let bonus = plan.goal.map(|key| &content.goals[key].bonus);
        Gd::from_object(Self {
            level: layout.level.into(),
            region: Some(Gd::from_object(Entry::new("region", layout.region.id(), ""))),
            hazard: Some(Gd::from_object(Entry::explained("hazard", hazard.id()))),
            modifiers: array(modifiers),
            goal: plan.goal.map(|key| entry("goal", key.id())),
            faction: plan.faction.map(faction),
            rival: plan.rival.map(faction),
            route: plan.route.map(|key| entry("route", key.id())),
            objective: (&objective(plan)).into(),
            risk: (&text::words().might_text(might)).into(),
            danger: might.health * might.damage * might.speed,
            reward: RewardView::of(content, level, &reward),
            bonus: bonus.and_then(|bonus| RewardView::of(content, level, bonus)),
            bosses: bosses.map(|spawn| text::name("enemy", spawn.kind.id())).collect(),
            look_seed: layout.look_seed.into(),
            radius: layout.radius,
            start: vector(layout.start),
            star_radius: layout.star.radius,
            planets: array([planet(&layout.home, has_dock)].into_iter().chain(others)),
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
            has_dock,
        })
    }
}

/// A faction may bring a sentence of its own, as its name can change its form in one.
fn objective(plan: Plan) -> String {
    let Some(faction) = plan.faction.filter(|_| plan.rival.is_none()) else {
        return text::tr("objective.clear");
    };
    text::words().find(&format!("faction.{}.destroy", faction.id())).unwrap_or_else(|| {
        text::fill(
            "objective.faction",
            &[("name", text::name("faction", faction.id()).to_string())],
        )
    })
}
