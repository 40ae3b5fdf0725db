//! When a story takes a turn. The game calls in after each tick and each command, and a
//! [`Director`] then has one story and the whole game in its hands.

use std::collections::BTreeMap;

use suns_base::content::Id;
use suns_base::dice::{Dice, Stream};
use suns_base::geometry::Circle;
use suns_combat::fight::Ships;
use suns_combat::ship::Origin;
use suns_loot::items::Inventory;
use suns_story::format::Rest;
use suns_story::{Happening, Script};

use super::news::News;
use crate::command::Command;
use crate::content::Content;
use crate::event::Event;
use crate::game::Game;
use crate::narrative::{Line, LineKind, Narrative, Run, Speaker, Stage, Transcript};
use crate::player::PLAYER_SHIP;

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
    pub transcript: &'a mut Transcript,
    pub dice: &'a mut Dice,
}

impl Game {
    /// Starts the stories that are new to this game, and catches up those that have been away.
    pub(crate) fn resume_stories(&mut self) {
        let (content, level, seed) = (self.content().clone(), self.level(), self.state.seed);
        let mode = self.mode();
        for story in content.all_stories().filter(|story| mode.tells(story)) {
            let narrative = self.state.narrative.get_or_insert_with(|| {
                let (runs, transcript) = Default::default();
                let dice = Dice::new(seed, Stream::Story, 0);
                Box::new(Narrative { runs, transcript, winded: false, dice })
            });
            narrative.runs.entry(story.pack).or_insert_with(|| Run::beginning_at(level));
        }
        self.clear_unclaimed_ships();
        self.deal_stop();
        self.direct_all(|director| director.resume());
        self.apply_story_effects();
        // A game begins with nothing to announce.
        self.events.clear();
    }

    /// The wingmen and props of a story whose pack is away leave the fight.
    fn clear_unclaimed_ships(&mut self) {
        let runs =
            self.stories().map(|story| story.run).filter(|run| run.stage.level == self.level());
        let mut claimed = vec![PLAYER_SHIP];
        for run in runs {
            let props = run.stage.arenas.iter().flat_map(|arena| &arena.props);
            claimed.extend(props.filter_map(|prop| prop.ship));
            claimed.extend(run.wingmen.iter().filter_map(|wingman| wingman.ship));
        }
        let Ships { friendly, neutral, .. } = &mut self.state.system.fight.ships;
        for team in [friendly, neutral] {
            team.retain(|ship| ship.origin != Origin::Placed || claimed.contains(&ship.id));
        }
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
    pub(crate) fn gear_before(&self, command: Command) -> Option<Inventory> {
        let matters = !matches!(command, Command::Steer(_)) && self.stories().next().is_some();
        matters.then(|| self.state.inventory.clone())
    }

    pub(crate) fn tell_of_command(
        &mut self,
        command: Command,
        before: &Inventory,
        first_event: usize,
    ) {
        let mut news = News::of(self, &self.events[first_event..]);
        news.note_command(command, before, &self.state.inventory);
        if news.entered {
            self.deal_stop();
        }
        let told = self.events.len();
        self.direct_all(|director| director.follow(news.clone(), true));
        self.apply_story_effects();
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
            self.apply_story_effects();
        }
    }

    fn short_rest(&mut self) -> Option<Rest> {
        let (shield, calm) = (self.state.player().vitals.shield.charge, self.is_calm());
        let is_low = shield.share() < self.content().narrative.winded_below && !shield.is_full();
        let winded = &mut self.state.narrative.as_mut()?.winded;
        let rested = *winded && calm && shield.is_full();
        *winded = (*winded || is_low) && !rested;
        rested.then_some(Rest::Short)
    }

    fn direct_all(&mut self, mut work: impl FnMut(&mut Director)) {
        (0..self.content().all_stories().count()).for_each(|story| self.direct(story, &mut work));
    }

    /// The narrative is taken out of the state meanwhile, so that the director may borrow both.
    pub(super) fn direct(&mut self, story: usize, work: impl FnOnce(&mut Director)) {
        let content = self.content().clone();
        let told = content.all_stories().nth(story).filter(|story| self.mode().tells(story));
        let Some((pack, script)) = told.map(|story| (story.pack, &*story.script)) else { return };
        let Some(mut narrative) = self.state.narrative.take() else { return };
        let Narrative { runs, transcript, dice, .. } = &mut *narrative;
        let mut run = runs.get_mut(&pack).map(std::mem::take).unwrap_or_default();
        let before = (run.progress.turns, run.season, transcript.written);

        work(&mut Director {
            game: self,
            content: &content,
            pack,
            script,
            run: &mut run,
            others: runs,
            transcript,
            dice,
        });

        let moved = before != (run.progress.turns, run.season, transcript.written);
        runs.insert(pack, run);
        self.state.narrative = Some(narrative);
        if moved {
            self.apply_story_effects();
            self.events.push(Event::StoryMoved);
        }
    }
}

impl Director<'_> {
    fn resume(&mut self) {
        if !self.is_staged() {
            self.set_stage(false);
            self.rally_wingmen();
        }
        self.muster_wingmen();
        self.tend_props(&mut News::default());
    }

    fn tick(&mut self, news: &mut News) {
        self.run.ticks = self.run.ticks.saturating_add(1);
        // Another story may have just carried the ship elsewhere.
        if self.is_staged() {
            self.tend_props(news);
            self.tend_wingmen(news);
        }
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
            self.tend_props(&mut news);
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
        let (level, text) = (self.game.level(), text.to_owned());
        self.transcript.write(Line { kind, level, speaker, text, amount: 0 });
    }

    pub fn note(&mut self, kind: LineKind, subject: &str, amount: i32) {
        let (level, text) = (self.game.level(), subject.to_owned());
        self.transcript.write(Line { kind, level, speaker: None, text, amount });
    }

    /// What the stories have put in this system.
    pub fn staged_areas(&self) -> impl Iterator<Item = Circle> {
        let stages = self.others.values().chain([&*self.run]).map(|run| &run.stage);
        stages.filter(|stage| stage.level == self.game.level()).flat_map(Stage::areas)
    }
}
