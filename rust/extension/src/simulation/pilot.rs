//! The pilot's talent tree.

use godot::prelude::*;
use suns_game::Command;

use super::Simulation;
use crate::command::GameCommand;
use crate::convert::{array, view};
use crate::text;

view! {
    TalentView {
        id: StringName,
        title: GString,
        /// `offence`, `defence`, `energy` or `fortune`; `tr("branch." + branch)` names it.
        branch: StringName,
        rank: i64,
        max_rank: i64,
        /// Points that its branch must have first, and that it has.
        needs: i64,
        branch_points: i64,
        /// What one rank gives, and what the learnt ranks give together (empty for none).
        rank_text: GString,
        total_text: GString,
        /// Spends a point on it.
        learn: Option<Gd<GameCommand>>,
    }
}

#[godot_api(secondary)]
impl Simulation {
    /// Every talent, by branch, each branch from its root.
    #[func]
    fn get_talents(&self) -> Array<Gd<TalentView>> {
        let Some(game) = self.game() else {
            return Array::new();
        };
        let (content, pilot) = (game.content(), &game.state().pilot);
        array(content.talents.iter().map(|(key, talent)| {
            let rank = pilot.rank(key);
            let text = |ranks| GString::from(&text::grant_text(content, &talent.grants, ranks));
            TalentView {
                id: key.id().into(),
                title: text::name("talent", key.id()),
                branch: talent.branch(content).map_or("", <&str>::from).into(),
                rank: rank as i64,
                max_rank: talent.ranks.into(),
                needs: talent.needs.into(),
                branch_points: pilot
                    .picks_of(content, |other| other.branch(content) == talent.branch(content))
                    as i64,
                rank_text: text(1),
                total_text: if rank > 0 { text(rank) } else { GString::new() },
                learn: Some(GameCommand::wrap(Command::Learn(talent.id))),
            }
        }))
    }
}
