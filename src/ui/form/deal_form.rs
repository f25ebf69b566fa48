use std::rc::Rc;

use yew::prelude::*;

use super::examples::Examples;
use super::hand_field::HandField;
use crate::game::{Player, Rules};
use crate::keyed::Keyed;
use crate::language::say;
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Action, Anchor, Draft, DraftAction};
use crate::ui::widgets::Panel;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub draft: Rc<Draft>,
    pub rules: Rules,
}

#[component]
pub fn DealForm(&Props { ref draft, rules }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let split = draft.parsed.offer.as_ref().map(|written| {
        let [a, b] = Player::BOTH.map(|player| written.deal.hand(player).len());
        say!(lang, "分给两人：A {a} 张，B {b} 张", "Split into two hands: {a} for A, {b} for B")
    });
    html! {
        <Panel id={Anchor::Form.key()} title={say!(lang, "换一副牌", "Your own hands")}>
            for player in Player::BOTH {
                <HandField {player} {draft} />
            }
            if let Some(label) = split {
                <button class="offer" data-testid="split" onclick={send.click(DraftAction::Split)}>{ label }</button>
            }
            <div class="dealing">
                <button id="deal" class="primary" data-testid="deal" onclick={send.click(Action::Submit)}>
                    { say!(lang, "发牌", "Deal") }
                </button>
                <button class="soft" onclick={send.with(|_| Action::Shuffle(browser::random()))}>{ say!(lang, "随机发牌", "Shuffle") }</button>
                <Examples in_form={draft.parsed.deal()} {rules} />
            </div>
        </Panel>
    }
}

/// Says that the form holds other hands than the board. It stays in sight, since all that the page shows, shares or
/// prints is about the old deal.
#[component]
pub fn UndealtNotice() -> Html {
    let lang = use_lang();
    let send = use_send();
    html! {
        <aside class="undealt" data-testid="undealt">
            <p>{ say!(lang, "你填的牌还没发，页面上还是原来那副。", "The hands you typed are not dealt yet. The page shows the old deal.") }</p>
            <button class="primary" onclick={send.click(Action::Submit)}>{ say!(lang, "用新牌", "Use them") }</button>
            <button onclick={send.click(DraftAction::Revert)}>{ say!(lang, "还原", "Revert") }</button>
        </aside>
    }
}
