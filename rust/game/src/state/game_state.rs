//! The whole state, and how a game begins.

use suns_base::content::{Key, bounded};
use suns_base::dice::{Dice, Stream};
use suns_base::geometry::direction;
use suns_base::{Level, MAX_LEVEL, saved};
use suns_combat::content::Difficulty;
use suns_combat::ship::{Helm, Loadout, Manual, Origin, Ship, Team};
use suns_combat::space::Body;
use suns_loot::items::{Inventory, Rarity};
use suns_loot::outfit::Outfit;
use suns_loot::roller::DropSettings;
use suns_systems::generator::generate_planned;
use suns_systems::layout::Layout;

use super::kit::starting_kit;
use super::{Mode, Pilot, Progress, SetAside, System};
use crate::content::{Content, PackStamp, ShipDef};
use crate::narrative::{Narrative, Run, plans_with};
use crate::player::{PLAYER_INDEX, PLAYER_SHIP};
use crate::tracker::Tutorial;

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

/// How a game begins.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Start {
    pub seed: u64,
    pub mode: Mode,
    /// Past level 1, the game begins with a pilot and typical gear of that level.
    pub level: Level,
    /// `None` is the content's usual one.
    pub difficulty: Option<Key<Difficulty>>,
    /// `None` is the content's usual one.
    pub ship: Option<Key<ShipDef>>,
    pub drops: DropSettings,
}

impl Start {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            mode: Mode::Campaign,
            level: 1,
            difficulty: None,
            ship: None,
            drops: DropSettings::default(),
        }
    }

    #[must_use]
    pub fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    #[must_use]
    pub fn on(self, difficulty: Option<Key<Difficulty>>) -> Self {
        Self { difficulty, ..self }
    }

    #[must_use]
    pub fn flying(self, ship: Option<Key<ShipDef>>) -> Self {
        Self { ship, ..self }
    }

    #[must_use]
    pub fn in_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    #[must_use]
    pub fn with_drops(self, drops: DropSettings) -> Self {
        Self { drops, ..self }
    }
}

impl State {
    pub(crate) fn new(content: &Content, start: Start) -> Self {
        let Start { seed, mode, drops, .. } = start;
        let level = mode.fixed_level(content).unwrap_or(start.level).clamp(1, MAX_LEVEL);
        let difficulty = start.difficulty.unwrap_or(content.threat.usual_difficulty);
        let mut progress = Progress { furthest: level, ..Progress::default() };
        if level == 1 {
            progress.tracker.tutorial = Tutorial::whole();
        }
        let (pilot, inventory) = starting_kit(
            content,
            seed,
            level,
            start.ship.unwrap_or(content.usual_ship()),
            &mut progress.serials,
        );
        let stories = content.scripts().filter(|_| mode.has_stories());
        let systems =
            stories.filter_map(|script| Run::beginning_at(level).system_due(script, level));
        let plan = plans_with(content, seed, level, systems)[0];
        let system = System::new(
            content,
            seed,
            generate_planned(content, seed, level, 0, plan),
            difficulty,
            drops,
            inventory.armament(),
            &mut progress,
        );
        // Level 0 keeps these apart from the streams of any one system.
        let stream = |stream| Dice::new(seed, stream, 0);
        let dice = Streams {
            loot: stream(Stream::Loot),
            shop: stream(Stream::Shop),
            combat: stream(Stream::Combat),
        };
        let mut state = Self {
            seed,
            mode,
            packs: content.packs.clone(),
            difficulty,
            damage_assist: 1.0,
            drops: DropSettings::default(),
            pilot,
            inventory,
            junk_filter: None,
            progress,
            system,
            refuge: None,
            dice,
            in_stasis: false,
            narrative: None,
            set_aside: SetAside::default(),
        };
        state.set_drops(drops);
        mode.set_up(content, &mut state);
        state.place_player(content);
        state.survey(content);
        state
    }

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
        Loadout { damage_taken: self.damage_assist, ..self.outfit(content).loadout() }
    }

    /// Puts a whole ship at the system's start, facing its star, with only the goal's ward on its team.
    pub(crate) fn place_player(&mut self, content: &Content) {
        let Layout { start, star, .. } = self.system.layout;
        let body = Body::at_rest(start, direction(start, star.centre), content.ship.radius);
        let ship = Ship::new(
            PLAYER_SHIP,
            Team::Friendly,
            body,
            Helm::Manual(Manual::default()),
            self.loadout(content),
        );
        let team = &mut self.system.fight.ships.friendly;
        team.retain(|ship| ship.origin == Origin::Goal);
        team.insert(0, ship);
    }

    /// Another seed starts the drops' rolls over.
    pub(crate) fn set_drops(&mut self, drops: DropSettings) {
        if std::mem::replace(&mut self.drops, drops).seed != drops.seed {
            self.dice.loot = Dice::new(self.seed ^ drops.seed, Stream::Loot, 0);
        }
    }
}
