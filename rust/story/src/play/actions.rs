//! What each verb does to the story's state, and what it asks of the game.

use super::Happening;
use super::turn::Turn;
use crate::format::{Cue, Deed, FlagValue, Page, PlaceKind, SheetChange, Switch, Verb};
use crate::words::Prose;

impl<'s> Turn<'s, '_> {
    pub(super) fn perform(&mut self, verb: &'s Verb) {
        let script = self.script;
        match verb {
            Verb::Set { flag, value } => self.set(flag, *value),
            Verb::Add { flag, amount } => self.add(flag, *amount),
            Verb::Roll { flag } => {
                let roll = *self.roll.get_or_insert_with(|| (self.d20)());
                self.set(flag, FlagValue::Number(roll.into()));
            }
            Verb::Tell { text } => self.tell(text),
            Verb::Cutscene { cutscene } => self.play_scene(cutscene),
            Verb::Show { flag } => self.show(flag),
            Verb::World { deed } => self.record(deed),
            Verb::Give { gift } => self.happenings.push(Happening::Gift(gift)),
            Verb::Pay { payment } => self.happenings.push(Happening::Paid(payment)),
            Verb::Fight { fight } => {
                self.happenings.extend(script.fight(fight).map(Happening::Fight))
            }
            Verb::Move { place } => self.move_to(place),
            Verb::Ending { ending } => self.end(ending),
            Verb::Music { track } => {
                self.progress.music.clone_from(track);
                self.happenings.push(Happening::Music(track.as_deref()));
            }
            Verb::Recruit { person } => {
                if !self.progress.party.contains(person) {
                    self.progress.party.push(person.clone());
                    self.happenings.push(Happening::Recruited(person));
                }
            }
            Verb::Dismiss { person } => {
                if self.progress.part_with(person) {
                    self.happenings.push(Happening::Dismissed(person));
                }
            }
            Verb::Season { change } => {
                self.progress.hold_season(change);
                self.happenings.push(Happening::Season(change));
            }
            Verb::Sheet { change } => self.change_sheets(change),
        }
    }

    pub(super) fn set(&mut self, id: &str, value: FlagValue) {
        let Some(flag) = self.script.flag(id) else { return };
        let (from, to) = (self.progress.value(flag), flag.bounded(value));
        self.progress.flags.insert(flag.id.clone(), to);
        if from != to {
            self.happenings.push(Happening::Changed { flag, from, to });
        }
    }

    pub(super) fn add(&mut self, id: &str, amount: f64) {
        if let Some(flag) = self.script.flag(id) {
            self.set(id, FlagValue::Number(self.progress.value(flag).number() + amount));
        }
    }

    pub(super) fn tell(&mut self, text: &'s str) {
        self.hear(text);
        self.happenings.push(Happening::Told(text));
    }

    /// Notes the people and the keys that a text names.
    pub(super) fn hear(&mut self, text: &str) {
        let prose = Prose::new(text);
        let named = self.script.world.people.iter().filter(|person| prose.mentions(&person.name));
        self.progress.named.extend(named.map(|person| person.id.clone()));
        if !std::mem::replace(&mut self.spoke, true) {
            self.progress.raised.clear();
        }
        self.progress.notice_keys(self.script, &prose);
    }

    fn play_scene(&mut self, id: &str) {
        let script = self.script;
        let Some(cutscene) = script.cutscene(id) else { return };
        let shown = |page: &&Page| self.progress.all_hold(script, &page.conditions);
        let pages: Vec<&Page> = cutscene.pages.iter().filter(shown).collect();
        if pages.is_empty() && cutscene.beats.is_empty() {
            return;
        }
        for text in pages.iter().map(|page| &page.text).chain(&cutscene.beats) {
            self.hear(text);
        }
        self.progress.named.extend(pages.iter().filter_map(|page| page.speaker.clone()));
        let mut offers = script.world.bindings.iter().filter(|binding| binding.on == Cue::Scene);
        if offers.any(|binding| binding.cutscene.as_ref() == Some(&cutscene.id))
            && !self.progress.undecided.contains(&cutscene.id)
        {
            self.progress.undecided.push(cutscene.id.clone());
        }
        self.happenings.push(Happening::Scene { cutscene, pages });
    }

    fn show(&mut self, id: &str) {
        let Some(flag) = self.script.flag(id) else { return };
        if self.progress.shown.insert(flag.id.clone()) {
            self.happenings.push(Happening::Shown(flag));
        }
    }

    fn record(&mut self, deed: &'s Deed) {
        let places = match &deed.place {
            Some(place) => self.script.lineage(place).map(str::to_owned).collect(),
            None => self.progress.places.clone(),
        };
        self.deeds.push((deed.kind, places));
        self.happenings.push(Happening::Deed(deed));
    }

    /// A region is not left by a move within a system, nor ever if it covers every level.
    fn move_to(&mut self, target: &'s str) {
        let script = self.script;
        let is_system =
            |id: &&str| script.place(id).is_some_and(|place| place.kind == PlaceKind::System);
        let nearby =
            script.lineage(target).find(is_system).is_some_and(|id| self.progress.is_at(id));
        let kept: Vec<&str> = (self.progress.places.iter().filter_map(|id| script.place(id)))
            .filter(|place| place.kind == PlaceKind::Region)
            .filter(|place| {
                nearby || (place.region.is_none() && place.level.or(place.until).is_none())
            })
            .map(|place| place.id.as_str())
            .collect();
        self.go_to(kept.into_iter().chain([target]), true);
        self.happenings.push(Happening::Moved(target));
    }

    fn end(&mut self, id: &str) {
        let Some(ending) = self.script.ending(id) else { return };
        if let Some(cutscene) = &ending.cutscene {
            self.play_scene(cutscene);
        }
        self.progress.ending = Some(ending.id.clone());
        self.happenings.push(Happening::Ended(ending));
    }

    fn change_sheets(&mut self, change: &'s SheetChange) {
        for member in self.fighters() {
            let sheet = self.progress.sheets.entry(member).or_default();
            match change {
                SheetChange::Condition { condition, state: Switch::On } => {
                    sheet.conditions.insert(condition.clone());
                }
                SheetChange::Condition { condition, state: Switch::Off } => {
                    sheet.conditions.remove(condition);
                }
                SheetChange::Track { track, by, up_to } => {
                    sheet.shift(self.script, track, *by, *up_to)
                }
            }
        }
        self.happenings.push(Happening::Sheet(change));
    }
}
