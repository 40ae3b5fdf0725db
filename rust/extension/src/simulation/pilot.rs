//! The pilot's build, and the talents on offer.

use godot::prelude::*;
use suns_base::content::Key;
use suns_game::Game;
use suns_game::content::Talent;

use super::Simulation;
use crate::builds::{BuildView, GiverView, TalentAdvice, TalentOutlook, TalentView, status_stacks};
use crate::convert::array;

#[godot_api(secondary)]
impl Simulation {
    /// Every talent, learnt or not.
    #[func]
    fn get_talents(&self) -> Array<Gd<TalentView>> {
        self.read(|game| talent_views(game, game.content().talents.keys()))
    }

    /// The talents of which the next pick takes one; empty while none waits. Do not ask each frame.
    #[func]
    fn get_talent_offer(&self) -> Array<Gd<TalentView>> {
        self.read(|game| talent_views(game, game.talent_offer()))
    }

    /// In credits, for `GameCommand.reroll_offer`.
    #[func]
    fn get_reroll_offer_price(&self) -> i64 {
        self.read(Game::reroll_offer_cost) as i64
    }

    /// In credits, for a `TalentView`'s `banish`.
    #[func]
    fn get_banish_price(&self) -> i64 {
        self.read(Game::banish_cost) as i64
    }

    /// What one more rank of that talent would do for the build; null for an unknown id.
    #[func]
    fn get_talent_advice(&self, id: StringName) -> Option<Gd<TalentAdvice>> {
        let (game, key) = self.talent(&id)?;
        Some(Gd::from_object(TalentAdvice::of(game, key)))
    }

    /// Measures one more rank of it in staged fights, which change nothing; null for an unknown id.
    #[func]
    fn try_talent(&self, id: StringName) -> Option<Gd<TalentOutlook>> {
        let (game, key) = self.talent(&id)?;
        let tried = game.try_talent(key);
        let (offence, defence, fortune) = (tried.offence, tried.defence, tried.fortune);
        Some(Gd::from_object(TalentOutlook { offence, defence, fortune }))
    }

    /// The ship, its perks, and its talents by family.
    #[func]
    fn get_build(&self) -> Option<Gd<BuildView>> {
        self.game().map(BuildView::of).map(Gd::from_object)
    }

    /// The picks that an older save got back for its talents, until `GameCommand.acknowledge`.
    #[func]
    fn get_refunded_picks(&self) -> i64 {
        self.read(|game| game.state().pilot.refunded).into()
    }

    /// The talent, perk or ship behind a giver that `GameFight.acted` names, or null.
    #[func]
    fn get_giver(&self, giver: StringName) -> Option<Gd<GiverView>> {
        GiverView::find(self.game()?, &giver.to_string()).map(Gd::from_object)
    }

    /// The stacks of each boost that the build has put on the player's ship, by the id of its giver.
    #[func]
    fn get_status_stacks(&self) -> VarDictionary {
        let mut all = VarDictionary::new();
        for (giver, stacks) in self.game().into_iter().flat_map(status_stacks) {
            all.set(&StringName::from(giver.as_str()), i64::from(stacks));
        }
        all
    }
}

impl Simulation {
    fn talent(&self, id: &StringName) -> Option<(&Game, Key<Talent>)> {
        let game = self.game()?;
        Some((game, game.content().talents.find(&id.to_string())?))
    }
}

fn talent_views(game: &Game, keys: impl IntoIterator<Item = Key<Talent>>) -> Array<Gd<TalentView>> {
    let (content, pilot, build) = (game.content(), &game.state().pilot, game.build());
    array(keys.into_iter().map(|key| TalentView::of(content, pilot, &build, key)))
}
