//! Staged trials, for what a campaign cannot show because the bot chooses its own weapons.

use std::sync::Arc;

use anyhow::Result;
use suns_autopilot::{Autopilot, Skill, SystemReport};
use suns_base::content::Key;
use suns_base::{Level, TICK, TICKS_PER_SECOND};
use suns_combat::content::{Rank, WeaponDef};
use suns_combat::ship::{Gun, GunSpec, Pull, Tempo, Vitals};
use suns_game::{Command, Content, Game, Start};
use suns_loot::content::ItemKind;
use suns_loot::items::{Item, Slot};

/// A trial that lasts this long is ended, and counts as this long.
const LONGEST: u32 = 300 * TICKS_PER_SECOND;

pub struct Duel {
    pub level: Level,
    pub weapon: Key<WeaponDef>,
    /// From the first hit on the boss to its death.
    pub seconds: f64,
}

/// The typical autopilot against a lone boss, once with an average one of each weapon and no other.
pub fn duels(content: &Arc<Content>, seed: u64, level: Level) -> Result<Vec<Duel>> {
    let mut state = Game::new(content.clone(), Start::new(seed).at_level(level)).state().clone();
    state.system.fight.ships.hostile.retain(|enemy| enemy.rank() == Rank::Boss);
    state.system.fight.ships.hostile.truncate(1);
    state.system.fight.hazards.clear();
    state.system.fight.shots.clear();
    state.inventory.take(Slot::Weapon(1));
    // An EMP would strip the boss's shield, but only for a weapon that is used from close by.
    let abilities = state.outfit(content).loadout().abilities;
    for (index, _) in abilities.iter().enumerate().filter(|(_, ability)| ability.is_some()) {
        state.inventory.take(Slot::Module(index));
    }
    let weapons = content
        .weapons
        .iter()
        .filter(|(_, weapon)| weapon.drop_weight > 0.0 && !state.system.enemies().is_empty());
    weapons
        .map(|(weapon, _)| {
            let mut state = state.clone();
            state.inventory.fit(
                content,
                Item::plain(ItemKind::Weapon(weapon), level),
                Slot::Weapon(0),
            )?;
            let mut game = Game::from_state(content.clone(), state, "duel")?;
            // The trial times the weapon, so the pilot must not die of a long fight.
            game.apply(Command::Assist(0.0))?;
            Ok(Duel {
                level,
                weapon,
                seconds: time_to_clear(game, Autopilot::new(Skill::Typical, seed)),
            })
        })
        .collect()
}

fn time_to_clear(mut game: Game, mut pilot: Autopilot) -> f64 {
    let (mut engaged, mut fought) = (false, 0);
    for _ in 0..LONGEST {
        pilot.drive(&mut game);
        game.step();
        game.take_events().for_each(drop);
        let Some(boss) = game.state().system.enemies().first() else {
            break;
        };
        engaged |= !boss.vitals.shield.charge.is_full();
        fought += u32::from(engaged);
    }
    f64::from(fought) / f64::from(TICKS_PER_SECOND)
}

/// Seconds from full to empty for a reported ship that fires the starting weapons at its level.
pub fn burst_seconds(content: &Content, report: &SystemReport) -> f64 {
    let (stats, level) = (&report.stats, content.scale.effective(report.level));
    let kit = content.ship.starting_kit.iter();
    let specs = kit.filter_map(|kind| Item::plain(*kind, level).gun(content, None, &stats.powers));
    let mut guns: Vec<(GunSpec, Gun)> = specs.map(|spec| (spec, Gun::default())).collect();
    let mut vitals = Vitals::full(stats);
    let lasts = (0..LONGEST).take_while(|_| {
        vitals.recharge(stats, 1.0, 1.0);
        guns.iter_mut().all(|(spec, gun)| {
            gun.pull(true, spec, Tempo::STEADY, &mut vitals.energy) != Pull::Starved
        })
    });
    lasts.count() as f64 * f64::from(TICK)
}
