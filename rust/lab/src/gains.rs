//! `lab gains`

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Result, ensure};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use serde::Serialize;
use suns_autopilot::{Flaw, Power};
use suns_base::content::Id;
use suns_game::Content;
use suns_loot::appraisal::Outlook;

use crate::output::{Output, progress};

#[derive(clap::Args)]
pub struct Args {
    /// Measure only these talents and perks
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    only: Vec<String>,
}

/// Each share is the median of the ships'.
#[derive(Serialize)]
struct Row {
    kind: &'static str,
    id: Id,
    tier: Option<&'static str>,
    gain: f32,
    offence: f32,
    defence: f32,
    by_ship: BTreeMap<Id, f32>,
    flaw: Option<&'static str>,
}

pub fn run(args: &Args, content: &Arc<Content>, output: Output) -> Result<()> {
    let is_named = |power: &Power, id: &String| power.id(content).as_str() == id;
    let is_wanted =
        |power: &Power| args.only.is_empty() || args.only.iter().any(|id| is_named(power, id));
    let powers: Vec<Power> = Power::all(content).filter(is_wanted).collect();
    for id in &args.only {
        ensure!(
            powers.iter().any(|power| is_named(power, id)),
            "there is no talent or perk `{id}`"
        );
    }
    let bar = progress(powers.len() as u64, "talents and perks");
    let rows: Vec<Row> =
        powers.par_iter().progress_with(bar).map(|power| measure(content, *power)).collect();
    let ships: String = content.ships.ids().map(|id| format!(" {id:>6.6}")).collect();
    output.note("Percent gained by one rank: the median ship's rating, offence and defence, and each ship's rating.")?;
    output.note(&format!("{:<20} {:<9} rating offence defence  {ships}", "id", "tier"))?;
    for row in &rows {
        output.row(row, || for_people(content, row))?;
    }
    let dead: Vec<_> =
        rows.iter().filter(|row| row.flaw.is_some()).map(|row| row.id.as_str()).collect();
    ensure!(dead.is_empty(), "these change nothing, or act unannounced: {}", dead.join(", "));
    Ok(())
}

fn measure(content: &Arc<Content>, power: Power) -> Row {
    let gains = power.gains(content);
    let median = |part: fn(Outlook) -> f32| {
        let mut shares: Vec<f32> = gains.iter().map(|(_, outlook)| part(*outlook)).collect();
        shares.sort_by(f32::total_cmp);
        shares[shares.len() / 2]
    };
    let (kind, tier) = match power {
        Power::Talent(key) => ("talent", Some(content.talents[key].tier.into())),
        Power::Perk(_) => ("perk", None),
    };
    Row {
        kind,
        id: power.id(content),
        tier,
        gain: median(Outlook::gain),
        offence: median(|outlook| outlook.offence),
        defence: median(|outlook| outlook.defence),
        by_ship: gains
            .iter()
            .map(|(ship, outlook)| (content.ships[*ship].id, outlook.gain()))
            .collect(),
        flaw: power.flaw(content).map(|flaw| match flaw {
            Flaw::ChangesNothing => "changes_nothing",
            Flaw::Unannounced => "unannounced",
        }),
    }
}

fn for_people(content: &Content, row: &Row) -> String {
    let [gain, offence, defence] = [row.gain, row.offence, row.defence].map(|share| share * 100.0);
    let ships: String =
        content.ships.ids().map(|id| format!(" {:>6.0}", row.by_ship[&id] * 100.0)).collect();
    let (id, tier, flaw) = (row.id, row.tier.unwrap_or(row.kind), row.flaw.unwrap_or_default());
    format!("{id:<20} {tier:<9} {gain:>6.1} {offence:>7.1} {defence:>7.1}  {ships}  {flaw}")
        .trim_end()
        .to_owned()
}
