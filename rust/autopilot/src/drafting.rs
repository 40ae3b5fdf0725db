//! Which talent the bot takes from an offer.

use suns_base::content::Key;
use suns_base::dice::Dice;
use suns_game::content::{Family, Talent, Tier};
use suns_game::draft::Build;
use suns_game::{Command, Game};
use suns_loot::appraisal::{Outlook, duel_offence};

/// The part of a talent's offence that is judged against a lone boss, and not against a crowd.
const DUEL: f32 = 0.6;
/// What defence counts for beside offence, which also ends a fight sooner.
const DEFENCE: f32 = 0.7;

// What a talent promises for later picks, as a share of the rating that it does not yet measure.
const OPENER: f32 = 0.05;
/// For each time that it is likelier in an offer than its tier is, as it suits the gear.
const LIKED: f32 = 0.01;
/// For each talent of the build that it works with.
const FEEDS: f32 = 0.005;
const NEARER_FUSION: f32 = 0.015;
/// For the last step to a capstone. An earlier one counts for less.
const NEARER_CAPSTONE: f32 = 0.02;
/// For a card of the family that it favours.
const FAVOURED: f32 = 0.02;

/// The rerolls that it pays for at one pick, in search of its family's opener.
const REROLLS: u8 = 8;
/// Until its family has so many picks, it takes any card of it.
const DEVOTED_PICKS: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Drafting {
    /// It takes the card that does most for the ship, or that promises to.
    #[default]
    Synergy,
    Random,
    /// It rerolls for that family's opener, and takes any card of it until it is deep in it.
    /// Otherwise it drafts for synergy, and leans towards the family.
    Favouring(Key<Family>),
}

impl Drafting {
    /// Its answer to the offer that waits, if one does.
    pub(crate) fn decide(self, game: &Game, dice: &mut Dice) -> Option<Command> {
        let (pilot, content) = (&game.state().pilot, game.content());
        let (talents, offer) = (&content.talents, game.talent_offer());
        let choice = match self {
            Self::Synergy => self.best(game, &offer),
            Self::Random => dice.pick(offer.iter().copied()),
            Self::Favouring(family) if pilot.picks_in(content, family) >= DEVOTED_PICKS => {
                self.best(game, &offer)
            }
            Self::Favouring(family) => {
                let among = |keep: &dyn Fn(&Talent) -> bool| -> Vec<_> {
                    offer.iter().copied().filter(|key| keep(&talents[*key])).collect()
                };
                let own = among(&|talent| talent.families.contains(&family));
                let is_sought = own.is_empty() && pilot.picks_in(content, family) == 0;
                if is_sought
                    && pilot.deck.rerolls < REROLLS
                    && game.check(Command::RerollOffer).is_ok()
                {
                    return Some(Command::RerollOffer);
                }
                // Each other family would crowd its own out of the offers.
                let others = among(&|talent| !(is_sought && talent.tier == Tier::Opener));
                [own, others, offer].iter().find_map(|cards| self.best(game, cards))
            }
        };
        choice.map(|key| Command::Learn(talents[key].id))
    }

    fn best(self, game: &Game, cards: &[Key<Talent>]) -> Option<Key<Talent>> {
        if cards.len() < 2 {
            return cards.first().copied();
        }
        let (build, duel_now) = (game.build(), duel_with(game, None).max(f32::MIN_POSITIVE));
        let value = |key: Key<Talent>| {
            let Outlook { offence, defence, fortune } = game.try_talent(key);
            let duel = duel_with(game, Some(key)) / duel_now - 1.0;
            let gain = offence * (1.0 - DUEL) + duel * DUEL + defence * DEFENCE + fortune;
            (key, gain * (1.0 + towards_mastery(game, key)) + self.promise(game, &build, key))
        };
        cards.iter().copied().map(value).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(key, _)| key)
    }

    fn promise(self, game: &Game, build: &Build<'_>, key: Key<Talent>) -> f32 {
        let (content, talent) = (game.content(), &game.content().talents[key]);
        let odds = content.draft.odds.get(&talent.tier).filter(|odds| **odds > 0.0);
        let liked = odds.map_or(0.0, |odds| build.affinity(key) / odds - 1.0);
        let way_gone = |(key, capstone): (_, &Talent)| {
            let is_own = capstone.tier == Tier::Capstone && capstone.families == talent.families;
            let lacking = is_own.then(|| build.picks_lacking(key)).filter(|picks| *picks > 0)?;
            Some(1.0 - lacking as f32 / f32::from(capstone.needs.max(1)))
        };
        let is_favoured = talent.families.iter().any(|family| self == Self::Favouring(*family));
        f32::from(talent.tier == Tier::Opener) * OPENER
            + liked * LIKED
            + build.feeds(key).len().min(3) as f32 * FEEDS
            + f32::from(!build.fusions_nearer(key).is_empty()) * NEARER_FUSION
            + content.talents.iter().find_map(way_gone).unwrap_or_default() * NEARER_CAPSTONE
            + f32::from(is_favoured) * FAVOURED
    }
}

/// The part of a talent's mastery that falls to its next rank, in ranks. The last rank is measured with all of it.
fn towards_mastery(game: &Game, key: Key<Talent>) -> f32 {
    let talent = &game.content().talents[key];
    let lacking = usize::from(talent.ranks).saturating_sub(game.state().pilot.rank(key));
    if lacking > 1 { f32::from(talent.mastery) / lacking as f32 } else { 0.0 }
}

/// The ship's offence against a lone boss, with one more `card` or as it is.
fn duel_with(game: &Game, card: Option<Key<Talent>>) -> f32 {
    let mut pilot = game.state().pilot.clone();
    pilot.talents.extend(card);
    duel_offence(&pilot.outfit(game.content(), &game.state().inventory, game.level(), &[]))
}
