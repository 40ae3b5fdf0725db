//! The rules of triggers and actions.

use std::collections::BTreeSet;

use suns_base::message;

use super::{Check, entries};
use crate::format::{Event, Rest, Trigger, Verb};
use crate::words::same_name;

const MAX_GM_BEAT_CHARACTERS: usize = 16_000;

impl Check<'_> {
    pub(super) fn events(&mut self) {
        for (path, event) in entries(self.key("events"), &self.script.story.events) {
            self.conditions(&path, &event.conditions);
            self.trigger(&path, event);
            for (path, action) in entries(format!("{path}.do"), &event.actions) {
                self.conditions(&path, &action.conditions);
                self.verb(&path, &action.verb);
            }
        }
        self.gm_beats();
    }

    fn trigger(&mut self, path: &str, event: &Event) {
        let script = self.script;
        let ranked = event.priority == 0 || event.is_small_talk();
        self.advise(
            ranked,
            path,
            ".priority",
            message!("only `rest`, `travel` and `idle` events have one"),
        );
        match &event.when {
            Trigger::Gm => {
                self.require(event.gm, path, ".gm", message!("a `gm` trigger needs `\"gm\": true`"))
            }
            Trigger::Flags => {
                let waits = !event.conditions.is_empty();
                self.advise(
                    waits,
                    path,
                    ".if",
                    message!("with no condition it fires in the first turn"),
                );
            }
            _ if !script.has_world() => {}
            Trigger::Rest { rest: Some(rest) } => {
                let known = Rest::named(&rest.to_lowercase()).is_some();
                self.require(known, path, ".when.rest", message!("a rest is `short` or `long`"));
            }
            Trigger::Broke { prop } => {
                let mut props = script.world.battlefields.iter().flat_map(|field| &field.props);
                let cause = message!("no battlefield has a prop `{prop}`", prop);
                self.require(
                    props.any(|known| same_name(&known.name, prop)),
                    path,
                    ".when.prop",
                    cause,
                );
            }
            Trigger::Step { place, x, y } => self.step(path, place, [*x, *y]),
            _ => {}
        }
    }

    fn step(&mut self, path: &str, place: &str, cell @ [x, y]: [u32; 2]) {
        let Some(place) = self.script.place(place) else { return };
        let cause = message!("`{id}` has no battlefield, and so no cells", id = place.id);
        self.require(place.battlefield.is_some(), path, ".when.place", cause);
        if let Some(field) = place.battlefield.as_ref().and_then(|id| self.script.battlefield(id)) {
            let cause = message!(
                "cell {x}, {y} of `{id}` cannot be reached from its entrance",
                x,
                y,
                id = field.id
            );
            self.require(field.reachable().contains(&cell), path, ".when", cause);
        }
    }

    fn verb(&mut self, path: &str, verb: &Verb) {
        let script = self.script;
        match verb {
            Verb::Set { flag, value } => self.value_fits(path, flag, *value),
            Verb::Add { flag, .. } => self.counts(path, ".add", flag),
            Verb::Roll { flag } => self.counts(path, ".roll", flag),
            Verb::Pay { .. } => {
                let cause = message!("only a script with stops can pay");
                self.require(script.has_stops(), path, ".pay", cause);
            }
            Verb::Move { .. } => {
                let cause = message!("a script with stops cannot move the ship");
                self.require(!script.has_stops(), path, ".move", cause);
            }
            Verb::Show { flag } => {
                let visible = script
                    .flag(flag)
                    .is_none_or(|flag| flag.quest.is_some() || flag.clock.is_some());
                let cause = message!("`{flag}` has no quest or clock to show", flag);
                self.require(visible, path, ".show", cause);
            }
            Verb::Recruit { person } => self.companion(path, ".recruit", person),
            Verb::Dismiss { person } => self.companion(path, ".dismiss", person),
            Verb::World { deed } if script.has_world() => {
                for (key, group) in [(".world.group", &deed.group), (".world.with", &deed.with)] {
                    let Some(group) = group else { continue };
                    let cause = message!("there is no group `{group}`", group);
                    self.require(script.group(group).is_some(), path, key, cause);
                }
            }
            _ => {}
        }
    }

    fn companion(&mut self, path: &str, key: &str, id: &str) {
        let travels = self.script.person(id).is_none_or(|person| person.companion.is_some());
        self.require(travels, path, key, message!("`{id}` is not a companion", id));
    }

    /// A scene counts once, however many `gm` events play it.
    fn gm_beats(&mut self) {
        let script = self.script;
        let actions =
            script.story.events.iter().filter(|event| event.gm).flat_map(|event| &event.actions);
        let played: BTreeSet<&String> = actions
            .filter_map(|action| match &action.verb {
                Verb::Cutscene { cutscene } => Some(cutscene),
                _ => None,
            })
            .collect();
        let beats =
            played.into_iter().filter_map(|id| script.cutscene(id)).flat_map(|scene| &scene.beats);
        let total: usize = beats.map(|beat| beat.chars().count()).sum();
        let cause = message!(
            "the beats of `gm` events have {total} characters in all; {most} at most",
            total,
            most = MAX_GM_BEAT_CHARACTERS
        );
        self.require(total <= MAX_GM_BEAT_CHARACTERS, &self.key("cutscenes"), "", cause);
    }
}
