//! Lists the translation keys that are built from ids, which no scan of the sources would find.

use strum::{IntoEnumIterator, VariantNames};
use suns_base::content::{Definition, Table};
use suns_combat::content::{Delivery, Effect, HitKind, Moment, Rank, Stat};
use suns_game::content::{FeatGroup, Kit};
use suns_game::game::Objective;
use suns_game::narrative::LineKind;
use suns_game::tracker::{Chapter, Lesson};
use suns_game::{Content, Refusal};
use suns_loot::content::ItemKind;
use suns_loot::items::Rarity;
use suns_story::format::Season;

pub fn all(content: &Content) -> Vec<String> {
    let mut keys = Vec::new();
    for kind in content.enemies.values() {
        let key = format!("enemy.{}", kind.id);
        if Chapter::of_enemy(kind).is_some() {
            keys.extend([format!("{key}.text"), format!("{key}.role")]);
        }
        keys.push(key);
    }
    for explained in [
        names("creature", &content.creatures),
        names("power_up", &content.power_ups),
        names("difficulty", &content.difficulties),
        names("faction", &content.factions),
        names("feat", &content.feats),
        names("find", &content.finds),
        names("goal", &content.goals),
        names("route", &content.routes),
        names("hazard", &content.hazards),
        names("family", &content.families),
        names("ship", &content.ships),
        names("stop", &content.stops),
        names("kit", &content.kits),
        vec![format!("kit.{}", Kit::STANDARD)],
        Lesson::iter().map(|lesson| format!("lesson.{}", <&str>::from(lesson))).collect(),
        ItemKind::all(content).map(|kind| format!("item.{}", kind.id())).collect(),
    ] {
        keys.extend(explained.into_iter().flat_map(|key| [format!("{key}.text"), key]));
    }
    keys.extend(names("creature", &content.creatures).iter().map(|key| format!("{key}.role")));
    keys.extend(Chapter::iter().map(|chapter| format!("chapter.{}", <&str>::from(chapter))));
    keys.extend(names("heat", &content.heat));
    keys.extend(HitKind::VARIANTS.iter().map(|kind| format!("damage.{kind}")));
    keys.extend(FeatGroup::iter().map(|group| format!("feat_group.{}", <&str>::from(group))));
    keys.extend(names("manoeuvre", &content.ships));
    keys.extend(names("modifier", &content.modifiers));
    keys.extend(names("perk", &content.perks));
    keys.extend(names("region", &content.regions));
    keys.extend(names("talent", &content.talents));
    keys.extend(
        content.talents.values().map(|talent| format!("tier.{}", <&str>::from(talent.tier))),
    );
    keys.extend(names("trait", &content.traits));
    keys.extend(Stat::iter().map(|stat| format!("stat.{}", stat.id())));
    let news = LineKind::iter().filter(|kind| !kind.is_said());
    keys.extend(news.map(|kind| format!("story.{}", <&str>::from(kind))));
    keys.extend(Season::ALL.iter().map(|season| format!("season.{}", season.word())));
    keys.extend(Rank::ALL.map(|rank| format!("rank.{rank}")));
    keys.extend(Refusal::iter().map(|refusal| format!("refusal.{}", <&str>::from(refusal))));
    keys.extend(
        Objective::iter().map(|objective| format!("objective.{}", <&str>::from(objective))),
    );
    for category in content.loot.categories.keys() {
        keys.extend([format!("category.{category}"), format!("category.{category}.count")]);
        let rarities = [Rarity::Common, Rarity::Rare, Rarity::Epic, Rarity::Legendary];
        keys.extend(rarities.map(|rarity| format!("grade.{category}.{rarity}")));
    }
    keys.extend(
        content.families.values().map(|family| format!("branch.{}", <&str>::from(family.branch))),
    );

    keys.extend(Moment::VARIANTS.iter().map(|moment| format!("moment.{moment}")));
    // An effect that launches something is worded by what it launches.
    let effects = Effect::VARIANTS.iter().filter(|id| !["fire", "burst", "volley"].contains(id));
    keys.extend(effects.map(|effect| format!("effect.{effect}")));
    for (.., effect) in content.all::<Effect>() {
        keys.extend(effect.status().map(|status| format!("status.{status}")));
    }
    let tags = content.weapons.values().flat_map(|weapon| &weapon.tags);
    keys.extend(tags.map(|tag| format!("tag.{tag}")));
    keys.extend(HitKind::VARIANTS.iter().map(|kind| format!("hit_kind.{kind}")));
    keys.extend(Delivery::VARIANTS.iter().map(|delivery| format!("tag.{delivery}")));
    keys
}

fn names<T: Definition>(group: &str, table: &Table<T>) -> Vec<String> {
    table.keys().map(|key| format!("{group}.{}", key.id())).collect()
}
