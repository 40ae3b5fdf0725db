//! What the player is told of an item or a talent. A doubtful item is never called junk.

use strum::IntoStaticStr;

use crate::content::{Category, Function, ItemKind, LootContent};
use crate::items::{Inventory, Item, Rarity, Slot};
use crate::outfit::Outfit;
use crate::rating::{Strength, on_paper, proven};
pub use crate::rating::{duel_offence, rating};

/// What a change would do for a ship, in shares: 0.05 is 5% more.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// In the damage that it deals.
    pub offence: f32,
    /// In the damage that it survives or evades.
    pub defence: f32,
    /// In its rating, for pay and loot.
    pub fortune: f32,
}

impl Outlook {
    pub fn between(now: &Outfit<'_>, then: &Outfit<'_>) -> Self {
        let (now, then) = (Strength::of(now), Strength::of(then));
        Self {
            offence: rise(now.offence, then.offence),
            defence: rise(now.defence, then.defence),
            fortune: rise(now.fortune, then.fortune),
        }
    }

    /// The share by which the rating would rise.
    pub fn gain(self) -> f32 {
        (1.0 + self.offence) * (1.0 + self.defence) * (1.0 + self.fortune) - 1.0
    }
}

/// An item tried in a fitted slot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub slot: Slot,
    /// The share by which the rating rises: 0.05 is 5%.
    pub gain: f32,
}

/// Tries `item` in the slots where it may do most, and in those of its like. The best comes first.
pub fn fits(outfit: &Outfit<'_>, item: &Item) -> Vec<Fit> {
    fits_among(outfit, item, &Slot::fitted().collect::<Vec<_>>())
}

/// As [`fits`], in some of the fitted `slots`.
pub fn fits_among(outfit: &Outfit<'_>, item: &Item, slots: &[Slot]) -> Vec<Fit> {
    // A drill for each module slot would be slow, so a module goes where the ship gives up least.
    let is_choice = !item.is_weapon() && slots.len() > 1;
    let choices = slots.iter().filter(|_| is_choice);
    let glances = choices.filter_map(|slot| Some((*slot, glance(outfit, item, *slot)?)));
    let likeliest = glances.min_by(|one, other| other.1.total_cmp(&one.1)).map(|(slot, _)| slot);
    let is_tried = |slot: &Slot| {
        let holds_like = outfit.inventory.get(*slot).is_some_and(|own| own.kind == item.kind);
        !is_choice || holds_like || likeliest == Some(*slot)
    };
    let fit = |slot| Some(Fit { slot, gain: gain(outfit, item, slot)? });
    let mut fits: Vec<Fit> = slots.iter().copied().filter(is_tried).filter_map(fit).collect();
    fits.sort_by(|one, other| other.gain.total_cmp(&one.gain));
    fits
}

/// The share by which the rating rises with `item` in `slot`, if it can go there.
pub fn gain(outfit: &Outfit<'_>, item: &Item, slot: Slot) -> Option<f32> {
    let inventory = placed(outfit, item, slot)?;
    Some(rise(rating(outfit), rating(&outfit.holding(&inventory))))
}

/// As [`gain`], but for a new weapon, Extension or perk that it brings. So all items share its drills.
pub fn glance(outfit: &Outfit<'_>, item: &Item, slot: Slot) -> Option<f32> {
    let (inventory, own) = (placed(outfit, item, slot)?, outfit.inventory.get(slot));
    let perk = item.perk.filter(|_| own.is_some_and(|own| own.perk == item.perk));
    let is_new = item.kind.category(outfit.content) == Category::Extension
        && own.is_none_or(|own| own.kind != item.kind);
    let stand_in =
        if item.is_weapon() { own.or(Some(item)) } else { Some(item).filter(|_| !is_new) };
    let mut known = inventory.clone();
    known.replace(slot, stand_in.map(|item| Item { perk, ..item.clone() }));
    let then = on_paper(&outfit.holding(&inventory)) * proven(&outfit.holding(&known));
    Some(rise(rating(outfit), then.total()))
}

/// As [`gain`], by its numbers alone. It needs no drill of the build.
pub fn gain_on_paper(outfit: &Outfit<'_>, item: &Item, slot: Slot) -> Option<f32> {
    let inventory = placed(outfit, item, slot)?;
    Some(rise(on_paper(outfit).total(), on_paper(&outfit.holding(&inventory)).total()))
}

fn placed(outfit: &Outfit<'_>, item: &Item, slot: Slot) -> Option<Inventory> {
    outfit.inventory.check_fit(outfit.content, item, None, slot).ok()?;
    let mut inventory = outfit.inventory.clone();
    inventory.replace(slot, Some(item.clone()));
    Some(inventory)
}

fn rise(now: f32, then: f32) -> f32 {
    if then == now { 0.0 } else { then / now.max(f32::MIN_POSITIVE) - 1.0 }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    /// It would raise the rating.
    Upgrade,
    /// It would not, but it has something that the ship lacks, or is close to what the ship has.
    Choice,
    /// It is plainly worse than what the ship has.
    Junk,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub verdict: Verdict,
    /// Where it would do most. If it is no upgrade, that is in place of an item of its kind, if any.
    pub fit: Fit,
}

pub fn advise(outfit: &Outfit<'_>, item: &Item) -> Advice {
    let (content, fits) = (outfit.content, fits(outfit, item));
    let (rules, best) = (&content.loot.appraisal, fits[0]);
    if best.gain >= rules.least_gain {
        return Advice { verdict: Verdict::Upgrade, fit: best };
    }
    let twin_in = |fit: &Fit| outfit.inventory.get(fit.slot).filter(|twin| twin.kind == item.kind);
    let twin = fits.iter().find_map(|fit| Some((*fit, twin_in(fit)?)));
    let is_outclassed =
        twin.is_some_and(|(fit, twin)| fit.gain <= 0.0 && outclasses(content, twin, item));
    let brings_ability = twin.is_none() && item.kind.category(content) == Category::Extension;
    let is_far_weaker = best.gain <= -rules.junk_loss && !brings_ability;
    let is_junk = item.perk.is_none() && (is_outclassed || is_far_weaker);
    Advice {
        verdict: if is_junk { Verdict::Junk } else { Verdict::Choice },
        fit: twin.map_or(best, |(fit, _)| fit),
    }
}

/// Whether the item in `slot` is one that nobody would part with by a slip of the hand.
pub fn is_precious(outfit: &Outfit<'_>, slot: Slot) -> bool {
    outfit.inventory.get(slot).is_some_and(|item| {
        let is_rare = item.perk.is_some() || item.rarity() >= Rarity::Epic;
        slot.is_fitted() || is_rare || advise(outfit, item).verdict == Verdict::Upgrade
    })
}

/// Of two items of one kind: whether `own` is as good in its main stat, and as rare.
fn outclasses(content: &LootContent, own: &Item, other: &Item) -> bool {
    let function = match own.kind {
        ItemKind::Module(key) => Some(&content.modules[key].function),
        ItemKind::Weapon(_) => None,
    };
    let is_as_good = match function {
        Some(Function::Active(_)) => own.roll >= other.roll,
        Some(Function::Passive(_)) => own.level >= other.level,
        Some(Function::Capacity(_)) | None => own.main(content) >= other.main(content),
    };
    is_as_good && own.rarity() >= other.rarity()
}
