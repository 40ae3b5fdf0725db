//! Named encounters, and how they scale with the party.

use serde_json::Value;

use super::shape::{
    BATTLEFIELD, COUNT, LABEL, NAME, PROSE, Read, Shape, Shaped, filled_list, list, list_of, may,
    need, part, record,
};

const MAX_PARTY: u32 = 32;
const PARTY: Shape = Shape::Whole(1, MAX_PARTY as i64);
const STUNS: Shape = Shape::Whole(0, 100);

record! {
    /// Who is fought, and where.
    pub struct Fight {
        /// Its name in actions and triggers.
        id: String = need(Shape::Id);
        /// Its heading.
        name: String = need(NAME);
        /// The enemies.
        creatures: Vec<Creature> = need(filled_list(part::<Creature>()));
        /// Its arena. Without one it begins round the ship.
        battlefield: Option<String> = may(BATTLEFIELD);
        /// Said by radio as it begins.
        note: Option<String> = may(PROSE);
        /// Its forms for parties of certain sizes.
        variants: Vec<Variant> = may(list_of(0, MAX_PARTY as usize, part::<Variant>()));
    }

    /// A fight as it is for parties of certain sizes.
    pub struct Variant {
        /// A size, or a range of them.
        party: PartySizes = need(part::<PartySizes>());
        /// The enemies.
        creatures: Vec<Creature> = need(filled_list(part::<Creature>()));
        /// Without one, the fight's own.
        battlefield: Option<String> = may(BATTLEFIELD);
        /// Without one, the fight's own.
        note: Option<String> = may(PROSE);
    }

    /// Party sizes, both ends included.
    struct PartyRange {
        /// The least.
        min: u32 = need(PARTY);
        /// Without it there is no greatest.
        max: Option<u32> = may(PARTY);
    }

    /// Enemies of one kind.
    pub struct Creature {
        /// An enemy's id or name, after any catalogue. The catalogue `elites/` makes it an Elite.
        creature: String = need(LABEL);
        /// How many. Without it, one.
        count: Option<u32> = may(Shape::Whole(1, 1000));
        /// What it is called in this fight.
        name: Option<String> = may(NAME);
        /// How it differs in this fight.
        adjust: Option<Adjustment> = may(part::<Adjustment>());
    }

    /// Changes to a creature for one fight.
    pub struct Adjustment {
        /// Stuns that it ignores.
        legendary_resistance as "legendaryResistance": Option<u32> = may(STUNS);
        /// Its hull at level 1.
        max_hp as "maxHp": Option<u32> = may(COUNT);
        /// What it launches instead.
        calls: Vec<Call> = may(list(part::<Call>()));
        /// Further changes from a pilot level on, each over the last.
        levels: Vec<Tuning> = may(list(part::<Tuning>()));
    }

    /// Changes to a creature from a pilot level on.
    pub struct Tuning {
        /// The pilot level.
        from: u32 = need(Shape::Whole(1, 100));
        /// Stuns that it ignores.
        legendary_resistance as "legendaryResistance": Option<u32> = may(STUNS);
        /// Its hull at level 1.
        max_hp as "maxHp": Option<u32> = may(COUNT);
        /// What it launches instead.
        calls: Vec<Call> = may(list(part::<Call>()));
    }

    /// What a carrier launches.
    pub struct Call {
        /// The attack's name. Every launch is changed, whatever this is.
        action: String = need(LABEL);
        /// An enemy's id or name.
        creature: String = need(LABEL);
    }
}

/// Party sizes, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartySizes {
    pub min: u32,
    pub max: u32,
}

impl Read for PartySizes {
    fn read(json: &Value) -> Self {
        if json.is_object() {
            let PartyRange { min, max } = PartyRange::read(json);
            return Self { min, max: max.unwrap_or(u32::MAX) };
        }
        Self { min: u32::read(json), max: u32::read(json) }
    }
}

impl Shaped for PartySizes {
    fn shape() -> Shape {
        Shape::Either(vec![PARTY, part::<PartyRange>()])
    }
}

impl Fight {
    /// The fight as a party of `size` meets it.
    pub fn for_party(&self, size: u32) -> Variant {
        let covers = |variant: &&Variant| (variant.party.min..=variant.party.max).contains(&size);
        let variant = self.variants.iter().find(covers);
        let or_own = |of: fn(&Variant) -> &Option<String>, own: &Option<String>| {
            variant.and_then(|variant| of(variant).clone()).or_else(|| own.clone())
        };
        Variant {
            party: PartySizes { min: size, max: size },
            creatures: variant.map_or(&self.creatures, |variant| &variant.creatures).clone(),
            battlefield: or_own(|variant| &variant.battlefield, &self.battlefield),
            note: or_own(|variant| &variant.note, &self.note),
        }
    }
}

impl Adjustment {
    /// All that applies at a pilot level, laid together.
    pub fn at(&self, level: u32) -> Tuning {
        let mut reached: Vec<&Tuning> =
            self.levels.iter().filter(|step| step.from <= level).collect();
        reached.sort_by_key(|step| step.from);
        let base = Tuning {
            from: level,
            legendary_resistance: self.legendary_resistance,
            max_hp: self.max_hp,
            calls: self.calls.clone(),
        };
        reached.into_iter().fold(base, |under, step| Tuning {
            from: level,
            legendary_resistance: step.legendary_resistance.or(under.legendary_resistance),
            max_hp: step.max_hp.or(under.max_hp),
            calls: if step.calls.is_empty() { under.calls } else { step.calls.clone() },
        })
    }
}
