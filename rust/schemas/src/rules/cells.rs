//! How the tables write a number, a range, a list and a reward.

use suns_base::content::Span;
use suns_systems::content::Reward;

/// The game's own `compact` would round a factor of 1.15 to two figures.
pub fn number(value: f32) -> String {
    ((f64::from(value) * 100.0).round() / 100.0).to_string()
}

pub fn percent(share: f32) -> String {
    number(share * 100.0) + "%"
}

pub fn span(Span(from, to): Span) -> String {
    if from == to { number(from) } else { format!("{} to {}", number(from), number(to)) }
}

/// The text, unless the amount that it tells of is nothing.
pub fn given(amount: f32, text: String) -> String {
    if amount == 0.0 { String::new() } else { text }
}

/// Those that are not empty, on one line.
pub fn list(parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    if parts.is_empty() { "-".into() } else { parts.join(", ").replace('\n', ", ") }
}

pub fn reward(reward: &Reward) -> String {
    let Reward { credits, exp, repair, items, category, prize } = reward;
    let noun = category.map_or("item".into(), |category| format!("{category:?}"));
    let items = items.chunk_by(PartialEq::eq).map(|same| {
        format!("{} {:?} {noun}{}", same.len(), same[0], if same.len() > 1 { "s" } else { "" })
    });
    let amounts = [
        given(*credits, format!("{credits} I")),
        given(*exp, format!("{} EXP", percent(*exp))),
        given(*repair, format!("{} repair", percent(*repair))),
    ];
    list(amounts.into_iter().chain(items).chain(prize.then(|| "a prize".into())))
}
