//! Pictures and sound that nothing asks for.

use std::collections::BTreeSet;

use suns_base::message;

use super::{Known, Review, ids, known, own};
use crate::MediaKind;

/// What may follow the name of a ship's or a gun's picture.
const LAYERS: [&str; 4] = ["", "_normal", "_glow", "_trim"];

impl Review<'_> {
    pub(super) fn media(&mut self) {
        let looks = known(self.content.weapons.iter().map(|(_, weapon)| weapon.look));
        let cues = known(self.content.scripts().flat_map(|script| &script.world.music));
        for (kind, wanted) in [
            (MediaKind::Picture, self.wanted_pictures(&looks)),
            (MediaKind::Sound, &looks | &known(own::SOUNDS.iter())),
            (MediaKind::Music, &cues | &known(own::MUSIC.iter())),
        ] {
            let mut seen = BTreeSet::new();
            for (path, media) in self.pack.media_files(kind) {
                let cause = message!("nothing asks for a picture or sound of this name");
                self.expect(media.name, &wanted, (path, ""), cause);
                if !seen.insert(media.name) {
                    let cause = message!(
                        "another file has this name with another ending, and only one is used"
                    );
                    self.note(path, "", cause);
                }
            }
        }
    }

    fn wanted_pictures(&self, looks: &Known) -> Known {
        let content = self.content;
        let layered = |names: Known| {
            known(names.iter().flat_map(|name| LAYERS.map(|layer| format!("{name}{layer}"))))
        };
        let scenes = content.scripts().flat_map(|script| &script.story.cutscenes);
        let backgrounds = scenes.filter_map(|scene| scene.background.as_deref());
        let backgrounds = backgrounds.map(|name| name.trim_start_matches("backgrounds:"));
        let fields = content.scripts().flat_map(|script| &script.world.battlefields);
        let props = fields.flat_map(|field| &field.props).filter_map(|prop| prop.look.as_ref());
        let folders = [
            ("items", &ids(&content.weapons) | &ids(&content.modules)),
            ("perks", ids(&content.perks)),
            ("talents", ids(&content.talents)),
            ("families", ids(&content.families)),
            ("manoeuvres", ids(&content.ships)),
            ("hazards", ids(&content.hazards)),
            ("goals", ids(&content.goals)),
            ("factions", ids(&content.factions)),
            ("routes", ids(&content.routes)),
            ("stops", ids(&content.stops)),
            ("traits", ids(&content.traits)),
            ("power_ups", ids(&content.power_ups)),
            ("glyphs", known(own::GLYPHS.iter())),
            ("ships", layered(self.ships())),
            ("guns", layered(ids(&content.weapons))),
            ("shots", looks | &ids(&content.creatures)),
            ("portraits", self.portraits()),
            ("backgrounds", known(backgrounds.map(str::to_lowercase))),
            ("props", known(props)),
        ];
        let paths = folders
            .iter()
            .flat_map(|(folder, names)| names.iter().map(move |name| format!("{folder}/{name}")));
        paths.chain(["cover".to_owned()]).collect()
    }

    /// A portrait may come with any expression, so that a set can be drawn before it is used.
    fn portraits(&self) -> Known {
        let people = self.content.scripts().flat_map(|script| &script.world.people);
        let faces = &known(people.filter_map(|person| person.portrait.as_ref()))
            | &known(own::PORTRAITS.iter());
        let is_expression =
            |name: &&str| name.match_indices('_').any(|(end, _)| faces.contains(&name[..end]));
        &known(self.pictures_in("portraits").filter(is_expression)) | &faces
    }
}
