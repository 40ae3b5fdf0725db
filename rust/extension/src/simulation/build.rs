//! What looks and sounds need to know of the player's build.

use godot::prelude::*;
use suns_combat::content::Stat;
use suns_game::content::Talent;

use super::Simulation;

#[godot_api(secondary)]
impl Simulation {
    /// The id of the scene that shows the player's ship.
    #[func]
    fn get_ship_look(&self) -> StringName {
        let look = self.game().map(|game| game.content().ships[game.state().pilot.ship].look);
        look.map_or_else(StringName::default, |look| look.as_str().into())
    }

    /// The picks in each open family by its id, in the order in which they were opened.
    #[func]
    fn get_family_picks(&self) -> VarDictionary {
        let Some(game) = self.game() else { return VarDictionary::new() };
        let (content, pilot) = (game.content(), &game.state().pilot);
        let open = pilot.open_families(content).into_iter();
        open.map(|family| {
            (
                StringName::from(family.id()).to_variant(),
                (pilot.picks_in(content, family) as i64).to_variant(),
            )
        })
        .collect()
    }

    /// The families of a `giver` that `acted` has named. Those of a shorthand stat are the families
    /// of the pilot's first talent that has it.
    #[func]
    fn get_families_of(&self, giver: StringName) -> Array<StringName> {
        let (Some(game), giver) = (self.game(), giver.to_string()) else { return Array::new() };
        let (content, stat) = (game.content(), giver.parse::<Stat>().ok());
        let gives = |talent: &&Talent| talent.grants.amounts().any(|(own, _)| Some(own) == stat);
        let named = content.talents.find(&giver).map(|key| &content.talents[key]);
        let mut learnt = game.state().pilot.talents.iter().map(|key| &content.talents[*key]);
        let families =
            named.or_else(|| learnt.find(gives)).into_iter().flat_map(|talent| &talent.families);
        families.map(|family| StringName::from(family.id())).collect()
    }
}
