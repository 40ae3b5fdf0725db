//! A save may name content that has gone, as when a pack is turned off. On loading, whatever needs
//! that content is moved out of play and into the state's [`SetAside`], so the tick never meets an
//! unknown id and later saves carry the data along. A load that finds the content again gives it
//! back.
//!
//! What the player owns waits for ever. What is part of a system waits while that system is the
//! current one or the refuge.

mod belongings;
mod missing;
mod swarm_parts;
mod system_parts;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use belongings::Belonging;
pub use missing::{ContentKind, Missing};
use system_parts::SystemPart;

use crate::game::State;
use crate::system::System;
use crate::{Content, Level};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetAside {
    belongings: Vec<Waiting<Belonging>>,
    systems: Vec<SystemParts>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Waiting<T> {
    needs: Missing,
    what: T,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SystemParts {
    /// These two tell the system from any other.
    level: Level,
    look_seed: u32,
    /// The play time at which the parts were taken out.
    ticks: u64,
    parts: Vec<Waiting<SystemPart>>,
}

impl SetAside {
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many things wait.
    pub fn len(&self) -> usize {
        self.needs().count()
    }

    /// The content that they wait for.
    pub fn missing(&self) -> BTreeSet<Missing> {
        self.needs().cloned().collect()
    }

    fn needs(&self) -> impl Iterator<Item = &Missing> {
        let parts = self.systems.iter().flat_map(|system| &system.parts).map(|part| &part.needs);
        self.belongings.iter().map(|belonging| &belonging.needs).chain(parts)
    }
}

/// Gives back what `content` allows, and sets aside what it does not. `state` is not audited yet.
pub(super) fn reconcile(content: &Content, state: &mut State) {
    let SetAside { belongings, systems: earlier } = std::mem::take(&mut state.set_aside);
    let ticks = state.progress.record.ticks;

    // All of a system's parts go back and are sifted anew, so that they keep their order.
    let mut systems = Vec::new();
    for system in systems_of(state) {
        let (level, look_seed) = (system.layout.level, system.layout.look_seed);
        if let Some(kept) =
            earlier.iter().find(|kept| (kept.level, kept.look_seed) == (level, look_seed))
        {
            let parts = kept.parts.iter().rev().map(|part| part.what.clone());
            parts.for_each(|part| part.put_back(system, kept.ticks == ticks));
        }
        let parts = system_parts::take_out(content, system);
        if !parts.is_empty() {
            systems.push(SystemParts { level, look_seed, ticks, parts });
        }
    }
    system_parts::forget_traces(content, state);

    let mut belongings = belongings::give_back(content, state, belongings);
    belongings.extend(belongings::take_away(content, state));
    state.set_aside = SetAside { belongings, systems };
}

fn systems_of(state: &mut State) -> impl Iterator<Item = &mut System> {
    std::iter::once(&mut state.system).chain(state.refuge.as_deref_mut())
}

/// Takes out of `list` what `lacks` content. Each index is the one to insert the entry at, if they
/// are put back last first.
fn sift<T>(list: &mut Vec<T>, lacks: impl Fn(&T) -> Option<Missing>) -> Vec<(Missing, usize, T)> {
    let mut taken = Vec::new();
    for entry in std::mem::take(list) {
        match lacks(&entry) {
            Some(missing) => taken.push((missing, list.len(), entry)),
            None => list.push(entry),
        }
    }
    taken
}
