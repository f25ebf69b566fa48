use std::rc::Rc;

use yew::prelude::*;

use super::finding::Finding;
use super::hazards_panel::HazardsPanel;
use super::paste_box::PasteBox;
use super::pile_line::PileLine;
use crate::game::{History, Pile, Player, Rules};
use crate::keyed::Keyed;
use crate::language::say;
use crate::lesson::Language;
use crate::notation::{Named, TypedDeal, numbers};
use crate::ui::context::{use_lang, use_send};
use crate::ui::form::UndealtNotice;
use crate::ui::state::{Anchor, Check, CheckVerb, GameVerb};
use crate::ui::widgets::{Panel, Prose};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub check: Rc<Check>,
    pub typed: Rc<TypedDeal>,
    pub rules: Rules,
    pub history: Option<Rc<History>>,
    /// Whether results must be kept back.
    pub hiding: bool,
    pub undealt: bool,
    pub language: Language,
}

#[component]
pub fn CheckPanel(&Props { ref check, ref typed, rules, ref history, hiding, undealt, language }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let id = Anchor::CheckPanel.key();
    let title = say!(lang, "我的答案不对？", "Is my answer wrong, and why?");
    if hiding {
        let why = say!(
            lang,
            "现在是“不剧透”模式，而检查输出会透露结果。可以先把这局走完，或者：",
            "Spoilers are hidden, and a check would give the result away. Play the game to its end first, or:"
        );
        return html! {
            <Panel {id} {title}>
                <Prose text={why} />
                <div class="row">
                    <button class="primary" onclick={send.click(GameVerb::Hide(false))}>
                        { say!(lang, "显示结果，开始检查", "Show spoilers and check") }
                    </button>
                </div>
            </Panel>
        };
    }
    let which_deal = say!(
        lang,
        "用这副牌运行你的程序（规则：{}）。想换一副，请用“发牌”栏。",
        "Run your program on this deal (rules: {}). To use another, deal it in the form.",
        rules.name(lang)
    );
    html! {
        <>
            <Panel {id} {title}>
                if undealt {
                    <UndealtNotice />
                }
                <Prose note=true text={which_deal} />
                <div class="row piles">
                    for player in Player::BOTH {
                        <PileLine name={player.name()} pile={Pile::from(player)} cards={numbers::of(typed.deal.hand(player))} faces={typed.faces} />
                    }
                </div>
                <PasteBox id="output" text={&check.output} oninput={send.with(CheckVerb::Output)}
                    label={say!(lang, "把你的程序的输出粘贴到这里，带着提示语也没关系", "Paste what your program printed; prompts and all will do")}
                    example={say!(lang, "谁赢了\n赢家的手牌\n桌上的牌", "who wins\nthe winner’s hand\nthe table")} />
                <div class="row">
                    <button id="check" class="primary" data-testid="check" onclick={send.click(CheckVerb::Judge)}>
                        { say!(lang, "检查", "Check") }
                    </button>
                    <button aria-pressed={check.hangs.to_string()} onclick={send.click(CheckVerb::ToggleHangs)}>
                        { say!(lang, "程序卡死或崩溃了", "It hangs or crashes") }
                    </button>
                </div>
            </Panel>
            <div id={Anchor::Finding} class="flow">
                if let Some(history) = history {
                    if check.hangs {
                        <HazardsPanel {typed} {history} />
                    } else if let Some(output) = &check.checked {
                        <Finding {output} trace={&check.trace} {typed} {history} {language} />
                    }
                }
            </div>
        </>
    }
}
