//! Which talent the bot takes from an offer.

use suns_base::content::Key;
use suns_base::dice::Dice;
use suns_game::content::{Family, Talent, Tier};
use suns_game::{Command, Game};

// What a talent promises for later picks, as a share of the rating that it does not yet measure.
const OPENER: f32 = 0.08;
/// For each time that it is likelier in an offer than its tier is, as it suits the gear.
const LIKED: f32 = 0.04;
/// For each talent of the build that it works with.
const FEEDS: f32 = 0.015;
const NEARER_FUSION: f32 = 0.03;

/// The rerolls that it pays for at one pick, in search of its family's opener.
const REROLLS: u8 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Drafting {
    /// It takes the card that does most for the ship, or that promises to.
    #[default]
    Synergy,
    Random,
    /// It takes any card of that family, and rerolls for its opener. Otherwise it drafts for synergy.
    Favouring(Key<Family>),
}

impl Drafting {
    /// Its answer to the offer that waits, if one does.
    pub(crate) fn decide(self, game: &Game, dice: &mut Dice) -> Option<Command> {
        let (talents, offer) = (&game.content().talents, game.talent_offer());
        let choice = match self {
            Self::Synergy => best(game, &offer),
            Self::Random => dice.pick(offer.iter().copied()),
            Self::Favouring(family) => {
                let (pilot, content) = (&game.state().pilot, game.content());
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
                [own, others, offer].iter().find_map(|cards| best(game, cards))
            }
        };
        choice.map(|key| Command::Learn(talents[key].id))
    }
}

fn best(game: &Game, cards: &[Key<Talent>]) -> Option<Key<Talent>> {
    if cards.len() < 2 {
        return cards.first().copied();
    }
    let (content, build) = (game.content(), game.build());
    let value = |key: Key<Talent>| {
        let tier = content.talents[key].tier;
        let odds = content.draft.odds.get(&tier).filter(|odds| **odds > 0.0);
        let liked = odds.map_or(0.0, |odds| build.affinity(key) / odds - 1.0);
        let promise = f32::from(tier == Tier::Opener) * OPENER
            + liked * LIKED
            + build.feeds(key).len().min(3) as f32 * FEEDS
            + f32::from(!build.fusions_nearer(key).is_empty()) * NEARER_FUSION;
        (key, game.try_talent(key).gain() + promise)
    };
    cards.iter().copied().map(value).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(key, _)| key)
}
