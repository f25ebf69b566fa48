use strum::{IntoStaticStr, VariantArray};
use yew::prelude::*;

use super::layout::Rect;
use super::moment::{Light, Whereabouts};
use super::spot::Spot;
use crate::game::{Card, Pile};
use crate::keyed::Keyed;
use crate::notation::{Faces, WrittenDeal};
use crate::ui::state::Target;

/// Above the cards of the longest pile, and above the fishing line of `styles/board.css`.
const IN_THE_AIR: usize = 4000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub card: Card,
    pub face: Face,
    /// Where the game has it, and where that is on the board.
    pub home: Spot,
    pub place: Rect,
    /// Where it is drawn meanwhile.
    pub whereabouts: Whereabouts,
    pub covered: bool,
    pub light: Option<Light>,
    pub followed: bool,
    /// Its place among the cards that were picked.
    pub number: Option<u32>,
    /// The name of its pile, if it is a button that the keyboard and a screen reader can reach.
    pub label: Option<String>,
    pub ontouch: Callback<Target>,
}

#[component]
pub fn CardView(
    &Props { card, face, home, place, whereabouts, covered, light, followed, number, ref label, ref ontouch }: &Props,
) -> Html {
    let (Whereabouts::At(spot) | Whereabouts::Flying { near: spot }) = whereabouts;
    let layer = match whereabouts {
        Whereabouts::At(Spot::In { index, .. }) => index,
        _ => IN_THE_AIR,
    };
    // The rank stands on the edge that stays in sight: the left in a queue, and the foot in the stack.
    let is_stacked = spot.pile().is_none_or(|pile| pile == Pile::Table);
    let class = classes!(
        "card",
        face.suit.key(),
        is_stacked.then_some("stacked"),
        covered.then_some("covered"),
        light.map(Light::key),
        followed.then_some("followed"),
    );
    let is_button = label.is_some();
    let index = if let Spot::In { index, .. } = home { Some(index.to_string()) } else { None };
    html! {
        <@{if is_button { "button" } else { "div" }} {class}
            style={format!("{};font-size:{}px;z-index:{layer}", place.style(), place.width as i32)}
            data-id={card.id().to_string()} data-pile={home.pile().map(Pile::key)} data-index={index}
            data-rank={home.pile().map(|_| Faces::Numbers.of(card.rank()))}
            aria-label={label.as_ref().map(|pile| format!("{pile}: {}", face.rank))} aria-hidden={(!is_button).then_some("true")}
            data-number={number.map(|number| number.to_string())} aria-pressed={number.map(|_| "true")}
            data-once={is_button.then_some("")} onclick={ontouch.reform(move |_| Target::Card(card))}>
            <b class={(face.rank.len() > 1).then_some("two")}>{ face.rank }</b>
        </@>
    }
}

/// A card in a sentence.
pub fn small_card(card: Card, written: &WrittenDeal) -> Html {
    let face = Face::of(card, written);
    html! { <span class={classes!("small-card", face.suit.key())}>{ face.rank }</span> }
}

/// Suits play no part in the game. They are drawn so that a learner can tell two equal cards apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

/// What is printed on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub rank: &'static str,
    pub suit: Suit,
}

impl Face {
    /// The suit says which copy of its rank the card is, in the order of the deal.
    pub fn of(card: Card, written: &WrittenDeal) -> Self {
        let copy = written.deal.ranks().take(card.id()).filter(|&rank| rank == card.rank()).count();
        Self { rank: written.faces.of(card.rank()), suit: Suit::VARIANTS[copy % Suit::VARIANTS.len()] }
    }
}
