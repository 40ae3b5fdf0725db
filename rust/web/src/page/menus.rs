//! Fills the menus in.

use glam::dvec2;
use suns_crystal::{Board, Outcome, Records};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{HtmlCanvasElement, HtmlElement, HtmlInputElement};

use super::hud::{heading, show_stars};
use super::{Page, Part};
use crate::art::{Balls, Brush, pen_of};
use crate::content::{Content, Mode};
use crate::store::{Quality, Settings, Trouble};
use crate::table::Table;

const CARD_BALL_SIDE: u32 = 26;

/// `unfinished` is the mode of the round that can be continued.
pub fn title(page: &Page, content: &Content, records: &Records, unfinished: Option<Mode>) {
    let language = page.language;
    page.find("[data-action=continue]").show(unfinished.is_some());
    if let Some(mode) = unfinished {
        let [number, name] = heading(language, content, mode);
        page.find(".unfinished").say(if number.is_empty() { &name } else { &number });
    }
    page.find(".suggested").say(&heading(language, content, content.suggested(records))[0]);
    page.find(".won").say(&format!("{} / {}", content.stars(records), 3 * content.levels.len()));
    let endless = page.find(".endless-best");
    endless.show(records.endless() > 0);
    endless.say(&language.fill("Best: %d", &[&records.endless()]));
}

pub fn levels(page: &Page, content: &Content, records: &Records) {
    if page.root.all(".card").len() < content.levels.len() {
        add_cards(page, content);
    }
    let (cards, open) = (page.root.all(".card"), content.open_levels(records));
    for (index, (card, level)) in cards.iter().zip(&content.levels).enumerate() {
        let (best, language) = (records.level(&level.id), page.language);
        let state = if open[index] {
            language.fill("Stars: %d of %d", &[&best.stars, &3])
        } else {
            language.tr("Win earlier levels to open it.").into()
        };
        let [number, name] = heading(language, content, Mode::Level(index));
        card.set("aria-label", format!("{number}: {name}. {state}"));
        card.mark("disabled", !open[index]);
        card.mark("data-first", content.suggested(records) == Mode::Level(index));
        show_stars(&card.find(".stars"), best.stars, language);
    }
}

/// Scrolls the list, and not the page round the game, to the level that is next to win.
pub fn reveal_next_level(page: &Page) {
    let (list, card) = (page.find(".cards"), page.find(".card[data-first]"));
    list.set_scroll_top(card.offset_top() - list.offset_top() - list.offset_height() / 3);
}

pub fn settings(page: &Page, settings: Settings) {
    for (button, quality) in page.root.all("[data-action=quality]").iter().zip(Quality::ALL) {
        button.set("aria-pressed", quality == settings.quality);
    }
    for button in page.root.all("[data-action=sound]") {
        button.set("aria-pressed", !settings.muted);
    }
    page.find("[data-action=symbols]").set("aria-pressed", settings.symbols);
    let volume: HtmlInputElement = page.find(".volume").unchecked_into();
    volume.set_value_as_number(settings.volume.into());
}

/// Says whether the score is a new record.
pub fn result(page: &Page, content: &Content, table: &Table) -> bool {
    let (round, language, menu) = (&table.round, page.language, page.find(".result"));
    let (title, cause) = match round.outcome() {
        Some(Outcome::Won) => {
            (language.tr("Level complete!"), heading(language, content, table.mode).join(": "))
        }
        Some(Outcome::OutOfShots) => {
            (language.tr("Game over"), language.tr("No shots are left.").into())
        }
        _ => (language.tr("Game over"), language.tr("The balls have crossed the line.").into()),
    };
    let is_record = (table.is_won() || table.mode == Mode::Endless) && round.score() > table.best;
    menu.mark("data-won", table.is_won());
    menu.find("h2").say(title);
    menu.find(".cause").say(&cause);
    show_stars(&menu.find(".stars"), round.stars(&content.rules), language);
    menu.find(".stars").show(table.is_won());
    menu.find(".total").say(&round.score().to_string());
    menu.find(".record").show(is_record);
    menu.find(".old-best").show(!is_record && table.best > 0);
    menu.find(".old-best").say(&language.fill("Best: %d", &[&table.best]));
    menu.find("[data-action=next]").show(table.is_won() && content.after(table.mode).is_some());
    is_record
}

pub fn notice(page: &Page, trouble: Trouble) {
    page.find(&format!(".{trouble}")).show(true);
    page.find(".notice").show(true);
}

pub fn dismiss_notice(page: &Page) {
    page.root.all(".notice, .notice p").iter().for_each(|part| part.show(false));
}

/// The shell has one card, and the others are copies of it.
fn add_cards(page: &Page, content: &Content) {
    let (model, balls) = (page.find(".card"), Balls::new(CARD_BALL_SIDE));
    for (index, level) in content.levels.iter().enumerate() {
        let card: HtmlElement = model.clone_node_with_deep(true).unwrap_throw().unchecked_into();
        card.set("data-value", index);
        card.find("b").say(&(index + 1).to_string());
        card.find("small").say(page.language.tr(&level.id));
        paint_board(&card.find("canvas").unchecked_into(), &level.puzzle.board, &balls);
        model.before_with_node_1(&card).unwrap_throw();
    }
    model.remove();
}

fn paint_board(canvas: &HtmlCanvasElement, board: &Board, balls: &Balls) {
    let lowest = board.balls().map(|ball| ball.centre.y).fold(0.0, f64::max);
    let size = dvec2(board.width() as f64, lowest + 0.5);
    let room = dvec2(canvas.width().into(), canvas.height().into());
    let (pen, scale) = (pen_of(canvas), (room / size).min_element());
    let brush = &mut Brush::new(&pen, dvec2((room.x - size.x * scale) / 2.0, 0.0), scale);
    board.balls().for_each(|ball| balls.draw(brush, ball.colour.into(), ball.centre, 1.0, 0));
}
