//! What content may hold, but what can have no effect. It loads all the same, since it harms nobody
//! and a later pack may give it a use. Its author gets a note.

use std::collections::BTreeSet;

use suns_base::content::{Audit, Key};
use suns_base::{Fault, message};
use suns_combat::content::{
    Action, Attack, Barrage, Condition, Effect, EnemyDef, Placement, Scope, StatusDef,
};

use super::{Content, Talent, Tier};

impl Content {
    /// A note on each part that can have no effect. Call it once the stories have been added.
    pub fn notes(&self) -> Vec<Fault> {
        let mut audit = Audit::default();
        weapons(self, &mut audit);
        enemies(self, &mut audit);
        powers(self, &mut audit);
        names(self, &mut audit);
        places(self, &mut audit);
        super::feat_checks::notes(self, &mut audit);
        let mut notes = audit.finish().err().map(|found| found.0).unwrap_or_default();
        let events = self.event_script().into_iter();
        notes.extend(events.flat_map(|script| self.warnings_on(super::EventScript::FILE, script)));
        notes
    }
}

fn indices<T>(keys: impl Iterator<Item = Key<T>>) -> BTreeSet<usize> {
    keys.map(|key| key.index()).collect()
}

fn weapons(content: &Content, audit: &mut Audit) {
    audit.in_file("weapons.json");
    let users = [
        indices(content.player_weapons()),
        indices(content.carried_weapons()),
        indices(content.launched_weapons()),
    ];
    for (key, weapon) in content.weapons.iter() {
        let [is_owned, is_carried, is_launched] =
            users.each_ref().map(|used| used.contains(&key.index()));
        if !(is_owned || is_carried || is_launched) {
            let cause = message!("nothing drops or fires it; a `drop_weight` would make it loot");
            audit.refuse(weapon.id, cause);
            continue;
        }
        let is_bolt = weapon.speed().is_some();
        let of_a_beam = (weapon.is_beam(), message!("it has no effect, since only a beam uses it"));
        let of_a_bolt =
            (is_bolt || is_launched, message!("it has no effect, since only a bolt uses it"));
        let of_no_beam =
            (!weapon.is_beam(), message!("it has no effect, since a beam is always one"));
        let of_a_gun =
            (is_owned, message!("it has no effect, since only the player's guns use it"));
        for (part, is_given, (is_used, cause)) in [
            ("ramp", weapon.ramp.is_some(), &of_a_beam),
            ("latch", weapon.latch.is_some(), &of_a_beam),
            ("field", weapon.field.is_some(), &of_a_bolt),
            ("charge", weapon.charge.is_some(), &of_no_beam),
            ("charge", weapon.charge.is_some(), &of_a_gun),
            ("pattern", weapon.pattern.is_some(), &of_no_beam),
            ("homing", weapon.homing > 0.0, &of_a_bolt),
            ("blast", weapon.blast.is_some(), &of_a_bolt),
            ("mine", weapon.mine.is_some(), &of_a_bolt),
            ("energy", weapon.energy > 0.0, &of_a_gun),
            ("spin_up", weapon.spin_up > 0.0, &of_a_gun),
            ("magazine", weapon.magazine.is_some(), &of_a_gun),
        ] {
            audit.require(
                !is_given || *is_used,
                format_args!("{}.{part}", weapon.id),
                cause.clone(),
            );
        }
        let of_the_ship = weapon.grants.amounts().any(|(stat, _)| !stat.is_per_weapon())
            || weapon.grants.reactions.iter().any(|reaction| !reaction.on.has_weapon());
        let cause = message!("a weapon's grants serve only its own shots, hits and kills");
        audit.require(!of_the_ship, format_args!("{}.grants", weapon.id), cause);
    }
}

fn enemies(content: &Content, audit: &mut Audit) {
    audit.in_file("enemies.json");
    let named = indices(content.named_enemies());
    for (key, enemy) in content.enemies.iter() {
        let cause = message!("it never appears, since it has no `weight` and nothing names it");
        audit.require(enemy.weight > 0.0 || named.contains(&key.index()), enemy.id, cause);
        phases(content, enemy, audit);
    }
    audit.in_file("creatures.json");
    for creature in content.creatures.values() {
        let cause = message!("it never appears, since it has no `pack_weight` or `hive_weight`");
        audit.require(creature.pack_weight + creature.hive_weight > 0.0, creature.id, cause);
    }
}

fn phases(content: &Content, enemy: &EnemyDef, audit: &mut Audit) {
    let mut hull_before = 1.0;
    for (number, phase) in enemy.phases.iter().enumerate() {
        let place = format!("{}.phases[{number}]", enemy.id);
        let (holds, cause) = if number == 0 {
            (
                phase.from_hull == 1.0,
                message!("it has no effect, since the first phase begins at a full hull"),
            )
        } else {
            let is_lower = phase.from_hull < std::mem::replace(&mut hull_before, phase.from_hull);
            (is_lower, message!("the phase before it is skipped, unless this share is lower"))
        };
        audit.require(holds, format_args!("{place}.from_hull"), cause);
        for (number, one) in phase.attacks.iter().enumerate() {
            attack(content, one, &format!("{place}.attacks[{number}]"), audit);
        }
    }
}

fn attack(content: &Content, attack: &Attack, place: &str, audit: &mut Audit) {
    let is_seen = attack.telegraph.is_none() || attack.wind_up > 0.0;
    let cause = message!("it has no effect without `{key}`", key = "wind_up");
    audit.require(is_seen, format_args!("{place}.telegraph"), cause);
    match attack.action {
        Action::Fire(fire) => barrage(content, fire, &format!("{place}.action.fire"), audit),
        Action::Launch { count, limit, .. } => {
            let cause = message!("with a `count` or `limit` of 0 it launches nothing");
            audit.require(count.min(limit) > 0, format_args!("{place}.action.launch"), cause);
        }
        Action::Charge { .. }
        | Action::Heal { .. }
        | Action::Blink { .. }
        | Action::Use(_)
        | Action::Wait => {}
    }
}

fn barrage(content: &Content, fire: Barrage, place: &str, audit: &mut Audit) {
    let mut note = |is_idle: bool, key: &str, cause| {
        audit.require(!is_idle, format_args!("{place}.{key}"), cause);
    };
    if !content.weapons[fire.weapon].is_beam() {
        note(fire.count == 0, "count", message!("with 0 it fires nothing"));
        let cause = message!("it has no effect, since a volley has one shot");
        note(fire.count == 1 && fire.arc_degrees > 0.0, "arc_degrees", cause);
    } else {
        let given = [
            ("count", fire.count != 1),
            ("arc_degrees", fire.arc_degrees > 0.0),
            ("lead", fire.lead > 0.0),
            ("width", fire.width > 0.0),
        ];
        for (key, is_given) in given {
            note(is_given, key, message!("it has no effect, since only a bolt uses it"));
        }
    }
}

fn powers(content: &Content, audit: &mut Audit) {
    audit.in_file("perks.json");
    for perk in content.perks.values() {
        audit.require(!perk.grants.is_empty(), perk.id, message!("it gives nothing"));
    }
    audit.in_file("talents.json");
    for talent in content.talents.values() {
        let gives = talent.ranks > 0 && !talent.grants.is_empty();
        audit.require(gives, talent.id, message!("it gives nothing"));
        let counts = |other: &&Talent| match (talent.families.first(), talent.branch) {
            (Some(family), _) => other.families.contains(family),
            (None, branch) => branch.is_none() || other.branch(content) == branch,
        };
        let earlier =
            content.talents.values().filter(counts).filter(|other| other.needs < talent.needs);
        let points: u32 = earlier.map(|other| u32::from(other.ranks)).sum();
        let cause =
            message!("it can never be learnt, since the talents before it take {points}", points);
        audit.require(points >= talent.needs.into(), format_args!("{}.needs", talent.id), cause);
    }
    audit.in_file("families.json");
    for (key, family) in content.families.iter() {
        let opens = |talent: &Talent| talent.tier == Tier::Opener && talent.families == [key];
        let cause = message!("its talents are never offered, since none is an `opener`");
        audit.require(content.talents.values().any(opens), family.id, cause);
    }
    audit.in_file("traits.json");
    for elite in content.traits.values() {
        audit.require(
            elite.effect.is_some() || !elite.grants.is_empty(),
            elite.id,
            message!("it gives nothing"),
        );
    }
    audit.in_file("power_ups.json");
    for power_up in content.power_ups.values() {
        audit.require(!power_up.effects.is_empty(), power_up.id, message!("it gives nothing"));
    }
}

/// A status or a tag is only a word, so a misspelt one would wait for ever.
fn names(content: &Content, audit: &mut Audit) {
    let effects = content.all::<Effect>();
    let usual = [StatusDef::BURNING, StatusDef::CHILLED];
    let given: BTreeSet<&str> =
        effects.iter().filter_map(|(.., effect)| effect.status()).chain(usual).collect();
    let asked = content.all::<Condition>().into_iter().flat_map(|(file, place, condition)| {
        [condition.has, condition.target_has].map(|name| Some((file, place.clone(), name?)))
    });
    let spread = effects.iter().map(|(file, place, effect)| match effect {
        Effect::Spread { status, .. } | Effect::Consume { status } => {
            Some((*file, place.clone(), *status))
        }
        _ => None,
    });
    for (file, place, name) in
        asked.chain(spread).flatten().filter(|(.., name)| !given.contains(name.as_str()))
    {
        audit.in_file(file);
        let cause = message!("nothing gives the status `{name}`", name);
        audit.refuse(place, suns_base::names::with_nearest(cause, name.as_str(), &given));
    }
    for (file, place, scope) in content.all::<Scope>() {
        if let Scope::Tag(tag) = scope {
            audit.in_file(file);
            let is_known = content.weapons.values().any(|weapon| weapon.has_tag(tag.as_str()));
            audit.require(is_known, place, message!("no weapon has the tag `{tag}`", tag));
        }
    }
}

fn places(content: &Content, audit: &mut Audit) {
    audit.in_file("regions.json");
    for (key, region) in content.regions.iter() {
        let (level, other) = (region.from_level, content.region_at(region.from_level));
        let cause = message!(
            "it never appears, since `{other}` begins at level {level} too",
            other = other.id(),
            level
        );
        audit.require(other == key, region.id, cause);
        for enemy in region.favours.iter().filter(|enemy| content.enemies[**enemy].weight == 0.0) {
            let cause =
                message!("it has no effect on `{id}`, which has no `weight`", id = enemy.id());
            audit.refuse(format_args!("{}.favours", region.id), cause);
        }
    }
    audit.in_file("hazards.json");
    let placed = indices(content.regions.values().map(|region| region.hazard));
    for (key, hazard) in content.hazards.iter() {
        let cause = message!("it never appears, since no region has it");
        let is_everywhere = hazard.placement == Placement::StarSurface;
        audit.require(is_everywhere || placed.contains(&key.index()), hazard.id, cause);
        let aims = hazard.aims_ahead.is_none() || hazard.cycle.is_some();
        let cause = message!("it has no effect without `{key}`", key = "cycle");
        audit.require(aims, format_args!("{}.aims_ahead", hazard.id), cause);
    }
    audit.in_file("campaign.json");
    let mut levels = BTreeSet::new();
    for (index, landmark) in content.campaign.landmarks.iter().enumerate() {
        let cause = message!("it has no effect, since an earlier landmark has this level");
        audit.require(levels.insert(landmark.level), format_args!("landmarks[{index}]"), cause);
    }
}
