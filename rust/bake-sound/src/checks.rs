//! Measures the committed sound files, as the game will play them.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use fundsp::fft::real_fft;
use fundsp::math::amp_db;
use glam::Vec2;
use vorbis_rs::VorbisDecoder;

use crate::clip::{Clip, SAMPLE_RATE, frame_count};
use crate::recipe::{Form, Recipe};

/// -1 dB, where the game's limiter starts to work.
const HIGHEST_PEAK: f32 = 0.89;
const LOUDNESS_TOLERANCE_DB: f32 = 1.5;
/// Of a group's effects, none is more than this much louder than another. A boss's death and a
/// single bullet's hit on its shield are in one group.
const SPREADS_DB: [(&str, f32); 14] = [
    ("weapons", 10.0),
    ("lattice", 8.0),
    ("kindled", 10.0),
    ("impacts", 17.0),
    ("bosses", 17.0),
    ("goals", 12.0),
    ("abilities", 8.0),
    ("manoeuvres", 5.0),
    ("talents", 4.0),
    ("crystal", 14.0),
    ("system", 7.0),
    ("swarm", 13.0),
    ("signals", 14.0),
    ("interface", 14.0),
];
const MUSIC_SPREAD_DB: f32 = 5.0;
/// A bare tone has all but a trace of its power in one peak of the spectrum.
const MOST_IN_ONE_PEAK: f32 = 0.9;
const WINDOW: usize = 4096;

struct Sound {
    name: String,
    recipe: Recipe,
    clip: Clip,
}

static SOUNDS: LazyLock<Vec<Sound>> = LazyLock::new(|| {
    let read = |(name, recipe): (String, Recipe)| {
        let path = folder().join(&name).with_extension(recipe.form.extension());
        let clip = if recipe.form == Form::Quick { read_wav(&path) } else { read_ogg(&path) };
        Sound { name, recipe, clip }
    };
    crate::catalogue().unwrap().into_iter().map(read).collect()
});

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot/assets/sound")
}

fn open(path: &Path) -> std::io::BufReader<File> {
    let file = File::open(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    std::io::BufReader::new(file)
}

fn read_wav(path: &Path) -> Clip {
    let samples = hound::WavReader::new(open(path)).unwrap().into_samples::<i16>();
    let level = |sample: i16| Vec2::splat(f32::from(sample) / f32::from(i16::MAX));
    Clip { frames: samples.map(|sample| level(sample.unwrap())).collect() }
}

fn read_ogg(path: &Path) -> Clip {
    let mut decoder = VorbisDecoder::new(open(path)).unwrap();
    assert_eq!(decoder.sampling_frequency().get(), SAMPLE_RATE);
    let mut frames = Vec::new();
    while let Some(block) = decoder.decode_audio_block().unwrap() {
        let [left, right] = block.samples() else { panic!("{} is not stereo", path.display()) };
        frames.extend(left.iter().zip(*right).map(|(&left, &right)| Vec2::new(left, right)));
    }
    Clip { frames }
}

fn sounds_in(folder: &str) -> impl Iterator<Item = &'static Sound> {
    SOUNDS.iter().filter(move |sound| sound.name.starts_with(folder))
}

fn spread(levels: impl Iterator<Item = f32>) -> f32 {
    let widen = |(low, high): (f32, f32), level: f32| (low.min(level), high.max(level));
    let (low, high) = levels.fold((f32::INFINITY, f32::NEG_INFINITY), widen);
    high - low
}

/// The share of the first seconds' power that lies within about 30 Hz of one frequency.
fn share_in_one_peak(clip: &Clip) -> f32 {
    const PEAK_BINS: usize = 7;
    let mut power = vec![0.0; WINDOW / 2];
    for frames in clip.frames.chunks(WINDOW).take(frame_count(2.0) / WINDOW) {
        let mut samples = [0.0; WINDOW];
        for (index, (sample, frame)) in samples.iter_mut().zip(frames).enumerate() {
            let taper = 1.0 - (index as f32 / (WINDOW / 2) as f32 - 1.0).abs();
            *sample = frame.element_sum() * taper;
        }
        for (sum, bin) in power.iter_mut().zip(real_fft(&mut samples)) {
            *sum += bin.norm_sqr();
        }
    }
    let peaks = power.windows(PEAK_BINS).map(|bins| bins.iter().sum());
    peaks.fold(0.0, f32::max) / power.iter().sum::<f32>()
}

/// Whether the step from the last frame to the first is no larger than the steps beside it.
fn loops_cleanly(clip: &Clip) -> bool {
    let (frames, near) = (&clip.frames, frame_count(0.02));
    let beside = frames[..near].windows(2).chain(frames[frames.len() - near..].windows(2));
    let largest = beside.map(|pair| pair[0].distance(pair[1])).fold(0.0, f32::max);
    frames[0].distance(frames[frames.len() - 1]) <= largest * 1.5
}

#[test]
fn no_file_clips() {
    for Sound { name, clip, .. } in SOUNDS.iter() {
        assert!(clip.peak() < HIGHEST_PEAK, "{name} peaks at {:.1} dB", amp_db(clip.peak()));
    }
}

#[test]
fn effects_are_as_loud_as_their_recipes_ask_and_even_within_each_group() {
    for ((group, family), (limited, limit)) in crate::effects::families().iter().zip(SPREADS_DB) {
        assert_eq!(*group, limited);
        let levels = family.iter().map(|(id, _)| {
            let sound = SOUNDS.iter().find(|sound| sound.name == format!("effects/{id}")).unwrap();
            let level = amp_db(sound.clip.loudness());
            let error = (level - sound.recipe.loudness).abs();
            assert!(error < LOUDNESS_TOLERANCE_DB, "{id} is at {level:.1} dB: bake it again");
            level
        });
        let spread = spread(levels);
        assert!(spread <= limit, "{group} spread over {spread:.1} dB");
    }
}

#[test]
fn the_pieces_of_music_are_about_equally_loud() {
    let level = |sound: &Sound| {
        let frames = sound.clip.frames.iter().step_by(16);
        let count = frames.len() as f32;
        amp_db((frames.map(|frame| frame.length_squared() / 2.0).sum::<f32>() / count).sqrt())
    };
    let spread = spread(sounds_in("music/").map(level));
    assert!((0.0..=MUSIC_SPREAD_DB).contains(&spread), "music spreads over {spread:.1} dB");
}

#[test]
fn no_file_is_a_bare_tone() {
    for Sound { name, clip, .. } in SOUNDS.iter() {
        let share = share_in_one_peak(clip);
        assert!(share < MOST_IN_ONE_PEAK, "{name} has {share:.2} of its power in one peak");
    }
}

#[test]
fn music_and_loops_repeat_without_a_click() {
    for Sound { name, clip, .. } in sounds_in("music/").chain(sounds_in("loops/")) {
        assert!(loops_cleanly(clip), "{name} clicks");
    }
}

#[test]
fn a_sine_cut_off_at_its_crest_is_found_to_be_a_bare_tone_and_to_click() {
    let turns = |frame: usize| frame as f32 / 100.0 * std::f32::consts::TAU;
    let frames = (0..20_025).map(|frame| Vec2::splat(turns(frame).sin())).collect();
    let clip = Clip { frames };
    assert!(share_in_one_peak(&clip) > MOST_IN_ONE_PEAK);
    assert!(!loops_cleanly(&clip));
}
