//! Checks what no single field shows.

use suns_base::content::Audit;
use suns_base::walk::each;
use suns_base::{Faults, message};
use suns_combat::content::{Delivery, Limited, MODULE_SLOTS, Moment, Rank, Reaction, WEAPON_SLOTS};
use suns_combat::space::MAX_CREATURES;
use suns_loot::content::{ItemKind, MAX_ADDONS};
use suns_systems::content::Rounds;

use super::limits::{HasRange as _, POSITIVE};
use super::{Content, KitItem, Talent, Tier};

/// A grid cell is 48 px wide, so a much larger creature would make every look-up dear.
const LARGEST_CREATURE: f32 = 100.0;
const MOST_IN_A_ROUND: f32 = 100_000.0;

/// `audit` has the keys that could not be linked.
pub(super) fn audit(content: &mut Content, mut audit: Audit) -> Result<(), Faults> {
    let is_linked = audit.is_clean();
    grants(content, &mut audit);
    items(content, &mut audit);
    builds(content, &mut audit);
    content.crystal.audit(&mut audit);
    super::encounter_checks::audit(content, &mut audit);
    super::expedition::audit(content, &mut audit);
    super::feat_checks::audit(content, &mut audit);
    places(content, &mut audit);
    swarm(content, &mut audit);
    content.narrative.audit(&mut audit);
    super::limits::audit(content, &mut audit);
    if is_linked {
        what_is_named(content, &mut audit);
    }
    if audit.is_clean() {
        super::extremes::audit(content, &mut audit);
    }
    audit.finish()
}

fn grants(content: &mut Content, audit: &mut Audit) {
    for (name, file) in content.files() {
        audit.in_file(name);
        each(file, |place, limited: &mut Limited| {
            if let Some(cause) = limited.refusal() {
                audit.refuse(place.field("bonuses"), cause);
            }
        });
        each(file, |place, reaction: &mut Reaction| {
            let depths = 1.0..=Reaction::MAX_DEPTH.into();
            reaction.depth.check(&format!("{place}.depth"), &depths, audit);
            if let Some(cause) = reaction.refusal() {
                audit.refuse(place, cause);
            }
        });
    }
}

fn items(content: &Content, audit: &mut Audit) {
    audit.in_file("loot.json");
    let loot = &content.loot;
    audit.require(
        loot.addons.len() >= MAX_ADDONS,
        "addons",
        message!("five different addons at least"),
    );
    audit.require(
        loot.categories.values().any(|odds| *odds > 0.0),
        "categories",
        message!("all odds are 0"),
    );
    for (category, _) in loot.categories.iter().filter(|(_, odds)| **odds > 0.0) {
        let mut kinds = ItemKind::all(content);
        let droppable = kinds.any(|kind| kind.category(content) == *category);
        audit.require(
            droppable,
            format_args!("categories.{category}"),
            message!("no such item can drop"),
        );
    }
    for rank in Rank::ALL {
        let odds = loot.ranks.of(rank).addon_odds;
        let usable = odds.iter().all(|odds| *odds >= 0.0) && odds.iter().any(|odds| *odds > 0.0);
        audit.require(
            usable,
            format_args!("ranks.{rank}.addon_odds"),
            message!("no count is possible"),
        );
    }

    audit.in_file("ship.json");
    kit(&content.ship.starting_kit, audit);
    kit(&content.ship.typical_kit, audit);
    audit.in_file("survival.json");
    kit(&Vec::from_iter(content.survival.kit.iter().map(|item| item.kind)), audit);
    audit.in_file("kits.json");
    for own in content.kits.values() {
        let (guns, modules): (Vec<&KitItem>, Vec<_>) =
            own.items.iter().partition(|item| item.is_weapon());
        let fits = guns.len() <= WEAPON_SLOTS && modules.len() <= MODULE_SLOTS;
        let cause = message!("a kit has one or two weapons and up to five modules");
        audit.require(fits, format_args!("{}.items", own.id), cause);
    }
}

fn kit(kit: &[ItemKind], audit: &mut Audit) {
    let guns = kit.iter().filter(|kind| matches!(kind, ItemKind::Weapon(_))).count();
    let fits = (1..=WEAPON_SLOTS).contains(&guns) && kit.len() - guns <= MODULE_SLOTS;
    audit.require(fits, "kit", message!("a kit has one or two weapons and up to five modules"));
}

fn builds(content: &Content, audit: &mut Audit) {
    audit.in_file("ships.json");
    audit.require(content.ships.keys().next().is_some(), "", message!("one at least"));
    for ship in content.ships.values() {
        let place = format_args!("{}.weapons", ship.id);
        audit.require(
            ship.weapons.len() <= WEAPON_SLOTS,
            place,
            message!("a ship has two weapons at most"),
        );
        for effect in &ship.manoeuvre.effects {
            if let Some(cause) = Reaction::new(Moment::Manoeuvre, *effect).refusal() {
                audit.refuse(format_args!("{}.manoeuvre.effects", ship.id), cause);
            }
        }
    }
    audit.in_file("talents.json");
    for Talent { id, tier, families, .. } in content.talents.values() {
        let (holds, cause) = match tier {
            Tier::Opener | Tier::Capstone => {
                (families.len() == 1, message!("an opener or a capstone has one family"))
            }
            Tier::Fusion => (families.len() == 2, message!("a fusion has two families")),
            _ => (families.len() <= 1, message!("only a fusion has more than one family")),
        };
        audit.require(holds, format_args!("{id}.families"), cause);
    }
}

fn places(content: &Content, audit: &mut Audit) {
    audit.in_file("regions.json");
    let opens = content.regions.values().any(|region| region.from_level <= 1);
    audit.require(opens, "", message!("no region starts at level 1"));
    audit.in_file("layout.json");
    content.layout.audit(audit);
}

/// What must be true of the definitions that keys point at.
fn what_is_named(content: &Content, audit: &mut Audit) {
    super::encounter_checks::audit_linked(content, audit);
    super::expedition::audit_linked(content, audit);
    audit.in_file("weapons.json");
    for weapon in content.weapons.values() {
        if let Delivery::Deploy(drones) = weapon.delivery {
            let deploys = matches!(content.weapons[drones.weapon].delivery, Delivery::Deploy(_));
            let place = format_args!("{}.delivery.deploy.weapon", weapon.id);
            audit.require(!deploys, place, message!("a launched ship cannot launch others"));
        }
    }
    audit.in_file("campaign.json");
    for (index, landmark) in content.campaign.landmarks.iter().enumerate() {
        let is_boss = landmark.boss.is_none_or(|boss| content.enemies[boss].boss);
        audit.require(
            is_boss,
            format_args!("landmarks[{index}].boss"),
            message!("that enemy is not a boss"),
        );
    }
}

fn swarm(content: &Content, audit: &mut Audit) {
    audit.in_file("creatures.json");
    let kinds = content.creatures.values();
    let opens = kinds.clone().any(|kind| kind.hive_weight > 0.0 && kind.from_round <= 1);
    audit.require(opens, "", message!("no creature can appear in round 1"));
    for kind in kinds {
        kind.radius.check(&format!("{}.radius", kind.id), &(1.0..=LARGEST_CREATURE), audit);
    }

    audit.in_file("hive.json");
    let hive = &content.hive;
    rounds(&hive.rounds, audit);
    audit.require(!hive.prizes.is_empty(), "prizes", message!("one at least"));
    audit.require(
        hive.reach < hive.rounds.radius,
        "reach",
        message!("less than the arena's radius"),
    );

    audit.in_file("survival.json");
    rounds(&content.survival.rounds, audit);
}

fn rounds(rounds: &Rounds, audit: &mut Audit) {
    rounds.radius.check("rounds.radius", &(Rounds::LEAST_RADIUS..=5000.0), audit);
    rounds.creatures.check("rounds.creatures", &(1.0..=MOST_IN_A_ROUND), audit);
    rounds.health.check("rounds.health", &POSITIVE, audit);
    rounds.damage.check("rounds.damage", &POSITIVE, audit);
    rounds.speed.check("rounds.speed", &(0.1..=10.0), audit);
    rounds.waves.check("rounds.waves", &(1.0..=MOST_IN_A_ROUND), audit);
    rounds.most_alive.check("rounds.most_alive", &(1.0..=MAX_CREATURES as f32), audit);
}
