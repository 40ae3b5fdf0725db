//! Answers an expedition's events. It knows of a choice only what its button tells a player.

use suns_combat::content::{Rank, Stat};
use suns_game::command::StoryCommand;
use suns_game::content::reward_of;
use suns_game::director::ActiveStory;
use suns_game::{Command, Game};
use suns_loot::appraisal::Outlook;
use suns_story::format::{Fight, Person, Status};
use suns_story::{Prospect, Term, Venue};

use super::errands::{self, Errand, Task};
use crate::order;

// Worths are in the pay of one system.
/// Of a ship that is rated twice as high.
const RATING: f32 = 25.0;
/// Of a whole hull.
const HULL: f32 = 10.0;
const PRIZE: f32 = 2.5;
/// By rank.
const ITEM: [f32; 3] = [0.2, 0.35, 0.9];
const SEQUEL: f32 = 1.5;
/// What a wingman adds to the rating.
const WINGMAN: f32 = 0.12;
/// The share of the hull that it expects each Normal's worth of a fight to cost.
const RISK: f32 = 0.015;

/// A person's seconds to read a page, and to weigh up a choice.
const PAGE_SECONDS: f32 = 8.0;
const CHOICE_SECONDS: f32 = 3.0;

/// Reads or answers what is open, and counts the time that this would take a person. It returns
/// the way to a fight that waits.
pub(crate) fn see_through(game: &mut Game, menu_seconds: &mut f32) -> Option<Errand> {
    if !game.has_open_event() {
        return None;
    }
    let pages = game.scene().map_or(0, |(_, scene)| scene.pages.len());
    if order(game, Command::Story(StoryCommand::Read)) {
        *menu_seconds += pages as f32 * PAGE_SECONDS;
        return None;
    }
    let offers = offers(game);
    if let Some((best, _)) = offers.iter().max_by(|a, b| a.1.total_cmp(&b.1)) {
        *menu_seconds += pages as f32 * PAGE_SECONDS + offers.len() as f32 * CHOICE_SECONDS;
        order(game, *best);
    }
    let mut tasks = game.stories().flat_map(|story| errands::tasks(game, story));
    tasks.find(|(task, _)| matches!(task, Task::Fight(_))).map(|(_, errand)| errand)
}

/// The choices that it can take, each with its worth.
fn offers(game: &Game) -> Vec<(Command, f32)> {
    let mut offers = Vec::new();
    for story in game.stories() {
        let scenes = story.run.progress.undecided.iter();
        for event in scenes.flat_map(|scene| story.choices(Venue::Scene(scene))) {
            let command = Command::Story(StoryCommand::Choose { story: story.index, event });
            if game.check(command).is_ok() {
                let prospects = story.forecast(event);
                let worths = prospects.iter().map(|one| one.chance * worth(game, story, one));
                offers.push((command, worths.sum()));
            }
        }
    }
    offers
}

fn worth(game: &Game, story: ActiveStory, prospect: &Prospect) -> f32 {
    let whole = game.player().vitals.hull.share();
    let (mut worth, mut hull) = (0.0, whole);
    for term in prospect.terms.iter().chain(&prospect.spoils) {
        match *term {
            Term::Pay(payment) => {
                let reward = reward_of(payment);
                let change = game.repair_left_of(reward.repair) + payment.hull.min(0.0) as f32;
                hull = (hull + change).min(1.0);
                worth += payment.credits as f32 + reward.exp + f32::from(reward.prize) * PRIZE;
                worth += reward.items.iter().map(|rank| ITEM[*rank as usize]).sum::<f32>();
            }
            Term::Gift(_) => worth += ITEM[game.content().narrative.gift_grade as usize],
            Term::Status(status, change) => worth += RATING * gain(game, status, change),
            Term::Joins(person) => worth += RATING * help_of(person),
            Term::Leaves(person) => worth -= RATING * help_of(person),
            Term::Sequel => worth += SEQUEL,
            Term::Fight(fight) => hull -= RISK * might(game, story, fight),
        }
    }
    worth + worth_of_hull(hull.max(0.0)) - worth_of_hull(whole)
}

/// The last of it is the dearest.
fn worth_of_hull(share: f32) -> f32 {
    HULL * 3.0 * share / (1.0 + 2.0 * share)
}

/// The share by which so many more points of a status would raise the ship's rating.
fn gain(game: &Game, status: &Status, points: i32) -> f32 {
    let state = game.state();
    let mut pilot = state.pilot.clone();
    for (stat, value) in &status.bonuses {
        if let Ok(stat) = stat.parse::<Stat>() {
            *pilot.story_grants.bonuses.entry(stat).or_default() += *value as f32 * points as f32;
        }
    }
    let modifiers = &state.system.layout.modifiers;
    let then = pilot.outfit(game.content(), &state.inventory, game.level(), modifiers);
    Outlook::between(&game.outfit(), &then).gain()
}

fn help_of(person: &Person) -> f32 {
    f32::from(person.companion.as_ref().is_some_and(|role| !role.noncombatant)) * WINGMAN
}

/// In Normals.
fn might(game: &Game, story: ActiveStory, fight: &Fight) -> f32 {
    let of_rank = |rank: Rank| {
        let factors = game.content().threat.ranks.of(rank);
        factors.health * factors.damage
    };
    let foes = story.foes(game.content(), fight).into_iter();
    foes.map(|(_, rank, count)| of_rank(rank) * count as f32).sum()
}
