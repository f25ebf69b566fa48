use std::rc::Rc;

use yew::prelude::*;

use super::book_lamps::BookLamps;
use crate::game::{Book, Pile};
use crate::language::say;
use crate::notation::{Named, WrittenDeal};
use crate::ui::context::use_lang;
use crate::ui::widgets::{Glyph, Icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub count: usize,
    pub book: Book,
    pub written: Rc<WrittenDeal>,
    /// Set until the first lesson has given the stack its name.
    pub touchable: bool,
    /// Its lane.
    pub children: Html,
}

/// The table, as a tray closed at one end.
#[component]
pub fn Stack(&Props { count, book, ref written, touchable, ref children }: &Props) -> Html {
    let lang = use_lang();
    let kind = if touchable { lang.cards(count) } else { say!(lang, "栈 · {count}", "stack · {count}") };
    html! {
        <div class="pile table">
            <div class="name">
                <Icon glyph={Glyph::Fish} />
                <div class="titles">
                    <span class="title">{ Pile::Table.name(lang) }</span>
                    <span class="kind">{ kind }</span>
                </div>
            </div>
            if !touchable {
                <BookLamps {book} {written} />
            }
            { children.clone() }
        </div>
    }
}
