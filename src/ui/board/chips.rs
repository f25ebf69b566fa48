use yew::prelude::*;

use crate::language::say;
use crate::notation::Faces;
use crate::ui::context::use_lang;

/// A long row shows this many cards at each end.
const ENDS: usize = 28;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Plain numbers, since a faulty program may print any.
    pub cards: Vec<i32>,
    pub faces: Faces,
    /// The indexes of the cards to pick out.
    #[prop_or_default]
    pub marked: Vec<usize>,
}

/// A row of small cards.
#[component]
pub fn Chips(Props { cards, faces, marked }: &Props) -> Html {
    let lang = use_lang();
    let chip = |index: usize| {
        html! { <span class={classes!("chip", marked.contains(&index).then_some("marked"))}>{ faces.of_number(cards[index]) }</span> }
    };
    let folded = cards.len().saturating_sub(2 * ENDS);
    html! {
        <span class="chips">
            if cards.is_empty() {
                <span class="note">{ say!(lang, "空", "empty") }</span>
            } else if folded > 4 {
                { for (0..ENDS).map(chip) }
                <span>{ format!("+{folded}") }</span>
                { for (ENDS + folded..cards.len()).map(chip) }
            } else {
                { for (0..cards.len()).map(chip) }
            }
        </span>
    }
}
