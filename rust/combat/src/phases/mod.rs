//! One tick of a fight, as a list of phases. A phase that only steers takes what it reads and
//! moves. One that can land a hit takes [`Combat`], which is what a hit can reach.

mod attacks;
mod bites;
mod closeness;
mod hazards;
mod parts;
mod senses;
mod stages;
mod triggers;
mod upkeep;

use self::attacks::run_attacks;
use self::bites::bite;
use self::closeness::feel_closeness;
use self::hazards::run_hazards;
use self::parts::{carry_parts, mount_parts};
use self::senses::{follow_roles, watch_for_opponents};
use self::stages::pass_stages;
use self::triggers::pull_triggers;
use self::upkeep::{spread_auras, tend_creatures, tend_ships};
use crate::damage::Combat;
use crate::fight::Fight;
use crate::space::Grid;
use crate::steering::{fly_escorts, fly_manual, fly_roles, move_creatures};

pub use senses::Hunt;
pub use triggers::reload;

/// `ticks` counts the ticks so far, by which ships take turns at costly work. The wrecks stay until
/// [`Combat::clear_wrecks`].
pub fn tick(combat: &mut Combat<'_>, ticks: u64, hunt: Hunt) {
    let content = combat.content;
    watch_for_opponents(
        content,
        &mut combat.fight.ships,
        combat.terrain.rocks,
        ticks,
        hunt,
        combat.dice,
    );
    tend_ships(combat);
    fly_manual(content, &mut combat.fight.ships, &combat.fight.hazards, &combat.terrain);
    fly_escorts(content, combat.fight, combat.terrain.rocks);
    run_swarm(combat, hunt);
    pull_triggers(combat);

    follow_roles(content, &mut combat.fight.ships);
    pass_stages(content, combat.fight, combat.events);
    mount_parts(content, combat.fight);
    fly_roles(content, combat.fight, &mut combat.terrain, combat.dice, combat.events);
    carry_parts(content, &mut combat.fight.ships, combat.dice);
    spread_auras(&mut combat.fight.ships);
    run_attacks(combat);
    feel_closeness(combat);
    combat.fly_shots();
    run_hazards(combat);
}

/// Leaves the grid ready for this tick's shots.
fn run_swarm(combat: &mut Combat<'_>, hunt: Hunt) {
    let fill = |grid: &mut Grid, fight: &Fight| {
        grid.fill(fight.creatures.iter().map(|one| one.body.circle()))
    };
    fill(combat.grid, combat.fight);
    if combat.fight.creatures.is_empty() {
        return;
    }
    tend_creatures(combat, hunt);
    let Fight { creatures, ships, hazards, .. } = combat.fight;
    move_creatures(combat.content, creatures, ships, hazards, &combat.terrain, combat.grid);
    bite(combat);
    fill(combat.grid, combat.fight);
}
