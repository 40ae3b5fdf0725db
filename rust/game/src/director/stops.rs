//! Which event an expedition meets at a stop.

use suns_base::Level;
use suns_base::dice::{Dice, Stream};

use crate::game::Game;

impl Game {
    /// At an `event` stop, gives one of the stories' stops this level. The stops are shuffled once
    /// for a seed, so that pilots who take different ways still meet them in the same order.
    pub(super) fn deal_stop(&mut self) {
        if !self.expedition().is_some_and(|run| run.kind(self.content()).event) {
            return;
        }
        let level = self.level();
        if self.stories().any(|story| story.run.systems.values().any(|known| *known == level)) {
            return;
        }
        // No system has this level, so no system's sites share the stream.
        let mut dice = Dice::new(self.state.seed, Stream::Story, Level::MAX);
        let stops =
            self.stories().flat_map(|story| story.script.stops().map(move |stop| (story, stop)));
        let shuffled = stops.map(|(story, stop)| (story, stop, dice.bits()));
        let open = shuffled.filter(|(story, stop, _)| {
            stop.spans(level)
                && !story.run.systems.contains_key(&stop.id)
                && story.run.progress.may_meet(story.script, stop)
        });
        let first = open.min_by_key(|(_, stop, place)| (stop.conditions.is_empty(), *place));
        let Some((story, stop)) = first.map(|(story, stop, _)| (story.index, stop.id.clone()))
        else {
            return;
        };
        self.direct(story, |director| _ = director.run.systems.insert(stop, level));
    }
}
