//! One board from the first shot to the win or the loss: how it begins, and what can be read of it.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::deal::Dealer;
use crate::{Board, Colour, Goal, Power, Powers, Puzzle, ROW_HEIGHT, Rules};

/// From the centres of the last row above the line to the launcher's.
const LAUNCHER_GAP: f64 = 2.1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    pub(crate) board: Board,
    /// The rows above the line.
    pub(crate) rows: usize,
    pub(crate) goal: Goal,
    pub(crate) shot_limit: Option<u32>,
    pub(crate) par: Option<u32>,
    pub(crate) pace: Pace,
    pub(crate) queue: [Colour; 2],
    pub(crate) armed: Option<Power>,
    pub(crate) powers: Powers,
    pub(crate) charge: Option<u32>,
    pub(crate) frozen_for: u16,
    pub(crate) shots: u32,
    pub(crate) score: u32,
    pub(crate) combo: u8,
    pub(crate) fallen: u32,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) dealer: Dealer,
}

/// What the passing of time does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Pace {
    Untimed,
    /// A new row comes in so many seconds. No goal ends the round.
    Sinking {
        rows_added: u32,
        seconds: u16,
    },
    /// The round is lost in so many seconds.
    Countdown {
        seconds: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    CrossedLine,
    OutOfShots,
    OutOfTime,
}

impl Round {
    /// A level: no clock, and the same balls to fire at every try.
    pub fn of_puzzle(rules: &Rules, puzzle: &Puzzle, powers: Powers) -> Self {
        let board = puzzle.settled().widened(rules.least_width.into());
        let dealer = Dealer::for_board(&board);
        let mut round = Self::new(rules, board, dealer, Pace::Untimed, powers);
        round.rows = round.rows.max(round.board.depth() + usize::from(rules.free_rows));
        Self { goal: puzzle.goal, shot_limit: puzzle.shots, par: Some(puzzle.par(rules)), ..round }
    }

    /// A board that sinks until it crosses the line.
    pub fn endless(rules: &Rules, seed: u64) -> Self {
        let endless = &rules.endless;
        let (mut board, mut dealer) = (Board::empty(endless.width.into()), Dealer::new(seed));
        for _ in 0..endless.first_rows {
            dealer.add_row(&mut board, &endless.palette(0), endless.clumping);
        }
        let pace = Pace::Sinking { rows_added: 0, seconds: endless.interval(0) };
        Self::new(rules, board, dealer, pace, Powers::default())
    }

    /// A small board to clear against the clock, with the powers brought to it. It earns none.
    pub fn trial(rules: &Rules, seed: u64, powers: Powers) -> Self {
        let trial = &rules.trial;
        let (mut board, mut dealer) = (Board::empty(trial.width.into()), Dealer::new(seed));
        let rows = dealer.pick(trial.rows[0]..=trial.rows[1]).unwrap_or(1);
        let palette = dealer.palette(trial.colours);
        for _ in 0..rows {
            dealer.add_row(&mut board, &palette, trial.clumping);
        }
        let pace = Pace::Countdown { seconds: u16::from(rows) * u16::from(trial.seconds_a_row) };
        Self { charge: None, ..Self::new(rules, board, dealer, pace, powers) }
    }

    fn new(rules: &Rules, board: Board, mut dealer: Dealer, pace: Pace, powers: Powers) -> Self {
        let queue = [(); 2].map(|()| dealer.pick(board.colours()).unwrap_or(Colour::FIRST));
        Self {
            outcome: (board.depth() == 0).then_some(Outcome::Won),
            board,
            rows: rules.rows.into(),
            goal: Goal::Clear,
            shot_limit: None,
            par: None,
            pace,
            queue,
            armed: None,
            powers,
            charge: Some(0),
            frozen_for: 0,
            shots: 0,
            score: 0,
            combo: 0,
            fallen: 0,
            dealer,
        }
    }

    /// Whether a round that was read from a save can be played.
    pub fn is_sound(&self) -> bool {
        self.board.is_sound()
            && (1..=2 * crate::board::MAX_SIDE).contains(&self.rows)
            && (self.outcome.is_some() || self.board.depth() <= self.rows)
            && self.armed.is_none_or(|power| power != Power::Freeze && self.powers.of(power) > 0)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The y of the line that no ball may stay below.
    pub fn line(&self) -> f64 {
        self.last_row() + 0.5
    }

    /// How many more rows fit between the lowest ball and the line.
    pub fn free_rows(&self) -> usize {
        self.rows.saturating_sub(self.board.depth())
    }

    pub fn launcher(&self) -> DVec2 {
        DVec2::new(self.board.width() as f64 / 2.0, self.last_row() + LAUNCHER_GAP)
    }

    /// The loaded ball and the next.
    pub fn queue(&self) -> [Colour; 2] {
        self.queue
    }

    /// The power that the next shot fires in place of the loaded ball.
    pub fn armed(&self) -> Option<Power> {
        self.armed
    }

    pub fn powers(&self) -> Powers {
        self.powers
    }

    /// Progress to the next power, in a round that earns them.
    pub fn charge(&self) -> Option<u32> {
        self.charge
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The balls or points that still stand between the player and the goal.
    pub fn left_to_do(&self) -> u64 {
        match self.goal {
            Goal::Clear => self.board.balls().count() as u64,
            Goal::Colour(of) => self.board.balls().filter(|ball| ball.colour == of).count() as u64,
            Goal::Drop(balls) => balls.saturating_sub(self.fallen).into(),
            Goal::Score(points) => points.saturating_sub(self.score).into(),
        }
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// The seconds that a Freeze has left.
    pub fn frozen_for(&self) -> u16 {
        self.frozen_for
    }

    /// How many have been fired.
    pub fn shots(&self) -> u32 {
        self.shots
    }

    pub fn shots_left(&self) -> Option<u32> {
        self.shot_limit.map(|limit| limit.saturating_sub(self.shots))
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// The clearing shots in a row, up to the most that count.
    pub fn combo(&self) -> u8 {
        self.combo
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The most shots that win three stars and two, in a round that is rated.
    pub fn star_limits(&self, rules: &Rules) -> Option<[u32; 2]> {
        self.par.map(|par| [par, (f64::from(par) * rules.scoring.two_stars).ceil() as u32])
    }

    /// What a win has earned, or the best that one still can. 0 if the round is not rated.
    pub fn stars(&self, rules: &Rules) -> u8 {
        let needed = self.shots.saturating_add(u32::from(self.outcome.is_none()));
        match (self.outcome, self.star_limits(rules)) {
            (None | Some(Outcome::Won), Some(limits)) => {
                1 + limits.into_iter().filter(|limit| needed <= *limit).count() as u8
            }
            _ => 0,
        }
    }

    fn last_row(&self) -> f64 {
        (self.rows - 1) as f64 * ROW_HEIGHT + 0.5
    }
}
