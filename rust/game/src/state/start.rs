//! How a game begins.

use suns_base::content::Key;
use suns_base::dice::{Dice, Stream};
use suns_base::{Level, MAX_LEVEL};
use suns_combat::content::Difficulty;
use suns_loot::roller::DropSettings;
use suns_systems::generator::{Recipe, assemble};
use suns_systems::layout::Layout;

use super::game_state::enemy_factors;
use super::kit::{best_seed, starting_kit};
use super::{Mode, Pilot, Progress, SetAside, State, Streams, System};
use crate::content::{Content, Kit, ShipDef};
use crate::expedition::{Expedition, Setup};
use crate::narrative::{Run, plans_with};
use crate::tracker::Tutorial;

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Start {
    pub seed: u64,
    pub mode: Mode,
    /// Past level 1, the game begins with a pilot and typical gear of that level.
    pub level: Level,
    /// That pilot's build is as strong as a real game's, which takes up to a third of a second to
    /// find. Otherwise it is made blindly.
    pub is_seasoned: bool,
    /// `None` is the content's usual one.
    pub difficulty: Option<Key<Difficulty>>,
    /// `None` is the content's usual one.
    pub ship: Option<Key<ShipDef>>,
    /// Survival's. `None` is its standard one.
    pub kit: Option<Key<Kit>>,
    pub drops: DropSettings,
}

impl Start {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            mode: Mode::Campaign,
            level: 1,
            is_seasoned: false,
            difficulty: None,
            ship: None,
            kit: None,
            drops: DropSettings::default(),
        }
    }

    #[must_use]
    pub fn at_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    #[must_use]
    pub fn seasoned(self) -> Self {
        Self { is_seasoned: true, ..self }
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
    pub fn with_kit(self, kit: Option<Key<Kit>>) -> Self {
        Self { kit, ..self }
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
        let level = match start.mode {
            Mode::Campaign => start.level,
            Mode::Survival => content.survival.level,
            Mode::Expedition => {
                let setup = Setup::new(start.seed, start.ship.unwrap_or(content.usual_ship()));
                return Self::embarking(content, setup);
            }
        };
        let (seed, level) = (start.seed, level.clamp(1, MAX_LEVEL));
        let stories = content
            .all_stories()
            .filter(|story| start.mode.tells(story))
            .map(|story| &*story.script);
        let systems =
            stories.filter_map(|script| Run::beginning_at(level).system_due(script, level));
        let plan = plans_with(content, seed, level, systems)[0];
        let layout = assemble(content, &Recipe::new(content, seed, level, 0, plan));
        Self::beginning_in(content, start, layout, None)
    }

    pub(crate) fn embarking(content: &Content, setup: Setup) -> Self {
        let start = Start::new(setup.seed).flying(Some(setup.ship)).in_mode(Mode::Expedition);
        let run = Expedition::new(content, setup);
        Self::beginning_in(content, start, run.layout_of(content, 0, 0), Some(Box::new(run)))
    }

    fn beginning_in(
        content: &Content,
        start: Start,
        layout: Layout,
        expedition: Option<Box<Expedition>>,
    ) -> Self {
        let (Start { seed, mode, kit, drops, .. }, level) = (start, layout.level);
        let difficulty = start.difficulty.unwrap_or(content.threat.usual_difficulty);
        let mut progress = Progress { furthest: level, ..Progress::default() };
        if expedition.as_ref().map_or(level == 1, |run| run.setup.lessons) {
            progress.tracker.tutorial = Tutorial::whole();
        }
        let pilot = Pilot {
            ship: start.ship.unwrap_or(content.usual_ship()),
            ..Pilot::arriving_at(content, level)
        };
        let kit_seed =
            if start.is_seasoned { best_seed(content, &pilot, level, seed) } else { seed };
        let (mut pilot, inventory) =
            starting_kit(content, pilot, level, kit_seed, &mut progress.serials);
        if let Some(run) = &expedition {
            (pilot.heat, pilot.locks) = (Some(run.setup.heat), Some(run.setup.locks.clone()));
        }
        let factors = enemy_factors(content, difficulty, expedition.as_deref(), level);
        // Level 0 keeps these apart from the streams of any one system.
        let stream = |stream| Dice::new(seed, stream, 0);
        let mut state = Self {
            seed,
            mode,
            packs: content.packs.clone(),
            difficulty,
            damage_assist: 1.0,
            drops: DropSettings::default(),
            kit,
            pilot,
            inventory,
            junk_filter: None,
            system: System::new(content, seed, layout, factors, &progress),
            progress,
            refuge: None,
            expedition,
            dice: Streams {
                loot: stream(Stream::Loot),
                shop: stream(Stream::Shop),
                combat: stream(Stream::Combat),
            },
            in_stasis: false,
            narrative: None,
            set_aside: SetAside::default(),
        };
        state.set_drops(drops);
        state.stock_shop(content);
        if mode == Mode::Survival {
            state.set_up_survival(content);
        }
        state.place_player(content);
        state.survey(content);
        state
    }
}
