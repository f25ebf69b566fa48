use std::rc::Rc;

use yew::prelude::*;

use crate::game::{Book, Rank};
use crate::language::say;
use crate::notation::TypedDeal;
use crate::ui::context::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub book: Book,
    pub typed: Rc<TypedDeal>,
}

/// `book[]`, as a lamp for each rank.
#[component]
pub fn BookLamps(Props { book, typed }: &Props) -> Html {
    let lang = use_lang();
    let TypedDeal { deal, faces } = &**typed;
    let high = deal.has_high_cards();
    let has_lamp = |rank: &Rank| if high { rank.value() > 0 || deal.holds(0) } else { rank.value() <= 9 };
    let lit = faces.join(book.ranks(), " ");
    html! {
        <div class={classes!("book", high.then_some("high"))} role="img"
            aria-label={say!(lang, "book 数组中为 1 的：{lit}", "Set in the book array: {lit}")}>
            <span class="book-name">{ "book[]" }</span>
            <div class="lamps">
                for rank in Rank::all().filter(has_lamp) {
                    <span class={if book.has(rank) { "lamp lit" } else { "lamp" }}>{ faces.of(rank) }</span>
                }
            </div>
        </div>
    }
}
