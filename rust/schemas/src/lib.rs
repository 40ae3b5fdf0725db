//! The files that are generated: a schema for each content file, the setting by which VS Code finds
//! them, the reference page, the list of the game's own looks and sounds, and the tables in
//! documentation.txt.

mod own_names;
mod reference;
mod rules;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use suns_game::Content;
use suns_game::content::EventScript;

/// A pack's story, with its world. The game's own events have the same schema.
const WORLD: &str = "world.json";
const RULES: &str = "documentation.txt";

pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The schema of a content file, from the root of the checkout.
pub fn schema_path(file: &str) -> String {
    let file = if file == EventScript::FILE { WORLD } else { file };
    format!("schemas/{}", file.replace(".json", ".schema.json"))
}

/// The path and text of every generated file, or what is wrong with the content or with a caption.
pub fn files() -> Result<Vec<(String, String)>, String> {
    let of_content = Content::schemas().filter(|(file, _)| *file != EventScript::FILE);
    let of_content = of_content.map(|(file, schema)| (schema_path(file), schema));
    let settings = (".vscode/settings.json".to_owned(), editor_settings());
    let of_packs = suns_packs::schemas().map(|(file, schema)| (schema_path(file), schema));
    let world = (schema_path(WORLD), suns_story::format::schema());
    let files = of_content.chain(of_packs).chain([world, settings]);
    let own = own_names::all(&checkout().join("godot"));
    let texts = [
        ("docs/designers/reference.md".to_owned(), reference::page(&own)),
        ("rust/packs/src/notes/own.txt".to_owned(), own_names::as_text(&own)),
        (RULES.to_owned(), rules_text()?),
    ];
    Ok(files.map(|(path, value)| (path, format!("{value:#}\n"))).chain(texts).collect())
}

fn rules_text() -> Result<String, String> {
    let content = Content::from_dir(&checkout().join("godot/content"));
    let content = content.map_err(|faults| faults.to_string())?;
    let text = fs::read_to_string(checkout().join(RULES)).map_err(|error| error.to_string());
    let text = text.and_then(|text| rules::with_tables(&text, &content));
    text.map_err(|cause| format!("{RULES}: {cause}"))
}

/// A table is an array, which has no room for a `$schema` key.
fn editor_settings() -> Value {
    let entry = |folder: &str, file: &str| {
        let (pattern, url) = (format!("**/{folder}{file}"), format!("./{}", schema_path(file)));
        json!({ "fileMatch": [pattern], "url": url })
    };
    let of_content = Content::file_names().into_iter().map(|file| entry("content/", file));
    let of_packs = suns_packs::schemas().map(|(file, _)| entry("", file));
    let of_packs = of_packs.into_iter().chain([entry("", WORLD)]);
    json!({ "json.schemas": of_content.chain(of_packs).collect::<Value>() })
}
