//! Some seconds of a staged game, as shapes to play back.

use glam::Vec2;
use suns_base::TICKS_PER_SECOND;
use suns_base::geometry::Circle;
use suns_combat::content::Delivery;
use suns_game::Game;

/// Frames a second.
pub const FILM_RATE: u32 = 20;
const MOST_SHOTS: usize = 1000;

/// Its places are measured from where the player's ship began.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// The player's is the first.
    pub ships: Vec<Circle>,
    pub shots: Vec<Circle>,
    pub beams: Vec<[Vec2; 2]>,
}

pub(super) fn of(mut game: Game, seconds: u32) -> Vec<Frame> {
    let origin = game.player().body.position;
    let next = |_| {
        (0..TICKS_PER_SECOND / FILM_RATE).for_each(|_| game.step());
        let (fight, weapons) = (&game.state().system.fight, &game.content().weapons);
        let ships = fight.ships.iter();
        let beams = ships.clone().flat_map(|ship| &ship.guns).filter_map(|gun| gun.beam.as_ref());
        let shots = fight.shots.iter().take(MOST_SHOTS).map(|shot| {
            let radius = match weapons[shot.weapon].delivery {
                Delivery::Bolt(bolt) => bolt.radius,
                _ => 0.0,
            };
            Circle::new(shot.position - origin, radius)
        });
        Frame {
            ships: ships
                .map(|ship| Circle::new(ship.body.position - origin, ship.body.radius))
                .collect(),
            shots: shots.collect(),
            beams: beams.map(|beam| [beam.from - origin, beam.to - origin]).collect(),
        }
    };
    (0..seconds * FILM_RATE).map(next).collect()
}
