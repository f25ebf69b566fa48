use yew::prelude::*;

use super::moment::Shown;
use crate::game::Pile;
use crate::keyed::Keyed;
use crate::notation::Faces;
use crate::ui::state::Target;

#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub pile: Pile,
    pub index: usize,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// None for an empty cell.
    pub shown: Option<Shown>,
    /// None between two piles.
    pub place: Option<Place>,
    pub faces: Faces,
    pub followed: bool,
    /// Whether the keyboard and a screen reader can reach it.
    pub is_button: bool,
    pub ontouch: Callback<Target>,
}

#[component]
pub fn CardView(&Props { shown, place, faces, followed, is_button, ref ontouch }: &Props) -> Html {
    let card = shown.map(|shown| shown.card);
    let class = match shown {
        Some(Shown { look, colour, .. }) => classes!("card", look.key(), colour.key(), followed.then_some("followed")),
        None => classes!("blank"),
    };
    let rank = place.and(card).map(|card| Faces::Numbers.of(card.rank()));
    html! {
        <@{if is_button { "button" } else { "div" }} {class} data-id={card.map(|card| card.id().to_string())}
            data-pile={place.map(|place| place.pile.key())} data-index={place.map(|place| place.index.to_string())} data-rank={rank}
            data-once={is_button.then_some("")} onclick={card.map(|card| ontouch.reform(move |_| Target::Card(card)))}>
            { card.map_or("", |card| faces.of(card.rank())) }
        </@>
    }
}
