//! What a choice would bring. It is found by taking the choice on a copy of the story, so that what
//! the player is told cannot differ from what then happens.

use super::{FightEnd, Happening, Moment, Progress};
use crate::format::{Event, Fight, Gift, Outcome, Payment, Person, Place, Status};
use crate::{PLAYER, Script};

const FACES: i32 = 20;

/// One way in which a choice may turn out.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospect<'s> {
    /// From 0 to 1.
    pub chance: f32,
    pub terms: Vec<Term<'s>>,
    /// What winning the fights among its terms would bring.
    pub spoils: Vec<Term<'s>>,
}

/// A cost or a gain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Term<'s> {
    Pay(&'s Payment),
    Gift(&'s Gift),
    /// A condition of the player's that comes (1) or goes (-1), or the points that a track moves.
    Status(&'s Status, i32),
    Joins(&'s Person),
    Leaves(&'s Person),
    /// Another stop can now be met.
    Sequel,
    Fight(&'s Fight),
}

impl Progress {
    /// The ways in which choosing `event` may turn out, from the highest roll down. The die that
    /// will decide is left alone.
    pub fn forecast<'s>(&self, script: &'s Script, event: &Event) -> Vec<Prospect<'s>> {
        let mut ways: Vec<(i32, Vec<Term>, Vec<Term>)> = Vec::new();
        for face in (1..=FACES).rev() {
            let (mut trial, mut rolled) = (self.clone(), false);
            let mut d20 = || {
                rolled = true;
                face
            };
            let choice = Moment { chosen: Some(event.id.clone()), ..Moment::default() };
            let terms = trial.terms_of(script, choice, &mut d20);
            let mut spoils = Vec::new();
            for term in &terms {
                let Term::Fight(fight) = term else { continue };
                let won = FightEnd { outcome: Outcome::Victory, fight: Some(fight.id.clone()) };
                let victory = Moment { fights_ended: vec![won], ..Moment::default() };
                spoils.extend(trial.terms_of(script, victory, &mut d20));
            }
            if !rolled {
                return vec![Prospect { chance: 1.0, terms, spoils }];
            }
            match ways.iter_mut().find(|way| way.1 == terms && way.2 == spoils) {
                Some((faces, ..)) => *faces += 1,
                None => ways.push((1, terms, spoils)),
            }
        }
        let prospect = |(faces, terms, spoils)| Prospect {
            chance: faces as f32 / FACES as f32,
            terms,
            spoils,
        };
        ways.into_iter().map(prospect).collect()
    }

    /// Whether the story and a stop's own conditions let the ship meet it.
    pub fn may_meet(&self, script: &Script, stop: &Place) -> bool {
        self.ending.is_none() && self.all_hold(script, &stop.conditions)
    }

    /// Plays a turn where the party is. Its fights come last, as their spoils follow them.
    fn terms_of<'s>(
        &mut self,
        script: &'s Script,
        moment: Moment,
        d20: &mut dyn FnMut() -> i32,
    ) -> Vec<Term<'s>> {
        let before = self.clone();
        let happenings = self.turn(script, &Moment { places: self.places.clone(), ..moment }, d20);
        let term = |happening| match happening {
            Happening::Paid(payment) => Some(Term::Pay(payment)),
            Happening::Gift(gift) => Some(Term::Gift(gift)),
            Happening::Recruited(id) => script.person(id).map(Term::Joins),
            Happening::Dismissed(id) => script.person(id).map(Term::Leaves),
            Happening::Fight(fight) => Some(Term::Fight(fight)),
            _ => None,
        };
        let mut terms: Vec<Term> = happenings.into_iter().filter_map(term).collect();
        for status in script.world.conditions.iter().chain(&script.world.tracks) {
            let change = self.points(script, status) - before.points(script, status);
            terms.extend((change != 0).then_some(Term::Status(status, change)));
        }
        let opens = |stop| self.may_meet(script, stop) && !before.may_meet(script, stop);
        terms.extend(script.stops().any(opens).then_some(Term::Sequel));
        terms.sort_by_key(|term| matches!(term, Term::Fight(_)));
        terms
    }

    /// The player's points on a track, or 1 for a condition that is on.
    fn points(&self, script: &Script, status: &Status) -> i32 {
        let mut held = self.sheets.get(PLAYER).into_iter().flat_map(|sheet| sheet.statuses(script));
        let found = held.find(|(known, _)| std::ptr::eq(*known, status));
        found.map_or(0, |(_, points)| points.unwrap_or(1) as i32)
    }
}
