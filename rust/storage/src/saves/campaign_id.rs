//! What tells one campaign's saves from another's, even if the two share a seed.

use serde::{Deserialize, Serialize};

/// It lives inside the file, and is never a path.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CampaignId(String);

impl From<String> for CampaignId {
    fn from(id: String) -> Self {
        Self(id)
    }
}

impl CampaignId {
    /// The id of a new campaign, from the caller's random number.
    pub fn new(random: u64) -> Self {
        Self(format!("{random:016x}"))
    }

    /// The id of a campaign that was given none, from all that is known to tell it apart.
    pub(super) fn of_start(seed: u64, difficulty: &str) -> Self {
        Self(format!("{seed}-{difficulty}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
