//! Keeps a storm of fragments from making a drill slow. Only some fly on, each for those left out.

use suns_base::TICK;
use suns_base::dice::Dice;
use suns_combat::content::CombatContent;
use suns_combat::fight::Shot;

/// With fewer shots in flight, none is left out.
const CROWD: usize = 24;
/// Nor is one whose weapon has fewer in flight, as each of those may count for much.
const FEW: f32 = 8.0;

pub(super) struct Thinning {
    dice: Dice,
    /// The shots in flight, by weapon.
    counts: Vec<f32>,
}

impl Thinning {
    pub fn new(content: &CombatContent) -> Self {
        Self { dice: Dice::even(), counts: vec![0.0; content.weapons.keys().count()] }
    }

    /// Judges each shot that a reaction has launched, once, after its first tick of flight.
    pub fn thin(&mut self, content: &CombatContent, shots: &mut Vec<Shot>) {
        if shots.len() < CROWD {
            return;
        }
        self.counts.fill(0.0);
        shots.iter().for_each(|shot| self.counts[shot.weapon.index()] += 1.0);
        shots.retain_mut(|shot| {
            let room = FEW / self.counts[shot.weapon.index()];
            let is_judged = shot.age == TICK && shot.owner.depth > 0 && room < 1.0;
            if !is_judged || !content.weapons[shot.weapon].is_stopped() {
                return true;
            }
            shot.damage /= room * room;
            self.dice.unit() < room * room
        });
    }
}
