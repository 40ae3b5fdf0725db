//! Makes pictures and sound of a pack's bytes. No file of a pack goes through Godot's resource
//! loader, which would run what is embedded in it.

use godot::classes::{
    AudioStream, AudioStreamOggVorbis, AudioStreamWav, Image, ImageTexture, Texture2D,
};
use godot::global::Error;
use godot::prelude::*;
use suns_packs::{Encoding, Media, MediaKind, Pack};

/// `None` if the pack has no such picture, or the engine cannot decode it.
pub fn picture(pack: &Pack, name: &str) -> Option<Gd<Texture2D>> {
    let media = pack.media(MediaKind::Picture).find(|media| media.name == name)?;
    let (mut image, bytes) = (Image::new_gd(), PackedByteArray::from(media.bytes));
    let outcome = match media.encoding {
        Encoding::Jpeg => image.load_jpg_from_buffer(&bytes),
        _ => image.load_png_from_buffer(&bytes),
    };
    if outcome != Error::OK {
        return None;
    }
    // As the importer does for the game's own pictures, so that they shrink without a dark fringe.
    image.fix_alpha_edges();
    image.generate_mipmaps();
    ImageTexture::create_from_image(&image).map(Gd::upcast)
}

pub fn sound(media: Media<'_>) -> Option<Gd<AudioStream>> {
    let bytes = PackedByteArray::from(media.bytes);
    match media.encoding {
        Encoding::Wav => AudioStreamWav::load_from_buffer(&bytes).map(|mut sound| {
            // An effect that looped would never end.
            sound.set_loop_mode(godot::classes::audio_stream_wav::LoopMode::DISABLED);
            sound.upcast()
        }),
        _ => AudioStreamOggVorbis::load_from_buffer(&bytes).map(Gd::upcast),
    }
}
