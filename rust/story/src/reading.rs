//! Makes a script of JSON, through the checks of form and then those of meaning.

use serde_json::Value;

use crate::format::inspect::Inspection;
use crate::format::shape::{Read, Shaped};
use crate::format::{File, Story, World};
use crate::{Reason, Script, rules};

impl Script {
    /// Whether `json` is meant as a script, sound or not.
    pub fn is_one(json: &Value) -> bool {
        let keys = ["storyVersion", "story", "world", "flags", "events", "cutscenes", "knowledge"];
        keys.into_iter().any(|key| json.get(key).is_some())
    }

    /// Reads `{ "world", "story" }`, or a lone story. Without a world, all is checked that needs none.
    pub fn read(json: &Value) -> Result<Self, Vec<Reason>> {
        let wrapped = json.get("story").or(json.get("world")).is_some();
        let (story, shape, root) = match wrapped {
            true => (&json["story"], File::shape(), "story."),
            false => (json, Story::shape(), ""),
        };
        let mut inspection = Inspection::new(story, json.get("world"));
        inspection.walk(json, &shape, "");
        let file = if wrapped {
            File::read(json)
        } else {
            File { _schema: None, world: None, story: Story::read(story) }
        };
        let mut script = Self {
            has_world: file.world.is_some(),
            world: file.world.unwrap_or_else(|| World::read(&Value::Null)),
            story: file.story,
            warnings: Vec::new(),
            root,
            texts: inspection.texts.into_iter().map(str::to_owned).collect(),
        };
        let (mut reasons, findings) = (inspection.reasons, rules::check(&script));
        // What is misshapen was read as a blank, and a rule's complaint about that would mislead.
        let mut of_meaning = findings.faults;
        of_meaning.retain(|fault| !inspection.blanks.iter().any(|blank| fault.overlaps(blank)));
        reasons.extend(of_meaning);
        script.warnings = findings.warnings;
        if reasons.is_empty() { Ok(script) } else { Err(reasons) }
    }
}
