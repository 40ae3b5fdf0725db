//! A bot that plays through the player's own commands, with a human's limits: it sees about a
//! screen, reacts late, aims with a wobble and overlooks some shots. It measures the balance,
//! and flies the game's demonstrations.

mod arms;
mod attacks;
mod bout;
mod buttons;
mod campaign;
mod dangers;
mod dodge;
mod drafting;
mod duty;
mod expedition;
mod foe;
mod gunner;
mod horde;
mod log;
mod meetings;
mod navigator;
mod ordeal;
mod proof;
mod quartermaster;
mod routing;
mod services;
mod skill;
mod stops;
mod story;
mod taste;
mod trial;

use suns_base::TICK;
use suns_base::dice::{Dice, Stream};
use suns_combat::ship::{Controls, ShipId};
use suns_game::command::Passage;
use suns_game::{Command, Game};

use crate::buttons::Bearing;
use crate::duty::Duty;
use crate::foe::Foe;
use crate::gunner::Gunner;
use crate::horde::Laps;
use crate::navigator::Navigator;
use crate::quartermaster::Quartermaster;
use crate::skill::Limits;
use crate::story::Reader;

pub use attacks::{Attacks, Toll};
pub use bout::Bout;
pub use campaign::{Flight, SystemReport};
pub use drafting::Drafting;
pub use expedition::RunReport;
pub use log::{BossFight, Kill};
pub use meetings::Meeting;
pub use ordeal::{Ordeal, Upset};
pub use proof::{Flaw, Power, dead_powers};
pub use skill::Skill;
pub use story::Wishes;
pub use trial::Trial;

/// Seconds from a death to the retry.
const MOURNING: f32 = 2.0;

/// Seconds without a kill that make a fight a stalemate.
const STALEMATE: f32 = 60.0;

pub struct Autopilot {
    limits: Limits,
    dice: Dice,
    duty: Duty,
    gunner: Gunner,
    navigator: Navigator,
    quartermaster: Quartermaster,
    /// Without one it ignores a campaign's stories.
    reader: Option<Reader>,
    /// Seconds to its next decision.
    thinking: f32,
    mourned: f32,
    /// Its count of kills, and the seconds since that last changed.
    fruitless: (u32, f32),
}

impl Autopilot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            limits: skill.limits(),
            dice: Dice::new(seed, Stream::Autopilot, 0),
            duty: Duty::default(),
            gunner: Gunner::default(),
            navigator: Navigator::default(),
            quartermaster: Quartermaster::default(),
            reader: None,
            thinking: 0.0,
            mourned: 0.0,
            fruitless: (0, 0.0),
        }
    }

    /// By default it takes every convoy that it can pay for.
    #[must_use]
    pub fn by(mut self, passage: Passage) -> Self {
        self.quartermaster.steps_only = passage == Passage::Step;
        self
    }

    /// How it chooses among the talents on offer.
    #[must_use]
    pub fn drafting(mut self, manner: Drafting) -> Self {
        self.quartermaster.drafting = manner;
        self
    }

    /// It wakes each Hive, and banks after so many rounds or when badly hurt. By default it leaves
    /// Hives alone.
    #[must_use]
    pub fn braving_hives(mut self, rounds: u32) -> Self {
        self.navigator.hive_rounds = rounds;
        self
    }

    /// In an arena it flies laps, with its guns on the pursuers, and dodges nothing.
    #[must_use]
    pub fn flying_laps(mut self) -> Self {
        self.navigator.laps = Some(Laps::new(&mut self.dice));
        self
    }

    /// It plays the stories: reads, hails, visits, fights and chooses. By default it ignores them.
    #[must_use]
    pub fn following_stories(mut self, wishes: Wishes) -> Self {
        self.reader = Some(Reader::new(wishes));
        self
    }

    /// The enemy that it is fighting.
    pub fn target(&self) -> Option<ShipId> {
        self.gunner.target
    }

    /// Gives the commands for one tick. Call it before each [`Game::step`].
    pub fn drive(&mut self, game: &mut Game) {
        if game.player().destroyed {
            self.mourned += TICK;
            if self.mourned >= MOURNING {
                (self.mourned, self.fruitless.1, self.duty) = (0.0, 0.0, Duty::default());
                self.quartermaster.after_death(game);
            }
            return;
        }
        self.thinking -= TICK;
        if self.thinking <= 0.0 {
            self.thinking += self.limits.reaction;
            if game.expedition().is_some() {
                self.navigator.hive_rounds = stops::hive_rounds(game);
                self.navigator.errand =
                    story::see_through(game, &mut self.quartermaster.menu_seconds);
            }
            horde::choose(game, self.navigator.hive_rounds);
            if let Some(reader) = self.reader.as_mut().filter(|_| game.expedition().is_none()) {
                self.navigator.errand = reader.decide(game, self.limits.reaction);
                self.quartermaster.lingers = self.navigator.errand.is_some();
            }
            self.quartermaster.manage(game, &mut self.dice);
            let dogged = self.is_dogged(game);
            self.duty.decide(game, self.limits.reaction);
            let target = Foe::choose(game, &self.duty, self.gunner.target, dogged);
            self.gunner.decide(game, &self.limits, target, &mut self.dice);
            self.navigator.decide(game, &self.limits, &self.duty, target, dogged, &mut self.dice);
            self.press_buttons(game);
        }
        let thrust = self.navigator.thrust(game);
        let tracked = self.gunner.track(game, &self.limits, thrust);
        let errand = self.navigator.errand.filter(|_| self.gunner.target.is_none());
        let (aim, fire) = errand.and_then(|errand| errand.gunnery(game)).unwrap_or(tracked);
        order(game, Command::Steer(Controls { thrust, aim, fire }));
    }

    fn press_buttons(&mut self, game: &mut Game) {
        let target = self.gunner.target.and_then(|id| Foe::find(game, id));
        let target = target.filter(|foe| !foe.is_prop);
        buttons::use_abilities(game, target);
        if self.navigator.laps.is_none() && self.dice.chance(self.limits.manoeuvring) {
            let (thrust, retreating) = (self.navigator.thrust(game), self.navigator.recovering);
            buttons::manoeuvre(game, &self.limits, &Bearing { target, thrust, retreating });
        }
    }

    /// Whether the story that holds the ending it was asked for has ended, that way or another.
    fn has_finished_story(&self, game: &Game) -> bool {
        self.reader.as_ref().is_some_and(|reader| reader.has_finished(game))
    }

    /// Whether a fight has dragged on for so long that it stops running and switching targets.
    fn is_dogged(&mut self, game: &Game) -> bool {
        let in_hive = game.state().system.hive.as_ref().map_or(0, |hive| hive.kills);
        let kills = game.state().progress.record.kills.wrapping_add(in_hive);
        let waited =
            if kills == self.fruitless.0 { self.fruitless.1 + self.limits.reaction } else { 0.0 };
        self.fruitless = (kills, waited);
        waited > STALEMATE
    }
}

/// Tries a command, as a player presses a key that may do nothing just then.
fn order(game: &mut Game, command: Command) -> bool {
    game.apply(command).is_ok()
}
