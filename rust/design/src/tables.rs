//! The content files that are lists of entries, and that the editor can edit and copy from.

pub(crate) struct TableInfo {
    /// The file's name, without `.json`.
    pub stem: &'static str,
    /// What `KnownIds` calls its entries.
    pub kind: &'static str,
    /// What the keys of an entry's texts begin with. The first is that of its name.
    pub text_groups: &'static [&'static str],
}

/// Those whose entries have no node of their own, as a weapon and an enemy have.
pub const ENTRY_TABLES: [&str; 9] =
    ["talents", "perks", "ships", "families", "modules", "traits", "goals", "modifiers", "heat"];

pub(crate) fn find(stem: &str) -> Option<TableInfo> {
    let table = |stem, kind, text_groups| TableInfo { stem, kind, text_groups };
    let all: [TableInfo; 11] = [
        table("enemies", "enemy", &["enemy"][..]),
        table("families", "family", &["family"]),
        table("goals", "goal", &["goal"]),
        table("heat", "heat", &["heat"]),
        table("modifiers", "modifier", &["modifier"]),
        table("modules", "module", &["item"]),
        table("perks", "perk", &["perk"]),
        table("ships", "ship", &["ship", "manoeuvre"]),
        table("talents", "talent", &["talent"]),
        table("traits", "trait", &["trait"]),
        table("weapons", "weapon", &["item", "shot"]),
    ];
    all.into_iter().find(|table| table.stem == stem)
}
