//! The whole state.

use suns_base::content::{Key, bounded};
use suns_base::dice::{Dice, Stream};
use suns_base::geometry::direction;
use suns_base::{Level, saved};
use suns_combat::content::{Difficulty, EnemyFactors};
use suns_combat::ship::{Helm, Loadout, Manual, Origin, Ship, Team};
use suns_combat::space::Body;
use suns_loot::items::{Inventory, Rarity};
use suns_loot::outfit::Outfit;
use suns_loot::roller::DropSettings;
use suns_systems::layout::Layout;

use super::{HiveStage, Mode, Pilot, Progress, SetAside, System};
use crate::content::{Content, Kit, PackStamp};
use crate::expedition::Expedition;
use crate::narrative::Narrative;
use crate::player::{PLAYER_INDEX, PLAYER_SHIP};

#[saved]
pub struct State {
    pub seed: u64,
    pub mode: Mode,
    /// The packs that the game was begun with, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub packs: Vec<PackStamp>,
    pub difficulty: Key<Difficulty>,
    /// The share of enemy damage that the player takes.
    #[serde(with = "bounded::Share")]
    pub damage_assist: f32,
    #[serde(default, skip_serializing_if = "DropSettings::is_default")]
    pub drops: DropSettings,
    /// The one that Survival was begun with, unless that was its standard one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kit: Option<Key<Kit>>,
    pub pilot: Pilot,
    pub inventory: Inventory,
    /// Junk up to this rarity is scrapped as it is picked up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub junk_filter: Option<Rarity>,
    pub progress: Progress,
    /// The first of its friendly ships is the player's.
    pub system: System,
    /// The last cleared system, for a retreat.
    pub refuge: Option<Box<System>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expedition: Option<Box<Expedition>>,
    pub dice: Streams,
    /// A story holds the ship in a stasis field, where losing its hull only disables it.
    #[serde(default)]
    pub in_stasis: bool,
    /// Its stories, if it has ever had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub narrative: Option<Box<Narrative>>,
    /// What waits for content that is missing, and so cannot be linked.
    #[serde(default, skip_serializing_if = "SetAside::is_empty")]
    #[walk(skip)]
    pub set_aside: SetAside,
}

#[saved]
pub struct Streams {
    pub loot: Dice,
    pub shop: Dice,
    pub combat: Dice,
}

/// What the difficulty and the mode make of the enemies of a system of `level`.
pub(super) fn enemy_factors(
    content: &Content,
    difficulty: Key<Difficulty>,
    expedition: Option<&Expedition>,
    level: Level,
) -> EnemyFactors {
    let of_mode = expedition
        .map_or_else(|| content.draft.enemies_at(level), |run| run.enemy_factors(content));
    content.difficulties[difficulty].enemies * of_mode
}

impl State {
    pub fn player(&self) -> &Ship {
        &self.system.fight.ships[PLAYER_INDEX]
    }

    pub fn player_mut(&mut self) -> &mut Ship {
        &mut self.system.fight.ships[PLAYER_INDEX]
    }

    pub fn outfit<'a>(&'a self, content: &'a Content) -> Outfit<'a> {
        let layout = &self.system.layout;
        self.pilot.outfit(content, &self.inventory, layout.level, &layout.modifiers)
    }

    /// What the player's loadout should be.
    pub(crate) fn loadout(&self, content: &Content) -> Loadout {
        Loadout { damage_taken: self.damage_taken(content), ..self.outfit(content).loadout() }
    }

    /// The share of all damage that the deaths in this system spare the player.
    pub fn relief(&self, content: &Content) -> f32 {
        let Difficulty { relief, most_relief, .. } = content.difficulties[self.difficulty];
        if self.system.cleared { 0.0 } else { most_relief.min(relief * self.system.deaths as f32) }
    }

    fn damage_taken(&self, content: &Content) -> f32 {
        self.damage_assist * (1.0 - self.relief(content))
    }

    /// For when the assist or the relief has changed, and the rest of the loadout has not.
    pub(crate) fn update_damage_taken(&mut self, content: &Content) {
        self.player_mut().loadout.damage_taken = self.damage_taken(content);
    }

    /// Puts the ship at the system's start, facing its star, with only the goal's ward on its team.
    pub(crate) fn place_player(&mut self, content: &Content) {
        let Layout { start, star, .. } = self.system.layout;
        let body = Body::at_rest(start, direction(start, star.centre), content.ship.radius);
        let mut ship = Ship::new(
            PLAYER_SHIP,
            Team::Friendly,
            body,
            Helm::Manual(Manual::default()),
            self.loadout(content),
        );
        ship.docked =
            self.system.hive.as_ref().is_some_and(|hive| hive.stage == HiveStage::Resting);
        if let Some(run) = &self.expedition {
            ship.vitals.hull.current *= run.hull_limit;
        }
        let team = &mut self.system.fight.ships.friendly;
        team.retain(|ship| ship.origin == Origin::Goal);
        team.insert(0, ship);
    }

    /// Puts a new system in the place of the one that is played, which it returns.
    pub(crate) fn replace_system(&mut self, content: &Content, layout: Layout) -> System {
        let factors =
            enemy_factors(content, self.difficulty, self.expedition.as_deref(), layout.level);
        let next = System::new(content, self.seed, layout, factors, &self.progress);
        let left = std::mem::replace(&mut self.system, next);
        self.stock_shop(content);
        left
    }

    /// Whether its Natives sell anything.
    pub fn has_shop(&self, content: &Content) -> bool {
        self.expedition.as_ref().is_none_or(|run| run.kind(content).shop)
    }

    pub(crate) fn stock_shop(&mut self, content: &Content) {
        if self.has_shop(content) {
            let Self { seed, pilot, drops, inventory, system, progress, .. } = self;
            let (level, supply) = (system.layout.level, pilot.supply(*drops, inventory));
            system.shop.stock_up(content, *seed, level, supply, &mut progress.serials);
        }
    }

    /// Another seed starts the drops' rolls over.
    pub(crate) fn set_drops(&mut self, drops: DropSettings) {
        if std::mem::replace(&mut self.drops, drops).seed != drops.seed {
            self.dice.loot = Dice::new(self.seed ^ drops.seed, Stream::Loot, 0);
        }
    }
}
