//! The controls of every tick, packed without loss: the aim changes in nearly every tick, and as
//! JSON an hour of it would not fit a file.
//!
//! A tick is a byte of flags, and then a number for each of thrust x, thrust y, aim x and aim y
//! that has changed: the difference of its `f32` bits from the last, zigzagged, in LEB128.

use glam::Vec2;
use suns_combat::ship::Controls;

/// Flags 0 to 3 say which numbers follow.
const TRIGGERS: [u8; 2] = [1 << 4, 1 << 5];
const STEERED: u8 = 1 << 6;
/// In LEB128, the mark of a byte that is not the last.
const MORE: u8 = 1 << 7;

pub(super) const MOST_BYTES_A_TICK: usize = 1 + 4 * 5;

#[derive(Clone, Default)]
pub(super) struct Packer {
    last: [u32; 4],
}

impl Packer {
    /// `None` is a tick before which nobody steered.
    pub fn pack(&mut self, controls: Option<Controls>, bytes: &mut Vec<u8>) {
        let flags = bytes.len();
        bytes.push(0);
        let Some(Controls { thrust, aim, fire }) = controls else { return };
        bytes[flags] |= STEERED;
        for (held, flag) in fire.into_iter().zip(TRIGGERS) {
            bytes[flags] |= if held { flag } else { 0 };
        }
        let numbers = [thrust.x, thrust.y, aim.x, aim.y].map(f32::to_bits);
        for (index, (now, last)) in numbers.into_iter().zip(self.last).enumerate() {
            if now != last {
                bytes[flags] |= 1 << index;
                push_change(now.wrapping_sub(last).cast_signed(), bytes);
            }
        }
        self.last = numbers;
    }
}

fn push_change(change: i32, bytes: &mut Vec<u8>) {
    let mut rest = (change << 1 ^ change >> 31).cast_unsigned();
    while rest >= MORE.into() {
        bytes.push(rest as u8 | MORE);
        rest >>= 7;
    }
    bytes.push(rest as u8);
}

#[derive(Clone, Default)]
pub(super) struct Unpacker {
    read: usize,
    last: [u32; 4],
}

impl Unpacker {
    /// What [`Packer::pack`] was given for the next tick, or `None` where the bytes end.
    pub fn unpack(&mut self, bytes: &[u8]) -> Option<Option<Controls>> {
        let flags = self.byte(bytes)?;
        for index in (0..self.last.len()).filter(|index| flags & 1 << index != 0) {
            self.last[index] = self.last[index].wrapping_add_signed(self.change(bytes)?);
        }
        let [thrust_x, thrust_y, aim_x, aim_y] = self.last.map(f32::from_bits);
        Some((flags & STEERED != 0).then(|| Controls {
            thrust: Vec2::new(thrust_x, thrust_y),
            aim: Vec2::new(aim_x, aim_y),
            fire: TRIGGERS.map(|flag| flags & flag != 0),
        }))
    }

    fn change(&mut self, bytes: &[u8]) -> Option<i32> {
        let mut folded = 0;
        for shift in (0..u32::BITS).step_by(7) {
            let byte = self.byte(bytes)?;
            folded |= u32::from(byte & !MORE) << shift;
            if byte & MORE == 0 {
                return Some((folded >> 1).cast_signed() ^ -(folded & 1).cast_signed());
            }
        }
        None
    }

    fn byte(&mut self, bytes: &[u8]) -> Option<u8> {
        bytes.get(self.read).copied().inspect(|_| self.read += 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bit_comes_back_however_far_a_number_leaps() {
        let numbers = [0.0, -0.0, f32::MAX, f32::MIN, f32::MIN_POSITIVE, 0.1, 0.1, -300.25];
        let ticks = numbers.map(|number| {
            let (thrust, aim) = (Vec2::new(number, 1.0), Vec2::new(-number, number));
            (number != f32::MIN).then_some(Controls { thrust, aim, fire: [number > 0.0, true] })
        });
        let (mut packer, mut bytes) = (Packer::default(), Vec::new());
        ticks.iter().for_each(|tick| packer.pack(*tick, &mut bytes));
        let mut unpacker = Unpacker::default();
        let back: Vec<_> = std::iter::from_fn(|| unpacker.unpack(&bytes)).collect();
        // As text, which tells the two zeros apart.
        assert_eq!(format!("{back:?}"), format!("{ticks:?}"));
    }
}
