//! What is noted, tick by tick, of the fights of one system.

use std::collections::BTreeMap;

use suns_base::TICK;
use suns_base::content::Key;
use suns_combat::content::{EnemyDef, Rank};
use suns_combat::event::FightEvent;
use suns_combat::ship::{Culprit, Origin, Pool, Ship, ShipId};
use suns_combat::space::Body;
use suns_game::state::{GoalStage, State};
use suns_game::{Event, Game};

use crate::attacks::percent_of_ship;

/// With no enemy this near, it is only on its way to a fight.
const COMPANY: f32 = 900.0;

/// An enemy that the bot destroyed as its target.
#[derive(Clone, Copy, Debug)]
pub struct Kill {
    pub kind: Key<EnemyDef>,
    pub rank: Rank,
    /// The time that it or a part of it was the target, from the first hit and without interludes.
    pub seconds: f32,
}

/// It lasts from a boss's entrance until the boss or the ship is destroyed.
#[derive(Clone, Debug)]
pub struct BossFight {
    pub kind: Key<EnemyDef>,
    pub seconds: f32,
    /// From the boss, its parts and its drones, in percent of the ship's hull and shield together.
    pub damage: f64,
    pub won: bool,
    /// One of those destroyed the ship.
    pub fatal: bool,
    /// The boss first, and then all that it has brought. Empty once the fight is over.
    crew: Vec<ShipId>,
}

#[derive(Default)]
pub(crate) struct Log {
    pub non_finite: bool,
    pub won: bool,
    pub deaths: u32,
    pub killed_by: Vec<Culprit>,
    pub ticks_before_clear: u32,
    pub ticks_alone: u32,
    pub kills: Vec<Kill>,
    pub boss_fights: Vec<BossFight>,
    /// The ships that have been under fire as the target.
    engaged: BTreeMap<ShipId, Kill>,
    damage_taken: f64,
}

impl Log {
    pub fn new(game: &Game) -> Self {
        Self { damage_taken: game.tracker().statistics.damage_taken, ..Self::default() }
    }

    pub fn note(&mut self, game: &mut Game, target: Option<ShipId>) {
        let (state, system) = (game.state(), &game.state().system);
        self.non_finite |= !is_finite(state);
        self.won = system.goal.as_ref().is_some_and(|goal| goal.stage == GoalStage::Won);
        if !system.cleared && !game.player().destroyed {
            self.ticks_before_clear += 1;
            self.ticks_alone += u32::from(is_alone(state));
        }
        self.follow_bosses(game);

        let whole = |ship: &Ship| system.enemy(ship.mount().map_or(ship.id, |mount| mount.host));
        let enemy = target.and_then(|id| system.enemy(id)).and_then(whole);
        let enemy = enemy.filter(|enemy| enemy.bars_clear() && !enemy.is_in_interlude());
        let counted = enemy.and_then(|enemy| {
            Some((enemy.id, Kill { kind: enemy.kind()?, rank: enemy.rank(), seconds: 0.0 }))
        });
        if let Some(kill) = counted.and_then(|(id, _)| self.engaged.get_mut(&id)) {
            kill.seconds += TICK;
        }
        let events: Vec<Event> = game.take_events().collect();
        for event in events {
            match event {
                Event::Fight(FightEvent::Hit { ship, .. }) if Some(ship) == target => {
                    if let Some((id, kill)) = counted {
                        self.engaged.entry(id).or_insert(kill);
                    }
                }
                Event::Fight(FightEvent::BossEntered { ship, .. }) => {
                    let kind = game.state().system.enemy(ship).and_then(Ship::kind);
                    self.boss_fights.extend(kind.map(|kind| BossFight::new(kind, ship)));
                }
                Event::Fight(FightEvent::Destroyed { ship, .. }) => {
                    self.kills.extend(self.engaged.remove(&ship));
                    let fights = self.boss_fights.iter_mut();
                    for fight in fights.filter(|fight| fight.crew.first() == Some(&ship)) {
                        (fight.won, fight.crew) = (true, Vec::new());
                    }
                }
                Event::PlayerDied { culprit } => {
                    self.deaths += 1;
                    self.killed_by.extend(culprit);
                    self.boss_fights.iter_mut().for_each(|fight| fight.crew.clear());
                }
                _ => {}
            }
        }
    }

    /// A tick's harm is all put down to its last hit.
    fn follow_bosses(&mut self, game: &Game) {
        let total = game.tracker().statistics.damage_taken;
        let taken = total - std::mem::replace(&mut self.damage_taken, total);
        let attacker = game.player().last_hit.and_then(|source| source.owner.ship);
        for fight in &mut self.boss_fights {
            let Some(&boss) = fight.crew.first() else { continue };
            fight.seconds += TICK;
            for ship in game.state().system.enemies() {
                if ship.origin == Origin::LaunchedBy(boss) && !fight.crew.contains(&ship.id) {
                    fight.crew.push(ship.id);
                }
            }
            if attacker.is_some_and(|ship| fight.crew.contains(&ship)) {
                fight.damage += percent_of_ship(game, taken);
                fight.fatal = game.player().destroyed;
            }
        }
    }
}

impl BossFight {
    fn new(kind: Key<EnemyDef>, boss: ShipId) -> Self {
        Self { kind, seconds: 0.0, damage: 0.0, won: false, fatal: false, crew: vec![boss] }
    }
}

fn is_alone(state: &State) -> bool {
    let ships = state.system.enemies().map(|enemy| enemy.body);
    let mut bodies = ships.chain(state.system.fight.creatures.iter().map(|creature| creature.body));
    !bodies.any(|body| body.position.distance(state.player().body.position) <= COMPANY)
}

fn is_finite(state: &State) -> bool {
    let ship = |body: &Body, pools: &[Pool]| {
        (body.position + body.velocity + body.heading).is_finite()
            && pools.iter().all(|pool| pool.current.is_finite())
    };
    let (vitals, system) = (&state.player().vitals, &state.system);
    ship(&state.player().body, &[vitals.hull, vitals.shield.charge, vitals.energy.charge])
        && system
            .enemies()
            .all(|enemy| ship(&enemy.body, &[enemy.vitals.hull, enemy.vitals.shield.charge]))
        && system.fight.creatures.iter().all(|creature| ship(&creature.body, &[creature.health]))
        && system
            .fight
            .shots
            .iter()
            .all(|shot| shot.position.is_finite() && shot.damage.is_finite())
        && system.pickups.iter().all(|pickup| pickup.position.is_finite())
}
