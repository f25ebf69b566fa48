use yew::prelude::*;

use crate::game::{Player, Rules};
use crate::notation::{WrittenDeal, numbers};
use crate::ui::board::Chips;
use crate::ui::context::use_send;
use crate::ui::state::Action;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Back gives it the focus again.
    pub id: AttrValue,
    pub title: AttrValue,
    pub written: WrittenDeal,
    pub rules: Rules,
    /// What there is to see in it.
    #[prop_or_default]
    pub children: Html,
}

/// A deal that opens in Play.
#[component]
pub fn DealCard(Props { id, title, written, rules, children }: &Props) -> Html {
    let send = use_send();
    html! {
        <button {id} class="deal-card" onclick={send.click(Action::Watch(written.clone(), *rules))}>
            <span class="deal-title">{ format!("{title} ›") }</span>
            for player in Player::BOTH {
                <span class={classes!("pile-line", player.key())}>
                    <span class="pile-name">{ player.to_string() }</span>
                    <Chips cards={numbers::of(written.deal.hand(player).iter().copied())} faces={written.faces} />
                </span>
            }
            { children.clone() }
        </button>
    }
}
