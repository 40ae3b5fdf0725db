//! Links a loaded state to the content, and refuses by name what no game could have produced.

use std::any::Any;
use std::collections::BTreeSet;

use glam::Vec2;
use suns_base::content::Audit;
use suns_base::geometry::Circle;
use suns_base::walk::{Place, Visitor, Walk};
use suns_base::{Faults, MAX_LEVEL, message};
use suns_combat::content::Grant;
use suns_combat::fight::{Creature, Fight, Ships};
use suns_combat::ship::{Pool, Role};
use suns_combat::space::Body;
use suns_loot::content::{MAX_ADDONS, MAX_AMOUNT};
use suns_loot::items::{Inventory, Item, Misfit, Slot};
use suns_story::format::Battlefield;
use suns_systems::content::Rounds;
use suns_systems::layout::Layout;

use super::audit_counts;
use super::limits::MAX_THINGS;
use crate::content::Content;
use crate::narrative::{Arena, MAX_LINES, MAX_SCENES, Run, Transcript};
use crate::state::{Hive, Mode, State};

/// No position, speed or radius is larger.
const FURTHEST: f32 = 1e6;

pub(crate) fn audit_state(
    content: &Content,
    state: &mut State,
    source: &str,
) -> Result<(), Faults> {
    audit_counts(state, source)?;
    let mut check = StateAudit { audit: Audit::default(), serials: BTreeSet::new() };
    check.audit.in_file(source);
    super::pack_changes::audit(&state.packs, &mut check.audit);
    content.ids.link(state, &mut check.audit);
    // Fit is judged from the content, so only once every item is known to it.
    if check.audit.is_clean() {
        check.fit(content, &state.inventory);
    }
    check.progress(state);
    state.walk(&Place::ROOT, &mut check);
    // An item added by hand must not share its serial with a later drop.
    state.progress.serials.skip(check.serials.last().copied().unwrap_or(0));
    check.audit.finish()
}

struct StateAudit {
    audit: Audit,
    serials: BTreeSet<u64>,
}

/// What must hold of a value of each type, wherever it is.
impl Visitor for StateAudit {
    fn value(&mut self, place: &Place<'_>, value: &mut dyn Any) {
        let is_size = |size: f32| size > 0.0 && size <= FURTHEST;
        let mut in_range = |holds, field| {
            self.audit.require(holds, place.field(field), message!("out of range"));
        };
        if let Some(number) = value.downcast_ref::<f32>() {
            self.audit.require(number.is_finite(), place, message!("out of range"));
        } else if let Some(point) = value.downcast_ref::<Vec2>() {
            if !(..=FURTHEST).contains(&point.length()) {
                self.audit.refuse(place, message!("{point} is out of range", point));
            }
        } else if let Some(body) = value.downcast_ref::<Body>() {
            in_range(is_size(body.radius), "radius");
        } else if let Some(role) = value.downcast_ref::<Role>() {
            in_range(is_size(role.speed), "speed");
        } else if let Some(creature) = value.downcast_ref::<Creature>() {
            in_range(is_size(creature.speed), "speed");
            in_range(creature.hunted_for >= 0.0, "hunted_for");
        } else if let Some(hive) = value.downcast_ref::<Hive>() {
            in_range(
                (Rounds::LEAST_RADIUS..=FURTHEST).contains(&hive.arena.radius),
                "arena.radius",
            );
        } else if let Some(layout) = value.downcast_ref::<Layout>() {
            in_range((1.0..=FURTHEST).contains(&layout.radius), "radius");
            self.level(layout.level, place.field("level"));
        } else if let Some(circle) = value.downcast_ref::<Circle>() {
            in_range((0.0..=FURTHEST).contains(&circle.radius), "radius");
        } else if let Some(arena) = value.downcast_ref::<Arena>() {
            in_range(arena.size.iter().all(|side| *side as usize <= Battlefield::MAX_SIDE), "size");
        } else if let Some(transcript) = value.downcast_ref::<Transcript>() {
            in_range(transcript.log.len() <= MAX_LINES, "log");
            in_range(transcript.scenes.len() <= MAX_SCENES, "scenes");
        } else if let Some(Run { progress, .. }) = value.downcast_ref() {
            in_range(is_sound(progress), "progress");
        } else if let Some(pool) = value.downcast_ref::<Pool>() {
            self.pool(*pool, place);
        } else if let Some(item) = value.downcast_ref::<Item>() {
            self.item(item, place);
        } else if let Some(fight) = value.downcast_ref::<Fight>() {
            self.fight(fight, place);
        }
    }
}

fn is_sound(progress: &suns_story::Progress) -> bool {
    [&progress.places, &progress.party, &progress.undecided]
        .iter()
        .all(|list| list.len() <= MAX_THINGS)
        && progress.exposures.values().all(|hours| *hours >= 0.0)
        && progress.flags.values().all(|value| value.number().abs() <= 1e15)
}

impl StateAudit {
    fn progress(&mut self, state: &State) {
        let (progress, tuning) = (&state.progress, &state.progress.tuning);
        for (found, place) in
            [(state.pilot.exp, "pilot.exp"), (progress.credits, "progress.credits")]
        {
            let cause = message!("{most} at most, found {found}", most = MAX_AMOUNT, found);
            self.audit.require(found <= MAX_AMOUNT, place, cause);
        }
        self.level(progress.furthest, "progress.furthest");
        for (index, prize) in progress.prizes.iter().enumerate() {
            let place = format_args!("progress.prizes[{index}]");
            self.audit.require(!prize.is_empty(), place, message!("a prize has no item"));
        }
        let is_sound = match &state.expedition {
            Some(run) => {
                let has_ended_if_dead = run.outcome.is_some() || !state.player().destroyed;
                state.mode == Mode::Expedition && run.is_sound() && has_ended_if_dead
            }
            None => state.mode != Mode::Expedition,
        };
        self.audit.require(is_sound, "expedition", message!("no run can have gone so"));
        if let Some(round) = &tuning.round {
            let in_play = round.is_sound() && round.outcome().is_none() && state.player().docked;
            let holds = in_play && round.powers() == tuning.powers;
            self.audit.require(
                holds,
                "progress.tuning.round",
                message!("no such board can be in play"),
            );
        }
        // The stories give plain bonuses, and the rest of a grant is checked only in content.
        let Grant { limited, reactions, .. } = &state.pilot.story_grants;
        self.audit.require(
            limited.is_empty() && reactions.is_empty(),
            "pilot.story_grants",
            message!("out of range"),
        );
    }

    fn fit(&mut self, content: &Content, inventory: &Inventory) {
        for (slot, item) in inventory.fitted() {
            let cause = match inventory.check_fit(content, item, None, slot) {
                Ok(()) => continue,
                Err(Misfit::AlreadyFitted) => message!("that Extension is already fitted"),
                Err(_) => message!("the item does not fit that slot"),
            };
            let (Slot::Weapon(index) | Slot::Module(index) | Slot::Cargo(index)) = slot;
            let list = if matches!(slot, Slot::Weapon(_)) { "weapons" } else { "modules" };
            self.audit.refuse(format_args!("inventory.{list}[{index}]"), cause);
        }
    }

    fn fight(&mut self, fight: &Fight, place: &Place<'_>) {
        self.level(fight.level, place.field("level"));
        let (ships, mut seen) = (place.field("ships"), BTreeSet::new());
        let mut claim = |id, list: Place<'_>, index| {
            let cause = message!("two ships have one id");
            self.audit.require(seen.insert(id), list.entry(index, None), cause);
        };
        let Ships { friendly, hostile, rival, neutral } = &fight.ships;
        for (name, team) in
            [("friendly", friendly), ("hostile", hostile), ("rival", rival), ("neutral", neutral)]
        {
            for (index, ship) in team.iter().enumerate() {
                claim(ship.id, ships.field(name), index);
            }
        }
        for (index, creature) in fight.creatures.iter().enumerate() {
            claim(creature.id, place.field("creatures"), index);
        }
        let is_sorted = fight.ships.indices().all(|index| fight.ships[index].team == index.team);
        self.audit.require(is_sorted, ships, message!("a ship is in another team's list"));
    }

    fn item(&mut self, item: &Item, place: &Place<'_>) {
        self.level(item.level, place);
        let holds = |item: &Item| {
            let stats: BTreeSet<_> = item.addons.iter().map(|addon| addon.stat).collect();
            stats.len() == item.addons.len() && stats.len() <= MAX_ADDONS
        };
        let mut rerolled = item.clone();
        rerolled.settle_addon(true);
        let addons_hold = holds(item) && holds(&rerolled);
        self.audit.require(
            item.addon_offer.is_none_or(|offer| offer.replaces < item.addons.len()),
            place.field("addon_offer"),
            message!("out of range"),
        );
        self.audit.require(
            addons_hold,
            place,
            message!("an item has up to five addons, all different"),
        );
        self.audit.require(
            self.serials.insert(item.serial),
            place,
            message!("two items have one serial"),
        );
    }

    fn level(&mut self, level: u32, place: impl std::fmt::Display) {
        let cause =
            message!("expected a level from 1 to {most}, found {level}", most = MAX_LEVEL, level);
        self.audit.require((1..=MAX_LEVEL).contains(&level), place, cause);
    }

    fn pool(&mut self, pool: Pool, place: impl std::fmt::Display) {
        let (least, most, found) = (0.0, pool.capacity, pool.current);
        if !(most.is_finite() && (least..=most).contains(&found)) {
            self.audit.refuse(
                place,
                message!("expected {least} to {most}, found {found}", least, most, found),
            );
        }
    }
}
