use std::rc::Rc;

use yew::prelude::*;

use super::book_lamps::BookLamps;
use crate::game::{Book, Pile};
use crate::language::say;
use crate::notation::{Named, TypedDeal};
use crate::ui::context::use_lang;
use crate::ui::widgets::{Glyph, Icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub count: usize,
    pub book: Book,
    pub typed: Rc<TypedDeal>,
    /// Set until the first lesson has given the stack its name.
    pub asking: bool,
    /// Its lane.
    pub children: Html,
}

/// The table, as a tray closed at one end.
#[component]
pub fn Stack(&Props { count, book, ref typed, asking, ref children }: &Props) -> Html {
    let lang = use_lang();
    let kind = if asking { lang.cards(count) } else { say!(lang, "栈 · {count}", "stack · {count}") };
    html! {
        <div class="pile table">
            <div class="name">
                <Icon glyph={Glyph::Fish} />
                <div class="titles">
                    <span class="title">{ Pile::Table.name(lang) }</span>
                    <span class="kind">{ kind }</span>
                </div>
            </div>
            if !asking {
                <BookLamps {book} {typed} />
            }
            { children.clone() }
        </div>
    }
}
