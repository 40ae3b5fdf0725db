//! The five powers, and a stock of them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Power {
    /// Breaks every ball near where it lands.
    Bomb,
    /// Counts as each colour that it touches.
    Rainbow,
    /// Breaks every ball on a straight line.
    Laser,
    /// Breaks the ball that it strikes, and leaps on to others of that colour.
    Lightning,
    /// Stops the clock for a while. It is not fired.
    Freeze,
}

impl Power {
    pub const ALL: [Self; 5] =
        [Self::Bomb, Self::Rainbow, Self::Laser, Self::Lightning, Self::Freeze];
    /// Those that take the place of a ball.
    pub const FIRED: [Self; 4] = [Self::Bomb, Self::Rainbow, Self::Laser, Self::Lightning];
}

/// A count for each power.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Powers([u8; Power::ALL.len()]);

impl Powers {
    pub fn of(self, power: Power) -> u8 {
        self.0[power as usize]
    }

    pub fn add(&mut self, power: Power) {
        self.0[power as usize] = self.of(power).saturating_add(1);
    }

    pub(crate) fn spend(&mut self, power: Power) {
        self.0[power as usize] = self.of(power).saturating_sub(1);
    }
}

impl FromIterator<Power> for Powers {
    fn from_iter<T: IntoIterator<Item = Power>>(list: T) -> Self {
        let mut powers = Self::default();
        list.into_iter().for_each(|power| powers.add(power));
        powers
    }
}
