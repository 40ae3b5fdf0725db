//! What a story does in the game. The format's own rules are tested in `rust/story`.

mod fights;
mod goals;
mod places;
mod ship;
mod stops;
mod talk;

use std::sync::Arc;

use serde_json::{Value, json};
use suns_base::Level;
use suns_game::command::StoryCommand;
use suns_game::narrative::{LineKind, Run};
use suns_game::{Command, Content, Game, Start};

use crate::scene::{CONTENT, Log, Scene};

/// Long enough for a story to look round.
const A_MOMENT: f32 = 0.2;

pub fn harbour() -> Value {
    serde_json::from_str(include_str!("../../../story/tests/story/harbour.json")).unwrap()
}

/// The harbour with these events in place of its own. One with no trigger is a choice.
fn harbour_with(mut events: Value) -> Value {
    let mut file = harbour();
    for event in events.as_array_mut().unwrap().iter_mut().filter(|event| event["when"].is_null()) {
        (event["when"], event["gm"], event["note"]) =
            (json!({ "on": "gm" }), json!(true), json!("Go."));
    }
    (file["story"]["events"], file["world"]["bindings"]) = (events, json!([]));
    file
}

pub fn content_with(files: &[Value]) -> Arc<Content> {
    let mut content = Content::clone(&CONTENT);
    for (file, pack) in files.iter().zip(["first", "second"]) {
        let pack = serde_json::from_value(json!(pack)).unwrap();
        content.add_story(pack, "world.json", file.to_string().as_bytes()).unwrap();
    }
    Arc::new(content)
}

impl Scene {
    fn telling(file: &Value) -> Self {
        Self::telling_at(file, 1)
    }

    fn telling_at(file: &Value, level: Level) -> Self {
        let mut scene = Self(Game::new(
            content_with(std::slice::from_ref(file)),
            Start::new(1).at_level(level),
        ));
        scene.run(A_MOMENT);
        scene
    }

    fn cleared(mut self) -> Self {
        self.clear();
        self
    }

    fn tale(&self) -> &Run {
        self.story(0).unwrap().run
    }

    fn has_fired(&self, event: &str) -> bool {
        self.tale().progress.fired.contains(event)
    }

    fn choice(&self, id: &str) -> Command {
        let event =
            self.story(0).unwrap().script.story.events.iter().position(|event| event.id == id);
        Command::Story(StoryCommand::Choose { story: 0, event: event.unwrap() })
    }

    #[track_caller]
    fn choose(&mut self, id: &str) -> Log {
        self.order(self.choice(id))
    }

    fn visit(&mut self, place: &str) -> Log {
        let stage = &self.tale().stage;
        self.place(stage.door_of(stage.sites.iter().find(|site| site.place == place).unwrap()));
        self.run(A_MOMENT)
    }

    fn lines(&self, kind: LineKind) -> Vec<&str> {
        let log = self.transcript().unwrap().log.iter();
        log.filter(|line| line.kind == kind).map(|line| line.text.as_str()).collect()
    }
}
