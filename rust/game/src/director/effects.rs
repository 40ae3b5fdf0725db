//! What each of a story's happenings does in the game.

use std::collections::BTreeSet;

use suns_story::format::{self, Cutscene, Deed, Ending, Flag, FlagValue, Group};
use suns_story::{Fate, Happening, PLAYER};

use super::turns::Director;
use crate::narrative::{LineKind, Page, Run, Scene, Speaker};

pub(super) const MAX_STANDING: i32 = 100;

/// What the journal holds without any happening to say so, to be compared after a turn.
pub(super) struct Outlook {
    notices: BTreeSet<String>,
    codex: Vec<usize>,
}

impl Run {
    pub(super) fn standing_with(&self, group: &Group) -> i32 {
        let standing = self.standing.get(&group.id).unwrap_or(&group.standing);
        (*standing).clamp(-MAX_STANDING, MAX_STANDING)
    }
}

impl Director<'_> {
    pub(super) fn stage(&mut self, happening: Happening<'_>) {
        match happening {
            Happening::Intro(text) => {
                self.queue(Scene {
                    pages: vec![Page { speaker: None, text: text.into() }],
                    ..self.blank_scene()
                });
            }
            Happening::Looped(event) => self.note(LineKind::Looped, &event.id, 0),
            Happening::Changed { flag, from, to } => self.follow_flag(flag, from, to),
            Happening::Shown(flag) => self.reveal(flag),
            Happening::Told(text) => self.radio(text),
            Happening::Scene { cutscene, pages } => self.play(cutscene, &pages),
            Happening::Deed(deed) => self.reckon(deed),
            Happening::Gift(gift) => self.give(gift),
            Happening::Paid(payment) => self.pay(payment),
            Happening::Fight(fight) => self.arm(&fight.id, false),
            Happening::Moved(place) => self.move_to(place),
            Happening::Recruited(person) => self.note_member(LineKind::Joined, person),
            Happening::Dismissed(person) => self.note_member(LineKind::Left, person),
            Happening::Ended(ending) => self.end(ending),
            Happening::ExposureBegan(exposure) => {
                self.note(LineKind::ExposureBegan, &exposure.label, 0)
            }
            Happening::Exposed { exposure, member, total, spared } if member == PLAYER => {
                let kind = if spared { LineKind::Resisted } else { LineKind::Exposed };
                self.note(kind, &exposure.label, total.unwrap_or(0));
            }
            Happening::GroundEntered(ground) => self.note(LineKind::FieldEntered, &ground.label, 0),
            Happening::Felled(member) => self.note_member(LineKind::Disabled, &member),
            Happening::Released(ground) => self.note(LineKind::FieldReleased, &ground.label, 0),
            Happening::Settled { member, fate } => self.settle(&member, fate),
            // These are read from the story's own state.
            Happening::Fired(_)
            | Happening::Music(_)
            | Happening::Season(_)
            | Happening::Sheet(_)
            | Happening::Exposed { .. }
            | Happening::GroundLeft(_) => {}
        }
    }

    pub(super) fn radio(&mut self, text: &str) {
        self.say(LineKind::Radio, self.script.speaker_of(text).map(Speaker::from), text);
    }

    pub(super) fn note_member(&mut self, kind: LineKind, member: &str) {
        let name = self.script.person(member).map_or("", |person| &person.name);
        self.note(kind, name, 0);
    }

    fn blank_scene(&self) -> Scene {
        Scene { pack: self.pack, cutscene: None, ending: None, background: None, pages: Vec::new() }
    }

    fn queue(&mut self, scene: Scene) {
        for page in &scene.pages {
            self.say(LineKind::Speech, page.speaker.clone(), &page.text);
        }
        self.transcript.queue(scene);
    }

    fn play(&mut self, cutscene: &Cutscene, pages: &[&format::Page]) {
        cutscene.beats.iter().for_each(|beat| self.say(LineKind::Caption, None, beat));
        let cast = |page: &&format::Page| {
            let speaker = page.speaker.as_ref().map(|id| Speaker {
                expression: page.expression.clone(),
                ..self.script.person(id).map(Speaker::from).unwrap_or_default()
            });
            Page { speaker, text: page.text.clone() }
        };
        if !pages.is_empty() {
            self.queue(Scene {
                cutscene: Some(cutscene.id.clone()),
                background: cutscene.background.clone(),
                pages: pages.iter().map(cast).collect(),
                ..self.blank_scene()
            });
        }
    }

    fn end(&mut self, ending: &Ending) {
        self.run.fights.clear();
        self.note(LineKind::Ending, &ending.title, 0);
        let scene = ending.cutscene.as_ref().and_then(|id| self.script.cutscene(id));
        self.queue(Scene {
            ending: Some(ending.title.clone()),
            background: scene.and_then(|scene| scene.background.clone()),
            pages: Vec::from_iter(ending.epilogue.clone().map(|text| Page { speaker: None, text })),
            ..self.blank_scene()
        });
    }

    fn reveal(&mut self, flag: &Flag) {
        if let Some(quest) = &flag.quest {
            self.note(LineKind::QuestBegun, &quest.title, 0);
        }
        if let Some(clock) = &flag.clock {
            self.note(LineKind::ClockBegun, &clock.title, 0);
        }
    }

    fn follow_flag(&mut self, flag: &Flag, from: FlagValue, to: FlagValue) {
        let quest = flag.quest.as_ref().filter(|_| self.run.progress.shows_quest(flag));
        if let Some(quest) = quest.filter(|quest| !quest.is_done_at(from)) {
            if quest.is_done_at(to) {
                self.note(LineKind::QuestDone, &quest.title, 0);
            } else if quest.goal.is_some() && to.number() > from.number() {
                self.note(LineKind::QuestAdvanced, &quest.title, to.number() as i32);
            }
        }
        let clock = flag.clock.as_ref().filter(|_| self.run.progress.shows_clock(flag));
        let fills = |clock: &&format::Clock| {
            clock.filled_at(from) < clock.segments && clock.filled_at(to) == clock.segments
        };
        if let Some(clock) = clock.filter(fills) {
            self.note(LineKind::ClockFull, &clock.title, 0);
            clock.full.iter().for_each(|text| self.say(LineKind::Caption, None, text));
        }
    }

    fn reckon(&mut self, deed: &Deed) {
        let script = self.script;
        let changes =
            self.content.narrative.deeds.get(deed.kind.word()).copied().unwrap_or_default();
        for (called, change) in [&deed.group, &deed.with].into_iter().zip(changes) {
            let Some(group) = called.as_ref().and_then(|called| script.group(called)) else {
                continue;
            };
            let before = self.run.standing_with(group);
            let after = (before + i32::from(change)).clamp(-MAX_STANDING, MAX_STANDING);
            self.run.standing.insert(group.id.clone(), after);
            self.note(LineKind::Standing, &group.name, after - before);
        }
        if deed.group.is_none() {
            let place = deed.place.as_ref().or(self.run.progress.places.first());
            let place = place.and_then(|id| script.place(id));
            place.into_iter().for_each(|place| self.note(LineKind::Deed, &place.name, 0));
        }
    }

    pub(super) fn outlook(&self) -> Outlook {
        let progress = &self.run.progress;
        let notices = progress.directions(self.script).map(|direction| direction.id.clone());
        Outlook { notices: notices.collect(), codex: progress.codex(self.script) }
    }

    pub(super) fn announce_changes(&mut self, before: &Outlook) {
        let (story, now) = (&self.script.story, self.outlook());
        for direction in &story.directions {
            if now.notices.contains(&direction.id) && !before.notices.contains(&direction.id) {
                self.note(LineKind::Notice, &direction.text, 0);
            }
        }
        for index in now.codex.into_iter().filter(|index| !before.codex.contains(index)) {
            let entry = &story.knowledge[index];
            self.note(LineKind::Codex, &entry.keys[0], 0);
        }
    }

    /// What becomes of the player or a wingman when a stasis field lets go.
    fn settle(&mut self, member: &str, fate: Fate) {
        self.note_member(
            if fate == Fate::Dies { LineKind::Perished } else { LineKind::Survived },
            member,
        );
        let player = self.game.state.player_mut();
        match fate {
            Fate::Lives => {}
            _ if member != PLAYER => self.wreck_wingman(member, fate),
            Fate::Down => player.vitals.hull.current = player.vitals.hull.capacity.min(1.0),
            Fate::Dies if player.destroyed => {}
            Fate::Dies => {
                (player.vitals.hull.current, player.docked, player.last_hit) = (0.0, false, None);
                self.game.die();
            }
        }
    }
}
