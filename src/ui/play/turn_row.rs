use yew::prelude::*;

use crate::game::{Pile, Position, Turn};
use crate::keyed::Keyed;
use crate::language::{Grouped, say};
use crate::notation::{Faces, Named};
use crate::ui::context::use_lang;

/// A longer pile is given by its size.
const LONGEST_LISTED: usize = 52;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub number: u32,
    pub turn: Turn,
    pub after: Position,
    pub current: bool,
    pub faces: Faces,
    pub onpick: Callback<u32>,
}

/// What a turn did, above the three piles after it.
#[component]
pub fn TurnRow(&Props { number, ref turn, ref after, current, faces, ref onpick }: &Props) -> Html {
    let lang = use_lang();
    let card = faces.of(turn.card.rank());
    let what = if turn.captures() {
        say!(lang, "出 {card}，收 {}", "plays {card}, takes {}", faces.cards(&turn.captured))
    } else {
        say!(lang, "出 {card}", "plays {card}")
    };
    let list = |pile: Pile| match after.cards(pile) {
        cards if cards.len() > LONGEST_LISTED => lang.cards(cards.len()),
        cards if cards.is_empty() => say!(lang, "空", "empty"),
        cards => faces.cards(&cards),
    };
    html! {
        // Tab would never get past a million rows. The keyboard has the arrows and the field.
        <button tabindex="-1" data-turn={number.to_string()} aria-current={current.then_some("step")} onclick={onpick.reform(move |_| number)}>
            <span class="number">{ Grouped(number).to_string() }</span>
            <span class={classes!("what", turn.player.key())}><b>{ turn.player.name() }</b>{ " " }{ what }</span>
            <span class="after">
                for pile in Pile::all() {
                    <span class={pile.key()} title={pile.name(lang)}>{ list(pile) }</span>
                }
            </span>
        </button>
    }
}
