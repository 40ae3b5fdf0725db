//! Decides where to fly: round its target in a fight, and else to loot, the goal, the next
//! cluster, the Natives' planet or the wormhole. Finds are optional, so it leaves them alone.

use glam::Vec2;
use suns_base::dice::Dice;
use suns_base::geometry::{Circle, direction};
use suns_combat::ship::Pool;
use suns_game::Game;
use suns_game::game::Objective;
use suns_game::state::{Loot, Pickup};

use crate::arms::{self, Arm, CLOSE_QUARTERS};
use crate::dodge;
use crate::duty::Duty;
use crate::foe::Foe;
use crate::horde::{self, Laps};
use crate::skill::{Limits, SIGHT};
use crate::stops;
use crate::story::{Errand, through_arenas};

/// It circles a guard so closely that it goes round this many times as fast as the guard can.
const OUTFLANKING: f32 = 1.8;
/// It stands still for a bonus only while its shield is above this share.
const STEADY_ABOVE: f32 = 0.6;
/// It waits this far from a sleeping cluster until shield and energy are back.
const STAGING: f32 = 850.0;
/// It passes the star this far off.
const STAR_BERTH: f32 = 50.0;
const LONGEST_FLIGHT: f32 = 10.0;
/// The chance in a second that it circles the other way.
const REVERSAL: f32 = 0.25;

/// If it has not come this far in `PATIENCE` seconds, it begins to take risks to get on.
const HEADWAY: f32 = 200.0;
const PATIENCE: f32 = 2.0;
const DOGGED_RESOLVE: f32 = 4.0;
/// It stops within this share of a berth's radius.
const WELL_INSIDE: f32 = 0.9;
/// It turns back from this share of the radius of a goal's ring.
const LEASH: f32 = 0.7;

#[derive(Default)]
pub(crate) struct Navigator {
    thrust: Vec2,
    /// Where it means to stop, to dock, jump or wake a Hive.
    berth: Option<Circle>,
    /// The rounds that it means to play in each Hive.
    pub hive_rounds: u32,
    pub laps: Option<Laps>,
    pub errand: Option<Errand>,
    clockwise: bool,
    pub recovering: bool,
    /// Seconds that it has fled since its shield was last whole. Once it has run for too long
    /// to no avail, it turns and fights.
    fled_for: f32,
    /// Where it last made headway, and for how many seconds it has been held up there.
    held_up: (Vec2, f32),
    /// It has gone long without a kill.
    dogged: bool,
}

impl Navigator {
    /// The keys for this tick. A stop is planned ahead and so needs no reaction: it lets go as soon
    /// as the ship would drift into its berth. A fast ship would else overshoot between decisions.
    pub fn thrust(&self, game: &Game) -> Vec2 {
        let body = game.player().body;
        let rest = body.position + body.velocity / game.loadout().handling.flight.drift_drag;
        let arrives = |berth: Circle| berth.centre.distance(rest) < berth.radius * WELL_INSIDE;
        if self.berth.is_some_and(arrives) { Vec2::ZERO } else { self.thrust }
    }

    pub fn decide(
        &mut self,
        game: &Game,
        limits: &Limits,
        duty: &Duty,
        target: Option<Foe>,
        dogged: bool,
        dice: &mut Dice,
    ) {
        let state = game.state();
        (self.berth, self.dogged) = (None, dogged);
        if let Some(arena) = state.system.arena() {
            self.thrust = match &self.laps {
                Some(laps) => laps.course_in(arena, game),
                None if !limits.moves_in_a_fight => Vec2::ZERO,
                None => dodge::safest(game, limits, horde::course_in(arena, game), 1.0),
            };
            return;
        }
        let vitals = &state.player().vitals;
        let shield = recharged(vitals.shield.charge, game.loadout().shield_regen);
        self.recovering = vitals.hull.share() < limits.retreats_below
            && shield < if self.recovering { 0.7 } else { 0.05 };
        self.fled_for = if shield > 0.7 {
            0.0
        } else {
            self.fled_for + f32::from(self.recovering) * limits.reaction
        };
        self.recovering &= self.fled_for < LONGEST_FLIGHT && !dogged;
        self.clockwise ^= dice.chance(REVERSAL * limits.reaction);

        let ship = state.player().body.position;
        let pursuers = state.system.enemies().filter(|enemy| {
            enemy.awake
                && !enemy.is_shielded_by_parts()
                && enemy.body.position.distance(ship) < 2.0 * SIGHT
        });
        let chased = duty.chase(game).filter(|_| !self.recovering);
        let foe = chased
            .and_then(|id| Foe::find(game, id))
            .or(target.filter(|foe| !foe.is_prop))
            .or_else(|| Foe::find(game, nearest(pursuers, ship, |enemy| enemy.body.position)?.id));
        let wish;
        (wish, self.berth) = match (foe, horde::beacon(game, self.hive_rounds), self.errand) {
            (Some(foe), ..) => (self.fight_on_duty(game, limits, duty, foe), None),
            (None, Some(beacon), _) => (direction(ship, beacon.centre), Some(beacon)),
            (None, None, Some(errand)) => (errand.course(game), errand.berth),
            (None, None, None) => (travel(game, duty, dogged), berth(game)),
        };
        let body = state.player().body;
        // A fast ship swings far between two decisions, and that is no headway.
        let headway = HEADWAY.max(2.0 * body.velocity.length() * limits.reaction);
        let is_out_of_reach = |foe: Foe| {
            let gap = foe.body.circle().gap_to(ship);
            // Drones leave a sleeper alone, however far their bay reaches.
            let sleeps = state.system.fight.ships.get(foe.id).is_some_and(|enemy| !enemy.awake);
            foe.covered || sleeps || arms::arms(game).all(|arm| arm.reach() < gap)
        };
        let is_on_its_way = foe.is_none_or(|foe| dogged && is_out_of_reach(foe));
        let stalled =
            is_on_its_way && wish != Vec2::ZERO && ship.distance(self.held_up.0) < headway;
        self.held_up =
            if stalled { (self.held_up.0, self.held_up.1 + limits.reaction) } else { (ship, 0.0) };
        // Rocks hold it up when it overshoots a gap from side to side. After a clear, nothing else does.
        let rock = state.system.layout.rocks.cast(ship, wish * dodge::LOOK_AHEAD, body.radius);
        let is_blocked = state.system.cleared || rock.is_some();
        let detour = if self.clockwise { wish.perp() } else { -wish.perp() };
        let wish = if is_blocked && self.held_up.1 > 2.0 * PATIENCE { detour } else { wish };
        let resolve = (self.held_up.1 / PATIENCE).max(if dogged { DOGGED_RESOLVE } else { 1.0 });
        self.thrust = if limits.moves_in_a_fight {
            dodge::safest(game, limits, wish, resolve)
        } else {
            state.system.layout.rocks.steer_round(&state.player().body, wish, dodge::LOOK_AHEAD)
        };
    }

    fn fight_on_duty(&self, game: &Game, limits: &Limits, duty: &Duty, enemy: Foe) -> Vec2 {
        let (ship, wish) = (game.player().body.position, self.fight(game, limits, enemy));
        if self.recovering || !limits.moves_in_a_fight {
            return wish;
        }
        if let Some(lookout) = duty.lookout {
            return ((lookout - ship) / 100.0).clamp_length_max(1.0);
        }
        // It leaves a ring only for what its guns cannot reach from there.
        let reach = arms::arms(game).map(Arm::reach).fold(0.0, f32::max);
        let reaches =
            |ring: &Circle| enemy.body.circle().gap_to(ring.centre) < ring.radius * LEASH + reach;
        duty.ring().filter(reaches).map_or(wish, |ring| {
            let strayed = (ship.distance(ring.centre) / ring.radius - LEASH) / (1.0 - LEASH);
            wish.lerp(direction(ship, ring.centre), strayed.clamp(0.0, 1.0))
        })
    }

    fn fight(&self, game: &Game, limits: &Limits, enemy: Foe) -> Vec2 {
        let ship = game.player().body.position;
        let reach = arms::stand_off(game, enemy.body.radius);
        let (inward, gap) =
            (direction(ship, enemy.body.position), enemy.body.circle().gap_to(ship));
        let minds_cover = !arms::arms(game).all(Arm::ignores_cover);
        let in_sight = !(enemy.covered && minds_cover);
        let guard_turn = enemy.guard_turn.filter(|_| minds_cover && !self.recovering);
        if let Some(course) = through_arenas(game, enemy.body.position).filter(|_| enemy.covered) {
            return course;
        }
        if !limits.moves_in_a_fight {
            return if gap < reach / 0.8 && in_sight { Vec2::ZERO } else { inward };
        }
        if let Some(host) = enemy.host.filter(|_| !in_sight && !self.recovering) {
            return round_to_part(ship, host.position, enemy.body.position, reach / 2.0);
        }
        let distance = match (self.recovering, in_sight) {
            (true, _) => 1.3 * SIGHT,
            (false, true) => reach,
            (false, false) => reach / 2.0,
        };
        let outflanking = |turn| game.loadout().speed / (turn * OUTFLANKING) - enemy.body.radius;
        let distance = guard_turn.map_or(distance, |turn| distance.min(outflanking(turn)));
        let error = ((gap - distance) / 100.0).clamp(-1.0, 1.0);
        let is_steady = game.player().vitals.shield.charge.share() > STEADY_ABOVE
            || game.player().statuses.barrier().is_some();
        // A rock may be stopping the shots of a gun, though the ship's centre has a clear line.
        let is_steady = is_steady && !self.dogged;
        let likes_stillness = arms::rewarded(game).any(|condition| condition.still == Some(true));
        // Any further off, its guns may not reach.
        let is_in_place = -1.0 < error && error <= 0.0;
        if likes_stillness && is_steady && in_sight && !self.recovering && is_in_place {
            return Vec2::ZERO;
        }
        let to_its_rear = guard_turn.map(|_| inward.perp().dot(enemy.body.heading) < 0.0);
        let round = inward.perp() * if to_its_rear.unwrap_or(self.clockwise) { 1.0 } else { -1.0 };
        let circling = (inward * error + round * (1.0 - 0.6 * error.abs())).normalize_or(round);
        // Close by it keeps pace with its target instead, unless it has cover to get round.
        let room = if enemy.flees && in_sight {
            0.0
        } else if in_sight && guard_turn.is_none() && !self.dogged {
            (distance / CLOSE_QUARTERS).min(1.0)
        } else {
            1.0
        };
        let keeping_pace = inward * error + enemy.body.velocity / game.loadout().speed.max(1.0);
        keeping_pace.lerp(circling, room * room).clamp_length_max(1.0)
    }
}

/// The course round `host` to the side that its `part` is on, `gap` further out.
fn round_to_part(ship: Vec2, host: Vec2, part: Vec2, gap: f32) -> Vec2 {
    let outward = direction(host, ship);
    let error = ((host.distance(part) + gap - host.distance(ship)) / 100.0).clamp(-1.0, 1.0);
    (outward.perp() * outward.perp_dot(part - host).signum() + outward * error)
        .normalize_or(outward)
}

/// How far a pool has recharged. One that a build has given up, or that never recharges, is not
/// worth waiting for.
fn recharged(pool: Pool, regen: f32) -> f32 {
    if pool.capacity > 0.0 && regen > 0.0 { pool.share() } else { 1.0 }
}

fn berth(game: &Game) -> Option<Circle> {
    let layout = &game.state().system.layout;
    match game.objective() {
        Objective::Clear | Objective::Event => None,
        Objective::Dock => Some(layout.haven),
        Objective::Jump if game.expedition().is_some() => stops::next_find(game),
        Objective::Jump => Some(layout.wormhole.grown(game.content().layout.jump_reach)),
    }
}

/// Once `dogged`, it rests no longer, leaves the loot that it has failed to reach, and flies straight
/// through the minefields that it has failed to get round.
fn travel(game: &Game, duty: &Duty, dogged: bool) -> Vec2 {
    let (player, system) = (game.player(), &game.state().system);
    let ship = player.body.position;
    let goal = match game.objective() {
        Objective::Event => ship,
        Objective::Dock => system.layout.haven.centre,
        Objective::Jump if game.expedition().is_some() => {
            stops::next_find(game).map_or(ship, |find| find.centre)
        }
        Objective::Jump
            if game.state().inventory.free_cargo().is_some() && system.loose_items() > 0 =>
        {
            ship
        }
        Objective::Jump => system.layout.wormhole.centre,
        Objective::Clear => {
            let worthwhile = |pickup: &&Pickup| {
                let wanted = match pickup.loot {
                    Loot::Repair(share) => player.vitals.hull.share() < 1.0 - share / 2.0,
                    Loot::Item(_) => game.state().inventory.free_cargo().is_some(),
                    Loot::Credits(_) | Loot::Exp(_) => false,
                };
                let is_in_bounds = duty.post().is_none_or(|post| post.contains(pickup.position));
                wanted
                    && is_in_bounds
                    && !dogged
                    && !duty.hurries()
                    && !pickup.held
                    && pickup.position.distance(ship) < SIGHT
            };
            let loot =
                nearest(system.pickups.iter().filter(worthwhile), ship, |pickup| pickup.position);
            let (vitals, loadout) = (&player.vitals, game.loadout());
            let rested = dogged
                || duty.hurries()
                || (recharged(vitals.shield.charge, loadout.shield_regen) > 0.8
                    && recharged(vitals.energy.charge, loadout.energy_regen) > 0.7);
            let creatures = system.fight.creatures.iter().map(|creature| creature.body.position);
            let places = system.enemies().map(|enemy| enemy.body.position).chain(creatures);
            let enemy = nearest(places, ship, |place| *place);
            let next = if let Some(post) = duty.post() {
                Some(post.centre).filter(|centre| centre.distance(ship) > post.radius / 2.0)
            } else {
                let place = duty.place().filter(|_| !dogged).or(enemy);
                let is_afar = |place: Vec2| place.distance(ship) > STAGING;
                place.filter(|place| rested || (is_afar(*place) && enemy.is_none_or(is_afar)))
            };
            loot.map(|pickup| pickup.position).or(next).unwrap_or(ship)
        }
    };
    let minds_mines = goal.distance(ship) > SIGHT && !dogged;
    through_arenas(game, goal).unwrap_or_else(|| round_hazards(game, goal, minds_mines))
}

/// The course to `goal`, along the rim of the star or a marked minefield that lies in the way.
fn round_hazards(game: &Game, goal: Vec2, minds_mines: bool) -> Vec2 {
    let (ship, system) = (&game.player().body, &game.state().system);
    let ahead = (goal - ship.position).normalize_or_zero();
    let mined = system.fight.hazards.iter().filter(|hazard| {
        game.content().hazards[hazard.kind].mines.is_some() && minds_mines && !system.cleared
    });
    let fields = mined.map(|hazard| hazard.reach_near(game.content(), ship.position));
    let star = system.fight.star(game.content()).map(|star| star.grown(STAR_BERTH));
    let mut fields = star.into_iter().chain(fields).map(|field| field.grown(ship.radius));
    let in_the_way = |field: &Circle| {
        let approaching = ahead.dot(field.centre - ship.position) > 0.0;
        approaching
            && !field.contains(goal)
            && field.entry(ship.position, ahead * dodge::LOOK_AHEAD).is_some()
    };
    fields.find(in_the_way).map_or(ahead, |field| {
        let inward = direction(ship.position, field.centre);
        inward.perp() * inward.perp_dot(ahead).signum()
    })
}

fn nearest<T>(
    things: impl Iterator<Item = T>,
    from: Vec2,
    position: impl Fn(&T) -> Vec2,
) -> Option<T> {
    things.min_by(|a, b| {
        position(a).distance_squared(from).total_cmp(&position(b).distance_squared(from))
    })
}
