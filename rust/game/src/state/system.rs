//! The system that is being played. A death restarts its fight and keeps everything else.

use glam::Vec2;
use suns_base::content::Key;
use suns_base::dice::{Dice, Stream};
use suns_base::geometry::Circle;
use suns_base::{Level, saved};
use suns_combat::content::{Difficulty, EnemyFactors};
use suns_combat::fight::{Fight, Nest};
use suns_combat::phases::Hunt;
use suns_combat::ship::{Origin, Ship, ShipId};
use suns_combat::space::Terrain;
use suns_loot::items::Armament;
use suns_loot::roller::DropSettings;
use suns_loot::shop::Shop;
use suns_systems::generator::generate;
use suns_systems::layout::{BroodMember, Find, FindState, Layout};

use super::{Hive, Pickup, Progress};
use crate::content::Content;

#[saved]
pub struct System {
    pub layout: Layout,
    pub fight: Fight,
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
    pub(crate) fn new(
        content: &Content,
        seed: u64,
        level: Level,
        difficulty: Key<Difficulty>,
        drops: DropSettings,
        armament: Armament,
        progress: &mut Progress,
    ) -> Self {
        let layout = generate(content, seed, level);
        let modifiers = layout.modifiers.iter().map(|key| content.modifiers[*key].enemies);
        let usual = content.difficulties[difficulty].enemies * content.draft.enemies_at(level);
        let factors = modifiers.fold(usual, |all, one| all * one);
        let mut finds = layout.finds.clone();
        for (index, find) in finds.iter_mut().enumerate() {
            if progress.finds_opened.contains(&(level, index)) {
                find.state = FindState::Spent;
            }
        }
        let mut shop = Shop::default();
        shop.stock_up(content, seed, level, drops, armament, &mut progress.serials);
        let mut system = Self {
            hive: layout
                .hive
                .map(|arena| Hive::dormant(arena, Dice::new(seed, Stream::Hive, level))),
            layout,
            fight: Fight::new(level, factors),
            pickups: Vec::new(),
            finds,
            shop,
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
            fight.add_enemy(content, Origin::Layout(place), spawn.clone());
        }
        for (place, &BroodMember { kind, cluster, position }) in layout.creatures.iter().enumerate()
        {
            let creature =
                fight.add_creature(content, kind, position, layout.start, EnemyFactors::default());
            (creature.nest, creature.awake) = (Some(Nest { place, cluster, position }), false);
        }
        fight.lay_minefields(content, &layout.rocks);
    }

    /// Its fight, and the place that it is fought in.
    pub(crate) fn battleground(&mut self, content: &Content) -> (&mut Fight, Terrain<'_>) {
        let (wall, rules, haven) = (self.arena(), &content.layout, self.layout.haven);
        let is_quiet = self.cleared && self.enemies().is_empty() && !self.is_fighting();
        let terrain = Terrain {
            radius: self.layout.radius,
            soft_edge: rules.soft_edge,
            rock_gap: rules.rock_gap,
            wall,
            shelter: self.cleared.then_some(haven),
            hazard_free: (!self.cleared)
                .then(|| Circle::new(self.layout.start, rules.safe_start / 2.0)),
            // Cruise gives way near the station and the wormhole, so that neither is overshot.
            slow_zone: is_quiet.then(|| haven.grown(haven.radius)),
            rocks: &mut self.layout.rocks,
        };
        (&mut self.fight, terrain)
    }

    /// Takes out all that would sway a fight, from the layout too, so that a retry brings none of it back.
    pub fn empty(&mut self) {
        let Self { layout, fight, finds, .. } = self;
        (layout.rocks, layout.prize_keeper) = (Vec::new().into(), None);
        layout.enemies.clear();
        layout.creatures.clear();
        layout.modifiers.clear();
        layout.hazards.clear();
        layout.finds.clear();
        fight.ships.hostile.clear();
        fight.creatures.clear();
        fight.shots.clear();
        fight.hazards.clear();
        fight.factors = Default::default();
        finds.clear();
    }

    /// The ships of the hostile team.
    pub fn enemies(&self) -> &[Ship] {
        &self.fight.ships.hostile
    }

    pub fn enemy(&self, id: ShipId) -> Option<&Ship> {
        self.enemies().iter().find(|enemy| enemy.id == id)
    }

    /// The enemies that stand between the player and a clear.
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
        self.fight.is_on() || self.arena().is_some()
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
