//! The tables of what a system holds: its goal, region, modifiers, finds and route.

use suns_combat::content::HazardDef;
use suns_game::Content;
use suns_systems::content::{GoalDef, Task};
use suns_words::Words;

use super::cells::{given, list, percent, reward};
use super::table::{Table, curves, table};

pub fn tables(content: &Content, words: &Words) -> Vec<Table> {
    let goals = content.goals.values().filter(|goal| goal.weight > 0.0).map(|goal| {
        let (name, bonus) = (words.name("goal", goal.id), reward(&goal.bonus));
        format!("{name}|{}|{bonus}|{}", goal.from_level, task(goal, words))
    });
    let regions = content.regions.values().map(|region| {
        let faction = list(region.faction.map(|key| words.name("faction", key.id())));
        let roles = list(region.favours.iter().map(|key| words.name("enemy", key.id())));
        let (name, hazard) =
            (words.name("region", region.id), words.name("hazard", region.hazard.id()));
        format!("{name}|{}|{faction}|{hazard}|{roles}", region.from_level)
    });
    let hazards = content.hazards.values().map(|hazard| {
        format!("{}|{}|{}", words.name("hazard", hazard.id), hazard.count, harm(content, hazard))
    });
    let modifiers = content.modifiers.values().map(|modifier| {
        let text = list([words.modifier_text(content, modifier)]);
        format!("{}|{}|{text}", words.name("modifier", modifier.id), modifier.from_level)
    });
    let finds = content.finds.values().map(|find| {
        let (name, pay) = (words.name("find", find.id), reward(&find.reward()));
        format!(
            "{name}|{}|{} s|{}|{}|{pay}",
            find.from_level, find.seconds, find.radius, find.ambush
        )
    });
    let routes = content.routes.values().map(|route| {
        let goal = route.goal.map(|goal| format!("always a {}", words.name("goal", goal.id())));
        let risk = list([words.might_text(route.enemies)].into_iter().chain(goal));
        let (name, pay) = (words.name("route", route.id), reward(&route.reward));
        format!("{name}|{}|{pay}|{risk}", route.from_level)
    });
    let campaign = &content.campaign;
    let averages =
        [&campaign.modifiers, &campaign.finds, &content.swarm.packs, &content.hive.chance];
    vec![
        curves("The growth factor", "Level|G", &[&campaign.growth]),
        table("The goals", "Goal|From|Bonus|Task", goals),
        table("The regions", "Region|From|Held by|Hazard|Common roles", regions),
        table("The hazards", "Hazard|Count|What it does", hazards),
        curves("What a system has on average", "Level|Modifiers|Finds|Broods|Hives", &averages),
        table("The modifiers", "Modifier|From|What it changes", modifiers),
        table("The finds", "Find|From|Stay for|Within|Attackers|Reward", finds),
        table("The routes", "Route|From|Reward|Risk", routes),
    ]
}

fn task(goal: &GoalDef, words: &Words) -> String {
    let ward = list(goal.ward.iter().map(|ward| words.name("enemy", ward.enemy.id())));
    let quarry = goal.quarry.as_ref().map(|quarry| words.name("enemy", quarry.enemy.id()));
    let task = match goal.task {
        Task::Clear => "clear the system".into(),
        Task::Quarry => format!("destroy the {}", quarry.unwrap_or("first boss".into())),
        Task::Waves if goal.ward.is_some() => format!("defend the {ward}"),
        Task::Waves => "beat the waves".into(),
        Task::Arrival => format!("see the {ward} to the Natives' planet"),
        Task::Hold { seconds, radius } => format!("stay {seconds} s within {radius} of the {ward}"),
        Task::Mishaps { share } => format!("let mishaps destroy {} of the enemies", percent(share)),
    };
    let limit = goal.limit.as_ref().map(|limit| {
        let more = format!(" and {} s for each Normal's health", limit.seconds_a_normal);
        format!(" within {} s{}", limit.seconds, given(limit.seconds_a_normal, more))
    });
    let waves = goal.waves.as_ref().map(|waves| format!("waves {} s apart", waves.seconds));
    list([
        task + &limit.unwrap_or_default(),
        waves.unwrap_or_default(),
        if goal.rivals { "in a war" } else { "" }.into(),
        given(goal.props - 1.0, format!("with {} times the props", goal.props)),
    ])
}

fn harm(content: &Content, hazard: &HazardDef) -> String {
    let cycle = hazard.cycle.as_ref().map(|cycle| {
        format!(
            "rests {} s, warns for {} s, acts for {} s",
            cycle.idle, cycle.warning, cycle.active
        )
    });
    let mines = hazard.mines.as_ref().map(|mines| {
        format!("has {} mines of {} D each", mines.count, content.weapons[mines.weapon].hit)
    });
    list([
        cycle.unwrap_or_default(),
        hazard.aims_ahead.map_or("", |_| "aims at the player").into(),
        given(hazard.drift, format!("moves at {}", hazard.drift)),
        given(hazard.turn_degrees, format!("turns {} degrees a second", hazard.turn_degrees)),
        mines.unwrap_or_default(),
        given(hazard.damage, format!("deals {} D a second", hazard.damage)),
        given(
            hazard.drain,
            format!("drains {} of shield and energy a second", percent(hazard.drain)),
        ),
        given(hazard.feed, format!("gives {} of a ship's energy a second", percent(hazard.feed))),
        given(hazard.slow, format!("slows by {}", percent(hazard.slow))),
        given(hazard.pull, if hazard.pull > 0.0 { "pulls inward" } else { "pushes away" }.into()),
    ])
}
