use yew::prelude::*;

use crate::game::Pile;
use crate::keyed::Keyed;
use crate::notation::Faces;
use crate::ui::widgets::Chips;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: AttrValue,
    /// Colours the cards' edges.
    #[prop_or(Pile::Table)]
    pub pile: Pile,
    pub cards: Vec<i32>,
    pub faces: Faces,
    #[prop_or_default]
    pub differs: bool,
}

/// A named row of cards.
#[component]
pub fn PileLine(&Props { ref name, pile, ref cards, faces, differs }: &Props) -> Html {
    html! {
        <div class={classes!("pile-line", pile.key(), differs.then_some("differs"))}>
            <span class="pile-name">{ name }{ if differs { " ≠" } else { "" } }</span>
            <Chips cards={cards.clone()} {faces} />
        </div>
    }
}
