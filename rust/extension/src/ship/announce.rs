//! Turns a fight's events into the signals of its nodes.

use godot::prelude::*;
use suns_combat::event::FightEvent;
use suns_combat::ship::{ShipId, Team};
use suns_game::{Content, PLAYER_SHIP};

use super::fleet::Side;
use super::{Fleet, GameFight};
use crate::convert::vector;
use crate::signal_queue::{SignalQueue, queue};

impl Fleet {
    pub fn announce(
        &self,
        content: &Content,
        event: FightEvent,
        fight: &Gd<GameFight>,
        signals: &mut SignalQueue,
    ) {
        self.tell_ship(event, signals);
        macro_rules! emit {
            ($($signal:tt)*) => { queue!(signals, fight.clone(), $($signal)*) };
        }
        match event {
            FightEvent::Fired { ship, team, weapon, muzzle, course, .. } => {
                let look = content.weapons[weapon].look;
                let hostile = team != Team::Friendly;
                emit!(shot_fired(id(ship), look.as_str(), vector(muzzle), vector(course), hostile));
                emit!(weapon_fired(weapon.id(), look.as_str(), vector(muzzle), hostile));
            }
            FightEvent::Hit { ship, at, course, wound, critical, weapon }
                if self.side(ship).is_some() =>
            {
                if let Some(look) = weapon.map(|weapon| content.weapons[weapon].look) {
                    emit!(weapon_hit(look.as_str()));
                }
                let (hull, on_player) =
                    (wound.to_hull > 0.0, self.side(ship) == Some(Side::Player));
                emit!(ship_hit(id(ship), vector(at), vector(course), hull, on_player));
                if critical {
                    emit!(critical_hit(id(ship), vector(at)));
                }
            }
            FightEvent::ShotStopped { at, course, guarded } => {
                emit!(shot_stopped(vector(at), vector(course), guarded))
            }
            FightEvent::Acted { ship, giver, at } => {
                emit!(acted(id(ship), giver.as_str(), vector(at)))
            }
            FightEvent::Manoeuvred { ship, at } => emit!(manoeuvred(id(ship), vector(at))),
            FightEvent::Blast { area, hostile, giver } => {
                if let Some(giver) = giver {
                    emit!(blast_given(giver.as_str(), vector(area.centre), area.radius));
                }
                emit!(blasted(vector(area.centre), area.radius, hostile))
            }
            FightEvent::Arc { from, to } => emit!(arced(vector(from), vector(to))),
            FightEvent::Emp { wave } => emit!(emp_released(vector(wave.centre), wave.radius)),
            FightEvent::Repaired { ship, at } => emit!(repaired(id(ship), vector(at))),
            FightEvent::Destroyed { ship, wreck, rank } => {
                let (at, radius) = (vector(wreck.centre), wreck.radius);
                match self.side(ship) {
                    Some(Side::Ally) => emit!(ally_lost(id(ship), at, radius)),
                    Some(Side::Part) => {}
                    Some(Side::Prop) => {
                        let kind = self.node(ship).map(|prop| prop.bind().kind.clone());
                        emit!(prop_destroyed(&kind.unwrap_or_default(), at, radius))
                    }
                    _ => emit!(ship_destroyed(id(ship), at, radius, rank as i64)),
                }
            }
            FightEvent::Shoved { area, inward } => {
                emit!(shoved(vector(area.centre), area.radius, inward))
            }
            FightEvent::BossEntered { ship, at } => emit!(boss_entered(id(ship), vector(at))),
            FightEvent::PartLost { ship, at } => emit!(part_lost(id(ship), vector(at))),
            FightEvent::RockShattered { rock } => {
                emit!(rock_shattered(vector(rock.centre), rock.radius))
            }
            FightEvent::WindUp { ship, at } => emit!(wind_up_started(id(ship), vector(at))),
            FightEvent::Blinked { from, to } => emit!(blinked(vector(from), vector(to))),
            FightEvent::Summoned { at } => emit!(summoned(vector(at))),
            FightEvent::PhaseChanged { ship, at } => {
                emit!(boss_phase_changed(id(ship), vector(at)))
            }
            FightEvent::AbilityUsed { ship: PLAYER_SHIP, ability } => {
                emit!(ability_used(ability.as_str()))
            }
            FightEvent::AbilityReady { ship: PLAYER_SHIP, slot } => {
                emit!(ability_ready(slot as i64))
            }
            _ => {}
        }
    }

    fn tell_ship(&self, event: FightEvent, signals: &mut SignalQueue) -> Option<()> {
        match event {
            FightEvent::Fired { ship, slot, muzzle, course, .. } => {
                let weapons = self.node(ship)?.bind().weapons();
                for weapon in weapons.filter(|weapon| weapon.bind().slot() == slot) {
                    queue!(signals, weapon, fired(vector(muzzle), vector(course)));
                }
            }
            FightEvent::Hit { ship, at, wound, critical, .. } => {
                let mut node = self.node(ship)?;
                node.bind_mut().damage_sum.add(wound, critical, vector(at));
                queue!(signals, node, damaged(wound.to_shield, wound.to_hull, vector(at)));
            }
            FightEvent::ShieldBroken { ship } => queue!(signals, self.node(ship)?, shield_broken()),
            FightEvent::Destroyed { ship, .. } => queue!(signals, self.node(ship)?, destroyed()),
            FightEvent::EnergyLocked { ship } => queue!(signals, self.node(ship)?, energy_locked()),
            _ => {}
        }
        Some(())
    }
}

fn id(ship: ShipId) -> i64 {
    ship.0.into()
}
