//! The content that staged tests are played with.

use std::path::Path;

use serde_json::{Value, json};
use suns_game::Content;

pub fn content() -> Content {
    Content::from_dir(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot/content")).unwrap()
}

/// With one entry laid over the table in `file`, as a pack would.
pub fn content_plus(file: &str, entry: Value) -> Content {
    let stamp = json!({ "id": "extra", "name": "Extra", "version": "1" });
    let (stamp, table) = (serde_json::from_value(stamp).unwrap(), json!([entry]).to_string());
    content().with_pack(stamp, [(file, table.as_bytes())]).unwrap()
}
