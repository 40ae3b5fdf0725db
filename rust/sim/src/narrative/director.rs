//! When a story takes a turn. The game calls in after each tick and each command, and a
//! [`Director`] then has one story and the whole game in its hands.

use std::collections::BTreeMap;

use suns_story::format::Rest;
use suns_story::{Happening, Script};

use super::news::{Gear, News};
use super::{Line, LineKind, Narrative, Record, Run, Speaker};
use crate::content::Id;
use crate::dice::{Dice, Stream};
use crate::geometry::Circle;
use crate::{Command, Content, Event, Game};

/// A story looks round once in so many ticks, in which no ship crosses a whole cell.
const SURVEY_TICKS: u64 = 6;
/// What one story does may be news to all, as a move or a death is; but not for ever.
const MOST_ROUNDS: usize = 3;

pub(super) struct Director<'a> {
    pub game: &'a mut Game,
    pub content: &'a Content,
    pub pack: Id,
    pub script: &'a Script,
    pub run: &'a mut Run,
    /// The other stories' runs.
    pub others: &'a BTreeMap<Id, Run>,
    pub record: &'a mut Record,
    pub dice: &'a mut Dice,
}

impl Game {
    /// Starts the stories that are new to this game, and catches up those that have been away.
    pub(crate) fn resume_stories(&mut self) {
        let (content, level, seed) = (self.content().clone(), self.level(), self.state.seed);
        let is_survival = self.is_survival();
        for story in content.stories.iter().filter(|_| !is_survival) {
            let narrative = self.state.narrative.get_or_insert_with(|| {
                let (runs, record) = Default::default();
                Box::new(Narrative {
                    runs,
                    record,
                    winded: false,
                    dice: Dice::new(seed, Stream::Story, 0),
                })
            });
            narrative
                .runs
                .entry(story.pack)
                .or_insert_with(|| Run { first_level: level, ..Run::default() });
        }
        self.direct_all(|director| director.resume());
        self.feel_stories();
        // A game begins with nothing to announce.
        self.events.clear();
    }

    /// After a tick, whose events begin at `first_event`.
    pub(crate) fn tell_of_tick(&mut self, first_event: usize) {
        if self.stories().next().is_none() {
            return;
        }
        let mut news = News::of(self, &self.events[first_event..]);
        news.moment.rest = self.short_rest();
        let looks_round = self.state.progress.record.ticks.is_multiple_of(SURVEY_TICKS);
        let told = self.events.len();
        self.direct_all(|director| {
            let mut news = news.clone();
            director.tick(&mut news);
            director.follow(news, looks_round);
        });
        self.pass_on_news(told);
    }

    /// What [`Game::tell_of_command`] needs from before the command, if it is to be called.
    pub(crate) fn gear_before(&self, command: Command) -> Option<Gear> {
        let matters = !matches!(command, Command::Steer(_)) && self.stories().next().is_some();
        matters.then(|| Gear::of(&self.state.inventory))
    }

    pub(crate) fn tell_of_command(&mut self, command: Command, before: &Gear, first_event: usize) {
        let mut news = News::of(self, &self.events[first_event..]);
        news.note_command(command, before, &Gear::of(&self.state.inventory));
        let told = self.events.len();
        self.direct_all(|director| director.follow(news.clone(), true));
        self.feel_stories();
        self.pass_on_news(told);
    }

    fn pass_on_news(&mut self, mut told: usize) {
        for _ in 0..MOST_ROUNDS {
            let news = News::of(self, &self.events[told..]);
            if !(news.entered || news.died) {
                return;
            }
            told = self.events.len();
            self.direct_all(|director| director.follow(news.clone(), true));
            self.feel_stories();
        }
    }

    fn short_rest(&mut self) -> Option<Rest> {
        let (shield, calm) = (self.state.player.vitals.shield.charge, self.is_calm());
        let is_low = shield.share() < self.content().narrative.winded_below && !shield.is_full();
        let winded = &mut self.state.narrative.as_mut()?.winded;
        let rested = *winded && calm && shield.is_full();
        *winded = (*winded || is_low) && !rested;
        rested.then_some(Rest::Short)
    }

    fn direct_all(&mut self, mut work: impl FnMut(&mut Director)) {
        (0..self.content().stories.len()).for_each(|story| self.direct(story, &mut work));
    }

    /// The narrative is taken out of the state meanwhile, so that the director may borrow both.
    pub(super) fn direct(&mut self, story: usize, work: impl FnOnce(&mut Director)) {
        let content = self.content().clone();
        let Some(mut narrative) = self.state.narrative.take() else { return };
        let (pack, script) = (content.stories[story].pack, &*content.stories[story].script);
        let Narrative { runs, record, dice, .. } = &mut *narrative;
        let mut run = runs.get_mut(&pack).map(std::mem::take).unwrap_or_default();
        let before = (run.progress.turns, run.season, record.written);

        work(&mut Director {
            game: self,
            content: &content,
            pack,
            script,
            run: &mut run,
            others: runs,
            record,
            dice,
        });

        let moved = before != (run.progress.turns, run.season, record.written);
        runs.insert(pack, run);
        self.state.narrative = Some(narrative);
        if moved {
            self.feel_stories();
            self.events.push(Event::StoryMoved);
        }
    }
}

impl Director<'_> {
    fn resume(&mut self) {
        if !self.is_staged() {
            self.set_stage(false);
        }
        self.muster_wingmen();
    }

    fn tick(&mut self, news: &mut News) {
        self.run.ticks = self.run.ticks.saturating_add(1);
        self.batter_props(news);
        self.fly_wingmen(news);
    }

    /// Takes a turn if the news, a change of place or the time calls for one.
    fn follow(&mut self, mut news: News, looks_round: bool) {
        self.judge_fights(&mut news);
        if news.entered {
            news.moment.jumped = !self.is_staged();
            if news.moment.jumped {
                self.set_stage(news.retreated);
            }
            self.rally_wingmen();
        }
        let moved = (looks_round || news.entered) && self.look_round(&mut news);
        let (jumped, progress) = (news.moment.jumped, &self.run.progress);
        if moved
            || news.concerns(self.script)
            || progress.turns == 0
            || progress.has_loose_ends()
            || self.is_overdue()
        {
            self.take_turn(news);
        }
        if jumped {
            self.heed_directions();
        }
        if looks_round {
            self.advance_fights();
            self.deliver_parcels();
        }
    }

    /// Whether an hour has passed without a turn, or an exposure's period has.
    fn is_overdue(&self) -> bool {
        let running = &self.run.progress.exposures;
        let exposures = self.script.story.exposures.iter().filter(|_| !running.is_empty());
        let left =
            exposures.filter_map(|exposure| Some(exposure.hours - running.get(&exposure.id)?));
        let soonest = left.fold(1.0, f64::min) * self.content.narrative.ticks_an_hour();
        f64::from(self.run.ticks) >= soonest
    }

    pub fn take_turn(&mut self, news: News) {
        let (script, before) = (self.script, self.outlook());
        let moment = self.complete(news.moment);
        if moment.jumped && self.run.progress.ending.is_some() {
            self.run.progress.music = None;
        }
        let happenings = self.run.progress.turn(script, &moment, &mut || self.dice.d20());
        let fired = happenings.iter().filter_map(|happening| match happening {
            Happening::Fired(event) => Some(*event),
            _ => None,
        });
        self.offer_lost_fights_again(&moment.fights_ended, &fired.collect::<Vec<_>>());
        happenings.into_iter().for_each(|happening| self.stage(happening));
        self.muster_wingmen();
        self.follow_season();
        self.announce_changes(&before);
    }

    pub fn say(&mut self, kind: LineKind, speaker: Option<Speaker>, text: &str) {
        self.record.write(Line {
            kind,
            level: self.game.level(),
            speaker,
            text: text.to_owned(),
            amount: 0,
        });
    }

    pub fn note(&mut self, kind: LineKind, subject: &str, amount: i32) {
        let (level, text) = (self.game.level(), subject.to_owned());
        self.record.write(Line { kind, level, speaker: None, text, amount });
    }

    /// What the stories have put in this system.
    pub fn staged_areas(&self) -> impl Iterator<Item = Circle> {
        let stages = self.others.values().chain([&*self.run]).map(|run| &run.stage);
        stages.filter(|stage| stage.level == self.game.level()).flat_map(super::Stage::areas)
    }
}
