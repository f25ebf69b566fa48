use yew::prelude::*;

use super::pile_line::PileLine;
use crate::game::Pile;
use crate::language::say;
use crate::notation::numbers::Piles;
use crate::notation::{Faces, Named};
use crate::ui::context::use_lang;

/// A position or a result, with as much as is known of it.
#[derive(Clone, Default, PartialEq)]
pub struct Column {
    /// Who has won, or who moves next.
    pub status: Option<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, PartialEq)]
pub struct Row {
    pub name: String,
    pub pile: Pile,
    pub cards: Vec<i32>,
}

impl Column {
    pub fn of_piles(piles: Piles, lang: crate::language::Lang) -> Self {
        let rows = piles.into_iter().map(|(pile, cards)| Row { name: pile.name(lang), pile, cards });
        Self { status: None, rows: rows.collect() }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub right: Column,
    pub yours: Column,
    pub faces: Faces,
}

/// What should be, beside what the learner's program has.
#[component]
pub fn Sides(&Props { ref right, ref yours, faces }: &Props) -> Html {
    let lang = use_lang();
    let column = |class: &'static str, title: String, this: &Column, other: &Column| {
        let differs = |row: &Row| other.rows.iter().any(|theirs| theirs.name == row.name && theirs.cards != row.cards);
        html! {
            <div {class}>
                <span class="side-name">{ title }</span>
                if let Some(status) = &this.status {
                    if this.status == other.status {
                        <span>{ status }</span>
                    } else {
                        <span class="differs">{ status }{ " ≠" }</span>
                    }
                }
                for row in &this.rows {
                    <PileLine name={row.name.clone()} pile={row.pile} cards={row.cards.clone()} differs={differs(row)} {faces} />
                }
            </div>
        }
    };
    html! {
        <div class="sides">
            { column("side right", say!(lang, "✓ 应该是", "✓ It should be"), right, yours) }
            { column("side", say!(lang, "你的程序", "Your program"), yours, right) }
        </div>
    }
}
