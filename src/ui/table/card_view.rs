use yew::prelude::*;

use super::choreography::Piece;
use crate::game::Pile;
use crate::keyed::Keyed;
use crate::notation::Faces;
use crate::ui::state::Shown;

#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub pile: Pile,
    pub index: usize,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub shown: Shown,
    /// None between two piles.
    #[prop_or_default]
    pub place: Option<Place>,
    pub faces: Faces,
}

#[component]
pub fn CardView(&Props { shown: Shown { card, look }, place, faces }: &Props) -> Html {
    html! {
        <div class={classes!("card", look.key())} data-id={Piece::Card(card).id()}
            data-pile={place.map(|place| place.pile.key())} data-index={place.map(|place| place.index.to_string())}
            data-rank={place.map(|_| Faces::Numbers.of(card.rank()))}>
            { faces.of(card.rank()) }
        </div>
    }
}
