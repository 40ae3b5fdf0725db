//! What a pack holds that can have no effect, and what it asks for and does not find. These are
//! only notes, since the game does without, and a later pack may bring what is missing.

mod looks;
mod media;
mod own;
mod story;
mod words;

use std::collections::BTreeSet;
use std::fmt::Display;

use suns_base::content::{Definition, Table};
use suns_base::{Fault, Message, names};
use suns_combat::content::Delivery;
use suns_game::Content;

use crate::limits::MAX_FAULTS;
use crate::role::in_content_folder;
use crate::{MediaKind, Pack};

/// `content` is `below` with `pack` over it.
pub(crate) fn of(pack: &Pack, below: &Content, content: &Content) -> Vec<Fault> {
    let earlier: BTreeSet<String> = below.notes().iter().map(Fault::to_string).collect();
    let fresh = content.notes().into_iter().filter(|note| !earlier.contains(&note.to_string()));
    let mut review = Review { pack, below, content, notes: fresh.map(in_content_folder).collect() };
    review.weapon_looks();
    review.player_looks();
    review.borrowed_weapons();
    review.borrowed_looks();
    review.media();
    review.names();
    review.keys();
    for story in content.stories.iter().skip(below.stories.len()) {
        review.opening_loop(&story.script);
        review.story(&story.script);
    }
    review.notes
}

struct Review<'a> {
    pack: &'a Pack,
    below: &'a Content,
    content: &'a Content,
    notes: Vec<Fault>,
}

type Known = BTreeSet<String>;

impl Review<'_> {
    fn note(&mut self, file: impl Display, place: impl Display, cause: Message) {
        self.notes.push(Fault::new(file, place, cause));
    }

    /// Notes `name` unless it is known.
    fn expect(&mut self, name: &str, known: &Known, (file, place): (&str, &str), cause: Message) {
        // The search for the nearest name is slow, and notes past the limit are not shown.
        if !known.contains(name) && self.notes.len() < MAX_FAULTS {
            self.note(file, place, names::with_nearest(cause, name, known));
        }
    }

    /// The names of the pack's pictures in one folder of `pictures/`.
    fn pictures_in(&self, folder: &str) -> impl Iterator<Item = &str> {
        let pictures = self.pack.media(MediaKind::Picture);
        pictures.filter_map(move |picture| picture.name.strip_prefix(folder)?.strip_prefix('/'))
    }

    /// Every id under which a ship may be shown.
    fn ships(&self) -> Known {
        let people = self.content.scripts().flat_map(|script| &script.world.people);
        let wingmen = people.filter_map(|person| person.companion.as_ref()?.ship.as_deref());
        let mut ships = known(wingmen.chain(own::SHIPS.iter().map(|id| id as &str)));
        let weapons = self.content.weapons.iter().map(|(_, weapon)| weapon);
        let bays = weapons.filter(|weapon| matches!(weapon.delivery, Delivery::Deploy(_)));
        ships.extend(known(bays.map(|bay| bay.look)));
        ships.extend(known(self.content.ships.iter().map(|(_, ship)| ship.look)));
        &ships | &ids(&self.content.enemies)
    }
}

fn known(names: impl IntoIterator<Item = impl Display>) -> Known {
    names.into_iter().map(|name| name.to_string()).collect()
}

fn ids<T: Definition>(table: &Table<T>) -> Known {
    known(table.ids())
}
