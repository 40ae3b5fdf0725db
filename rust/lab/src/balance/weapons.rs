//! Tries each weapon alone in fights of different shapes. Every weapon should suit one of them,
//! and none should suit them all.

use std::f32::consts::TAU;
use std::sync::Arc;

use anyhow::Result;
use glam::Vec2;
use suns_autopilot::{Autopilot, Skill, Trial};
use suns_base::Level;
use suns_base::content::Key;
use suns_base::geometry::{Circle, rotated};
use suns_combat::content::{CreatureDef, EnemyDef, MODULE_SLOTS, Rank, Steering, WeaponDef};
use suns_combat::ship::Spawn;
use suns_game::{Content, Game, Start};
use suns_loot::items::Slot;

use super::report::{Report, Table, highest, lowest};
use super::sample::{mean, median};
use crate::cores::play_each;

const LEVEL: Level = 100;
/// A Normal's health, in multiples of a weapon's power. It is fixed, so that the trials compare
/// weapons alike however the campaign's threat is tuned.
const NORMAL_HEALTH: f32 = 16.0;
/// The enemies begin about this far away.
const DISTANCE: f32 = 650.0;
/// A time within this factor of the third best ties with it.
const TIE: f64 = 1.1;

#[derive(Clone, Copy, Debug)]
enum Fight {
    /// One boss.
    Boss,
    /// Six ships of any kind, close together.
    Squad,
    /// Forty creatures, from all round.
    Swarm,
    /// Six ships that close in, one behind another.
    Chase,
    /// Five ships that keep their distance, all round.
    Snipers,
    /// Four ships that circle, all round.
    Dogfight,
    /// Four ships with guards, among rocks.
    Cover,
    /// One boss, with no module, and so with little energy.
    Drought,
}

const FIGHTS: [Fight; 8] = {
    use Fight::*;
    [Boss, Squad, Swarm, Chase, Snipers, Dogfight, Cover, Drought]
};

pub fn measure(content: &Arc<Content>, seeds: u64) -> Result<Report> {
    let drops = content.weapons.iter().filter(|(_, weapon)| weapon.drop_weight > 0.0);
    let weapons: Vec<Key<WeaponDef>> = drops.map(|(key, _)| key).collect();
    let bare = (1..=seeds).map(|seed| bare_ship(content, seed)).collect::<Vec<_>>();
    let fights: Vec<Fight> =
        FIGHTS.into_iter().filter(|fight| fight.can_be_staged(content)).collect();
    let try_out = |weapon: &Key<WeaponDef>| {
        let time = |fight: &Fight| {
            let seconds = (1..).zip(&bare).map(|(seed, trial)| {
                let trial = fight.stage(content, trial.clone().armed_with(&[*weapon]), seed);
                trial.time(Autopilot::new(Skill::Typical, seed))
            });
            Ok(mean(seconds.collect::<Result<Vec<_>, _>>()?))
        };
        fights.iter().map(time).collect::<Result<Vec<f64>>>()
    };
    let times = play_each(weapons.clone(), "weapons", try_out);
    let times = times.into_iter().collect::<Result<Vec<_>>>()?;

    let columns = (0..fights.len()).map(|fight| times.iter().map(move |row| row[fight]));
    let usual: Vec<f64> = columns.clone().filter_map(median).collect();
    let third_best: Vec<f64> =
        columns.filter_map(|column| third_lowest(column.collect())).collect();
    let names = fights.iter().map(|fight| format!("{fight:?}"));
    let head = [String::new()].into_iter().chain(names).chain(["Over the median".into()]);
    let mut table = Table::new("Mean seconds to win; the best three and their ties are bold", head);
    let (mut at_best, mut overall) = (Vec::new(), Vec::new());
    for (weapon, row) in weapons.iter().zip(&times) {
        let over = |others: &[f64]| row.iter().zip(others).map(|(a, b)| a / b).collect::<Vec<_>>();
        let (places, ratio) = (over(&third_best), mean(over(&usual)));
        at_best.push((weapon.id(), places.iter().copied().fold(f64::MAX, f64::min)));
        overall.push((weapon.id(), ratio));
        let cells = row.iter().zip(places).map(|(seconds, place)| {
            if place <= TIE { format!("**{seconds:.1}**") } else { format!("{seconds:.1}") }
        });
        let name = [weapon.id().to_owned()].into_iter();
        table.rows.push(name.chain(cells).chain([format!("{ratio:.2}")]).collect());
    }

    let (mut report, show) = (Report::default(), |ratio| format!("{ratio:.2}"));
    let measure = "Any weapon in its best fight, over the third best";
    report.add_explained(measure, 0.0..=TIE, "", highest(at_best, show));
    let measure = "Fastest weapon in all fights, over the median";
    report.add_explained(measure, 0.75..=f64::INFINITY, "", lowest(overall.clone(), show));
    let measure = "Slowest weapon in all fights, over the median";
    report.add_explained(measure, 0.0..=1.35, "", highest(overall, show));
    report.tables.push(table);
    Ok(report)
}

fn third_lowest(mut times: Vec<f64>) -> Option<f64> {
    times.sort_by(f64::total_cmp);
    times.into_iter().take(3).next_back()
}

/// Typical gear with no talent and no perk, either of which would favour some weapons.
fn bare_ship(content: &Arc<Content>, seed: u64) -> Trial {
    let game = Game::new(content.clone(), Start::new(seed).at_level(LEVEL));
    Trial::new(&game).unharmed().edited(|state| {
        state.pilot.talents.clear();
        for slot in Slot::fitted() {
            if let Some(item) = state.inventory.get_mut(slot) {
                item.perk = None;
            }
        }
        state.system.fight.factors.health =
            NORMAL_HEALTH * state.outfit(content).loadout().power / content.threat.health.at(LEVEL);
    })
}

impl Fight {
    /// The kinds of ship that it is fought against, chosen by how they fight.
    fn kinds(self, content: &Content) -> Vec<Key<EnemyDef>> {
        let suits = |kind: &EnemyDef| match (self, kind.phases[0].steering) {
            (Self::Boss | Self::Drought, _) => kind.appears(LEVEL, true),
            _ if !kind.appears(LEVEL, false) => false,
            (Self::Squad, _) => !kind.solitary,
            (Self::Cover, _) => kind.guard.is_some(),
            (Self::Chase, Steering::Close(_))
            | (Self::Snipers, Steering::StandOff(_))
            | (Self::Dogfight, Steering::Orbit(_)) => !kind.solitary && kind.cloak.is_none(),
            _ => false,
        };
        content.enemies.iter().filter(|(_, kind)| suits(kind)).map(|(key, _)| key).collect()
    }

    fn can_be_staged(self, content: &Content) -> bool {
        match self {
            Self::Swarm => content.creatures.values().any(|kind| kind.hive_weight > 0.0),
            _ => !self.kinds(content).is_empty(),
        }
    }

    /// The seed turns the whole fight, and says which kind comes first.
    fn stage(self, content: &Content, trial: Trial, seed: u64) -> Trial {
        let ahead = rotated(Vec2::X, seed as f32);
        let ring = |count: u8, radius: f32| {
            (0..count).map(move |n| rotated(ahead, TAU * f32::from(n) / f32::from(count)) * radius)
        };
        let places: Vec<Vec2> = match self {
            Self::Boss | Self::Drought => vec![ahead * DISTANCE],
            Self::Squad => ring(6, 100.0).map(|place| place + ahead * DISTANCE).collect(),
            Self::Chase => (0..6).map(|n| ahead * (DISTANCE + 120.0 * n as f32)).collect(),
            Self::Snipers => ring(5, DISTANCE).collect(),
            Self::Dogfight | Self::Cover => ring(4, DISTANCE).collect(),
            Self::Swarm => return trial.swarmed_by(brood(content).zip(ring(40, DISTANCE))),
        };
        let rank =
            if matches!(self, Self::Boss | Self::Drought) { Rank::Boss } else { Rank::Normal };
        let kinds = self.kinds(content).into_iter().cycle().skip(seed as usize);
        let spawns =
            kinds.zip(places).map(|(kind, at)| Spawn { rank, ..Spawn::normal(kind, 0, at) });
        let rocks = ring(5, 220.0).chain(ring(9, 480.0)).chain(ring(13, 800.0));
        let rocks = rocks.filter(|_| matches!(self, Self::Cover)).map(|at| Circle::new(at, 55.0));
        let rocks: Vec<Circle> = rocks.collect();
        trial.against(spawns).edited(|state| {
            state.system.layout.rocks = rocks.into();
            for slot in (0..MODULE_SLOTS).filter(|_| matches!(self, Self::Drought)) {
                state.inventory.take(Slot::Module(slot));
            }
        })
    }
}

/// Creatures without end, in the proportions of a Hive.
fn brood(content: &Content) -> impl Iterator<Item = Key<CreatureDef>> {
    let kinds = content.creatures.iter();
    kinds.flat_map(|(key, kind)| std::iter::repeat_n(key, kind.hive_weight.ceil() as usize)).cycle()
}
