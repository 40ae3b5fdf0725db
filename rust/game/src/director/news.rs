//! What the game has done, put in a story's terms.

use suns_combat::content::Rank;
use suns_loot::items::{Inventory, Item, Slot};
use suns_story::format::{Cue, Outcome, Rest};
use suns_story::{FightEnd, Moment, Script, Signal};

use crate::command::Command;
use crate::event::Event;
use crate::game::Game;

#[derive(Clone, Default)]
pub(super) struct News {
    /// Its places and hours are filled in at the turn.
    pub moment: Moment,
    /// The ship has been put at a system's start: by a jump, a retry or a retreat.
    pub entered: bool,
    pub retreated: bool,
    pub died: bool,
}

/// The kinds of the items of `own` that are not among `others`.
fn beyond<'a>(
    own: impl Iterator<Item = (Slot, &'a Item)>,
    others: impl Iterator<Item = (Slot, &'a Item)> + Clone,
) -> impl Iterator<Item = &'a str> {
    let is_new = move |item: &&Item| others.clone().all(|(_, known)| known.serial != item.serial);
    own.map(|(_, item)| item).filter(is_new).map(|item| item.kind.id())
}

impl News {
    pub fn of(game: &Game, events: &[Event]) -> Self {
        let mut news = Self::default();
        events.iter().for_each(|event| news.note(game, event));
        news
    }

    fn note(&mut self, game: &Game, event: &Event) {
        match event {
            Event::Slain { kind, rank } => {
                self.signal(Cue::Kill, Some(kind.id()));
                match rank {
                    Rank::Normal => {}
                    Rank::Elite => self.signal(Cue::Elite, Some(kind.id())),
                    Rank::Boss => self.signal(Cue::Boss, Some(kind.id())),
                }
            }
            Event::FindOpened { at } => {
                let find = game.state().system.finds.iter().find(|find| find.position == *at);
                self.signal(Cue::Find, find.map(|find| find.kind.id()));
            }
            Event::SystemCleared => {
                self.signal(Cue::Clear, None);
                self.end_fight(Outcome::Victory, None);
            }
            Event::GoalEnded { won } => {
                let goal = game.state().system.layout.plan.goal;
                let cue = if *won { Cue::GoalWon } else { Cue::GoalFailed };
                self.signal(cue, goal.as_ref().map(|goal| goal.id()));
            }
            Event::PlayerDied { .. } => {
                self.died = true;
                self.signal(Cue::Death, None);
            }
            Event::CampaignFinished => self.signal(Cue::Finish, None),
            Event::HiveRoundCleared { round } => {
                self.moment.signals.push(Signal { round: *round, ..Signal::new(Cue::Hive, None) });
            }
            Event::BoardWon => self.signal(Cue::Crystal, None),
            Event::Docked => self.moment.rest = Some(Rest::Long),
            Event::Disabled => self.moment.felled.push(suns_story::PLAYER.to_owned()),
            Event::SystemEntered { .. } => self.entered = true,
            _ => {}
        }
    }

    pub fn note_command(&mut self, command: Command, before: &Inventory, after: &Inventory) {
        beyond(after.fitted(), before.fitted()).for_each(|id| self.signal(Cue::Fit, Some(id)));
        match command {
            Command::Buy { .. } => {
                beyond(after.items(), before.items()).for_each(|id| self.signal(Cue::Buy, Some(id)))
            }
            Command::Sell(_) | Command::SellJunk => beyond(before.items(), after.items())
                .for_each(|id| self.signal(Cue::Sell, Some(id))),
            Command::Retreat => {
                self.retreated = true;
                self.end_fight(Outcome::Flee, None);
            }
            _ => {}
        }
    }

    fn signal(&mut self, cue: Cue, what: Option<&str>) {
        self.moment.signals.push(Signal::new(cue, what));
    }

    pub fn end_fight(&mut self, outcome: Outcome, fight: Option<&str>) {
        self.moment.fights_ended.push(FightEnd { outcome, fight: fight.map(str::to_owned) });
    }

    /// Whether it calls for a turn of `script`. A kill that no binding waits for does not.
    pub fn concerns(&self, script: &Script) -> bool {
        let Moment { jumped, fights_ended, rest, broken, step, felled, signals, .. } = &self.moment;
        let awaited =
            |signal: &Signal| script.world.bindings.iter().any(|binding| signal.answers(binding));
        *jumped
            || rest.is_some()
            || step.is_some()
            || !(fights_ended.is_empty() && broken.is_empty() && felled.is_empty())
            || signals.iter().any(awaited)
    }
}
