//! `lab show`

use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use suns_base::Level;
use suns_storage::file::{Stored, file_name};
use suns_storage::saves::{Opened, Save};

use crate::loot;
use crate::output::Output;
use crate::setup::Setup;

#[derive(clap::Args)]
pub struct Args {
    /// A save of any version, from the game or from `autoplay --save`
    save: PathBuf,
}

#[derive(Serialize)]
struct Row<'a> {
    campaign: &'a str,
    level: Level,
    credits: u64,
    exp: u64,
    items: Vec<ItemRow<'a>>,
    /// An id for each rank.
    talents: Vec<&'a str>,
    picks_waiting: usize,
    set_aside: usize,
}

#[derive(Serialize)]
struct ItemRow<'a> {
    serial: u64,
    fitted: bool,
    #[serde(flatten)]
    item: loot::Row<'a>,
}

pub fn run(args: &Args, setup: &Setup, output: Output) -> Result<()> {
    let opened = setup.open(Save::read(&args.save)?, &file_name(&args.save))?;
    let row = Row::of(&opened);
    output.row(&row, || row.for_people())
}

impl<'a> Row<'a> {
    fn of(Opened { game, campaign, .. }: &'a Opened) -> Self {
        let (content, state) = (game.content(), game.state());
        let items = state.inventory.items().map(|(slot, item)| ItemRow {
            serial: item.serial,
            fitted: slot.is_fitted(),
            item: loot::Row::of(content, item),
        });
        Self {
            campaign: campaign.as_str(),
            level: game.level(),
            credits: state.progress.credits,
            exp: state.pilot.exp,
            items: items.collect(),
            talents: state.pilot.talents.iter().map(|talent| talent.id()).collect(),
            picks_waiting: state.pilot.picks_waiting(content),
            set_aside: state.set_aside.len(),
        }
    }

    fn for_people(&self) -> String {
        let Self { campaign, level, credits, exp, picks_waiting, set_aside, .. } = self;
        let mut lines = vec![
            format!("Campaign {campaign}, system {level}: {credits} credits and {exp} EXP."),
            format!("Talents: {}. Picks waiting: {picks_waiting}.", self.talents.join(", ")),
            format!("Set aside for missing content: {set_aside}."),
        ];
        lines.extend(self.items.iter().map(|ItemRow { fitted, item, .. }| {
            format!("{:<7} {}", if *fitted { "fitted" } else { "cargo" }, item.for_people())
        }));
        lines.join("\n")
    }
}
