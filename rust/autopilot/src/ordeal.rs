//! Shows that a system can be finished whatever befalls its goal. The bot plays it, is interrupted
//! at random moments, and must still reach the next one.

use std::sync::Arc;

use serde::Serialize;
use suns_base::content::Key;
use suns_base::dice::{Dice, Stream};
use suns_base::{Faults, Level, TICKS_PER_SECOND};
use suns_game::command::{Passage, Route};
use suns_game::content::ShipDef;
use suns_game::state::State;
use suns_game::{Command, Content, Game, Start};
use suns_storage::file::Stored;
use suns_storage::saves::Save;
use suns_systems::content::GoalDef;
use suns_systems::generator::plans;

use crate::{Autopilot, Skill, order};

const UPSETS: usize = 3;
const MOST_SECONDS_BETWEEN: u32 = 20;
/// Long enough for a goal to begin by itself, and for a short clock to run out.
const IDLE_SECONDS: u32 = 45;
/// The time that it has after the last upset.
const PATIENCE_SECONDS: u32 = 1200;
/// Levels are drawn evenly from one of these, as most that is new comes early.
const LEVELS: [Level; 3] = [30, 200, 1200];
const LANDMARK_ODDS: f32 = 0.2;

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Upset {
    /// The ship is destroyed, and tries again.
    Death,
    /// The game is saved and loaded.
    Reload,
    /// The ship is destroyed, and the game is saved and loaded.
    ReloadDead,
    /// The player lets go of the controls for a while.
    Idleness,
    /// The goal's ward is destroyed, if it has one.
    LostWard,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Ordeal {
    pub seed: u64,
    pub level: Level,
    pub wormhole: u8,
    pub goal: Option<Key<GoalDef>>,
    pub ship: Option<Key<ShipDef>>,
    /// Each after so many ticks of play.
    pub upsets: Vec<(u32, Upset)>,
}

impl Ordeal {
    /// The seed picks everything else.
    pub fn new(content: &Content, seed: u64) -> Self {
        use Upset::*;
        let mut dice = Dice::new(seed, Stream::Autopilot, 1);
        let last = dice.pick(LEVELS.into_iter()).unwrap_or_default();
        let landmarks = (2..=last).filter(|level| content.campaign.landmark(*level).is_some());
        let landmark = dice.pick(landmarks).filter(|_| dice.chance(LANDMARK_ODDS));
        let level = landmark.unwrap_or(2 + dice.bits() % last);
        let (wormhole, plan) =
            dice.pick((0..=u8::MAX).zip(plans(content, seed, level))).unwrap_or_default();
        let ship = dice.pick(content.ships.keys());
        let upset = |_| {
            let ticks = dice.bits() % (MOST_SECONDS_BETWEEN * TICKS_PER_SECOND);
            Some((ticks, dice.pick([Death, Reload, ReloadDead, Idleness, LostWard].into_iter())?))
        };
        Self {
            seed,
            level,
            wormhole,
            goal: plan.goal,
            ship,
            upsets: (0..UPSETS).filter_map(upset).collect(),
        }
    }

    /// The game as it arrives by its wormhole, with typical gear.
    pub fn arrival(&self, content: &Arc<Content>) -> Result<Game, Faults> {
        let start = Start::new(self.seed).at_level(self.level - 1).seasoned().flying(self.ship);
        let mut game = edited(&Game::new(content.clone(), start), |state| {
            state.system.empty();
            (state.system.cleared, state.system.wormhole_open) = (true, true);
            state.player_mut().body.position = state.system.layout.wormhole.centre;
        })?;
        order(&mut game, Command::Jump(Route { passage: Passage::Step, wormhole: self.wormhole }));
        Ok(game)
    }

    /// The seconds from the last upset to the jump, or else what went wrong. The ship takes no damage.
    pub fn run(&self, content: &Arc<Content>) -> Result<f64, String> {
        let unharmed = |game| edited(&game, |state| state.damage_assist = 0.0);
        let mut game =
            self.arrival(content).and_then(unharmed).map_err(|faults| faults.to_string())?;
        if game.level() != self.level {
            return Err("the wormhole refused the ship".into());
        }
        let pilot = || Autopilot::new(Skill::Typical, self.seed).by(Passage::Step);
        for &(ticks, upset) in &self.upsets {
            if self.fly(&mut game, pilot(), ticks).is_some() {
                return Ok(0.0);
            }
            upset.befall(&mut game).map_err(|cause| format!("{upset:?}: {cause}"))?;
        }
        let ticks = self.fly(&mut game, pilot(), PATIENCE_SECONDS * TICKS_PER_SECOND);
        Ok(f64::from(ticks.ok_or_else(|| stall(game.state()))?) / f64::from(TICKS_PER_SECOND))
    }

    /// The ticks until the jump, if it comes within `most`.
    fn fly(&self, game: &mut Game, mut pilot: Autopilot, most: u32) -> Option<u32> {
        (0..most).find(|_| {
            pilot.drive(game);
            pass(game, 1);
            game.level() != self.level
        })
    }
}

impl Upset {
    fn befall(self, game: &mut Game) -> Result<(), Box<dyn std::error::Error>> {
        if matches!(self, Self::Death | Self::ReloadDead) {
            *game = edited(game, |state| state.player_mut().vitals.hull.current = 0.0)?;
            pass(game, 1);
        }
        match self {
            Self::Death => {
                order(game, Command::Retry);
            }
            Self::Reload | Self::ReloadDead => {
                let bytes = Save::of(game, 0).to_bytes();
                *game = Save::parse("save", &bytes)?.resume(game.content().clone(), "save")?;
            }
            Self::Idleness => {
                order(game, Command::Steer(Default::default()));
                pass(game, IDLE_SECONDS * TICKS_PER_SECOND);
            }
            Self::LostWard => {
                if let Some(ship) = game.state().system.ward().map(|ward| ward.id) {
                    order(game, Command::Harm { ship, damage: f32::MAX });
                }
            }
        }
        Ok(())
    }
}

fn pass(game: &mut Game, ticks: u32) {
    for _ in 0..ticks {
        game.step();
        game.take_events().for_each(drop);
    }
}

fn edited(game: &Game, edit: impl FnOnce(&mut State)) -> Result<Game, Faults> {
    let mut state = game.state().clone();
    edit(&mut state);
    Game::from_state(game.content().clone(), state, "ordeal")
}

/// What is left of a system that was not finished.
fn stall(state: &State) -> String {
    let (system, ship) = (&state.system, state.player().body.position);
    let left = system.enemies().filter_map(|enemy| {
        let (hull, at) = (100.0 * enemy.vitals.hull.share(), enemy.body.position);
        Some(format!("{} with {hull:.0}% hull at {at:.0}", enemy.kind()?.id()))
    });
    let (left, waiting) = (left.collect::<Vec<_>>().join(", "), system.fight.reserves.len());
    format!(
        "the ship is at {ship:.0}, {waiting} enemies have yet to come, and these are left: {left}"
    )
}
