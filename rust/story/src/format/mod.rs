//! The format of `world.json`. Each key is declared once, with its type, its limits and its
//! description; the reader, the checks of form and the JSON Schema all follow from that.

mod action;
mod battlefield;
mod declare;
mod event;
mod fight;
mod ground;
pub(crate) mod inspect;
mod schema;
pub(crate) mod shape;
mod story;
mod world;

pub use action::{
    Action, Deed, DeedKind, Gift, Grade, Payment, SeasonChange, SheetChange, Switch, Verb, Ware,
};
pub use battlefield::{Battlefield, Prop, Tile};
pub use event::{Comparison, Condition, Event, Headcount, Outcome, Presence, Rest, Trigger};
pub use fight::{Adjustment, Call, Creature, Fight, PartySizes, Tuning, Variant};
pub use ground::{
    Against, Bonus, Exposure, FelledFate, HeldGround, Owing, Release, Save, Season, SeasonHold,
    TrackChange,
};
pub use schema::schema;
pub use story::{
    Clock, Cutscene, CutsceneKind, Direction, Ending, Flag, FlagKind, FlagValue, Intro, IntroMode,
    Knowledge, Page, Quest, Story,
};
pub use world::{Binding, Companion, Cue, Group, Person, Place, PlaceKind, Status, Until, World};

use shape::{may, part, record};

record! {
    /// A story, and the world that it is set in.
    pub(crate) struct File {
        /// Where an editor finds the schema.
        _schema as "$schema": Option<String> = may(shape::PROMPT);
        /// What exists: places, people, groups and the like.
        world: Option<World> = may(part::<World>());
        /// What happens.
        story: Story = may(part::<Story>());
    }
}
