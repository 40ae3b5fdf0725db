//! Auto-aim, and the aim assist of a stick.

use glam::Vec2;
use suns_base::TICK;
use suns_base::geometry::rotated;
use suns_combat::ship::ShipId;
use suns_game::Game;

use crate::arms::{Arm, arms, lead_speed};
use crate::foe::{Foe, foes};
use crate::hands::{Hands, Pointer};

#[derive(Default)]
pub(crate) struct Aim {
    pub target: Option<ShipId>,
    /// Auto-aim has the aim.
    pub is_automatic: bool,
    /// The hand pointed the target out.
    is_picked: bool,
    /// Seconds until auto-aim takes over from a hand that has stopped.
    hand_left: f32,
}

impl Aim {
    pub fn shape(&mut self, game: &Game, hands: &Hands, auto_aim: bool, aim_assist: f32) -> Vec2 {
        let rules = &game.content().assists.auto_aim;
        self.hand_left = if hands.is_aiming { rules.hand_seconds } else { self.hand_left - TICK };
        self.is_automatic = auto_aim && !hands.is_aiming && self.hand_left <= 0.0;
        if self.is_automatic {
            return self.follow(game, hands.thrust);
        }
        if auto_aim && hands.is_aiming {
            self.target = pointed_at(game, hands.aim, rules.pick_degrees).map(|(foe, _)| foe.id);
            self.is_picked = self.target.is_some();
        }
        match hands.pointer {
            Pointer::Cursor => hands.aim,
            Pointer::Stick => bent(game, hands.aim, aim_assist),
        }
    }

    /// With no target the ship faces the way that it flies.
    fn follow(&mut self, game: &Game, thrust: Vec2) -> Vec2 {
        let foe = self.choose(game);
        let id = foe.map(|foe| foe.id);
        (self.target, self.is_picked) = (id, self.is_picked && id == self.target);
        let idle = || {
            let course = thrust.normalize_or(game.player().body.heading);
            course * game.content().assists.auto_aim.idle_reach
        };
        foe.map_or_else(idle, |foe| lead(game, &foe))
    }

    fn choose<'a>(&self, game: &'a Game) -> Option<Foe<'a>> {
        let rules = &game.content().assists.auto_aim;
        let quarry = game.state().system.quarry().map(|ship| ship.id);
        let minds_cover = !arms(game).all(Arm::ignores_cover);
        let (mut best, mut least) = (None, f32::MAX);
        for foe in foes(game) {
            let is_kept = Some(foe.id) == self.target;
            let is_picked = is_kept && self.is_picked;
            let extras = [
                (is_kept, -rules.kept),
                (is_picked, -rules.picked),
                (Some(foe.id) == quarry, -rules.quarry),
                (!foe.awake && !is_picked, rules.asleep),
            ];
            let extras = extras.into_iter().filter_map(|(holds, cost)| holds.then_some(cost));
            let mut cost = foe.gap + extras.sum::<f32>();
            // Cover is dear to test, and a swarm has a thousand creatures.
            if cost < least && minds_cover && foe.is_covered(game) {
                cost += rules.covered;
            }
            if cost < least {
                (best, least) = (Some(foe), cost);
            }
        }
        best
    }
}

/// It leads for the guns that are firing, or else for the strongest that reaches.
fn lead(game: &Game, foe: &Foe<'_>) -> Vec2 {
    let reaching = arms(game).filter(|arm| foe.gap < arm.reach() && arm.pace().is_some());
    let firing = reaching.clone().filter(|arm| game.player().controls.fire[arm.slot]);
    if firing.clone().next().is_some() {
        return foe.lead(game, lead_speed(firing));
    }
    let strength = |arm: &Arm<'_>| arm.spec.damage_a_second();
    foe.lead(game, lead_speed(reaching.max_by(|a, b| strength(a).total_cmp(&strength(b)))))
}

/// The bend fades to nothing at the edge of its arc, so that a sweeping aim does not jump.
fn bent(game: &Game, aim: Vec2, strength: f32) -> Vec2 {
    let degrees = game.content().assists.stick_degrees * strength;
    let Some((foe, error)) = pointed_at(game, aim, degrees) else { return aim };
    let mark = lead(game, &foe);
    rotated(aim.normalize(), aim.angle_to(mark) * (1.0 - error)) * mark.length()
}

/// The foe that `aim` means, within an arc of `degrees`, and how far off it is: from 0, on the foe
/// or its lead, to 1 at the arc's edge.
fn pointed_at(game: &Game, aim: Vec2, degrees: f32) -> Option<(Foe<'_>, f32)> {
    let (aim, half) = (aim.try_normalize().filter(|_| degrees > 0.0)?, degrees.to_radians() / 2.0);
    let near = foes(game).filter_map(|foe| {
        let way = foe.lead(game, None);
        let way = (way.dot(aim) > 0.0).then_some(way)?;
        let (on, ahead) = (aim.angle_to(way), aim.angle_to(lead(game, &foe)));
        let off = if on * ahead < 0.0 { 0.0 } else { on.abs().min(ahead.abs()) };
        (off < half).then_some((foe, off / half))
    });
    let cost = |(foe, error): &(Foe<'_>, f32)| error + foe.gap / game.content().assists.sight;
    near.min_by(|a, b| cost(a).total_cmp(&cost(b)))
}
