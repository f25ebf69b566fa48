//! A card is one element with no parts, since a seek in a full deck redraws all 52.

use yew::prelude::*;

use super::layout::Rect;
use super::moment::Light;
use super::spot::Spot;
use crate::game::Card;
use crate::keyed::Keyed;
use crate::notation::Faces;
use crate::ui::state::Scene;

/// How a card is drawn at one moment.
pub struct CardView {
    pub card: Card,
    /// Where the game has it, and where that is on the board.
    pub home: Spot,
    pub place: Rect,
    /// The rank stands on the edge that stays in sight: the left in a queue, and in the stack a strip of this height at
    /// the foot.
    pub foot: Option<f64>,
    pub is_covered: bool,
    pub is_flying: bool,
    /// During a step. A run that waits in the stack is then in a hand already, in the reverse order.
    pub layer: Option<usize>,
    pub light: Option<Light>,
    pub is_followed: bool,
    /// Its place among the cards that were picked.
    pub number: Option<u32>,
    /// The name of its pile, if it is a button that the keyboard and a screen reader can reach.
    pub label: Option<String>,
}

impl CardView {
    pub fn view(self, scene: &Scene) -> Html {
        let Self { card, home, number, .. } = self;
        let rank = scene.faces.of(card.rank());
        let marks = [
            Some(scene.suits.of(card).key()),
            self.foot.map(|_| "stacked"),
            (rank.len() > 1).then_some("two"),
            self.is_covered.then_some("covered"),
            self.is_flying.then_some("flying"),
            self.light.map(Light::key),
            self.is_followed.then_some("followed"),
        ];
        let class = marks.into_iter().flatten().fold("card".to_string(), |class, mark| class + " " + mark);
        let style = self.style();
        let pile = home.pile().map(Keyed::key);
        let index = if let Spot::In { index, .. } = home { Some(index.to_string()) } else { None };
        let value = pile.map(|_| Faces::Numbers.of(card.rank()));
        match self.label {
            None => {
                html! { <div {class} {style} data-pile={pile} data-index={index} data-rank={value} aria-hidden="true">{ rank }</div> }
            }
            Some(label) => html! {
                <button {class} {style} data-pile={pile} data-index={index} data-rank={value} aria-label={format!("{label}: {rank}")}
                    data-number={number.map(|number| number.to_string())} aria-pressed={number.map(|_| "true")}>{ rank }</button>
            },
        }
    }

    fn style(&self) -> String {
        let layer = self.layer.map(|layer| format!(";z-index:{layer}")).unwrap_or_default();
        let place = self.place.style() + &layer;
        let size = self.place.rank_size(self.foot).round() as i32;
        match self.foot.map(|foot| foot.round() as i32) {
            Some(foot) => format!(
                "{place};font-size:{size}px;line-height:{foot}px;padding-top:{}px",
                self.place.height.round() as i32 - foot
            ),
            None => format!("{place};font-size:{size}px"),
        }
    }
}

/// A card in a sentence.
pub fn small_card(card: Card, scene: &Scene) -> Html {
    html! { <span class={classes!("small-card", scene.suits.of(card).key())}>{ scene.faces.of(card.rank()) }</span> }
}
