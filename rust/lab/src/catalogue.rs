//! `lab catalogue`

use anyhow::Result;
use serde::Serialize;
use suns_base::content::{Id, Key};
use suns_combat::content::{Grant, Purpose};
use suns_game::Content;
use suns_game::content::{Family, Unlock};
use suns_words::{Words, lines};

use crate::output::Output;
use crate::setup::Setup;

#[derive(clap::Args)]
pub struct Args {
    /// List only the entries of this kind
    #[arg(long)]
    kind: Option<Kind>,
}

#[derive(Clone, Copy, PartialEq, Serialize, clap::ValueEnum, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Kind {
    Weapon,
    Ship,
    Talent,
    Perk,
    Role,
    Boss,
    Goal,
    Faction,
    Feat,
}

#[derive(Serialize)]
struct Row<'a> {
    kind: Kind,
    id: Id,
    name: String,
    text: String,
    #[serde(flatten)]
    power: Option<PowerKeys<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unlocks: Option<Unlock>,
}

/// The further keys of a talent or a perk.
#[derive(Serialize)]
struct PowerKeys<'a> {
    /// The first of `families`.
    family: Option<Key<Family>>,
    families: &'a [Key<Family>],
    tier: Option<&'static str>,
    plain: bool,
}

pub fn run(args: &Args, setup: &Setup, output: Output) -> Result<()> {
    let (content, words) = (setup.content()?, setup.english());
    for row in rows(&content, &words).filter(|row| args.kind.is_none_or(|kind| kind == row.kind)) {
        let Row { id, name, text, .. } = &row;
        let kind: &str = row.kind.into();
        output
            .row(&row, || format!("{kind:<7} {id:<18} {name:<22} {}", text.replace('\n', " ")))?;
    }
    Ok(())
}

fn rows<'a>(content: &'a Content, words: &'a Words) -> impl Iterator<Item = Row<'a>> {
    let row = |kind, group, id, text| Row {
        kind,
        id,
        name: words.name(group, id),
        text,
        power: None,
        unlocks: None,
    };
    let about = |group, id| words.find(&format!("{group}.{id}.text")).unwrap_or_default();
    let loot = content.weapons.iter().filter(|(key, weapon)| {
        weapon.drop_weight > 0.0 || content.ships.values().any(|ship| ship.weapons.contains(key))
    });
    let weapons = loot.map(move |(key, weapon)| {
        row(Kind::Weapon, "item", weapon.id, words.weapon_text(content, key))
    });
    let ships = content.ships.iter().map(move |(key, ship)| {
        let parts = [
            about("ship", ship.id),
            words.manoeuvre_text(content, key),
            words.grant_text(content, &ship.grants, 1),
        ];
        row(Kind::Ship, "ship", ship.id, lines(parts))
    });
    let power = move |kind: Kind, id, grant: &Grant, families: &'a [_], tier| Row {
        power: Some(PowerKeys {
            family: families.first().copied(),
            families,
            tier,
            plain: grant.is_plain(),
        }),
        ..row(kind, kind.into(), id, words.grant_text(content, grant, 1))
    };
    let talents = content.talents.values().map(move |talent| {
        power(Kind::Talent, talent.id, &talent.grants, &talent.families, Some(talent.tier.into()))
    });
    let perks =
        content.perks.values().map(move |perk| power(Kind::Perk, perk.id, &perk.grants, &[], None));
    let enemies =
        [(Kind::Role, false), (Kind::Boss, true)].into_iter().flat_map(move |(kind, boss)| {
            let fighters =
                content.enemies.values().filter(|enemy| enemy.purpose == Purpose::Fighter);
            let of_kind = fighters.filter(move |enemy| enemy.boss == boss);
            of_kind.map(move |enemy| row(kind, "enemy", enemy.id, about("enemy", enemy.id)))
        });
    let goals = content.goals.ids().map(move |id| row(Kind::Goal, "goal", id, about("goal", id)));
    let factions = content
        .factions
        .ids()
        .map(move |id| row(Kind::Faction, "faction", id, about("faction", id)));
    let feats = content.feats.values().map(move |feat| Row {
        unlocks: feat.unlocks,
        ..row(Kind::Feat, "feat", feat.id, words.feat_text(feat))
    });
    let powers = weapons.chain(ships).chain(talents).chain(perks);
    powers.chain(enemies).chain(goals).chain(factions).chain(feats)
}
