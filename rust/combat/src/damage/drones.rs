//! Launches drones, renews them and calls them home.

use super::{Combat, Firing};
use crate::content::{Delivery, Drones, Stat};
use crate::event::FightEvent;
use crate::fight::ShipIndex;
use crate::ship::{Drone, Duty, Escort, EscortKit, Helm, Origin, Ship, ShipId, Status, Vitals};
use crate::space::Body;

/// A drone's formation is this many of its radii wide.
const DRONE_SPACING: f32 = 6.0;

impl Combat<'_> {
    /// Launches a drone, or renews the bay's oldest if all of them are out.
    pub(super) fn deploy(&mut self, firing: Firing<'_>, drones: &Drones) {
        let Firing { ship: index, spec, muzzle, course, .. } = firing;
        let carrier = &self.fight.ships[index];
        let (leader, Vitals { hull, shield, .. }) = (carrier.id, carrier.vitals);
        // Drones that launched drones could fill the system.
        if carrier.escort().is_some_and(|escort| escort.drone().is_some()) {
            return;
        }
        let drone = Drone {
            bay: spec.weapon,
            seconds_left: drones.seconds,
            culprit: carrier.as_owner(None).culprit,
            linked: carrier.loadout.bonus(Stat::DroneLink) >= 1.0,
        };
        let kit = EscortKit {
            weapon: drones.weapon,
            damage: spec.damage,
            fire_rate: 1.0,
            speed: drones.speed,
            spacing: drones.radius * DRONE_SPACING,
            leash: drones.leash,
            mending: 0.0,
        };
        let helm = Helm::Escort(Escort { leader, kit, duty: Duty::Drone(drone) });

        let siblings = self.fight.ships[index.team].iter_mut().filter_map(|ship| {
            let other = drone_of(leader, ship).filter(|other| other.bay == drone.bay)?;
            Some((other.seconds_left, ship))
        });
        let mut out = 0;
        let oldest = siblings.inspect(|_| out += 1).min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((_, oldest)) = oldest.filter(|_| out >= usize::from(spec.drones)) {
            oldest.helm = helm;
            return oldest.restore_loadout(self.content);
        }
        if self.fight.room_in(index.team) == 0 {
            return;
        }
        let (id, body) = (self.fight.next_id(), Body::at_rest(muzzle, course, drones.radius));
        let hull = (hull.capacity + shield.charge.capacity) * drones.hull;
        let ship = Ship::with_hull(self.content, id, index.team, body, helm, hull);
        self.fight.ships.add(Ship { origin: Origin::LaunchedBy(leader), ..ship });
        self.events.announce(FightEvent::Summoned { at: muzzle });
    }

    pub(super) fn recall(&mut self, carrier: ShipIndex, status: Status) {
        let (team, mut number) = (&mut self.fight.ships[carrier.team], 0);
        for index in 0..team.len() {
            let Some(drone) = drone_of(team[carrier.index].id, &team[index]) else { continue };
            let Delivery::Deploy(drones) = self.content.weapons[drone.bay].delivery else {
                continue;
            };
            let to = team[carrier.index].station(number, drones.radius * DRONE_SPACING / 2.0);
            let ship = &mut team[index];
            self.events.announce(FightEvent::Blinked { from: ship.body.position, to });
            ship.body.position = to;
            ship.vitals.hull.restore_share(1.0);
            ship.take_status(status);
            if let Helm::Escort(escort) = &mut ship.helm {
                escort.duty = Duty::Drone(Drone { seconds_left: drones.seconds, ..drone });
            }
            number += 1;
        }
    }
}

/// What `ship` is as a living drone of `carrier`, if it is one.
fn drone_of(carrier: ShipId, ship: &Ship) -> Option<Drone> {
    ship.escort().filter(|escort| escort.leader == carrier && !ship.is_dead())?.drone()
}
