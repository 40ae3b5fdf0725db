//! The system that is being played. A death restarts its fight and keeps everything else.

use glam::Vec2;
use suns_base::dice::{Dice, Stream};
use suns_base::geometry::Circle;
use suns_base::saved;
use suns_combat::content::EnemyFactors;
use suns_combat::fight::{Fight, Hazard, Nest, Reserve};
use suns_combat::phases::Hunt;
use suns_combat::ship::{Origin, Ship, ShipId, Team};
use suns_combat::space::Terrain;
use suns_loot::shop::Shop;

use suns_systems::layout::{BroodMember, Find, FindState, Layout};

use super::{Goal, Hive, HiveStage, Pickup, Progress, WaveClock};
use crate::content::Content;

#[saved]
pub struct System {
    pub layout: Layout,
    pub fight: Fight,
    #[serde(default)]
    pub goal: Option<Goal>,
    #[serde(default)]
    pub waves: WaveClock,
    pub pickups: Vec<Pickup>,
    pub finds: Vec<Find>,
    #[serde(default)]
    pub hive: Option<Hive>,
    pub shop: Shop,
    pub cleared: bool,
    pub wormhole_open: bool,
    /// Deaths before the clear.
    pub deaths: u32,
}

impl System {
    /// `usual` is what the mode makes of its enemies. Its shop is yet to be stocked.
    pub(crate) fn new(
        content: &Content,
        seed: u64,
        layout: Layout,
        usual: EnemyFactors,
        progress: &Progress,
    ) -> Self {
        let (level, route) =
            (layout.level, layout.plan.route.map(|key| content.routes[key].enemies));
        let modifiers = layout.modifiers.iter().map(|key| content.modifiers[*key].enemies);
        let factors = modifiers.chain(route).fold(usual, |all, one| all * one);
        let mut finds = layout.finds.clone();
        for (index, find) in finds.iter_mut().enumerate() {
            if progress.finds_opened.contains(&(level, index)) {
                find.state = FindState::Spent;
            }
        }
        let mut system = Self {
            hive: layout
                .hive
                .map(|arena| Hive::dormant(arena, Dice::new(seed, Stream::Hive, level))),
            layout,
            fight: Fight::new(level, factors),
            goal: None,
            waves: WaveClock::default(),
            pickups: Vec::new(),
            finds,
            shop: Shop::default(),
            cleared: false,
            wormhole_open: false,
            deaths: 0,
        };
        system.restart(content);
        system
    }

    /// Sets the fight up as it was before the player arrived. A clear is for good.
    pub(crate) fn restart(&mut self, content: &Content) {
        let Self { layout, fight, .. } = self;
        fight.clear();
        fight.hazards.clone_from(&layout.hazards);
        for find in self.finds.iter_mut().filter(|find| find.state != FindState::Spent) {
            find.state = FindState::Waiting { progress: 0.0 };
        }
        for pickup in &mut self.pickups {
            (pickup.held, pickup.velocity) = (false, Vec2::ZERO);
        }
        if self.cleared {
            return;
        }
        for (place, spawn) in layout.enemies.iter().enumerate() {
            let (staging, spawn) = (&layout.staging, spawn.clone());
            if staging.waves.contains(&spawn.cluster) {
                fight.reserves.push(Reserve { place, spawn });
            } else {
                let team = if staging.rivals.contains(&spawn.cluster) {
                    Team::Rival
                } else {
                    Team::Hostile
                };
                fight.add_role(content, team, Origin::Layout(place), spawn);
            }
        }
        fight.reserves.sort_by_key(|one| {
            layout.staging.waves.iter().position(|wave| *wave == one.spawn.cluster)
        });
        for (place, &BroodMember { kind, cluster, position }) in layout.creatures.iter().enumerate()
        {
            let creature =
                fight.add_creature(content, kind, position, layout.start, EnemyFactors::default());
            (creature.nest, creature.awake) = (Some(Nest { place, cluster, position }), false);
        }
        for prop in &layout.props {
            fight.add_role(content, Team::Neutral, Origin::Prop, prop.clone());
        }
        fight.lay_minefields(content, &layout.rocks);
        self.raise_goal(content);
    }

    /// Its fight, and the place that it is fought in.
    pub(crate) fn battleground(&mut self, content: &Content) -> (&mut Fight, Terrain<'_>) {
        let (wall, rules, haven) = (self.arena(), &content.layout, self.layout.haven);
        let is_quiet = !self.is_fighting() && (!self.cleared || self.enemies().next().is_none());
        let slow_zone = is_quiet.then(|| self.next_stop(content));
        let is_hazardous = self.is_hazardous(content);
        let terrain = Terrain {
            radius: self.layout.radius,
            soft_edge: rules.soft_edge,
            rock_gap: rules.rock_gap,
            wall,
            shelter: self.cleared.then_some(haven),
            hazard_free: is_hazardous
                .then(|| Circle::new(self.layout.start, rules.safe_start / 2.0)),
            slow_zone,
            rocks: &mut self.layout.rocks,
        };
        (&mut self.fight, terrain)
    }

    /// Whether its region's hazards act. They fall quiet with the clear, and for a finale's boss.
    fn is_hazardous(&self, content: &Content) -> bool {
        let is_finale = self.goal.is_some_and(|goal| content.goals[goal.kind].finale);
        !self.cleared && (!is_finale || self.quarry().is_none())
    }

    /// Whether `hazard` has not fallen quiet.
    pub fn is_live(&self, content: &Content, hazard: &Hazard) -> bool {
        !hazard.is_quiet(content, self.is_hazardous(content))
    }

    /// Where cruise gives way, so that neither the nearest enemy nor the station is overshot.
    fn next_stop(&self, content: &Content) -> Circle {
        let (haven, ship) = (self.layout.haven, self.fight.ships.friendly.first());
        let from = ship.map_or(haven.centre, |ship| ship.body.position);
        let sleepers = self.enemies().map(|enemy| enemy.body.position);
        let nearest =
            sleepers.min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)));
        nearest
            .map_or(haven.grown(haven.radius), |at| Circle::new(at, content.encounters.cruise_ends))
    }

    /// Takes out all that would sway a fight, from the layout too, so that a retry brings none of it back.
    pub fn empty(&mut self) {
        let Self { layout, fight, finds, .. } = self;
        (self.goal, layout.plan, layout.staging) = Default::default();
        layout.props.clear();
        (layout.rocks, layout.prize_keeper) = (Vec::new().into(), None);
        layout.enemies.clear();
        layout.creatures.clear();
        layout.modifiers.clear();
        layout.hazards.clear();
        layout.finds.clear();
        for team in Team::ALL {
            fight.ships[team].retain(|ship| !ship.belongs_to_system());
        }
        fight.reserves.clear();
        fight.creatures.clear();
        fight.shots.clear();
        fight.hazards.clear();
        fight.factors = Default::default();
        finds.clear();
    }

    /// The ships that fight the player, with their parts.
    pub fn enemies(&self) -> impl Iterator<Item = &Ship> + Clone {
        self.fight.ships.enemies()
    }

    pub fn enemy(&self, id: ShipId) -> Option<&Ship> {
        self.enemies().find(|enemy| enemy.id == id)
    }

    /// The enemies that stand between the player and a clear, those still to come included.
    pub fn enemies_left(&self) -> usize {
        self.fight.clusters_left().count()
    }

    /// When few are left they come to the player. Bosses come only one by one, or the last few could
    /// be three of them at once.
    pub(crate) fn hunt(&self, content: &Content) -> Hunt {
        let (left, few) =
            (self.enemies_left(), content.threat.stragglers.at(self.layout.level) as usize);
        match left {
            _ if left > few || left >= self.layout.enemy_count() => Hunt::Nobody,
            1 => Hunt::All,
            _ => Hunt::AllButBosses,
        }
    }

    /// The wall that holds the ship and the Swarm, while a Hive runs.
    pub fn arena(&self) -> Option<Circle> {
        self.hive.as_ref().filter(|hive| hive.is_running()).map(|hive| hive.arena)
    }

    /// Whether a ship or a creature is awake, or a Hive runs.
    pub fn is_fighting(&self) -> bool {
        let is_astir = |hive: &Hive| hive.is_running() && hive.stage != HiveStage::Resting;
        self.fight.is_on() || self.hive.as_ref().is_some_and(is_astir)
    }

    /// Items still in space.
    pub fn loose_items(&self) -> usize {
        self.pickups.iter().filter(|pickup| pickup.loot.item().is_some()).count()
    }

    /// Whether nothing can hurt a ship at `point`.
    pub fn shelters(&self, point: Vec2) -> bool {
        self.cleared && self.layout.haven.contains(point)
    }
}
