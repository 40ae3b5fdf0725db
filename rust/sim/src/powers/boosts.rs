//! The effects that are running on the player's ship.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::TICK;
use crate::ship::Guard;
use crate::weapons::Tempo;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Running<T> {
    pub effect: T,
    pub seconds_left: f32,
}

impl<T> Running<T> {
    pub(super) fn start(effect: T, seconds: f32) -> Option<Self> {
        Some(Self { effect, seconds_left: seconds })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boosts {
    /// The velocity of the dash.
    pub dash: Option<Running<Vec2>>,
    pub barrier: Option<Running<Guard>>,
    pub overclock: Option<Running<Overclock>>,
    pub frenzy: Option<Running<Frenzy>>,
    /// The factor on top speed.
    #[serde(default)]
    pub sprint: Option<Running<f32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Overclock {
    pub tempo: Tempo,
    /// The factor on the energy's recharge.
    pub recharge: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Frenzy {
    pub fire_rate: f32,
    pub speed: f32,
}

impl Boosts {
    pub(crate) fn tick(&mut self) {
        run_down(&mut self.dash);
        run_down(&mut self.barrier);
        run_down(&mut self.overclock);
        run_down(&mut self.frenzy);
        run_down(&mut self.sprint);
    }

    pub fn tempo(&self) -> Tempo {
        let mut tempo = self.overclock.map_or(Tempo::STEADY, |running| running.effect.tempo);
        tempo.fire_rate *= self.frenzy.map_or(1.0, |running| running.effect.fire_rate);
        tempo
    }

    pub fn speed_factor(&self) -> f32 {
        self.frenzy.map_or(1.0, |running| running.effect.speed)
            * self.sprint.map_or(1.0, |running| running.effect)
    }
}

fn run_down<T>(slot: &mut Option<Running<T>>) {
    slot.take_if(|running| {
        running.seconds_left -= TICK;
        running.seconds_left <= 0.0
    });
}
