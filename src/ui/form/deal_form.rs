use std::rc::Rc;

use yew::prelude::*;

use super::RulesPicker;
use super::hand_field::HandField;
use crate::game::{Deal, Dealer, Deck, MAX_HAND, Player, Rules};
use crate::language::{Lang, say};
use crate::notation::{Faces, WrittenDeal};
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Action, Draft, DraftAction, ShuffleSize};
use crate::ui::widgets::{Alert, Menu, NumberField, Panel, choices};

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
        say!(lang, "拆成两手牌：A {a} 张，B {b} 张", "Split into two hands: {a} for A, {b} for B")
    });
    html! {
        <Panel id="form" title={say!(lang, "发牌", "Deal")}>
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
                <button onclick={send.with(|_| Action::Shuffle(browser::random()))}>{ say!(lang, "随机", "Shuffle") }</button>
                <Menu<ShuffleSize> name="shuffle-size" label={say!(lang, "随机发牌的张数", "Size to shuffle")}
                    choices={choices(|size| size_name(size, lang))} chosen={draft.shuffle.size} onchoose={send.with(DraftAction::ShuffleSize)} />
            </div>
            if draft.shuffle.size == ShuffleSize::Chosen {
                <NumberField id="shuffle-cards" label={say!(lang, "每人几张", "Cards each")} text={draft.shuffle.cards.clone()}
                    range={1..=MAX_HAND as u32} oninput={send.with(DraftAction::ShuffleCards)}
                    onenter={send.with(|()| Action::Shuffle(browser::random()))} />
                if draft.shuffle.chosen_cards().is_none() {
                    <Alert text={say!(lang, "每手牌要有 1 到 1,000 张。", "A hand holds 1 to 1,000 cards.")} />
                }
            }
            <div class="row examples">
                for (name, action) in examples(lang, rules) {
                    <button class="pill" onclick={send.click(action)}>{ name }</button>
                }
            </div>
            <RulesPicker {rules} />
        </Panel>
    }
}

fn size_name(size: ShuffleSize, lang: Lang) -> String {
    match size {
        ShuffleSize::Five => "5 + 5".into(),
        ShuffleSize::Six => "6 + 6".into(),
        ShuffleSize::Deck => lang.cards(52),
        ShuffleSize::Chosen => say!(lang, "自定…", "Choose…"),
    }
}

fn examples(lang: Lang, rules: Rules) -> [(String, Action); 4] {
    // Two of these names are true under the classic rules alone.
    let classic =
        |a: &[u8], b: &[u8]| Action::Deal(Deal::from_values(a, b).expect("a valid deal").into(), Rules::default());
    let full_deck = WrittenDeal { deal: Dealer::new(1, 0).shuffle(Deck::FULL), faces: Faces::Letters };
    [
        (say!(lang, "课本例题", "Textbook"), Action::Deal(Deal::textbook().into(), rules)),
        (say!(lang, "最长的 6 + 6", "Longest 6 + 6"), classic(&[1, 2, 2, 3, 3, 2], &[1, 2, 4, 4, 4, 3])),
        (say!(lang, "永不结束", "Never ends"), classic(&[4, 8, 5, 6, 3, 5], &[5, 3, 2, 6, 6, 3])),
        (say!(lang, "整副牌", "Full deck"), Action::Deal(full_deck, rules)),
    ]
}
