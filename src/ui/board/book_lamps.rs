use std::rc::Rc;

use yew::prelude::*;

use crate::game::Book;
use crate::language::say;
use crate::notation::WrittenDeal;
use crate::ui::context::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub book: Book,
    pub written: Rc<WrittenDeal>,
}

/// The textbook's `book[]`: a lamp for each rank in the deal, lit while the table has it.
#[component]
pub fn BookLamps(Props { book, written }: &Props) -> Html {
    let lang = use_lang();
    let WrittenDeal { deal, faces } = &**written;
    let dealt: Book = deal.ranks().collect();
    let lit = faces.join(book.ranks(), " ");
    html! {
        <div class="book" role="img" aria-label={say!(lang, "桌上已有的点数：{lit}", "Ranks on the table: {lit}")}>
            <span class="book-name">{ "book[]" }</span>
            for rank in dealt.ranks() {
                <span class={if book.has(rank) { "lamp lit" } else { "lamp" }}>{ faces.of(rank) }</span>
            }
        </div>
    }
}
