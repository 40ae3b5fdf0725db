//! Plays the stories as a thorough player would: reads every dialogue, asks about everything, and
//! once a system is clear sees to all that a story has put in it.

mod errands;
mod events;
mod maze;
mod plan;

use std::collections::{BTreeMap, BTreeSet};

use suns_base::Level;
use suns_game::command::StoryCommand;
use suns_game::director::ActiveStory;
use suns_game::{Command, Game};
use suns_story::Venue;

use self::errands::Task;
use crate::order;

pub(crate) use errands::Errand;
pub(crate) use events::see_through;
pub(crate) use maze::through_arenas;
pub use plan::Wishes;

/// It says no more than this at one sitting, should a story never fall silent.
const MOST_REMARKS: usize = 200;
/// The seconds that it gives one task in one system.
const PATIENCE: f32 = 150.0;

pub(crate) struct Reader {
    wishes: Wishes,
    level: Level,
    /// What it has said in this system. A choice that repeats is taken once in each.
    said: Vec<StoryCommand>,
    /// The seconds spent on each task in this system, and the tasks that are done with.
    spent: BTreeMap<(usize, Task), f32>,
    done: BTreeSet<(usize, Task)>,
}

impl Reader {
    pub fn new(wishes: Wishes) -> Self {
        Self { wishes, level: 0, said: Vec::new(), spent: BTreeMap::new(), done: BTreeSet::new() }
    }

    pub fn has_finished(&self, game: &Game) -> bool {
        let holds_it = |story: &ActiveStory, id: &String| story.script.ending(id).is_some();
        let is_over = |story: ActiveStory| story.run.progress.ending.is_some();
        let wanted = self.wishes.ending.as_ref();
        wanted.is_some_and(|id| game.stories().filter(|story| holds_it(story, id)).any(is_over))
    }

    /// Talks, and returns where the stories want it next. `seconds` have passed since the last call.
    pub fn decide(&mut self, game: &mut Game, seconds: f32) -> Option<Errand> {
        if self.level != game.level() {
            *self = Self { level: game.level(), ..Self::new(std::mem::take(&mut self.wishes)) };
        }
        self.talk(game);
        if !game.state().system.cleared {
            return None;
        }
        let open = |story: ActiveStory| {
            let mut tasks = errands::tasks(game, story).into_iter();
            tasks
                .find(|(task, _)| !self.done.contains(&(story.index, *task)))
                .map(|(task, errand)| ((story.index, task), errand))
        };
        let (key @ (story, task), errand) = game.stories().find_map(open)?;
        let spent = self.spent.entry(key).or_default();
        *spent += if game.is_calm() { seconds } else { 0.0 };
        let is_done = match task {
            _ if *spent > PATIENCE => true,
            Task::Visit { site, .. } => game
                .story(story)
                .is_some_and(|story| story.run.progress.is_at(&story.run.stage.sites[site].place)),
            Task::Dock { .. } => self.call_at_the_dock(game),
            _ => false,
        };
        if is_done {
            self.done.insert(key);
        }
        Some(errand)
    }

    fn call_at_the_dock(&mut self, game: &mut Game) -> bool {
        let docked = game.is_calm() && order(game, Command::Dock);
        if docked {
            self.talk(game);
            order(game, Command::Undock);
        }
        docked
    }

    fn talk(&mut self, game: &mut Game) {
        for _ in 0..MOST_REMARKS {
            let Some(remark) = self.next_remark(game) else { return };
            self.said.push(remark);
            order(game, Command::Story(remark));
        }
    }

    fn next_remark(&self, game: &Game) -> Option<StoryCommand> {
        if let Some((story, scene)) = game.scene() {
            let choices = scene.cutscene.as_ref().map(|id| story.choices(Venue::Scene(id)));
            let choice = self.wishes.pick(story, choices.unwrap_or_default(), true);
            return Some(choice.map_or(StoryCommand::Read, |event| StoryCommand::Choose {
                story: story.index,
                event,
            }));
        }
        game.stories().filter(|_| game.is_calm()).find_map(|story| self.volunteer(story))
    }

    /// What it would say unasked: a greeting, a question, or a choice that does its aim no harm.
    fn volunteer(&self, telling: ActiveStory) -> Option<StoryCommand> {
        let (story, script) = (telling.index, telling.script);
        let is_new = |remark: &StoryCommand| !self.said.contains(remark);
        let choose = |venue| {
            let mut choices = telling.choices(venue);
            choices.retain(|&event| is_new(&StoryCommand::Choose { story, event }));
            self.wishes
                .pick(telling, choices, false)
                .map(|event| StoryCommand::Choose { story, event })
        };
        let with_people = telling.in_reach().find_map(|(index, person)| {
            let unread =
                |entry: &usize| !telling.run.asked.contains(&script.story.knowledge[*entry].id);
            let hail = Some(StoryCommand::Hail { story, person: index }).filter(is_new);
            let ask = || {
                telling
                    .topics(person)
                    .into_iter()
                    .find(unread)
                    .map(|entry| StoryCommand::Ask { story, entry })
            };
            hail.or_else(ask).or_else(|| choose(Venue::Hail(&person.id)))
        });
        with_people.or_else(|| choose(Venue::Journal))
    }
}
