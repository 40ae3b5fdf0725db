//! The tables of documentation.txt. The text round them is written by hand.

mod cells;
mod enemies;
mod gear;
mod modes;
mod systems;
mod table;

use suns_game::Content;
use suns_words::Words;

pub fn with_tables(text: &str, content: &Content) -> Result<String, String> {
    let words = Words::english();
    let parts = [gear::tables, enemies::tables, systems::tables, modes::tables];
    table::put(text, parts.iter().flat_map(|tables| tables(content, &words)).collect())
}
