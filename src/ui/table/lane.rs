use std::ops::Range;

use yew::prelude::*;

use super::card_view::{CardView, Cell, Place};
use super::choreography::Piece;
use crate::game::{Card, Pile};
use crate::language::{Lang, say};
use crate::notation::Faces;
use crate::ui::context::use_lang;
use crate::ui::state::{Look, Shown};

/// A lane keeps its height, so a longer pile gets smaller cards.
struct Grid {
    rows: usize,
    columns: usize,
    class: &'static str,
}

const HAND_GRIDS: [Grid; 7] = [
    Grid { rows: 1, columns: 7, class: "lane" },
    Grid { rows: 1, columns: 10, class: "lane snug" },
    Grid { rows: 1, columns: 14, class: "lane tight" },
    Grid { rows: 2, columns: 12, class: "lane rows-2" },
    Grid { rows: 2, columns: 17, class: "lane rows-2" },
    Grid { rows: 3, columns: 16, class: "lane rows-3" },
    Grid { rows: 3, columns: 21, class: "lane rows-3" },
];
/// The table stays on one row.
const FULL_TABLE: Grid = Grid { rows: 1, columns: 17, class: "lane tight" };

/// A longer hand shows only its ends. The tail end has room for the largest capture.
const LONGEST_WHOLE: usize = 60;
const FOLDED_HEAD: usize = 14;
const FOLDED_TAIL: usize = 16;
const FOLD_CELLS: usize = 3;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub pile: Pile,
    pub cards: Vec<Shown>,
    #[prop_or_default]
    pub held: Option<Card>,
    pub faces: Faces,
}

/// A pile's cards, the dashed slot where the next will land, and the names of its ends.
///
/// Cards are keyed by their cells, so that a seek changes little but their faces. An animation finds each piece by its `data-id`.
#[component]
pub fn Lane(&Props { pile, ref cards, held, faces }: &Props) -> Html {
    let lang = use_lang();
    let count = cards.len();
    let folded = if count > LONGEST_WHOLE { FOLDED_HEAD..count - FOLDED_TAIL } else { count..count };
    let cells = if folded.is_empty() { count } else { FOLDED_HEAD + FOLD_CELLS + FOLDED_TAIL };
    let Grid { rows, columns, class } = *grid(pile, cells);
    let cell = |position: usize| Cell { row: position / columns, column: position % columns };
    let card = |index: usize, position: usize| {
        html! { <CardView key={position} shown={cards[index]} place={Place { pile, index }} cell={cell(position)} {faces} /> }
    };
    let last_cell = cell(cells.saturating_sub(1));
    let is_flush = last_cell.column + 3 > columns;
    let (first, last, both) = end_names(pile, lang);
    html! {
        <div {class} role="img" aria-label={describe(pile, cards, &folded, faces, lang)}
            style={format!("--rows:{rows};--columns:{columns}")}>
            <div class="track">
                for index in 0..folded.start {
                    { card(index, index) }
                }
                if !folded.is_empty() {
                    <div class="fold" data-id={Piece::Fold(pile).id()} style={cell(FOLDED_HEAD).style()}>
                        { format!("⋯{}⋯", folded.len()) }
                    </div>
                    for (index, position) in (folded.end..count).zip(FOLDED_HEAD + FOLD_CELLS..) {
                        { card(index, position) }
                    }
                }
                <div class="slot" data-id={Piece::Slot(pile).id()} style={cell(cells).style()} />
                <div class={classes!("end", "first", (count == 0).then_some("absent"))} data-id={Piece::FirstMark(pile).id()}>
                    { if count == 1 { both } else { first } }
                </div>
                <div class={classes!("end", "last", is_flush.then_some("flush"), (count < 2).then_some("absent"))}
                    data-id={Piece::LastMark(pile).id()} style={last_cell.style()}>
                    { last }
                </div>
                if let Some(card) = held {
                    <CardView shown={Shown { card, look: Look::Held }} cell={cell(columns - 1)} {faces} />
                }
            </div>
        </div>
    }
}

/// Leaves a cell for the dashed slot, and on the table another for a card on its way.
fn grid(pile: Pile, cells: usize) -> &'static Grid {
    let grids: &'static [Grid] = &HAND_GRIDS;
    match pile {
        Pile::Table => grids.iter().find(|grid| grid.rows == 1 && grid.columns > cells + 1),
        Pile::A | Pile::B => grids.iter().find(|grid| grid.rows * grid.columns > cells),
    }
    .unwrap_or(&FULL_TABLE)
}

/// For the first card, the last, and a card that is both.
fn end_names(pile: Pile, lang: Lang) -> (String, String, String) {
    match pile {
        Pile::Table => {
            (say!(lang, "栈底", "bottom"), say!(lang, "栈顶 ⇄", "top ⇄"), say!(lang, "栈底 = 栈顶 ⇄", "bottom = top ⇄"))
        }
        Pile::A | Pile::B => (
            say!(lang, "← 队首", "← head"),
            say!(lang, "队尾 ←", "tail ←"),
            say!(lang, "← 队首 = 队尾", "← head = tail"),
        ),
    }
}

fn describe(pile: Pile, cards: &[Shown], folded: &Range<usize>, faces: Faces, lang: Lang) -> String {
    let list = |cards: &[Shown]| faces.join(cards.iter().map(|shown| shown.card.rank()), " ");
    let cards = match cards {
        [] => say!(lang, "空", "empty"),
        _ if folded.is_empty() => list(cards),
        _ => format!("{} … {}", list(&cards[..folded.start]), list(&cards[folded.end..])),
    };
    match pile.owner() {
        Some(player) => say!(lang, "{player} 的队列，从队首到队尾：{cards}", "{player}’s queue, head to tail: {cards}"),
        None => say!(lang, "桌面的栈，从栈底到栈顶：{cards}", "The stack, bottom to top: {cards}"),
    }
}
