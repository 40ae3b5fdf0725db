//! Which choice to take. For an ending, it works back from the events that bring it: a choice is
//! good if it makes their conditions true, or leads to an event that does.

use std::collections::VecDeque;

use suns_game::director::ActiveStory;
use suns_story::format::{Action, Comparison, Condition, Event, Presence, Trigger, Verb};
use suns_story::{Moment, Script};

/// Each step back from the ending counts for this much of the one before.
const FALLOFF: f32 = 0.25;
/// A condition that is spoilt may never be mended, so that weighs more than one that is met.
const HARM: f32 = 2.0;

/// How the bot is to play the stories. With no wish, it takes the first choice.
#[derive(Clone, Debug, Default)]
pub struct Wishes {
    pub ending: Option<String>,
    /// Ids of `gm` events: to take before any other, and never to take.
    pub choose: Vec<String>,
    pub avoid: Vec<String>,
}

impl Wishes {
    /// One of `choices`, which are places in the script's events. Unless it is `pressed` for an
    /// answer, it takes none that works against its ending.
    pub(super) fn pick(
        &self,
        story: ActiveStory,
        mut choices: Vec<usize>,
        pressed: bool,
    ) -> Option<usize> {
        let event = |index: &usize| &story.script.story.events[*index];
        choices.retain(|index| !self.avoid.contains(&event(index).id));
        let asked_for =
            self.choose.iter().find_map(|id| choices.iter().find(|index| event(index).id == *id));
        let ending = self.ending.as_ref().filter(|id| story.script.ending(id).is_some());
        let (Some(ending), None, false) = (ending, asked_for, choices.is_empty()) else {
            return asked_for.or(choices.first()).copied();
        };
        let plan = Plan::towards(story.script, ending);
        let rate = |index: &usize| match ending_after(story, event(index)) {
            Some(reached) => (reached == *ending).then_some((*index, f32::MAX)),
            None => Some((*index, plan.worth(event(index)))),
        };
        let best = choices.iter().filter_map(rate).rev().max_by(|a, b| a.1.total_cmp(&b.1));
        best.filter(|(_, worth)| pressed || *worth >= 0.0).map(|(index, _)| index)
    }
}

/// Tries a choice on a copy of the story, and says how that ends it, if it does so at once.
fn ending_after(story: ActiveStory, choice: &Event) -> Option<String> {
    let mut progress = story.run.progress.clone();
    let moment = Moment {
        places: progress.places.clone(),
        chosen: Some(choice.id.clone()),
        ..Moment::default()
    };
    progress.turn(story.script, &moment, &mut || 10);
    progress.ending
}

/// What an ending needs, each with its weight.
struct Plan<'s> {
    events: Vec<(&'s Event, f32)>,
    conditions: Vec<(&'s Condition, f32)>,
}

impl<'s> Plan<'s> {
    fn towards(script: &'s Script, ending: &'s str) -> Self {
        let mut plan = Self { events: Vec::new(), conditions: Vec::new() };
        let doing =
            |test: &dyn Fn(&Verb) -> bool, weight: f32| -> Vec<(&'s Event, &'s Action, f32)> {
                let actions = script.story.events.iter().flat_map(|event| {
                    event.actions.iter().map(move |action| (event, action, weight))
                });
                actions.filter(|(_, action, _)| test(&action.verb)).collect()
            };
        let mut wanted = VecDeque::from(doing(&|verb| ends_so(verb) == Some(ending), 1.0));
        while let Some((event, action, weight)) = wanted.pop_front() {
            for condition in event.conditions.iter().chain(&action.conditions).flat_map(atoms) {
                if plan.conditions.iter().all(|(known, _)| *known != condition) {
                    plan.conditions.push((condition, weight));
                    wanted.extend(doing(&|verb| effect(verb, condition) > 0.0, weight * FALLOFF));
                }
            }
            if plan.events.iter().all(|(known, _)| known.id != event.id) {
                plan.events.push((event, weight));
                wanted.extend(doing(&|verb| leads_to(script, verb, event), weight * FALLOFF));
            }
        }
        plan
    }

    fn worth(&self, event: &Event) -> f32 {
        let verbs = || event.actions.iter().map(|action| &action.verb);
        let own = self
            .events
            .iter()
            .find(|(known, _)| known.id == event.id)
            .map_or(0.0, |(_, weight)| *weight);
        // What the event itself waits for is spent once it has fired.
        let later =
            self.conditions.iter().filter(|(condition, _)| !event.conditions.contains(condition));
        let effects = later.flat_map(|(condition, weight)| {
            verbs().map(move |verb| effect(verb, condition) * weight)
        });
        own + effects.sum::<f32>()
    }
}

fn ends_so(verb: &Verb) -> Option<&str> {
    if let Verb::Ending { ending } = verb { Some(ending) } else { None }
}

fn atoms(condition: &Condition) -> Vec<&Condition> {
    match condition {
        Condition::Any { any } => any.iter().flat_map(atoms).collect(),
        _ => vec![condition],
    }
}

/// 1 if `verb` works towards the condition, less than -1 if against it, and else 0.
fn effect(verb: &Verb, condition: &Condition) -> f32 {
    let helps = match (verb, condition) {
        (Verb::Set { flag, value }, Condition::Flag { flag: tested, is, value: wanted })
            if flag == tested =>
        {
            is.holds(value.number(), wanted.number())
        }
        (Verb::Add { flag, amount }, Condition::Flag { flag: tested, is, .. })
            if flag == tested =>
        {
            (*amount > 0.0) != matches!(is, Comparison::Below | Comparison::AtMost)
        }
        (Verb::Recruit { person }, Condition::Party { person: tested, is }) if person == tested => {
            *is == Presence::In
        }
        (Verb::Dismiss { person }, Condition::Party { person: tested, is }) if person == tested => {
            *is == Presence::Out
        }
        _ => return 0.0,
    };
    if helps { 1.0 } else { -HARM }
}

/// Whether `verb` starts the fight that `event` waits for, or plays a dialogue that offers it.
fn leads_to(script: &Script, verb: &Verb, event: &Event) -> bool {
    match (verb, &event.when) {
        (Verb::Fight { fight }, Trigger::Fight { fight: Some(awaited), .. }) => fight == awaited,
        (Verb::Cutscene { cutscene }, _) => script.world.bindings.iter().any(|binding| {
            binding.cutscene.as_ref() == Some(cutscene) && binding.event.as_ref() == Some(&event.id)
        }),
        _ => false,
    }
}
