//! `CrystalRound`: one board in play.

use godot::prelude::*;
use suns_crystal::{Aim, Move, Power, ROW_HEIGHT, Report, Round, Rules};
use suns_game::Command;
use suns_game::command::CrystalCommand;

use super::views::{CrystalShot, CrystalStatus, balls, kind_of, power_of};
use crate::host::HostNode;

/// One board of the crystal game, from a `CrystalBook` or a `Simulation`. Lengths are in ball
/// diameters from the top left corner, and an angle is in radians to the right of straight up. A
/// move takes effect at once. In a round from a `Simulation` it is also a command of that game.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct CrystalRound {
    rules: Rules,
    pub round: Round,
    /// The game whose own round this one follows move for move.
    campaign: Option<HostNode>,
}

#[godot_api]
impl CrystalRound {
    /// The first power. The kinds of ball below it are the colours.
    #[constant]
    const BOMB: i64 = kind_of(Power::Bomb);
    /// Counts as each colour that it touches.
    #[constant]
    const RAINBOW: i64 = kind_of(Power::Rainbow);
    /// Breaks a straight line.
    #[constant]
    const LASER: i64 = kind_of(Power::Laser);
    /// Leaps between balls of one colour.
    #[constant]
    const LIGHTNING: i64 = kind_of(Power::Lightning);
    /// Stops the clock. It is the last kind.
    #[constant]
    const FREEZE: i64 = kind_of(Power::Freeze);

    /// From one row's centres to the next.
    #[func]
    fn row_height() -> f64 {
        ROW_HEIGHT
    }

    /// The nearest angle that can be fired.
    #[func]
    fn limit_aim(angle: f64) -> f64 {
        Aim::from_radians(angle).radians()
    }

    /// How the round stands.
    #[func]
    fn get_status(&self) -> Gd<CrystalStatus> {
        Gd::from_object(CrystalStatus::of(&self.rules, &self.round))
    }

    /// The x, the y and the colour of each ball on the board.
    #[func]
    fn get_balls(&self) -> PackedVector3Array {
        balls(self.round.board().balls())
    }

    /// What `fire` would do. It changes nothing.
    #[func]
    fn foresee(&self, angle: f64) -> Gd<CrystalShot> {
        let shot = self.round.foresee(&self.rules, Aim::from_radians(angle));
        Gd::from_object(CrystalShot::foreseen(&shot))
    }

    /// Fires, or gives null if the round is over.
    #[func(gd_self)]
    fn fire(this: Gd<Self>, angle: f64) -> Option<Gd<CrystalShot>> {
        let report = Self::play(this, Move::Fire(Aim::from_radians(angle)))?;
        CrystalShot::fired(&report).map(Gd::from_object)
    }

    /// Changes the loaded ball for the next, and says whether it could.
    #[func(gd_self)]
    fn swap(this: Gd<Self>) -> bool {
        Self::play(this, Move::Swap).is_some()
    }

    /// Arms a power or puts it away, and says whether it could. A Freeze acts at once.
    #[func(gd_self)]
    fn use_power(this: Gd<Self>, kind: i64) -> bool {
        Self::play(this, Move::Use(power_of(kind))).is_some()
    }

    /// Lets a second pass on the clock, if there is one, and gives the rows that the board sank by.
    #[func(gd_self)]
    fn pass_second(this: Gd<Self>) -> i64 {
        Self::play(this, Move::Wait).map_or(0, |report| report.sunk.into())
    }
}

impl CrystalRound {
    pub fn wrap(rules: &Rules, round: Round, campaign: Option<HostNode>) -> Gd<Self> {
        Gd::from_object(Self { rules: rules.clone(), round, campaign })
    }

    /// Holds no borrow while the game sends its signals, whose handlers may read this round.
    fn play(mut this: Gd<Self>, next: Move) -> Option<Report> {
        this.bind().round.check(next).ok()?;
        let campaign = this.bind().campaign.clone();
        let command = Command::Crystal(CrystalCommand::Play(next));
        if campaign.is_some_and(|mut game| {
            !game.is_instance_valid() || !game.dyn_bind_mut().submit(command)
        }) {
            return None;
        }
        let Self { rules, round, .. } = &mut *this.bind_mut();
        round.play(rules, next).ok()
    }
}
