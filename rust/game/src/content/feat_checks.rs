//! What a feat may not be, and which feats nobody could earn.

use suns_base::content::{Audit, Key};
use suns_base::message;
use suns_combat::content::{MODULE_SLOTS, WEAPON_SLOTS};
use suns_loot::content::ItemKind;

use super::{Content, Family, Feat, Measure, Talent, Term, Tier, Unlock};

pub(super) fn audit(content: &Content, audit: &mut Audit) {
    audit.in_file("feats.json");
    for feat in content.feats.values() {
        let is_empty = feat.terms().next().is_none();
        audit.require(!is_empty, format_args!("{}.all", feat.id), message!("one at least"));
        for (list, terms) in [("all", &feat.all), ("any", &feat.any)] {
            for (index, term) in terms.iter().enumerate() {
                let ((least, most), id) = (term.bounds(), feat.id);
                let place = format!("{id}.{list}[{index}]");
                audit.require(least <= most, &place, message!("`least` is more than `most`"));
                let is_share = |bound: &f32| (0.0..=1.0).contains(bound);
                let fits = !term.of.is_share() || term.least.iter().chain(&term.most).all(is_share);
                audit.require(fits, &place, message!("a share runs from 0 to 1"));
            }
        }
    }
    let locked = content.unlocks();
    let ships = locked.iter().filter(|unlock| matches!(unlock, Unlock::Ship(_))).count();
    audit.require(
        ships == 0 || ships < content.ships.keys().count(),
        "",
        message!("a new profile would have no ship"),
    );
    audit.require(
        locked.len() - ships <= Feat::MOST_LOCKS,
        "",
        message!("feats unlock {most} families and weapons at most", most = Feat::MOST_LOCKS),
    );
}

/// Earns feats as a new profile would, each with what those before it have unlocked.
pub(super) fn notes(content: &Content, audit: &mut Audit) {
    audit.in_file("feats.json");
    let mut waiting = Vec::from_iter(content.feats.values());
    let mut reach = Reach { content, locked: content.unlocks() };
    while let Some(index) = waiting.iter().position(|feat| reach.allows(feat)) {
        let unlocks = waiting.remove(index).unlocks;
        reach.locked.retain(|locked| Some(*locked) != unlocks);
    }
    reach.locked.clear();
    for feat in waiting {
        let cause = if reach.allows(feat) {
            message!("it needs what cannot be unlocked before it")
        } else {
            message!("it asks for more than a game can have")
        };
        audit.refuse(feat.id, cause);
    }
}

impl Content {
    /// All that feats unlock, once each.
    pub fn unlocks(&self) -> Vec<Unlock> {
        let mut all = Vec::new();
        for unlock in self.feats.values().filter_map(|feat| feat.unlocks) {
            all.extend((!all.contains(&unlock)).then_some(unlock));
        }
        all
    }
}

/// What a game can come to while some things are locked.
struct Reach<'a> {
    content: &'a Content,
    locked: Vec<Unlock>,
}

impl Reach<'_> {
    fn allows(&self, feat: &Feat) -> bool {
        let may_hold =
            |term: &Term| self.ceiling(&term.of).is_none_or(|most| term.bounds().0 <= most as f32);
        feat.all.iter().all(may_hold) && (feat.any.is_empty() || feat.any.iter().any(may_hold))
    }

    /// The most that a measure can come to, where the content alone says so.
    fn ceiling(&self, measure: &Measure) -> Option<usize> {
        let content = self.content;
        let if_open = |unlock, most| if self.locked.contains(&unlock) { 0 } else { most };
        let picks_in = |family: Key<Family>| self.picks(|talent| talent.families.contains(&family));
        Some(match *measure {
            Measure::Won | Measure::Ended | Measure::Daily => 1,
            Measure::Heat => content.most_heat().into(),
            Measure::Sector => content.expedition.sectors.len(),
            Measure::Level => content.campaign.last_level as usize,
            Measure::Ship(ship) => if_open(Unlock::Ship(ship), 1),
            Measure::Talent(key) => self.picks(|talent| talent.id == content.talents[key].id),
            Measure::Picks(family) => picks_in(family),
            Measure::DeepestFamily => content.families.keys().map(picks_in).max()?,
            Measure::Families => content.families.keys().filter(|key| picks_in(*key) > 0).count(),
            Measure::Tier(Tier::Bargain) => content.draft.bargains.into(),
            Measure::Tier(tier) => self.picks(|talent| talent.tier == tier),
            Measure::Branch(branch) => self.picks(|talent| talent.branch(content) == Some(branch)),
            Measure::Fitted(ItemKind::Weapon(key)) => if_open(Unlock::Weapon(key), WEAPON_SLOTS),
            Measure::Fitted(ItemKind::Module(_)) | Measure::Modules => MODULE_SLOTS,
            Measure::Tagged(tag) => {
                let tagged = content
                    .player_weapons()
                    .filter(|key| content.weapons[*key].tags.contains(&tag));
                tagged.map(|key| if_open(Unlock::Weapon(key), WEAPON_SLOTS)).max().unwrap_or(0)
            }
            Measure::Weapons => WEAPON_SLOTS,
            Measure::Legendaries => WEAPON_SLOTS + MODULE_SLOTS,
            Measure::DealtBy(ref weapons) => {
                weapons.iter().map(|key| if_open(Unlock::Weapon(*key), 1)).max().unwrap_or(0)
            }
            Measure::ShipsWon => {
                content.ships.keys().map(|key| if_open(Unlock::Ship(key), 1)).sum()
            }
            Measure::Bosses => content.enemies.values().filter(|kind| kind.boss).count(),
            _ => return None,
        })
    }

    /// All the ranks of the talents that `count` and are not locked.
    fn picks(&self, counts: impl Fn(&Talent) -> bool) -> usize {
        let is_locked = |family: &Key<Family>| self.locked.contains(&Unlock::Family(*family));
        let open = self.content.talents.values().filter(|one| !one.families.iter().any(is_locked));
        open.filter(|talent| counts(talent)).map(|talent| usize::from(talent.ranks)).sum()
    }
}
