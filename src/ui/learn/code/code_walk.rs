use std::rc::Rc;

use yew::prelude::*;

use super::machine::Machine;
use crate::game::{History, Rules};
use crate::language::say;
use crate::lesson::Listing;
use crate::notation::InputForm;
use crate::ui::context::{use_lang, use_send};
use crate::ui::learn::language_tabs::LanguageTabs;
use crate::ui::state::{Action, Code, CodeAction, Game};
use crate::ui::widgets::{CopyBlock, CopyButton, Panel, Prose, Switch};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub code: Code,
    pub game: Rc<Game>,
    pub history: Rc<History>,
}

#[component]
pub fn CodeWalk(&Props { code, ref game, ref history }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let source = use_node_ref();
    let title = say!(lang, "代码和内存", "The code and its memory");
    if game.rules != Rules::default() {
        let why = say!(
            lang,
            "这里的代码只实现了经典规则，而牌桌上现在是别的规则。",
            "The listings play the classic rules alone, and the board has others."
        );
        return html! {
            <Panel id="code" {title}>
                <Prose text={why} />
                <div class="row">
                    <button class="primary" onclick={send.click(Action::Rules(Rules::default()))}>
                        { say!(lang, "换成经典规则", "Switch to the classic rules") }
                    </button>
                </div>
            </Panel>
        };
    }
    let deal = &game.written.deal;
    // With spoilers hidden, the listing's turn limit must not tell the game's length.
    let turns = if game.hiding() { 0 } else { history.turns() };
    let listing = Listing::new(code.language, deal, turns, code.ring).commented_in(lang);
    let about = if code.ring {
        say!(
            lang,
            "下标走到末尾就用 `% SIZE` 绕回 0，`head` 后面的格子可以再用。数组只要比总牌数多一格，就永远不会满。",
            "With `% SIZE` an index wraps round to 0, so the slots behind `head` are used again. One slot more than there are cards is always enough."
        )
    } else {
        say!(
            lang,
            "`head` 和 `tail` 只增不减，`head` 左边带斜纹的格子再也用不上。牌不多，数组却会用完，这就是*假溢出*。打开“循环队列”看看怎么解决。",
            "`head` and `tail` only grow, so the hatched slots behind `head` are dead, and a few cards can use up any array (*假溢出*). Turn on the ring buffer to see the cure."
        )
    };
    html! {
        <Panel id="code" {title}>
            <div class="row spread">
                <LanguageTabs language={code.language} />
                <Switch label={say!(lang, "循环队列", "Ring buffer")} on={code.ring} onclick={send.click(CodeAction::ToggleRing)} />
                <CopyButton source={&source} id="copy-listing" />
            </div>
            <Machine {listing} {code} {game} {history} {source} />
            <Prose note=true text={about} />
            <h3>{ say!(lang, "样例输入", "Sample input") }</h3>
            <CopyBlock id="listing-input" text={InputForm::Lines.write(deal)} />
        </Panel>
    }
}
