//! The costs and gains of an event's choice, in words. They come from the script's own forecast.

use godot::prelude::*;
use suns_combat::content::Stat;
use suns_game::Game;
use suns_game::content::{Present, reward_of};
use suns_game::director::ActiveStory;
use suns_story::format::{Fight, Payment, Status, Until};
use suns_story::{Prospect, Term};

use crate::convert::view;
use crate::reward::RewardView;
use crate::text::{self, numbers};

view! {
    /// One cost or gain of a choice, or a heading over those that follow.
    StoryTerm {
        /// `price`, `damage`, `reward`, `gift`, `status`, `gain`, `loss`, `ends`, `joins`, `leaves`,
        /// `sequel`, `fight` or `nothing`; the headings are `chance` and `spoils`.
        kind: StringName,
        text: GString,
        /// In place of the text of a `reward`.
        reward: Option<Gd<RewardView>>,
    }
}

impl StoryTerm {
    fn new(kind: &str, text: String) -> Self {
        Self { kind: kind.into(), text: (&text).into(), reward: None }
    }

    fn plain(kind: &str) -> Self {
        Self::new(kind, text::tr(&format!("term.{kind}")))
    }

    fn about(kind: &str, what: String) -> Self {
        Self::new(kind, text::fill(&format!("term.{kind}"), &[("what", what)]))
    }
}

/// What is certain, and then the rest of each way in which it may turn out.
pub(super) fn of_choice(game: &Game, story: ActiveStory, event: usize) -> Vec<StoryTerm> {
    let mut prospects = story.forecast(event);
    let mut wording = Wording { game, story, terms: Vec::new() };
    if let [only] = &prospects[..] {
        wording.prospect(only);
        return wording.terms;
    }
    for term in prospects[0].terms.clone() {
        let places: Option<Vec<usize>> =
            prospects.iter().map(|one| one.terms.iter().position(|own| *own == term)).collect();
        if let Some(places) = places {
            prospects.iter_mut().zip(places).for_each(|(one, place)| _ = one.terms.remove(place));
            wording.term(term);
        }
    }
    for prospect in &prospects {
        wording.terms.push(StoryTerm::about("chance", percent(prospect.chance)));
        wording.prospect(prospect);
    }
    wording.terms
}

struct Wording<'a> {
    game: &'a Game,
    story: ActiveStory<'a>,
    terms: Vec<StoryTerm>,
}

impl Wording<'_> {
    fn prospect(&mut self, Prospect { terms, spoils, .. }: &Prospect) {
        let before = self.terms.len();
        terms.iter().for_each(|term| self.term(*term));
        self.terms.extend(spoils.first().map(|_| StoryTerm::plain("spoils")));
        spoils.iter().for_each(|term| self.term(*term));
        if self.terms.len() == before {
            self.terms.push(StoryTerm::plain("nothing"));
        }
    }

    fn term(&mut self, term: Term) {
        let worded = match term {
            Term::Pay(payment) => return self.payment(payment),
            Term::Status(status, change) => return self.status(status, change),
            Term::Gift(gift) => {
                let name = match self.game.content().present(gift) {
                    Some(Present::Item(kind)) => text::name("item", kind.id()).to_string(),
                    Some(Present::Keepsake(name)) => text::tr(name),
                    None => return,
                };
                StoryTerm::new("gift", counted(gift.count.unwrap_or(1), name))
            }
            Term::Joins(person) => {
                let rides = person.companion.as_ref().is_some_and(|role| role.noncombatant);
                let role = text::tr(if rides { "story.passenger" } else { "story.wingman" });
                StoryTerm::new("joins", format!("{role}: {}", text::tr(&person.name)))
            }
            Term::Leaves(person) => StoryTerm::about("leaves", text::tr(&person.name)),
            Term::Sequel => StoryTerm::plain("sequel"),
            Term::Fight(fight) => StoryTerm::about("fight", self.foes(fight)),
        };
        self.terms.push(worded);
    }

    fn payment(&mut self, payment: &Payment) {
        let (game, mut reward) = (self.game, reward_of(payment));
        if payment.credits < 0.0 {
            let price = numbers::credits(game.price_of(payment) as f64);
            self.terms.push(StoryTerm::about("price", price));
        }
        if payment.hull < 0.0 {
            self.terms.push(StoryTerm::about("damage", percent(-payment.hull as f32)));
        }
        reward.repair = game.repair_left_of(reward.repair);
        if let reward @ Some(_) = RewardView::of(game.content(), game.level(), &reward) {
            self.terms.push(StoryTerm { reward, ..StoryTerm::new("reward", String::new()) });
        }
    }

    fn status(&mut self, status: &Status, change: i32) {
        let bonuses = status.bonuses.iter().filter_map(|(stat, value)| {
            let (stat, value) = (stat.parse::<Stat>().ok()?, *value as f32 * change.abs() as f32);
            Some((
                text::bonus_text(self.game.content(), stat, value),
                (value < 0.0) == stat.is_burden(),
            ))
        });
        let mut bonuses: Vec<(String, bool)> = bonuses.collect();
        bonuses.sort_by_key(|(_, is_good)| !is_good);
        let name = counted(change.unsigned_abs(), text::tr(&status.name));
        if change < 0 {
            let words: Vec<String> = bonuses.into_iter().map(|(words, _)| words).collect();
            let what =
                if words.is_empty() { name } else { format!("{name} ({})", words.join(", ")) };
            return self.terms.push(StoryTerm::about("ends", what));
        }
        let is_track = self.story.script.world.tracks.contains(status);
        let until = status.until.unwrap_or(if is_track { Until::Never } else { Until::Long });
        let heading = text::fill(&format!("term.until_{}", until.word()), &[("what", name)]);
        self.terms.push(StoryTerm::new("status", heading));
        let worded =
            |(words, is_good)| StoryTerm::new(if is_good { "gain" } else { "loss" }, words);
        self.terms.extend(bonuses.into_iter().map(worded));
    }

    fn foes(&self, fight: &Fight) -> String {
        let squads = self.story.foes(self.game.content(), fight).into_iter();
        let names = squads.map(|(kind, rank, count)| {
            let name = text::name("enemy", kind.id()).to_string();
            counted(count, text::fill(&format!("rank.{rank}"), &[("name", name)]))
        });
        names.reduce(|all, next| format!("{all}, {next}")).unwrap_or_else(|| text::tr(&fight.name))
    }
}

fn counted(count: u32, name: String) -> String {
    if count == 1 { name } else { format!("{count}\u{a0}×\u{a0}{name}") }
}

fn percent(share: f32) -> String {
    format!("{}%", (share * 100.0).round())
}
