//! Content is every number of the rules, read from the JSON files of one folder. It is checked
//! whole before use, and never changes during a game.

mod assists;
mod checks;
mod crystal;
mod encounter_checks;
mod events;
mod expedition;
mod extremes;
mod feat;
mod feat_checks;
mod lessons;
mod limits;
mod narrative;
mod notes;
mod overlay;
mod pilot;
mod ship;
mod stories;
mod survival;
mod talent;
mod uses;

use std::path::Path;

use suns_base::content::{Audit, KnownIds, Table};
use suns_base::walk::Place;
use suns_base::{Fault, Faults, content_files, disk, message};
use suns_systems::content::SystemContent;

pub use assists::{AssistRules, AutoAimRules, AutoFireRules, CursorFlightRules};
pub use crystal::{CrystalRules, PowerPrices};
pub use events::EventScript;
pub use expedition::{ColumnRules, ExpeditionRules, HeatStep, Sector, StopDef};
pub use feat::{Feat, FeatGroup, FeatMode, Measure, Term, Unlock};
pub use lessons::LessonRules;
pub use narrative::{NarrativeRules, WingmanRules};
pub use overlay::PackStamp;
pub use pilot::PilotRules;
pub(crate) use pilot::exp_ladder;
pub use ship::ShipDef;
pub use stories::{PackStory, Present, reward_of};
pub use survival::{Kit, KitItem, PowerUpDef, SurvivalRules};
pub use talent::{Branch, DraftRules, Family, Talent, Tier};

content_files! {
    /// Every content file.
    Content on systems: SystemContent {
        assists: AssistRules,
        crystal: CrystalRules,
        draft: DraftRules,
        events: EventScript,
        expedition: ExpeditionRules,
        families: Table<Family>,
        feats: Table<Feat>,
        heat: Table<HeatStep>,
        kits: Table<Kit>,
        lessons: LessonRules,
        narrative: NarrativeRules,
        pilot: PilotRules,
        power_ups: Table<PowerUpDef>,
        sectors: Table<Sector>,
        ships: Table<ShipDef>,
        stops: Table<StopDef>,
        survival: SurvivalRules,
        talents: Table<Talent>,
    }
    derived {
        ids: KnownIds,
        /// The EXP that each pilot level takes, from level 1.
        exp_ladder: Vec<u64>,
        /// The packs that have been laid over the game's own content, in order.
        packs: Vec<PackStamp>,
        /// Those packs' stories, in the same order.
        stories: Vec<PackStory>,
    }
}

impl Content {
    /// Reads and checks content; `read` gives the bytes of a file by its name.
    pub fn load(read: impl Fn(&str) -> std::io::Result<Vec<u8>>) -> Result<Self, Faults> {
        let mut faults = Vec::new();
        let content = Self::parse(&read, &mut faults);
        faults.sort_by(|one, other| one.file.cmp(&other.file));
        content.ok_or(Faults(faults))?.linked()
    }

    pub fn from_dir(folder: &Path) -> Result<Self, Faults> {
        if !folder.is_dir() {
            let cause = message!("there is no such folder");
            return Err(Fault::new(folder.display(), "", cause).into());
        }
        Self::load(|file| disk::read_bytes(&folder.join(file)))
    }

    /// Links the ids by which the files name each other, and checks the whole.
    fn linked(mut self) -> Result<Self, Faults> {
        let (mut ids, mut audit) = (KnownIds::default(), Audit::default());
        for (_, file) in self.files() {
            file.walk(&Place::ROOT, &mut ids);
        }
        for (name, file) in self.files() {
            audit.in_file(name);
            ids.link(file, &mut audit);
        }
        self.events.read(&mut audit);
        checks::audit(&mut self, audit)?;
        self.resolve();
        (self.ids, self.exp_ladder) = (ids, exp_ladder(&self));
        Ok(self)
    }

    /// The name and the JSON Schema of each file.
    #[cfg(feature = "schema")]
    pub fn schemas() -> impl Iterator<Item = (&'static str, serde_json::Value)> {
        Self::file_names().into_iter().filter_map(|file| {
            let mut schema = Self::schema_of(file)?;
            for limit in limits::LIMITS.iter().filter(|limit| limit.file == file) {
                suns_base::content::schema::limit(&mut schema, limit.field, &limit.allowed);
            }
            Some((file, schema.to_value()))
        })
    }
}
