use std::rc::Rc;

use yew::prelude::*;

use super::book_lamps::BookLamps;
use super::lane::Lane;
use crate::game::{Book, Card, Pile};
use crate::language::say;
use crate::notation::{Named, TypedDeal};
use crate::ui::context::use_lang;
use crate::ui::state::Shown;
use crate::ui::widgets::{Glyph, Icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cards: Vec<Shown>,
    /// A card between two piles hovers at the open end.
    pub held: Option<Card>,
    pub typed: Rc<TypedDeal>,
}

/// The table, as a tray closed at one end.
#[component]
pub fn Stack(Props { cards, held, typed }: &Props) -> Html {
    let lang = use_lang();
    let count = cards.len();
    let book: Book = cards.iter().map(|shown| shown.card.rank()).collect();
    html! {
        <div class="pile table">
            <div class="name">
                <Icon glyph={Glyph::Fish} />
                <div class="titles">
                    <span class="title">{ Pile::Table.name(lang) }</span>
                    <span class="kind">{ say!(lang, "栈 · {count}", "stack · {count}") }</span>
                </div>
            </div>
            <BookLamps {book} {typed} />
            <Lane pile={Pile::Table} cards={cards.clone()} held={*held} faces={typed.faces} />
        </div>
    }
}
