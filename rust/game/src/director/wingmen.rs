//! Companions who fight, and their coming and going. Each has an escort's ship in the fight. One that
//! loses its hull is away for a while, and comes back.

use glam::Vec2;
use suns_base::{count_down, factor};
use suns_combat::content::{Bonuses, Stat};
use suns_combat::event::{Events, FightEvent};
use suns_combat::ship::{Duty, Escort, EscortKit, Helm, Origin, Pool, Ship, ShipId, Team};
use suns_combat::space::Body;
use suns_story::Fate;

use super::ActiveStory;
use super::news::News;
use super::turns::Director;
use crate::game::Game;
use crate::narrative::{LineKind, Wingman};
use crate::phases::disable;
use crate::player::{PLAYER_INDEX, PLAYER_SHIP};
use crate::state::State;

impl<'a> ActiveStory<'a> {
    /// The id of the look of a wingman's ship, if the world names one.
    pub fn look_of(self, wingman: &Wingman) -> Option<&'a str> {
        self.script.person(&wingman.person)?.companion.as_ref()?.ship.as_deref()
    }
}

impl Game {
    /// A wingman's ship, unless it is away.
    pub fn ship_of(&self, wingman: &Wingman) -> Option<&Ship> {
        let mut team = self.state.system.fight.ships.friendly.iter();
        team.find(|ship| {
            Some(ship.id) == wingman.ship
                && ship.origin == Origin::Placed
                && ship.escort().is_some()
        })
    }
}

impl Director<'_> {
    /// Gives each fighter of the party a ship, and nobody else.
    pub(super) fn muster_wingmen(&mut self) {
        let fighters: Vec<String> =
            self.run.progress.fighters(self.script).skip(1).map(str::to_owned).collect();
        while let Some(gone) =
            self.run.wingmen.iter().position(|wingman| !fighters.contains(&wingman.person))
        {
            self.withdraw(gone);
            self.run.wingmen.remove(gone);
        }
        for person in fighters {
            if self.run.wingmen.iter().all(|wingman| wingman.person != person) {
                self.run.wingmen.push(Wingman { person, ship: None, away_for: 0.0 });
                let at = self.launch_wingman(self.run.wingmen.len() - 1);
                self.game.events.announce(FightEvent::Summoned { at });
            }
        }
    }

    /// Puts them all in their places, mended, as when the ship arrives in a system.
    pub(super) fn rally_wingmen(&mut self) {
        (0..self.run.wingmen.len()).for_each(|index| drop(self.take_ship(index)));
        (0..self.run.wingmen.len()).for_each(|index| _ = self.launch_wingman(index));
    }

    /// Brings back those who are due, keeps the rest in step with the player's ship, and sends away
    /// those who have lost their hull.
    pub(super) fn tend_wingmen(&mut self, news: &mut News) {
        for index in 0..self.run.wingmen.len() {
            let wingman = &mut self.run.wingmen[index];
            count_down(&mut wingman.away_for);
            match self.game.ship_of(wingman).map(|ship| (ship.id, ship.is_dead())) {
                Some((id, true)) => self.lose_hull(index, id, news),
                Some((id, false)) => self.equip(index, id),
                None if wingman.is_away() => {}
                None => {
                    let at = self.launch_wingman(index);
                    self.game.events.announce(FightEvent::Summoned { at });
                }
            }
        }
    }

    pub(super) fn wreck_wingman(&mut self, person: &str, fate: Fate) {
        let Some(index) = self.run.wingmen.iter().position(|wingman| wingman.person == person)
        else {
            return;
        };
        let ship = self.take_ship(index);
        self.run.wingmen[index].away_for = self.content.narrative.wingman.away_seconds;
        if fate == Fate::Dies {
            self.run.wingmen.remove(index);
            if let Some(area) = ship.map(|ship| ship.body.circle()) {
                self.game.events.announce(FightEvent::Blast {
                    area: area.grown(4.0 * area.radius),
                    hostile: true,
                    giver: None,
                });
            }
        }
    }

    /// Gives it a whole ship in its place, and returns where that is.
    fn launch_wingman(&mut self, index: usize) -> Vec2 {
        let (rules, kit) =
            (&self.content.narrative.wingman, self.kit_of(&self.run.wingmen[index].person));
        let (hull, fight) = (self.wingman_hull(), &mut self.game.state.system.fight);
        let (id, leader) = (fight.next_id(), &fight.ships[PLAYER_INDEX]);
        let number = fight.ships.friendly.iter().filter_map(Ship::escort).count();
        let body =
            Body::at_rest(leader.station(number, rules.spacing), leader.body.heading, rules.radius);
        let helm = Helm::Escort(Escort { leader: PLAYER_SHIP, kit, duty: Duty::Wingman });
        fight.ships.add(Ship::with_hull(self.content, id, Team::Friendly, body, helm, hull));
        let wingman = &mut self.run.wingmen[index];
        (wingman.ship, wingman.away_for) = (Some(id), 0.0);
        body.position
    }

    /// Its hull keeps its share, as the player's ship grows.
    fn equip(&mut self, index: usize, id: ShipId) {
        let (kit, capacity) = (self.kit_of(&self.run.wingmen[index].person), self.wingman_hull());
        let Some(ship) = self.game.state.system.fight.ships.get_mut(id) else { return };
        if ship.vitals.hull.capacity != capacity {
            ship.vitals.hull = Pool { current: ship.vitals.hull.share() * capacity, capacity };
        }
        if let Helm::Escort(escort) = &mut ship.helm
            && std::mem::replace(&mut escort.kit, kit) != kit
        {
            ship.restore_loadout(self.content);
        }
    }

    fn wingman_hull(&self) -> f32 {
        let player = self.game.loadout();
        ((player.hull + player.shield) * self.content.narrative.wingman.hull).max(1.0)
    }

    fn kit_of(&self, person: &str) -> EscortKit {
        let (content, rules) = (self.content, &self.content.narrative.wingman);
        let companion = self.script.person(person).and_then(|person| person.companion.as_ref());
        let own = companion.and_then(|role| content.weapons.find(role.weapon.as_ref()?));
        let (weapon, mut bonuses) = (own.unwrap_or(rules.weapon), Bonuses::default());
        self.run.burdens(self.script, person).for_each(|(stat, value)| bonuses[stat] += value);
        // It has no build of its own, and so is given the pace of one.
        let level = self.game.level();
        let power = content.loot.power.at(level).middle()
            * content.draft.enemy_health.at(level)
            * factor(bonuses[Stat::DamagePct]);
        let hits_a_second =
            content.weapons[weapon].rate * f32::from(content.weapons[weapon].spread().0);
        EscortKit {
            weapon,
            damage: power * rules.damage / hits_a_second,
            fire_rate: factor(bonuses[Stat::FireRatePct]),
            speed: rules.speed * factor(bonuses[Stat::SpeedPct]),
            spacing: rules.spacing,
            leash: rules.leash,
            mending: rules.mending,
        }
    }

    fn lose_hull(&mut self, index: usize, id: ShipId, news: &mut News) {
        let (rules, person) = (&self.content.narrative, self.run.wingmen[index].person.clone());
        let State { system, in_stasis, .. } = &mut self.game.state;
        if let Some(ship) = system.fight.ships.get_mut(id).filter(|_| *in_stasis) {
            ship.vitals.hull.current = (ship.vitals.hull.capacity * rules.revived_hull).max(1.0);
            disable(rules, ship);
            news.moment.felled.push(person);
        } else {
            self.withdraw(index);
            self.run.wingmen[index].away_for = rules.wingman.away_seconds;
            self.note_member(LineKind::Withdrew, &person);
        }
    }

    fn withdraw(&mut self, index: usize) {
        if let Some(ship) = self.take_ship(index) {
            self.game.events.announce(FightEvent::Summoned { at: ship.body.position });
        }
    }

    /// Takes its ship out of the fight.
    fn take_ship(&mut self, index: usize) -> Option<Ship> {
        let id = self.game.ship_of(&self.run.wingmen[index]).map(|ship| ship.id);
        self.run.wingmen[index].ship = None;
        self.game.state.system.fight.ships.remove(id?)
    }
}
