//! A drill is a staged fight of twelve seconds, in the real combat code, that shows what a loadout does.
//!
//! In a free fight one lucky shot changes all that follows, and that would drown a gain of 5%. So
//! the opponents fly set rounds, and lose their shields and hulls by the clock, whatever hits them.
//! Their fire wears the ship down at a set pace, whatever it takes to do that. The dice have no luck.

mod course;
mod opponents;
mod pilot;
mod siege;
mod thinning;

use glam::Vec2;
use suns_base::content::Id;
use suns_base::dice::Dice;
use suns_base::{TICK, TICKS_PER_SECOND};
use suns_combat::content::{CombatContent, EnemyFactors, Moment, Stat};
use suns_combat::damage::Combat;
use suns_combat::event::{Events, FightEvent};
use suns_combat::fight::{Fight, ShipIndex};
use suns_combat::phases::{self, Hunt};
use suns_combat::ship::{Helm, Loadout, Manual, Score, Ship, ShipId, Team};
use suns_combat::space::{Body, Grid, Terrain};

use self::course::{CHASER, Course, Lineup, TICKS};
use self::siege::Siege;
pub(crate) use self::siege::pools;
use self::thinning::Thinning;
use crate::content::Findings;

const SHIP: ShipIndex = ShipIndex { team: Team::Friendly, index: 0 };

const SHIP_RADIUS: f32 = 22.0;
/// A kill's credits and EXP arrive so many ticks after it.
const PICKUP_TICKS: [u32; 2] = [30, 36];

/// A fight seldom finds the hull whole.
const FIRST_HULL: f32 = 0.75;

/// For a drill whose events nobody wants.
pub struct Unwatched;

impl Events for Unwatched {
    fn announce(&mut self, _: FightEvent) {}
}

pub fn run(content: &CombatContent, loadout: &Loadout, events: &mut dyn Events) -> Findings {
    meet(Lineup::Crowd, content, loadout, events)
}

/// The damage a second that it deals to one tough opponent, with no other to hit or to destroy.
pub(crate) fn duel(content: &CombatContent, loadout: &Loadout) -> f32 {
    meet(Lineup::Duel, content, loadout, &mut Unwatched).damage
}

fn meet(
    lineup: Lineup,
    content: &CombatContent,
    loadout: &Loadout,
    events: &mut dyn Events,
) -> Findings {
    let mut fight = Fight::new(1, EnemyFactors::default());
    let (mut rocks, mut grid, mut dice) = (Vec::new().into(), Grid::default(), Dice::even());
    let mut drill = Drill::new(lineup, content, &mut fight, loadout);
    for tick in 0.. {
        let terrain = Terrain::open(&mut rocks);
        let combat = &mut Combat::new(content, &mut fight, terrain, &mut grid, &mut dice, events);
        if tick == TICKS {
            drill.siege.strike_last_blow(combat);
            break;
        }
        drill.step(combat, tick);
    }
    drill.findings()
}

struct Drill {
    course: Course,
    siege: Siege,
    thinning: Thinning,
    /// The id of the first opponent, which the others follow.
    first: ShipId,
    /// The damage dealt and the seconds gone, each by its weight.
    dealt: (f64, f64),
    /// The shields that have been stripped at a stroke, in opponents' whole healths.
    stripped: f32,
    /// Sums over the ticks, of the factors of [`Findings`].
    speed: f32,
    recharge: f32,
    /// The seconds that were taken off its abilities' cooldowns.
    hastened: f32,
}

impl Drill {
    fn new(lineup: Lineup, content: &CombatContent, fight: &mut Fight, loadout: &Loadout) -> Self {
        let (least, most) = pilot::reach(content, loadout);
        let course = Course::new(lineup, least, most);
        let (id, body) = (fight.next_id(), Body::at_rest(course.place, Vec2::X, SHIP_RADIUS));
        let ship = Ship::new(id, SHIP.team, body, Helm::Manual(Manual::default()), loadout.clone());
        let ship = fight.ships.add(ship);
        ship.vitals.hull.current *= FIRST_HULL;
        let (siege, thinning) = (Siege::of(ship), Thinning::new(content));
        for place in 0..=CHASER {
            let id = fight.next_id();
            if lineup.opponents().contains(&place) {
                fight.ships.add(opponents::new(content, id, place, course.seat(place)));
            }
        }
        let (dealt, stripped, speed, recharge, hastened) = Default::default();
        let first = ShipId(id.0 + 1);
        Self { course, siege, thinning, first, dealt, stripped, speed, recharge, hastened }
    }

    fn step(&mut self, combat: &mut Combat<'_>, tick: u32) {
        self.course.advance(tick);
        let slowed = self.direct_opponents(combat, tick);
        let (content, lineup) = (combat.content, self.course.lineup);
        let target = self.first.0 + lineup.target(tick) as u32;
        let ships = &mut combat.fight.ships;
        if let Some(mark) = ships.get(ShipId(target)).map(|mark| mark.body) {
            pilot::steer(content, &mut ships[SHIP], &self.course, &mark);
            pilot::manoeuvre(combat, tick, &mark);
        }
        pilot::use_abilities(combat, tick, tick + TICKS_PER_SECOND >= TICKS);
        pilot::keep_to(&mut combat.fight.ships[SHIP], &self.course);
        self.siege.press(combat, tick, self.course.velocity);
        let cooling = cooling(&combat.fight.ships[SHIP]);
        phases::tick(combat, tick.into(), Hunt::Nobody);
        combat.clear_wrecks(&mut Vec::new());
        self.thinning.thin(content, &mut combat.fight.shots);
        for _ in lineup
            .opponents()
            .filter(|one| PICKUP_TICKS.map(|wait| course::end_of(*one) + wait).contains(&tick))
        {
            combat.notify(SHIP, Moment::Pickup, self.course.place);
        }
        if let (Some((id, before)), ship) = (cooling, &combat.fight.ships[SHIP]) {
            self.hastened += (before - TICK - ship.abilities.left(id)).max(0.0);
        }
        self.keep_score(combat, tick, slowed);
    }

    /// Returns the target's factor on speed.
    fn direct_opponents(&mut self, combat: &mut Combat<'_>, tick: u32) -> f32 {
        let mut slowed = 1.0;
        for ship in &mut combat.fight.ships.hostile {
            let place = (ship.id.0 - self.first.0) as usize;
            opponents::fly(ship, self.course.seat(place));
            self.stripped += opponents::wear(ship, self.course.lineup, place, tick);
            if place == self.course.lineup.target(tick) {
                slowed = ship.factor(Stat::SpeedPct);
            }
        }
        slowed
    }

    fn keep_score(&mut self, combat: &mut Combat<'_>, tick: u32, slowed: f32) {
        let (ship, weight) = (&mut combat.fight.ships[SHIP], f64::from(course::weight(tick)));
        if let Helm::Manual(manual) = &mut ship.helm {
            let Score { dealt, .. } = std::mem::take(&mut manual.score);
            self.dealt = (self.dealt.0 + dealt * weight, self.dealt.1 + f64::from(TICK) * weight);
        }
        let dash = ship.statuses.dash().map(|dash| dash.length() / ship.loadout.speed.max(1.0));
        self.speed += dash.unwrap_or_else(|| ship.factor(Stat::SpeedPct)) + (1.0 - slowed) / 2.0;
        self.recharge += ship.factor(Stat::ShieldRegenPct);
    }

    fn findings(&self) -> Findings {
        let healths = TICKS as f32 / course::end_of(0) as f32;
        Findings {
            damage: (self.dealt.0 / self.dealt.1) as f32 * (1.0 + self.stripped / healths),
            endurance: self.siege.endurance(),
            speed: self.speed / TICKS as f32,
            recharge: self.recharge / TICKS as f32,
            readiness: 1.0 + self.hastened / (TICKS as f32 * TICK),
        }
    }
}

/// One of its abilities that is cooling down, and the seconds left.
fn cooling(ship: &Ship) -> Option<(Id, f32)> {
    let abilities = ship.loadout.abilities.iter().flatten();
    abilities.map(|one| (one.id, ship.abilities.left(one.id))).find(|(_, left)| *left > 0.0)
}
