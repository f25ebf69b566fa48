use yew::prelude::*;

use crate::game::{Player, Rules};
use crate::language::say;
use crate::notation::{WrittenDeal, numbers};
use crate::ui::board::Chips;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::Action;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    pub written: WrittenDeal,
    pub rules: Rules,
}

/// A deal that opens in Play.
#[component]
pub fn DealCard(Props { title, written, rules }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    html! {
        <button class="deal-card" onclick={send.click(Action::Watch(written.clone(), *rules))}>
            <span class="deal-title">{ say!(lang, "{title} ▸ 打开", "{title} ▸ Open") }</span>
            for player in Player::BOTH {
                <span class={player.key()}><Chips cards={numbers::of(written.deal.hand(player))} faces={written.faces} /></span>
            }
        </button>
    }
}
