//! Searches for a short win, without powers, of each level whose recorded one no longer holds, and
//! writes them for the tests. It prints the shots that the search and a greedy player took, which
//! are what a level's par and limit go by.

#[path = "../tests/crystal/support.rs"]
mod support;

use suns_crystal::{Move, Outcome, Powers, Round};

use crate::support::{LEVELS, RULES, WINS, best_shot, burden, choices, recorded, replay};

/// How many lines of play the search keeps after each shot.
const BEAM: usize = 8;
const MOST_SHOTS: u32 = 150;

fn main() -> std::io::Result<()> {
    let (old, mut wins) = (std::fs::read_to_string(WINS).unwrap_or_default(), String::new());
    for level in LEVELS.iter() {
        let name = level.name.as_deref().unwrap_or_default();
        let kept = replay(level, &old).and(recorded(level, &old)).map(str::to_owned);
        let moves = kept.unwrap_or_else(|| {
            let round = Round::of_puzzle(&RULES, level, Powers::default());
            let moves = search(&round).unwrap_or_default();
            let shots = moves.iter().filter(|next| **next != Move::Swap).count();
            println!("{name}: search {shots}, greedy {:?}", play_greedily(round));
            moves.into_iter().map(notation).collect::<Vec<_>>().join(" ")
        });
        wins += &format!("{name}: {moves}\n");
    }
    std::fs::write(WINS, wins)
}

fn notation(next: Move) -> String {
    match next {
        Move::Fire(aim) => aim.0.to_string(),
        _ => "s".to_owned(),
    }
}

fn search(start: &Round) -> Option<Vec<Move>> {
    let mut lines = vec![(Vec::new(), start.clone())];
    for _ in 0..MOST_SHOTS {
        let longer = |(so_far, round): &(Vec<Move>, Round)| -> Vec<_> {
            choices(round)
                .into_iter()
                .map(|(moves, after)| ([&so_far[..], &moves].concat(), after))
                .collect()
        };
        lines =
            lines.iter().filter(|(_, round)| round.outcome().is_none()).flat_map(longer).collect();
        lines.sort_by_cached_key(|(_, round)| burden(round));
        lines.dedup_by(|one, other| one.1 == other.1);
        lines.truncate(BEAM);
        if lines.first()?.1.outcome() == Some(Outcome::Won) {
            return Some(lines.swap_remove(0).0);
        }
    }
    None
}

/// The shots that it takes to win with no thought for the next.
fn play_greedily(mut round: Round) -> Option<u32> {
    while round.outcome().is_none() && round.shots() < MOST_SHOTS {
        for next in best_shot(&round) {
            round.play(&RULES, next).ok()?;
        }
    }
    (round.outcome() == Some(Outcome::Won)).then(|| round.shots())
}
