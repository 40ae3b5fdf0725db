//! A save is an exact snapshot of a game, under a format name and version.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use suns_base::{Message, message};
use suns_game::loading::{PackChange, audit_counts, reconcile, restamp};
use suns_game::state::{Missing, State};
use suns_game::{Command, Content, Game};

use super::{CampaignId, SaveName, Thumbnail};
use crate::file::{Format, FormatError, SaveError, Stored, file_name, only_adds};
use crate::upgrade::{begin_draft, unify_ships};

pub const SAVE_VERSION: u32 = Save::FORMAT.version();

/// Version 1 had numbered slots, with no name and no picture.
fn add_label(save: &mut Map<String, Value>) -> Result<(), Message> {
    save.insert("name".to_owned(), "".into());
    save.insert("thumbnail".to_owned(), Value::Null);
    Ok(())
}

/// Version 2 knew a campaign only by how it began. What is amiss in `state` is reported later.
fn add_campaign(save: &mut Map<String, Value>) -> Result<(), Message> {
    let state = save.get("state").unwrap_or(&Value::Null);
    let seed = state["seed"].as_u64().unwrap_or_default();
    let id = CampaignId::of_start(seed, state["difficulty"].as_str().unwrap_or_default());
    save.insert("campaign".to_owned(), id.as_str().into());
    Ok(())
}

fn unify_state(save: &mut Map<String, Value>) -> Result<(), Message> {
    save.get_mut("state").into_iter().for_each(unify_ships);
    Ok(())
}

fn draft_state(save: &mut Map<String, Value>) -> Result<(), Message> {
    save.get_mut("state").into_iter().for_each(begin_draft);
    Ok(())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    format: String,
    version: u32,
    pub campaign: CampaignId,
    pub name: SaveName,
    /// Seconds since 1970, from the caller's clock. It is shown, and decides nothing.
    pub saved_at: u64,
    pub state: State,
    #[serde(default)]
    pub thumbnail: Thumbnail,
    /// Only an expedition's own file has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<OpenPart>,
}

/// The part of an expedition's replay that leads up to a save. Those before it are files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenPart {
    /// From 1.
    pub number: u16,
    /// A checksum of its snapshot, by which the game that is recording it knows it.
    pub began: u32,
    /// The part's file. As text, it has its own version, and no fault in it can stop the run.
    pub text: String,
}

/// A save that has been checked, and is ready to be played.
#[derive(Clone)]
pub struct Opened {
    pub game: Game,
    pub campaign: CampaignId,
    pub name: SaveName,
    pub saved_at: u64,
    pub thumbnail: Thumbnail,
    /// Content that has gone since the save was made. What needs it is now set aside.
    pub gone: Vec<Missing>,
    /// Content that is back. What waited for it has been given back.
    pub returned: Vec<Missing>,
    /// What has become of the game's packs since the save was made.
    pub pack_changes: Vec<PackChange>,
}

impl Stored for Save {
    const FORMAT: Format = Format {
        name: "thousand-suns-save",
        noun: &message!("save"),
        steps: &[add_label, add_campaign, unify_state, draft_state, only_adds, only_adds],
    };

    #[inline(never)]
    fn decode(file: &str, bytes: &[u8]) -> Result<Self, FormatError> {
        Self::FORMAT.parse(file, bytes)
    }
}

impl Save {
    /// Until `campaign` is set, the campaign is known by its seed and difficulty.
    pub fn of(game: &Game, saved_at: u64) -> Self {
        let state = game.state().clone();
        Self {
            format: Self::FORMAT.name.to_owned(),
            version: SAVE_VERSION,
            campaign: CampaignId::of_start(state.seed, state.difficulty.id()),
            name: SaveName::default(),
            saved_at,
            state,
            thumbnail: Thumbnail::default(),
            replay: None,
        }
    }

    /// With no spacing.
    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a save is plain data")
    }

    #[must_use]
    pub fn with_id(self, campaign: CampaignId) -> Self {
        Self { campaign, ..self }
    }

    /// The game as it was saved, but with a living ship if it was saved after a death, and with
    /// whatever needs missing content set aside.
    pub fn open(self, content: Arc<Content>, file: &str) -> Result<Opened, SaveError> {
        let Self { campaign, name, saved_at, mut state, thumbnail, .. } = self;
        audit_counts(&mut state, file)?;
        let pack_changes = restamp(&mut state.packs, &content.packs);
        let before = state.set_aside.missing();
        reconcile(&content, &mut state);
        let gone = state.set_aside.missing().difference(&before).cloned().collect();
        let returned = before.into_iter().filter(|missing| missing.is_in(&content)).collect();

        let mut game = Game::from_state(content, state, file)?;
        // Refused, and rightly, when the ship is whole.
        game.apply(Command::Retry).ok();
        Ok(Opened { game, campaign, name, saved_at, thumbnail, gone, returned, pack_changes })
    }

    /// As [`Self::open`], for the game alone.
    pub fn resume(self, content: Arc<Content>, file: &str) -> Result<Game, SaveError> {
        Ok(self.open(content, file)?.game)
    }
}

impl Opened {
    pub fn read(path: &Path, content: &Arc<Content>) -> Result<Self, SaveError> {
        Save::read(path)?.open(Arc::clone(content), &file_name(path))
    }
}
