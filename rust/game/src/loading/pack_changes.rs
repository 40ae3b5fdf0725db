//! A game keeps the packs that it was begun with. One that is gone stays on its list, so that a
//! later load looks for it again, and the player hears of each change once.

use suns_base::content::Audit;
use suns_base::message;

use crate::content::PackStamp;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackChange {
    Gone(PackStamp),
    Back(PackStamp),
    /// The pack has another version than `was`.
    Updated {
        pack: PackStamp,
        was: String,
    },
}

/// Brings a save's list up to date with the packs that are `present`.
pub fn restamp(saved: &mut Vec<PackStamp>, present: &[PackStamp]) -> Vec<PackChange> {
    let mut changes = Vec::new();
    for old in saved.iter_mut() {
        let Some(new) = present.iter().find(|pack| pack.id == old.id) else {
            if !std::mem::replace(&mut old.absent, true) {
                changes.push(PackChange::Gone(old.clone()));
            }
            continue;
        };
        let old = std::mem::replace(old, new.clone());
        if old.absent {
            changes.push(PackChange::Back(new.clone()));
        } else if old.version != new.version {
            changes.push(PackChange::Updated { pack: new.clone(), was: old.version });
        }
    }
    for new in present {
        if saved.iter().all(|pack| pack.id != new.id) {
            saved.push(new.clone());
        }
    }
    changes
}

pub(super) fn audit(packs: &[PackStamp], audit: &mut Audit) {
    let most = PackStamp::MAX_LETTERS;
    for (index, pack) in packs.iter().enumerate() {
        let place = format!("packs[{index}]");
        let is_first = packs[..index].iter().all(|earlier| earlier.id != pack.id);
        audit.require(is_first, &place, message!("the pack `{id}` is named twice", id = pack.id));
        let fit = [&pack.name, &pack.version].iter().all(|text| text.chars().count() <= most);
        audit.require(fit, &place, message!("a name or version has {most} letters at most", most));
    }
}
