//! Checks enemies and goals for what no single field shows.

use glam::Vec2;
use suns_base::content::Audit;
use suns_base::message;
use suns_combat::content::{Action, Attack, EnemyDef, Moment, Reaction};
use suns_systems::content::{GoalDef, Task};

use super::Content;

/// In all its phases.
const MOST_PARTS: usize = 32;
/// From its host's centre, in pixels.
const FURTHEST_PART: f32 = 2000.0;

pub(super) fn audit(content: &Content, audit: &mut Audit) {
    audit.in_file("enemies.json");
    content.enemies.values().for_each(|kind| enemy(kind, audit));
    for boss in [false, true] {
        let first = if boss { content.campaign.first_level_with_bosses() } else { Some(1) };
        let Some(level) = first else { continue };
        let cause = if boss {
            message!("no boss can appear at level {level}", level)
        } else {
            message!("no enemy can appear at level {level}", level)
        };
        audit.require(content.enemies.values().any(|kind| kind.appears(level, boss)), "", cause);
    }
    audit.in_file("goals.json");
    for GoalDef { id, task, site, ward, .. } in content.goals.values() {
        let needs_site = ward.is_some() || matches!(task, Task::Hold { .. });
        audit.require(
            site.is_some() || !needs_site,
            format_args!("{id}.site"),
            message!("a ward or a hold needs one"),
        );
        audit.require(
            ward.is_some() || *task != Task::Arrival,
            format_args!("{id}.ward"),
            message!("an arrival needs one"),
        );
    }
}

fn enemy(kind: &EnemyDef, audit: &mut Audit) {
    let (id, most, found) = (kind.id, MOST_PARTS, kind.parts().count());
    audit.require(!kind.phases.is_empty(), format_args!("{id}.phases"), message!("one at least"));
    let cause = message!("expected {most} parts at most, found {found}", most, found);
    audit.require(found <= most, format_args!("{id}.phases"), cause);
    for (number, phase) in kind.phases.iter().enumerate() {
        for (index, attack) in phase.attacks.iter().enumerate() {
            if let Action::Use(effect) = attack.action
                && let Some(cause) = Reaction::new(Moment::Ability, effect).refusal()
            {
                audit.refuse(format_args!("{id}.phases[{number}].attacks[{index}].action"), cause);
            }
        }
        for (index, part) in phase.parts.iter().enumerate() {
            let place = format_args!("{id}.phases[{number}].parts[{index}].at");
            audit.require(
                Vec2::from(part.at).length() <= FURTHEST_PART,
                place,
                message!("out of range"),
            );
        }
    }
}

/// What must be true of the kinds that an enemy names, once its keys are linked.
pub(super) fn audit_linked(content: &Content, audit: &mut Audit) {
    audit.in_file("enemies.json");
    for host in content.enemies.values() {
        for (number, phase) in host.phases.iter().enumerate() {
            let place = format!("{}.phases[{number}]", host.id);
            let mut launched = phase.attacks.iter().filter_map(Attack::launches);
            let holds = launched.all(|kind| !content.enemies[kind].launches());
            audit.require(
                holds,
                format_args!("{place}.attacks"),
                message!("a launched ship cannot launch others"),
            );
            for (index, mount) in phase.parts.iter().enumerate() {
                let (part, place) =
                    (&content.enemies[mount.enemy], format_args!("{place}.parts[{index}]"));
                audit.require(
                    part.parts().next().is_none(),
                    place,
                    message!("a part cannot have parts"),
                );
                // Or a host that it shields could never be destroyed.
                let sticks_out = Vec2::from(mount.at).length() + part.radius >= host.radius + 20.0;
                audit.require(
                    sticks_out,
                    place,
                    message!("a part must stick out of its host by 20 pixels, to be hit"),
                );
            }
        }
    }
}
