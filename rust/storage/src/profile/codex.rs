//! One codex for all games. A game is taken in again and again, and from saves of any age, so the
//! kills that it has given already are remembered, and only those beyond them count.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use suns_base::content::Id;
use suns_game::state::{Mode, State};
use suns_game::tracker::{Chapter, Codex};

use crate::saves::CampaignId;

/// The games that are remembered. A campaign may be taken up at any time, but a run ends.
const CAMPAIGNS: usize = 256;
const RUNS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SharedCodex {
    pub pages: Codex,
    /// The one that gave last comes first.
    campaigns: Vec<Counted>,
    runs: Vec<Counted>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Counted {
    game: CampaignId,
    /// Another run of Survival keeps the id of the one before, but not its seed.
    seed: u64,
    kills: BTreeMap<Chapter, BTreeMap<Id, u32>>,
}

/// What one game has met.
pub(super) struct Sightings {
    game: CampaignId,
    seed: u64,
    is_campaign: bool,
    codex: Codex,
}

impl Sightings {
    pub fn of(game: &CampaignId, state: &State) -> Self {
        let (is_campaign, codex) =
            (state.mode == Mode::Campaign, state.progress.tracker.codex.clone());
        Self { game: game.clone(), seed: state.seed, is_campaign, codex }
    }
}

impl SharedCodex {
    pub fn take_in(&mut self, Sightings { game, seed, is_campaign, codex }: &Sightings) {
        let is_its = |counted: &Counted| counted.game == *game && counted.seed == *seed;
        let (games, most) =
            if *is_campaign { (&mut self.campaigns, CAMPAIGNS) } else { (&mut self.runs, RUNS) };
        let place = games.iter().position(is_its);
        let mut kills = place.map(|place| games[place].kills.clone()).unwrap_or_default();
        let mut has_more = false;
        for (chapter, id, page) in codex.pages() {
            let counted = kills.get(&chapter).and_then(|pages| pages.get(&id));
            let further = page.kills.saturating_sub(counted.copied().unwrap_or_default());
            self.pages.meet(chapter, id, further);
            if further > 0 {
                kills.entry(chapter).or_default().insert(id, page.kills);
                has_more = true;
            }
        }
        if has_more {
            games.retain(|counted| !is_its(counted));
            games.insert(0, Counted { game: game.clone(), seed: *seed, kills });
            games.truncate(most);
        }
    }
}
