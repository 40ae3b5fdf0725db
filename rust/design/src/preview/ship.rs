//! A ship's stats and distances.

use glam::Vec2;
use suns_base::Level;
use suns_base::content::Key;
use suns_base::geometry::Circle;
use suns_combat::content::{EnemyDef, EnemyFactors, Rank};
use suns_combat::ship::{Loadout, Ship, ShipId};
use suns_game::Content;
use suns_game::state::Pilot;
use suns_loot::items::Inventory;

use super::{Preview, Ring, around_origin};
use crate::trial::spawn;

/// The player's ship with nothing fitted, and a pilot of `level`.
pub(super) fn bare_loadout(content: &Content, level: Level) -> Loadout {
    Pilot::arriving_at(content, level).outfit(content, &Inventory::default(), level, &[]).loadout()
}

pub(super) fn player(content: &Content, level: Level) -> Preview {
    let stats = bare_loadout(content, level);
    let mut preview = Preview::new(format!("The bare ship at level {level}"));
    preview.add_figure("hull", "Hull", stats.hull);
    preview.add_figure("shield", "Shield", stats.shield);
    preview.add_figure("shield_regen", "Shield a second", stats.shield_regen);
    preview.add_figure("energy", "Energy", stats.energy);
    preview.add_figure("energy_regen", "Energy a second", stats.energy_regen);
    preview.add_figure("speed", "Top speed", stats.speed);
    preview.add_figure("radius", "Hit radius", content.ship.radius);
    preview.add_ring("Hit radius", around_origin(content.ship.radius));
    preview.add_ring("Pickup range", around_origin(stats.pickup_range));
    preview
}

pub(super) fn enemy(content: &Content, kind: Key<EnemyDef>, rank: Rank, level: Level) -> Preview {
    let enemy = specimen(content, kind, rank, level);
    let (rank, economy) = (enemy.rank(), &content.economy);
    let mut preview = Preview::new(format!("{}, {rank}, level {level}", kind.id()));
    preview.add_figure("hull", "Hull", enemy.vitals.hull.capacity);
    preview.add_figure("shield", "Shield", enemy.vitals.shield.charge.capacity);
    preview.add_figure("speed", "Top speed", enemy.loadout.speed);
    preview.add_figure("radius", "Hit radius", enemy.body.radius);
    preview.add_figure("power", "Damage for a hit of 1", enemy.loadout.power);
    preview.add_figure("rest", "Factor on its rests", content.threat.cooldown.at(level));
    let toughening = content.draft.enemies_at(level);
    preview.add_figure("campaign_health", "Campaign's health factor", toughening.health);
    preview.add_figure("campaign_damage", "Campaign's damage factor", toughening.damage);
    preview.add_figure("phases", "Phases", content.enemies[kind].phases.len() as f32);
    preview.add_figure("exp", "EXP", economy.exp_for(content, level, rank) as f32);
    preview.add_figure("credits", "Credits", economy.credits_for(content, level, rank) as f32);

    preview.add_ring("Hit radius", around_origin(enemy.body.radius));
    if let Some(reach) = content.enemies[kind].attacks().map(|it| it.within).reduce(f32::max) {
        preview.add_ring("Attacks within", around_origin(reach));
    }
    for part in content.enemies[kind].parts() {
        let at = Vec2::from(part.at) * content.threat.ranks.of(rank).size;
        preview.add_ring(part.enemy.id(), Circle::new(at, content.enemies[part.enemy].radius));
    }
    preview.rings.extend(enemy.guard(content).map(|guard| Ring {
        label: "Guard".into(),
        circle: around_origin(guard.radius),
        arc_degrees: guard.arc_degrees,
    }));
    preview
}

/// Without the traits, difficulty and modifiers that a game may add.
pub(super) fn specimen(content: &Content, kind: Key<EnemyDef>, rank: Rank, level: Level) -> Ship {
    let spawn = spawn(content, kind, rank, Vec2::ZERO);
    Ship::enemy(content, level, EnemyFactors::default(), ShipId(1), spawn)
}
