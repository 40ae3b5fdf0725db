//! Held Ground is a stasis field: a ship that loses its hull there is disabled for a while, and
//! then goes on.

use serde::{Deserialize, Serialize};
use suns_story::{Fate, PLAYER};

use super::LineKind;
use super::director::Director;
use crate::count_down;
use crate::game::{Event, World};
use crate::ship::Player;

/// The field that the player's ship is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stasis {
    pub disabled_for: f32,
}

impl Player {
    /// It cannot fly, fire or be hurt.
    pub fn is_disabled(&self) -> bool {
        self.stasis.is_some_and(|stasis| stasis.disabled_for > 0.0)
    }
}

impl World<'_> {
    /// Runs before a death is judged.
    pub(crate) fn hold_in_stasis(&mut self) {
        let (rules, hull) = (&self.content.narrative, &mut self.player.vitals.hull);
        let Some(stasis) = &mut self.player.stasis else { return };
        if hull.is_empty() {
            (hull.current, stasis.disabled_for) = (hull.capacity.min(1.0), rules.disabled_seconds);
            self.events.push(Event::Disabled);
        } else if stasis.disabled_for > 0.0 {
            count_down(&mut stasis.disabled_for);
            hull.restore_share(rules.revived_hull * crate::TICK / rules.disabled_seconds);
        }
    }
}

impl Director<'_> {
    pub(super) fn settle(&mut self, member: &str, fate: Fate) {
        self.note_member(
            if fate == Fate::Dies { LineKind::Perished } else { LineKind::Survived },
            member,
        );
        let player = &mut self.game.state.player;
        match fate {
            Fate::Lives => {}
            _ if member != PLAYER => self.wreck_wingman(member, fate),
            Fate::Down => player.vitals.hull.current = player.vitals.hull.capacity.min(1.0),
            Fate::Dies if player.destroyed => {}
            Fate::Dies => {
                (player.vitals.hull.current, player.docked, player.last_hit_by) =
                    (0.0, false, None);
                self.game.world().die();
            }
        }
    }
}
