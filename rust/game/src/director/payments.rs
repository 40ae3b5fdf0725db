//! What a story pays and takes, and whether the pilot can afford a choice.

use suns_loot::content::{add, scaled};
use suns_story::format::Payment;
use suns_story::{Term, Venue};
use suns_systems::content::Reward;

use super::ActiveStory;
use super::turns::Director;
use crate::command::{Refusal, need};
use crate::content::reward_of;
use crate::game::Game;

impl Game {
    /// The credits that a payment takes here.
    pub fn price_of(&self, payment: &Payment) -> u64 {
        scaled(self.income(), (-payment.credits).max(0.0) as f32)
    }

    /// A choice must be affordable however it turns out. If none of those on offer is, all are
    /// allowed and take what there is, as the ship could not leave otherwise.
    pub(super) fn check_means(
        &self,
        story: ActiveStory,
        venue: Venue,
        event: usize,
    ) -> Result<(), Refusal> {
        if self.expedition().is_none() {
            return Ok(());
        }
        let is_cornered = || {
            let mut choices = story.choices(venue).into_iter();
            matches!(venue, Venue::Scene(_))
                && choices.all(|other| self.check_prices(story, other).is_err())
        };
        self.check_prices(story, event).or_else(|refusal| need(is_cornered(), refusal))
    }

    fn check_prices(&self, story: ActiveStory, event: usize) -> Result<(), Refusal> {
        for prospect in story.forecast(event) {
            let (mut credits, mut hull) = (0, 0.0);
            for term in prospect.terms {
                if let Term::Pay(payment) = term {
                    credits = add(credits, self.price_of(payment));
                    hull += (-payment.hull).max(0.0) as f32;
                }
            }
            self.check_price(credits)?;
            need(hull < self.player().vitals.hull.share(), Refusal::HullTooThin)?;
        }
        Ok(())
    }
}

impl Director<'_> {
    /// Credits, hull and EXP change at once, so that the next page of a dialogue can show it.
    pub(super) fn pay(&mut self, payment: &Payment) {
        let (game, reward) = (&mut *self.game, reward_of(payment));
        let price = game.price_of(payment);
        game.state.progress.credits = game.state.progress.credits.saturating_sub(price);
        if reward.repair > 0.0 {
            game.repair(reward.repair);
        } else {
            game.change_hull(payment.hull as f32);
        }
        game.pay_reward(&Reward { repair: 0.0, ..reward });
        game.collect_pay();
    }
}
