//! One turn: take in the moment, fire what is due, and then see to the ground that the party is on.

use std::collections::BTreeSet;

use super::{Happening, Moment, Progress};
use crate::Script;
use crate::format::{DeedKind, Event, IntroMode, PlaceKind, Trigger};

pub const MAX_EVENTS_A_TURN: usize = 32;
/// A story has no more events than this, so in a longer run of crowded turns some must be looping.
const LONGEST_CROWD: usize = 256;

pub(super) struct Turn<'s, 'a> {
    pub script: &'s Script,
    pub progress: &'a mut Progress,
    pub moment: &'a Moment,
    pub d20: &'a mut dyn FnMut() -> i32,
    /// What the action `roll` gives in this turn. With one die, a choice's odds can be told exactly.
    pub roll: Option<i32>,
    pub happenings: Vec<Happening<'s>>,
    pub met: BTreeSet<String>,
    /// The places before and after each journey.
    pub journeys: Vec<(Vec<String>, Vec<String>)>,
    pub left: BTreeSet<String>,
    /// Each with the places that it was done in.
    pub deeds: Vec<(DeedKind, Vec<String>)>,
    /// Events that fire whatever their trigger says.
    pub called: BTreeSet<String>,
    pub fired: Vec<&'s Event>,
    /// Some text has been shown, and has replaced the keys that earlier text raised.
    pub spoke: bool,
}

impl Progress {
    /// Plays one turn. `d20` rolls from 1 to 20. After an ending it only follows where the party is.
    pub fn turn<'s>(
        &mut self,
        script: &'s Script,
        moment: &Moment,
        d20: &mut dyn FnMut() -> i32,
    ) -> Vec<Happening<'s>> {
        self.pass_time(moment.hours, moment.jumped);
        let mut turn = Turn {
            script,
            moment,
            d20,
            roll: None,
            happenings: Vec::new(),
            met: std::mem::take(&mut self.named),
            journeys: Vec::new(),
            left: BTreeSet::new(),
            deeds: Vec::new(),
            called: std::mem::take(&mut self.overdue),
            fired: Vec::new(),
            spoke: false,
            progress: self,
        };
        turn.go_to(moment.places.iter().map(String::as_str), moment.jumped);
        turn.recover();
        if turn.progress.ending.is_none() {
            turn.play();
        }
        turn.happenings
    }
}

impl<'s> Turn<'s, '_> {
    fn play(&mut self) {
        let moment = self.moment;
        self.met.extend(moment.hailed.clone());
        let stirred =
            moment.fighting || !moment.fights_ended.is_empty() || !self.journeys.is_empty();
        let quiet_turns = &mut self.progress.quiet_turns;
        *quiet_turns = if stirred { 0 } else { quiet_turns.saturating_add(1) };
        self.open();
        self.mark_the_felled();
        self.note_holding_ground();
        self.take_choice();
        self.answer_signals();
        self.fire_due_events();
        if !self.fired.is_empty() {
            self.progress.quiet_turns = 0;
        }
        self.release_ground();
        self.follow_ground();
        self.run_exposures();
    }

    fn open(&mut self) {
        let intro = self.script.story.intro.as_ref().filter(|_| self.progress.turns == 1);
        if let Some(intro) = intro.filter(|intro| intro.mode == IntroMode::Defined) {
            self.hear(&intro.text);
            self.happenings.push(Happening::Intro(&intro.text));
        }
    }

    fn answer_signals(&mut self) {
        let (script, moment) = (self.script, self.moment);
        for signal in &moment.signals {
            for binding in script.world.bindings.iter().filter(|binding| signal.answers(binding)) {
                if !self.progress.is_within(binding.place.as_ref()) {
                    continue;
                }
                self.called.extend(binding.event.clone());
                match (&binding.flag, binding.value, binding.add) {
                    (Some(flag), Some(value), _) => self.set(flag, value),
                    (Some(flag), None, Some(amount)) => self.add(flag, amount),
                    _ => {}
                }
            }
        }
    }

    /// After each event the list is read again from the top.
    fn fire_due_events(&mut self) {
        loop {
            self.rearm();
            let Some(event) = self.next_due() else {
                self.progress.crowd.clear();
                return;
            };
            if self.fired.len() == MAX_EVENTS_A_TURN {
                return self.put_off_the_rest();
            }
            self.fire(event);
        }
    }

    /// What is still due waits for the next turn, unless it is going round in a loop.
    fn put_off_the_rest(&mut self) {
        self.progress.crowd.extend(self.fired.iter().map(|event| event.id.clone()));
        let (events, crowd) = (self.script.story.events.iter(), &self.progress.crowd);
        let (looping, waiting): (Vec<_>, Vec<_>) = events
            .filter(|event| self.is_due(event) && !event.is_small_talk())
            .partition(|event| crowd.len() > LONGEST_CROWD && crowd.contains(&event.id));
        self.progress.overdue = waiting.iter().map(|event| event.id.clone()).collect();
        if waiting.is_empty() {
            self.progress.crowd.clear();
        }
        for event in looping {
            self.spend(event);
            self.happenings.push(Happening::Looped(event));
        }
    }

    /// A repeating event then waits for its visit to end, or for its conditions to fail.
    fn spend(&mut self, event: &Event) {
        if event.repeat && matches!(event.when, Trigger::Arrive { .. } | Trigger::Flags) {
            self.progress.spent.insert(event.id.clone());
        }
    }

    fn next_due(&self) -> Option<&'s Event> {
        let due = || self.script.story.events.iter().filter(|event| self.is_due(event));
        let first = due().next()?;
        if !first.is_small_talk() {
            return Some(first);
        }
        let talk = due().filter(|event| event.is_small_talk());
        let winner = talk.min_by_key(|event| -event.priority)?;
        due().find(|event| !event.is_small_talk() || event.id == winner.id)
    }

    fn is_due(&self, event: &Event) -> bool {
        let crowded_out = |fired: &&Event| {
            fired.id == event.id || (fired.is_small_talk() && event.is_small_talk())
        };
        (self.called.contains(&event.id) || self.is_triggered(event))
            && !self.fired.iter().any(crowded_out)
            && self.progress.allows(self.script, event)
    }

    pub fn fire(&mut self, event: &'s Event) {
        self.fired.push(event);
        self.progress.fired.insert(event.id.clone());
        self.spend(event);
        self.happenings.push(Happening::Fired(event));
        for action in &event.actions {
            if self.progress.ending.is_none()
                && self.progress.all_hold(self.script, &action.conditions)
            {
                self.perform(&action.verb);
                self.note_holding_ground();
            }
        }
    }

    /// A repeating event is ready again once its visit has ended, or its conditions have failed.
    fn rearm(&mut self) {
        let (script, mut spent) = (self.script, std::mem::take(&mut self.progress.spent));
        spent.retain(|id| {
            script.event(id).is_some_and(|event| match &event.when {
                Trigger::Arrive { place } => self.progress.is_at(place),
                _ => self.progress.all_hold(script, &event.conditions),
            })
        });
        self.progress.spent = spent;
    }

    /// Puts the party in `places`. Docking is no journey, and neither is the first turn's arrival.
    pub fn go_to<'p>(&mut self, places: impl Iterator<Item = &'p str>, journey: bool) {
        let script = self.script;
        let mut now: Vec<String> = Vec::new();
        for place in places {
            let new = script.lineage(place).filter(|outer| !now.iter().any(|known| known == outer));
            now.extend(new.map(str::to_owned).collect::<Vec<_>>());
        }
        let kind = |id: &String| script.place(id).map(|place| place.kind);
        now.sort_by_key(|id| std::cmp::Reverse((kind(id), script.lineage(id).count())));

        let before = std::mem::replace(&mut self.progress.places, now.clone());
        self.left.extend(before.iter().filter(|place| !now.contains(place)).cloned());
        let afloat = |id: &&String| !matches!(kind(id), Some(PlaceKind::Dock | PlaceKind::Region));
        let moved = !before.iter().filter(afloat).eq(now.iter().filter(afloat));
        if journey || (moved && self.progress.turns > 1) {
            self.journeys.push((before, now));
        }
    }
}
