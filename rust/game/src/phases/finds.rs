//! Optional finds. Staying by one for a while opens it; some first call in an ambush, which pays
//! nothing itself and never stands in the way of a clear.

use glam::Vec2;
use suns_base::TICK;
use suns_base::geometry::fan;
use suns_combat::fight::Fight;
use suns_combat::ship::{Origin, Spawn, Team};

use suns_systems::content::FindDef;
use suns_systems::generator::pick_kind;
use suns_systems::layout::{Find, FindState, Layout};

use super::Dropper;
use crate::event::Event;
use crate::player::PLAYER_INDEX;

pub(crate) fn work_finds(
    dropper: &mut Dropper<'_>,
    finds: &mut [Find],
    fight: &mut Fight,
    layout: &Layout,
) {
    for (index, find) in finds.iter_mut().enumerate() {
        let (content, origin) = (dropper.content, Origin::Ambush(index));
        let kind = &content.finds[find.kind];
        find.state = match find.state {
            FindState::Waiting { progress } if progress < 1.0 => {
                let inside = find.area(content).contains(fight.ships[PLAYER_INDEX].body.position);
                let step = if inside { TICK } else { -TICK } / kind.seconds;
                FindState::Waiting { progress: (progress + step).clamp(0.0, 1.0) }
            }
            FindState::Waiting { .. } => {
                spring_ambush(dropper, fight, origin, find, layout);
                FindState::Ambushed
            }
            FindState::Ambushed
                if !fight.ships.hostile.iter().any(|enemy| enemy.origin == origin) =>
            {
                open(dropper, index, find.position, kind);
                FindState::Spent
            }
            unchanged => unchanged,
        };
    }
}

fn spring_ambush(
    dropper: &mut Dropper<'_>,
    fight: &mut Fight,
    origin: Origin,
    find: &Find,
    layout: &Layout,
) {
    let (content, dice, events) = (dropper.content, &mut dropper.dice.combat, &mut *dropper.events);
    let count = content.finds[find.kind].ambush;
    for bearing in fan(dice.direction(), count, 360.0) {
        let kind = pick_kind(content, dice, fight.level, layout.plan.faction, false, &[]);
        let position = find.position + bearing * content.threat.instincts.wake_distance;
        let spawn = Spawn::normal(kind, 0, position.clamp_length_max(layout.radius));
        fight.summon(content, Team::Hostile, origin, spawn, events);
    }
    if count > 0 {
        events.push(Event::Ambush);
    }
}

fn open(dropper: &mut Dropper<'_>, index: usize, at: Vec2, kind: &FindDef) {
    dropper.progress.finds_opened.insert((dropper.level, index));
    dropper.events.push(Event::FindOpened { at });
    dropper.pay(at, &kind.reward());
}
