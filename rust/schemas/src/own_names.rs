//! The game's own looks and sounds that a pack may borrow or replace, as its files name them.

use std::fs;
use std::path::Path;

/// The pictures in `assets/scenery` that are whole things, and so may be a story's prop.
const PROPS: [&str; 4] = ["beacon", "buoy", "cache", "wreck"];

pub struct OwnNames {
    /// What `suns_packs` knows the list by.
    pub id: &'static str,
    /// Where a pack uses them.
    pub used_as: &'static str,
    pub names: Vec<String>,
}

pub fn all(godot: &Path) -> Vec<OwnNames> {
    let files = |folder: &str, ending: &str, wanted: fn(&str) -> bool| -> Vec<String> {
        let entries = fs::read_dir(godot.join(folder)).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let stems = names.filter_map(|name| name.strip_suffix(ending).map(str::to_owned));
        stems.filter(|stem| wanted(stem)).collect()
    };
    let scenes = |folder| files(folder, ".tscn", |_| true);
    let pictures = |folder| files(folder, ".png", |_| true);
    let bank = fs::read_to_string(godot.join("scenes/audio/audio.tscn")).unwrap_or_default();
    let nodes = |parent: &str| -> Vec<String> {
        let children = bank.lines().filter(|line| line.contains(&format!("parent=\"{parent}\"")));
        children.filter_map(|line| Some(line.split('"').nth(1)?.to_owned())).collect()
    };
    let flashes = files("scenes/effects/bursts", ".tscn", |stem| stem.starts_with("muzzle_"));
    let props = files("assets/scenery", ".png", |stem| PROPS.contains(&stem));
    let regions = files("scenes/scenery/regions", ".tres", |_| true);
    let lists = [
        (
            "ships",
            "The `look` of a ship or a bay, or a ship in `looks.json`",
            scenes("scenes/ships"),
        ),
        (
            "guns",
            "A weapon's `like` in `looks.json`, for one with a gun and an icon",
            scenes("scenes/ships/guns"),
        ),
        ("flashes", "A weapon's `flash` in `looks.json`", flashes),
        ("shots", "The `look` of a bolt", scenes("scenes/effects/shots")),
        ("beams", "The `look` of a beam", scenes("scenes/effects/beams")),
        ("regions", "A region's `like` in `looks.json`", regions),
        ("glyphs", "A picture in `pictures/glyphs/`", pictures("assets/icons/glyphs")),
        ("portraits", "A person's `portrait`", pictures("assets/natives")),
        ("props", "A prop's `look`", props),
        ("music", "A file in `music/`, or a story's music", nodes("Music")),
        ("sounds", "A file in `sounds/`, or a weapon's `sound` in `looks.json`", nodes("Cues")),
    ];
    let sorted = |(id, used_as, mut names): (_, _, Vec<String>)| {
        names.sort();
        OwnNames { id, used_as, names }
    };
    lists.map(sorted).into()
}

pub fn as_text(lists: &[OwnNames]) -> String {
    lists.iter().map(|list| format!("{} {}\n", list.id, list.names.join(" "))).collect()
}
