//! Turns a clip into the bytes of a file that Godot can import.

use std::io::Cursor;
use std::num::NonZero;

use anyhow::Result;
use hound::{SampleFormat, WavSpec, WavWriter};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use crate::clip::{Clip, SAMPLE_RATE};

const VORBIS_QUALITY: f32 = 0.4;
/// Ogg asks for a random number here; a fixed one keeps the bytes the same from bake to bake.
const STREAM_SERIAL: i32 = 1000;
/// The encoder slows down badly when given a whole piece at once.
const BLOCK_FRAMES: usize = 4096;

pub fn mono_wav(clip: &Clip) -> Result<Vec<u8>> {
    let format = WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut bytes = Vec::new();
    let mut writer = WavWriter::new(Cursor::new(&mut bytes), format)?;
    for frame in &clip.frames {
        let sample = frame.element_sum() / 2.0;
        writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    Ok(bytes)
}

pub fn stereo_ogg(clip: &Clip) -> Result<Vec<u8>> {
    let (rate, channels) = (NonZero::try_from(SAMPLE_RATE)?, NonZero::try_from(2)?);
    let mut encoder =
        VorbisEncoderBuilder::new_with_serial(rate, channels, Vec::new(), STREAM_SERIAL)
            .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
                target_quality: VORBIS_QUALITY,
            })
            .build()?;
    for block in clip.frames.chunks(BLOCK_FRAMES) {
        let (left, right): (Vec<f32>, Vec<f32>) = block.iter().map(|f| (f.x, f.y)).unzip();
        encoder.encode_audio_block([left, right])?;
    }
    Ok(encoder.finish()?)
}

#[cfg(test)]
mod tests {
    use glam::Vec2;
    use vorbis_rs::VorbisDecoder;

    use super::*;

    #[test]
    fn a_wav_holds_the_mean_of_both_sides() {
        let frames = vec![Vec2::new(1.0, 0.0), Vec2::splat(-1.0)];
        let bytes = mono_wav(&Clip { frames }).unwrap();
        let reader = hound::WavReader::new(bytes.as_slice()).unwrap();
        let samples: Vec<i16> = reader.into_samples().map(Result::unwrap).collect();
        assert_eq!(samples, [16384, -32767]);
    }

    #[test]
    fn an_ogg_is_not_padded_so_a_loop_keeps_its_length() {
        let bytes = stereo_ogg(&Clip::silence(0.25)).unwrap();
        let mut decoder = VorbisDecoder::<&[u8]>::new(bytes.as_slice()).unwrap();
        let mut length = 0;
        while let Some(block) = decoder.decode_audio_block().unwrap() {
            length += block.samples()[0].len();
        }
        assert_eq!(length, 11_025);
    }
}
