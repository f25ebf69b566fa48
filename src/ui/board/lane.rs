use yew::prelude::*;

use super::card_view::{CardView, Place};
use super::grid::{Grid, folded};
use super::guides::Guides;
use super::moment::{Extent, Look, Shown};
use crate::game::{Card, Pile};
use crate::language::{Lang, say};
use crate::notation::{Faces, Named};
use crate::ui::context::use_lang;
use crate::ui::state::Target;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub pile: Pile,
    pub cards: Vec<Shown>,
    pub extent: Extent,
    /// A card between two piles hovers at the open end.
    pub held: Option<Card>,
    pub faces: Faces,
    pub followed: Option<Card>,
    pub touchable: bool,
    pub ontouch: Callback<Target>,
}

/// A pile's cards, over its guides.
///
/// Cards have no keys, so that a seek changes little but their faces. An animation finds each by its `data-id`.
#[component]
pub fn Lane(&Props { pile, ref cards, ref extent, held, faces, followed, touchable, ref ontouch }: &Props) -> Html {
    let lang = use_lang();
    let grid = Grid::of(pile, cards.len(), touchable);
    let folded = folded(cards.len());
    let card = |shown: Option<Shown>, place: Option<Place>| {
        let followed = shown.is_some_and(|shown| Some(shown.card) == followed);
        html! { <CardView {shown} {place} {faces} {followed} is_button={touchable} {ontouch} /> }
    };
    let cell = |index: usize| card(cards.get(index).copied(), cards.get(index).map(|_| Place { pile, index }));
    // One cell is for the next card to land on.
    let unfolded = if folded.is_empty() { 0..cards.len() + 1 } else { 0..folded.start };
    let hides_followed = cards[folded.clone()].iter().any(|shown| Some(shown.card) == followed);
    html! {
        <div class="lane" role={if touchable { "group" } else { "img" }} aria-label={describe(pile, cards, faces, touchable, lang)}>
            <div class={grid.class} style={grid.style()}>
                <>{ for unfolded.map(cell) }</>
                if !folded.is_empty() {
                    <div class={classes!("fold", hides_followed.then_some("followed"))}>{ format!("⋯{}⋯", folded.len()) }</div>
                    { for (folded.end..cards.len()).map(cell) }
                }
                if let Some(held) = held {
                    { card(Some(Shown { card: held, look: Look::Held, colour: pile }), None) }
                }
            </div>
            <Guides {pile} extent={extent.clone()} {touchable} {ontouch} />
        </div>
    }
}

fn describe(pile: Pile, cards: &[Shown], faces: Faces, touchable: bool, lang: Lang) -> String {
    let folded = folded(cards.len());
    let list = |cards: &[Shown]| faces.join(cards.iter().map(|shown| shown.card.rank()), " ");
    let cards = match cards {
        [] => say!(lang, "空", "empty"),
        _ if folded.is_empty() => list(cards),
        _ => format!("{} … {}", list(&cards[..folded.start]), list(&cards[folded.end..])),
    };
    match pile.owner() {
        _ if touchable => say!(lang, "{}，从早到晚：{cards}", "{}, earliest to latest: {cards}", pile.name(lang)),
        Some(player) => say!(lang, "{player} 的队列，从队首到队尾：{cards}", "{player}’s queue, head to tail: {cards}"),
        None => say!(lang, "桌面的栈，从栈底到栈顶：{cards}", "The stack, bottom to top: {cards}"),
    }
}
