//! What each move does to a round. A move takes effect whole and at once; how long it takes to show
//! is the view's affair.

use serde::{Deserialize, Serialize};

use crate::{Aim, Colour, Outcome, Pace, Power, Praise, Round, Rules, Shot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Fire(Aim),
    /// Changes the loaded ball for the next, and puts an armed power away.
    Swap,
    /// Arms a power, or puts it away if it is armed. A Freeze acts at once.
    Use(Power),
    /// Lets one second pass.
    Wait,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Foul {
    #[error("the round is over")]
    Over,
    #[error("none of that power is left")]
    NoPower,
    #[error("the round has no clock")]
    NoClock,
}

/// What a move did.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    pub shot: Option<Shot>,
    pub points: u32,
    pub praise: Option<Praise>,
    pub earned: Vec<Power>,
    /// By how many rows the board then sank.
    pub sunk: u32,
}

impl Round {
    /// Whether [`Round::play`] would accept the move.
    pub fn check(&self, next: Move) -> Result<(), Foul> {
        match next {
            _ if self.outcome.is_some() => Err(Foul::Over),
            Move::Use(power) if self.powers.of(power) == 0 => Err(Foul::NoPower),
            Move::Use(Power::Freeze) | Move::Wait if self.pace == Pace::Untimed => {
                Err(Foul::NoClock)
            }
            _ => Ok(()),
        }
    }

    /// Makes a move. A refused one changes nothing.
    pub fn play(&mut self, rules: &Rules, next: Move) -> Result<Report, Foul> {
        self.check(next)?;
        let mut report = Report::default();
        match next {
            Move::Fire(aim) => report = self.fire(rules, aim),
            Move::Swap => {
                self.queue.reverse();
                self.armed = None;
            }
            Move::Use(Power::Freeze) => {
                self.powers.spend(Power::Freeze);
                self.frozen_for =
                    self.frozen_for.saturating_add(rules.powers.freeze_seconds.into());
            }
            Move::Use(power) => self.armed = (self.armed != Some(power)).then_some(power),
            Move::Wait => report.sunk = self.pass_second(rules),
        }
        self.outcome = self.judge();
        if self.outcome == Some(Outcome::Won) {
            let spare =
                self.star_limits(rules).map_or(0, |[_, two]| two.saturating_sub(self.shots));
            self.score =
                self.score.saturating_add(spare.saturating_mul(rules.scoring.spare_shot.into()));
        }
        Ok(report)
    }

    /// Adds a power from outside the round.
    pub fn grant(&mut self, power: Power) {
        self.powers.add(power);
    }

    fn fire(&mut self, rules: &Rules, aim: Aim) -> Report {
        let shot = self.foresee(rules, aim);
        self.board.clone_from(&shot.board);
        self.shots = self.shots.saturating_add(1);
        let points = self.score_for(rules, &shot);
        let sunk = self.refill(rules);
        match self.armed.take() {
            Some(power) => self.powers.spend(power),
            None => self.queue = [self.queue[1], self.draw()],
        }
        for place in 0..self.queue.len() {
            if !self.board.colours().contains(&self.queue[place]) {
                self.queue[place] = self.draw();
            }
        }
        let earned = self.earn(rules, &shot);
        let praise = Praise::of(shot.cleared(), self.combo);
        Report { shot: Some(shot), points, praise, earned, sunk }
    }

    /// A colour that is on the board.
    fn draw(&mut self) -> Colour {
        self.dealer.pick(self.board.colours()).unwrap_or(self.queue[0])
    }

    fn score_for(&mut self, rules: &Rules, shot: &Shot) -> u32 {
        let (scoring, popped, dropped) = (&rules.scoring, shot.popped.len(), shot.dropped.len());
        self.combo =
            if popped == 0 { 0 } else { self.combo.saturating_add(1).min(scoring.top_combo) };
        self.fallen = self.fallen.saturating_add(dropped as u32);
        let plain =
            popped as u32 * u32::from(scoring.pop) + dropped as u32 * u32::from(scoring.drop);
        let bonus = if self.board.depth() == 0 { scoring.empty_board.into() } else { 0 };
        let points = plain.saturating_mul(self.combo.into()).saturating_add(bonus);
        self.score = self.score.saturating_add(points);
        points
    }

    /// What a power breaks charges nothing, or one would pay for the next.
    fn earn(&mut self, rules: &Rules, shot: &Shot) -> Vec<Power> {
        let Some(charge) = self.charge.filter(|_| shot.power.is_none()) else { return Vec::new() };
        let charge = charge.saturating_add((shot.popped.len() + 2 * shot.dropped.len()) as u32);
        let price = u32::from(rules.powers.charge);
        self.charge = Some(charge % price);
        let useful = if self.pace == Pace::Untimed { &Power::FIRED[..] } else { &Power::ALL };
        let one_more = || {
            let has_room = |power: &Power| self.powers.of(*power) < rules.powers.most;
            let power = self.dealer.pick(useful.iter().copied().filter(has_room))?;
            self.powers.add(power);
            Some(power)
        };
        std::iter::from_fn(one_more).take((charge / price) as usize).collect()
    }

    fn pass_second(&mut self, rules: &Rules) -> u32 {
        match &mut self.pace {
            _ if self.frozen_for > 0 => self.frozen_for -= 1,
            Pace::Sinking { seconds: 0 | 1, .. } => return self.sink(rules),
            Pace::Sinking { seconds, .. } | Pace::Countdown { seconds } => {
                *seconds = seconds.saturating_sub(1);
            }
            Pace::Untimed => {}
        }
        0
    }

    /// Keeps a sinking board from running out of balls. Returns the rows that it added.
    fn refill(&mut self, rules: &Rules) -> u32 {
        let lacking = usize::from(rules.endless.least_rows).saturating_sub(self.board.depth());
        (0..lacking).map(|_| self.sink(rules)).sum()
    }

    /// Adds a row if the board is one that sinks, and returns how many that was.
    fn sink(&mut self, rules: &Rules) -> u32 {
        let Pace::Sinking { rows_added, .. } = self.pace else { return 0 };
        let (endless, rows_added) = (&rules.endless, rows_added.saturating_add(1));
        self.dealer.add_row(&mut self.board, &endless.palette(rows_added), endless.clumping);
        self.pace = Pace::Sinking { rows_added, seconds: endless.interval(rows_added) };
        1
    }

    /// The win comes first: a last shot that meets the goal wins, even from below the line.
    fn judge(&self) -> Option<Outcome> {
        if self.board.depth() == 0 || self.left_to_do() == 0 {
            Some(Outcome::Won)
        } else if self.board.depth() > self.rows {
            Some(Outcome::CrossedLine)
        } else if self.shots_left() == Some(0) {
            Some(Outcome::OutOfShots)
        } else {
            (self.pace == Pace::Countdown { seconds: 0 }).then_some(Outcome::OutOfTime)
        }
    }
}
