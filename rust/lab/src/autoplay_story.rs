//! The flags of `lab autoplay` that make the bot play the packs' stories.

use anyhow::{Result, bail, ensure};
use suns_autopilot::Wishes;
use suns_game::{Content, Game};

use crate::output::Output;

#[derive(clap::Args)]
pub struct StoryArgs {
    /// Play the packs' stories, which the bot otherwise ignores. The next three flags imply it
    #[arg(long)]
    story: bool,
    /// Steer a story towards this ending, stop there, and fail if it is not reached
    #[arg(long, value_name = "ID")]
    ending: Option<String>,
    /// Choices to take before any other: the ids of `gm` events
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    choose: Vec<String>,
    /// Choices never to take
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    avoid: Vec<String>,
}

impl StoryArgs {
    fn is_on(&self) -> bool {
        self.story || self.ending.is_some() || !self.choose.is_empty() || !self.avoid.is_empty()
    }

    pub fn wishes(&self, content: &Content) -> Result<Option<Wishes>> {
        if !self.is_on() {
            return Ok(None);
        }
        let scripts = || content.stories.iter().map(|story| &story.script);
        ensure!(!content.stories.is_empty(), "there is no story to play; name a pack with --pack");
        if let Some(id) =
            self.ending.as_ref().filter(|id| scripts().all(|script| script.ending(id).is_none()))
        {
            let endings = scripts().flat_map(|script| &script.story.endings);
            let known: Vec<&str> = endings.map(|ending| ending.id.as_str()).collect();
            bail!("there is no ending `{id}`; there are: {}", known.join(", "));
        }
        for id in self.choose.iter().chain(&self.avoid) {
            let known = scripts().any(|script| script.event(id).is_some_and(|event| event.gm));
            ensure!(known, "there is no `gm` event `{id}`");
        }
        Ok(Some(Wishes {
            ending: self.ending.clone(),
            choose: self.choose.clone(),
            avoid: self.avoid.clone(),
        }))
    }

    /// Says how far each story got, and fails if the ending that was asked for is not among them.
    pub fn judge(&self, game: &Game, output: Output) -> Result<()> {
        for story in game.stories().filter(|_| self.is_on()) {
            let (progress, events) = (&story.run.progress, story.script.story.events.len());
            let ending =
                progress.ending.as_ref().map_or("no ending".into(), |id| format!("ending `{id}`"));
            output.note(&format!(
                "Story {}: {} of {events} events, {ending}.",
                story.pack,
                progress.fired.len()
            ))?;
        }
        match &self.ending {
            Some(id)
                if game.stories().all(|story| story.run.progress.ending.as_ref() != Some(id)) =>
            {
                bail!("the ending `{id}` was not reached by level {}", game.level())
            }
            _ => Ok(()),
        }
    }
}
