//! The game's own events: a story script that is a file of the content.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use suns_base::content::{Audit, Id};
use suns_base::walk::{Place, Visitor, Walk};
use suns_story::Script;

use super::PackStory;

/// What an expedition meets at its `event` stops.
#[derive(Clone)]
pub struct EventScript {
    json: Arc<Value>,
    /// Once it has been read and found sound.
    pub(super) story: Option<PackStory>,
}

impl EventScript {
    pub const FILE: &str = "events.json";
    /// It stands for a pack's id in saves.
    const OWNER: &str = "thousand_suns.events";

    /// The story format has checks of its own, which name every fault and not only the first.
    pub(super) fn read(&mut self, audit: &mut Audit) {
        if self.story.is_some() {
            return;
        }
        audit.in_file(Self::FILE);
        match Script::read(&self.json) {
            Ok(script) => {
                let (pack, script) = (Id::new(Self::OWNER), Arc::new(script));
                self.story = Some(PackStory { pack, script, is_expeditions: true });
            }
            Err(reasons) => reasons.into_iter().for_each(|one| audit.refuse(one.path, one.cause)),
        }
    }
}

impl fmt::Debug for EventScript {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.story.fmt(out)
    }
}

impl Serialize for EventScript {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        self.json.serialize(writer)
    }
}

impl<'de> Deserialize<'de> for EventScript {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        Ok(Self { json: Arc::new(Value::deserialize(reader)?), story: None })
    }
}

/// A script names the content by words, and holds no key to link.
impl Walk for EventScript {
    fn walk(&mut self, _: &Place<'_>, _: &mut dyn Visitor) {}
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for EventScript {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "EventScript".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        suns_story::format::schema().try_into().expect("a schema is an object")
    }
}
