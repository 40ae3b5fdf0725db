//! What the Natives offer of the crystal game.

use godot::prelude::*;
use suns_crystal::Power;

use super::Simulation;
use crate::convert::view;
use crate::crystal::CrystalRound;

view! {
    /// The crystal game at one planet, and what the player brings to it.
    CrystalOffer {
        /// The planet's board as it stands, to look at; null if it has none.
        board: Option<Gd<CrystalRound>>,
        /// Whether the board has been won.
        has_paid: bool,
        /// The crystals that it pays.
        reward: i64,
        /// How many the player holds.
        crystals: i64,
        /// How many the player can hold.
        pouch: i64,
        /// How many crystals are still for sale here.
        stock: i64,
        /// The credits for one.
        price: i64,
        /// The shards that the player holds.
        shards: i64,
        /// How many of each power are held, from `CrystalRound.BOMB` on.
        powers: PackedInt32Array,
        /// The shards for one of each.
        power_prices: PackedInt32Array,
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// Null in a system whose Natives do not tune crystals.
    #[func]
    fn get_crystal_offer(&self) -> Option<Gd<CrystalOffer>> {
        let game = self.game().filter(|game| game.natives_tune())?;
        let (rules, tuning) = (&game.content().crystal, game.tuning());
        let board = tuning.round.as_deref().cloned().or_else(|| game.board());
        Some(Gd::from_object(CrystalOffer {
            board: board.map(|round| CrystalRound::wrap(&rules.play, round, None)),
            has_paid: game.board_has_paid(),
            reward: rules.reward.into(),
            crystals: tuning.crystals.into(),
            pouch: rules.pouch.into(),
            stock: game.crystals_in_stock().into(),
            price: game.crystal_price() as i64,
            shards: game.state().progress.shards.into(),
            powers: Power::ALL.map(|power| i32::from(tuning.powers.of(power))).into(),
            power_prices: Power::ALL.map(|power| rules.power_prices.of(power) as i32).into(),
        }))
    }

    /// The board in play, whose moves are commands of this game; null if there is none. Ask again
    /// after buying a power.
    #[func]
    fn get_crystal_round(&self) -> Option<Gd<CrystalRound>> {
        let game = self.game()?;
        let round = game.tuning().round.as_deref()?.clone();
        Some(CrystalRound::wrap(&game.content().crystal.play, round, Some(self.to_host())))
    }
}
