use yew::prelude::*;

use crate::game::{Player, Rules};
use crate::language::say;
use crate::notation::{TypedDeal, numbers};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::Verb;
use crate::ui::widgets::Chips;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    pub typed: TypedDeal,
    pub rules: Rules,
}

/// A deal that opens in Play.
#[component]
pub fn DealCard(Props { title, typed, rules }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    html! {
        <button class="deal-card" onclick={send.click(Verb::Watch(typed.clone(), *rules))}>
            <span class="deal-title">{ say!(lang, "{title} ▸ 打开", "{title} ▸ Open") }</span>
            for player in Player::BOTH {
                <span class={player.key()}><Chips cards={numbers::of(typed.deal.hand(player))} faces={typed.faces} /></span>
            }
        </button>
    }
}
