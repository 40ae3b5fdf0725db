//! Seeded randomness. Each purpose draws from a stream of its own, so that an extra shot in a
//! fight never changes the loot, and a system's layout depends on its seed and level alone.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::content::Span;
use crate::{Level, saved};

/// What a stream is for. The numbers are part of what a seed means, so they never change.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Layout = 1,
    Loot = 2,
    Shop = 3,
    Combat = 4,
    Kit = 5,
    Autopilot = 6,
    Modifiers = 7,
    Swarm = 8,
    Hive = 9,
    Draft = 10,
    Routes = 11,
    Props = 12,
    Chart = 13,
    Story = 16,
    Board = 20,
    Tuning = 21,
    HiveSite = 30,
}

#[saved]
#[serde(transparent)]
pub struct Dice(
    #[walk(skip)] Xoshiro256PlusPlus,
    #[walk(skip)]
    #[serde(skip)]
    Option<Box<EvenRolls>>,
);

/// Rolls that spread evenly, as steps of the golden ratio round a circle do. Chances of different
/// sizes keep their own places, so that a new one leaves the others' rolls as they were.
#[derive(Clone, Debug, PartialEq)]
struct EvenRolls([u32; 64]);

impl EvenRolls {
    /// `odds` only chooses the place, by its exponent and the first bits of its fraction.
    fn next(&mut self, odds: f32) -> f32 {
        let place = &mut self.0[(odds.to_bits() >> 20) as usize % 64];
        *place = place.wrapping_add(0x9E37_79B9);
        (*place >> 8) as f32 / (1 << 24) as f32
    }
}

impl Dice {
    pub fn new(seed: u64, stream: Stream, level: Level) -> Self {
        // Mixing the seed first keeps neighbouring seeds from sharing streams.
        let mixed: u64 = Xoshiro256PlusPlus::seed_from_u64(seed).random();
        let branch = (stream as u64) << 32 | u64::from(level);
        Self(Xoshiro256PlusPlus::seed_from_u64(mixed ^ branch), None)
    }

    /// Dice with no luck, for a measurement: even in a few rolls, a chance comes up about as often
    /// as it says. They are never saved.
    pub fn even() -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(0), Some(Box::new(EvenRolls([1 << 31; 64]))))
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        self.roll(0.0)
    }

    fn roll(&mut self, odds: f32) -> f32 {
        match &mut self.1 {
            None => self.0.random(),
            Some(even) => even.next(odds),
        }
    }

    /// A number between `-reach` and `reach`.
    pub fn around_zero(&mut self, reach: f32) -> f32 {
        (self.unit() * 2.0 - 1.0) * reach
    }

    pub fn within(&mut self, span: Span) -> f32 {
        span.at(self.unit())
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.roll(probability) < probability
    }

    /// 1 or -1.
    pub fn sign(&mut self) -> f32 {
        if self.chance(0.5) { 1.0 } else { -1.0 }
    }

    /// Rounds up or down at random, so that the average is `count`.
    pub fn round(&mut self, count: f32) -> usize {
        count as usize + usize::from(self.chance(count.fract()))
    }

    /// From 1 to 20.
    pub fn d20(&mut self) -> i32 {
        self.0.random_range(1..=20)
    }

    pub fn bits(&mut self) -> u32 {
        self.0.random()
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.unit() * TAU)
    }

    /// A point spread evenly over the disc of `radius` round the origin.
    pub fn in_disc(&mut self, radius: f32) -> Vec2 {
        self.direction() * radius * self.unit().sqrt()
    }

    /// One of `choices`, each as likely as its weight, or `None` if no weight is positive.
    pub fn weighted<T>(&mut self, choices: impl Iterator<Item = (T, f32)> + Clone) -> Option<T> {
        let possible = choices.filter(|(_, weight)| *weight > 0.0);
        let total: f32 = possible.clone().map(|(_, weight)| weight).sum();
        let mut left = self.unit() * total;
        let mut picked = None;
        for (choice, weight) in possible {
            picked = Some(choice);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        picked
    }

    /// One of `choices`, all equally likely.
    pub fn pick<T>(&mut self, choices: impl Iterator<Item = T> + Clone) -> Option<T> {
        self.weighted(choices.map(|choice| (choice, 1.0)))
    }

    /// Up to `count` different ones of `choices`.
    pub fn several<T>(&mut self, count: usize, choices: impl Iterator<Item = T>) -> Vec<T> {
        let mut left: Vec<T> = choices.collect();
        std::iter::from_fn(|| self.pick(0..left.len()).map(|index| left.remove(index)))
            .take(count)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn even_dice_give_a_chance_its_share_whatever_else_is_rolled() {
        let wins = |others: usize| {
            let mut dice = Dice::even();
            let mut roll = |_: &usize| {
                (0..others).for_each(|_| _ = (dice.chance(0.3), dice.unit()));
                dice.chance(0.1)
            };
            (0..50).filter(&mut roll).collect::<Vec<_>>()
        };
        assert_eq!(wins(0).len(), 5);
        assert_eq!(wins(0), wins(3));
    }
}
