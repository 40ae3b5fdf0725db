//! A ship's stats and distances.

use std::sync::Arc;

use glam::Vec2;
use suns_sim::content::Key;
use suns_sim::enemies::{Enemy, EnemyDef, Might, Origin, Rank};
use suns_sim::ship::{Rig, ShipId};
use suns_sim::{Content, Level};

use super::{Preview, Ring, around_origin};
use crate::trial::spawn;

pub(crate) fn player(content: &Arc<Content>, level: Level) -> Preview {
    let rig = Rig::new(Arc::clone(content), level);
    let stats = rig.stats();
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

pub(crate) fn enemy(content: &Content, kind: Key<EnemyDef>, rank: Rank, level: Level) -> Preview {
    let enemy = specimen(content, kind, rank, level);
    let (rank, economy) = (enemy.rank(), &content.economy);
    let mut preview = Preview::new(format!("{}, {rank}, level {level}", kind.id()));
    preview.add_figure("hull", "Hull", enemy.hull.capacity);
    preview.add_figure("shield", "Shield", enemy.shield.charge.capacity);
    preview.add_figure("speed", "Top speed", enemy.speed);
    preview.add_figure("radius", "Hit radius", enemy.body.radius);
    preview.add_figure("power", "Damage for a hit of 1", enemy.power);
    preview.add_figure("rest", "Factor on its rests", enemy.readiness.recip());
    preview.add_figure("exp", "EXP", economy.exp_for(content, level, rank) as f32);
    preview.add_figure("credits", "Credits", economy.credits_for(content, level, rank) as f32);

    preview.add_ring("Hit radius", around_origin(enemy.body.radius));
    let attacks = content.enemies[kind].phases.iter().flat_map(|phase| &phase.attacks);
    let reach = attacks.map(|attack| attack.within).fold(0.0, f32::max);
    preview.add_ring("Attacks within", around_origin(reach));
    preview.rings.extend(enemy.raised_guard(content).map(|guard| Ring {
        label: "Guard".into(),
        circle: around_origin(guard.radius),
        arc_degrees: guard.arc_degrees,
    }));
    preview
}

/// Without the traits, difficulty and modifiers that a game may add.
pub(super) fn specimen(content: &Content, kind: Key<EnemyDef>, rank: Rank, level: Level) -> Enemy {
    let spawn = spawn(content, kind, rank, Vec2::ZERO);
    Enemy::new(content, level, Might::default(), ShipId(1), Origin::Layout(0), spawn)
}
