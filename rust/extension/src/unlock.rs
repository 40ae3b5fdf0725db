//! On Windows a game locks the library that Cargo writes, and an editor locks `~thousand_suns.dll`,
//! the one name that every editor and every import copies it to. Whoever loads it frees that name.

use godot::prelude::*;

pub fn this_library() {
    let Some(library) = process_path::get_dylib_path() else {
        return godot_warn!("the library's own path is unknown, so it stays locked");
    };
    if let Err(error) = suns_unlock::unlock(&library) {
        godot_warn!("{} stays locked until this process ends: {error}", library.display());
    }
}
