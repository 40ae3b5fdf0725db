//! Looks that name nothing, and so leave their owner with the fallback.

use suns_base::content::Id;
use suns_base::message;
use suns_combat::content::{Delivery, WeaponDef};
use suns_game::Content;

use super::{Known, Review, ids, known, own};
use crate::MediaKind;
use crate::role::LOOKS;

impl Review<'_> {
    pub(super) fn weapon_looks(&mut self) {
        let is_bolt = |weapon: &WeaponDef| weapon.speed().is_some();
        // An earlier pack may have brought the picture of a look that it uses.
        let earlier = |content: &Content, bolts: bool| -> Known {
            let alike = content.weapons.iter().filter(|(_, weapon)| is_bolt(weapon) == bolts);
            known(alike.map(|(_, weapon)| weapon.look))
        };
        let (mut shots, mut beams) = (earlier(self.below, true), earlier(self.below, false));
        shots.extend(known(own::SHOTS.iter()));
        shots.extend(known(self.pictures_in("shots")));
        beams.extend(known(own::BEAMS.iter()));
        let ships = self.ship_looks();
        let borrowed = known(self.pack.looks.weapons.keys());
        let sounds = known(self.pack.media(MediaKind::Sound).map(|sound| sound.name));
        for (_, weapon) in self.content.weapons.iter() {
            let (look, place) = (weapon.look.as_str(), format!("{}.look", weapon.id));
            let (looks, cause) = if matches!(weapon.delivery, Delivery::Deploy(_)) {
                (&ships, message!("the game has no ship `{like}` of its own", like = look))
            } else if is_bolt(weapon) {
                (&shots, message!("no bolt has the look `{look}`, so it gets a plain one", look))
            } else {
                (&beams, message!("no beam has the look `{look}`, so it gets a plain one", look))
            };
            if !sounds.contains(look) && !borrowed.contains(look) {
                self.expect(look, looks, ("content/weapons.json", &place), cause);
            }
        }
    }

    pub(super) fn player_looks(&mut self) {
        let mut looks = self.ship_looks();
        looks.extend(known(self.below.ships.iter().map(|(_, ship)| ship.look)));
        for (_, ship) in self.content.ships.iter() {
            let (look, place) = (ship.look.as_str(), format!("{}.look", ship.id));
            let cause = message!("the game has no ship `{like}` of its own", like = look);
            self.expect(look, &looks, ("content/ships.json", &place), cause);
        }
    }

    pub(super) fn borrowed_weapons(&mut self) {
        let weapons = &self.content.weapons;
        // A gun and an icon go by a weapon's id.
        let mut looks = known(self.content.player_weapons().map(|key| weapons[key].id));
        looks.extend(known(weapons.iter().map(|(_, weapon)| weapon.look)));
        let models = ids(&self.below.weapons);
        let [flashes, sounds] = [own::FLASHES, own::SOUNDS].map(|names| known(names.iter()));
        for (look, borrowed) in &self.pack.looks.weapons {
            let (look, place) = (look.as_str(), format!("weapons.{look}"));
            let cause = message!("no weapon has the look `{look}`", look);
            self.expect(look, &looks, (LOOKS, &place), cause);
            if let Some(like) = borrowed.like.as_ref().map(Id::as_str) {
                let cause = message!("the game has no weapon `{like}` of its own", like);
                self.expect(like, &models, (LOOKS, &format!("{place}.like")), cause);
            }
            if let Some(flash) = borrowed.flash.as_ref().map(Id::as_str) {
                let cause = message!("the game has no flash `{flash}`", flash);
                self.expect(flash, &flashes, (LOOKS, &format!("{place}.flash")), cause);
            }
            if let Some(sound) = borrowed.sound.as_ref().map(Id::as_str) {
                let cause = message!("the game has no sound `{sound}`", sound);
                self.expect(sound, &sounds, (LOOKS, &format!("{place}.sound")), cause);
            }
        }
    }

    pub(super) fn borrowed_looks(&mut self) {
        let (ships, own_ships) = (self.ships(), known(own::SHIPS.iter()));
        let pictured = known(self.pictures_in("ships"));
        for (id, like) in &self.pack.looks.ships {
            let (id, like, place) = (id.as_str(), like.as_str(), format!("ships.{id}"));
            let cause = message!("there is no {noun} `{id}`", noun = message!("enemy"), id);
            self.expect(id, &ships, (LOOKS, &place), cause);
            let cause = message!("the game has no ship `{like}` of its own", like);
            self.expect(like, &own_ships, (LOOKS, &place), cause);
            if pictured.contains(id) {
                self.note(LOOKS, place, message!("it has no effect, since the ship has a picture"));
            }
        }
        let (regions, own_regions) = (ids(&self.content.regions), known(own::REGIONS.iter()));
        for (id, look) in &self.pack.looks.regions {
            let (id, like, place) = (id.as_str(), look.like.as_str(), format!("regions.{id}"));
            let cause = message!("there is no {noun} `{id}`", noun = message!("region"), id);
            self.expect(id, &regions, (LOOKS, &place), cause);
            let cause = message!("the game has no region `{like}` of its own", like);
            self.expect(like, &own_regions, (LOOKS, &format!("{place}.like")), cause);
        }
    }

    /// What the `look` of a player's ship or of a bay may name.
    fn ship_looks(&self) -> Known {
        let mut looks = &known(own::SHIPS.iter()) | &ids(&self.content.enemies);
        looks.extend(known(self.pictures_in("ships")));
        looks.extend(known(self.pack.looks.ships.keys()));
        looks
    }
}
