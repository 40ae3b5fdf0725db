//! The Swarm's parts of a system that need missing content. A creature gets a stand-in kind, and
//! keeps its size, health and bite.

use super::system_parts::{SystemPart, Who};
use super::{ContentKind, Missing, sift};
use crate::Content;
use crate::content::Key;
use crate::swarm::CreatureDef;
use crate::system::System;

pub(super) fn take_out(
    content: &Content,
    system: &mut System,
    keep: &mut impl FnMut(Missing, SystemPart),
) {
    let members = system.layout.creatures.iter_mut().enumerate();
    let planned = members.map(|(index, member)| (Who::Planned(index), &mut member.kind));
    let living = system.creatures.iter_mut().map(|one| (Who::Ship(one.id), &mut one.kind));
    for (who, kind) in planned.chain(living) {
        if let Some(needs) = ContentKind::Creature.lacks(content, *kind) {
            keep(needs, SystemPart::Creature { who, key: *kind });
            *kind = content.creatures.keys().next().unwrap_or(*kind);
        }
    }
    if let Some(hive) = &mut system.hive {
        for (needs, index, power_up) in
            sift(&mut hive.power_ups, |one| ContentKind::PowerUp.lacks(content, one.kind))
        {
            keep(needs, SystemPart::PowerUp { index, power_up });
        }
    }
}

pub(super) fn restore_kind(system: &mut System, who: Who, key: Key<CreatureDef>) {
    if let Who::Planned(index) = who
        && let Some(member) = system.layout.creatures.get_mut(index)
    {
        member.kind = key;
    }
    for creature in &mut system.creatures {
        let planned = creature.nest.map(|nest| Who::Planned(nest.place));
        if who == Who::Ship(creature.id) || Some(who) == planned {
            creature.kind = key;
        }
    }
}
