//! The tables of enemies: their strength, roles, traits and bosses.

use std::collections::BTreeSet;

use suns_combat::content::{EnemyDef, Line, Purpose, Rank};
use suns_game::Content;
use suns_words::Words;

use super::cells::{list, number, percent};
use super::table::{Table, curves, table};

pub fn tables(content: &Content, words: &Words) -> Vec<Table> {
    [strength, kinds].iter().flat_map(|tables| tables(content, words)).collect()
}

fn strength(content: &Content, words: &Words) -> Vec<Table> {
    let (campaign, threat, draft) = (&content.campaign, &content.threat, &content.draft);
    let anchors = [&campaign.enemies, &campaign.elites, &campaign.bosses];
    let levels = anchors.iter().flat_map(|curve| curve.anchors().map(|(level, _)| level));
    let counts = levels.collect::<BTreeSet<_>>().into_iter().map(|level| {
        let count = campaign.enemy_counts(level);
        format!("{level}|{}|{}|{}", count.normal, count.elite, count.boss)
    });
    let ranks = Rank::ALL.map(|rank| {
        let (is, pay) = (threat.ranks.of(rank), content.economy.rank_pay.of(rank));
        let shield = [is.shield_share, is.shield_regen].map(percent).join("|");
        format!("{rank:?}|x{}|x{}|x{}|x{pay}|{shield}", is.health, is.damage, is.size)
    });
    let difficulties = content.difficulties.values().map(|difficulty| {
        let (name, might) = (words.name("difficulty", difficulty.id), difficulty.enemies);
        let (relief, most) = (percent(difficulty.relief), percent(difficulty.most_relief));
        format!("{name}|x{}|x{}|x{}|{relief}|{most}", might.health, might.damage, might.speed)
    });
    let (base, factors) =
        ([&threat.health, &threat.damage], [&draft.enemy_health, &draft.enemy_damage]);
    vec![
        table("How many enemies a system has", "Level|Normals|Elites|Bosses", counts),
        curves("The strength of a Normal", "Level|Health|Damage a second", &base),
        curves("A campaign's factors on enemies", "Level|Health|Damage", &factors),
        table("The ranks", "Rank|Health|Damage|Size|Pay|Shield|Recharge", ranks),
        table(
            "The difficulties",
            "Difficulty|Enemy health|Enemy damage|Enemy speed|Relief a death|At most",
            difficulties,
        ),
    ]
}

fn kinds(content: &Content, words: &Words) -> Vec<Table> {
    let lead = |enemy: &EnemyDef| {
        let faction = list(enemy.faction.map(|key| words.name("faction", key.id())));
        format!("{}|{faction}", words.name("enemy", enemy.id))
    };
    let is_role = |enemy: &&EnemyDef| enemy.purpose == Purpose::Fighter && !enemy.boss;
    let roles = content.enemies.values().filter(is_role).filter(|role| role.weight > 0.0);
    let roles = roles.map(|role| {
        let line = if role.line == Line::Back { "back line" } else { "front line" };
        let place = format!("{line}{}", if role.solitary { ", solitary" } else { "" });
        format!("{}|{}|x{}|{}|{place}", lead(role), role.from_level, role.health, role.speed)
    });
    let bosses = content.campaign.landmarks.iter().filter_map(|landmark| {
        let boss = &content.enemies[landmark.boss?];
        let (health, phases) = (number(boss.health), boss.phases.len());
        Some(format!("{}|{}|x{health}|{phases}", lead(boss), landmark.level))
    });
    let traits = content.traits.values().map(|elite| {
        format!("{}|{}", words.name("trait", elite.id), words.trait_text(content, elite))
    });
    vec![
        table("The roles", "Role|Faction|From|Health|Speed|Place in a squad", roles),
        table("The traits of Elites", "Trait|What the game says of it", traits),
        table("The bosses", "Boss|Faction|Level|Health|Phases", bosses),
    ]
}
