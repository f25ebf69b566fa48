use yew::prelude::*;

use super::grid::{Grid, cells};
use super::moment::Extent;
use crate::game::Pile;
use crate::language::{Lang, say};
use crate::ui::context::use_lang;
use crate::ui::state::Target;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub pile: Pile,
    pub extent: Extent,
    pub touchable: bool,
    pub ontouch: Callback<Target>,
}

/// The names of a pile's ends, and the dashed slot where its next card will land. They follow the cards as drawn, so
/// during a step they may have another grid than the lane's.
#[component]
pub fn Guides(&Props { pile, extent: Extent { count, ref places, room }, touchable, ref ontouch }: &Props) -> Html {
    let lang = use_lang();
    let grid = Grid::of(pile, room, touchable);
    let slot = places.end + cells(room) - room;
    let last = slot.saturating_sub(1);
    let is_flush = last % grid.columns + 3 > grid.columns;
    let names = EndNames::of(pile, touchable, lang);
    html! {
        <div class={grid.class} style={grid.style()}>
            if touchable {
                <button class="slot" style={grid.place(slot)} data-once="" onclick={ontouch.reform(move |_| Target::Slot(pile))}
                    aria-label={say!(lang, "最后面的空位", "The empty place at the end")} />
            } else {
                <div class="slot" style={grid.place(slot)} />
            }
            <div class={if count == 0 { "end first absent" } else { "end first" }} style={grid.place(places.start)}>
                { if count == 1 { names.both } else { names.first } }
            </div>
            <div class={classes!("end", "last", is_flush.then_some("flush"), (count < 2).then_some("absent"))} style={grid.place(last)}>
                { names.last }
            </div>
        </div>
    }
}

struct EndNames {
    first: String,
    last: String,
    /// For a card that is alone.
    both: String,
}

impl EndNames {
    fn of(pile: Pile, touchable: bool, lang: Lang) -> Self {
        match pile {
            _ if touchable => Self {
                first: say!(lang, "先来的", "earliest"),
                last: say!(lang, "后来的", "latest"),
                both: String::new(),
            },
            Pile::Table => Self {
                first: say!(lang, "栈底", "bottom"),
                last: say!(lang, "栈顶 ⇄", "top ⇄"),
                both: say!(lang, "栈底 = 栈顶 ⇄", "bottom = top ⇄"),
            },
            Pile::A | Pile::B => Self {
                first: say!(lang, "← 队首", "← head"),
                last: say!(lang, "队尾 ←", "tail ←"),
                both: say!(lang, "← 队首 = 队尾", "← head = tail"),
            },
        }
    }
}
