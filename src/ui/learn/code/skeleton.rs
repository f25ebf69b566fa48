use yew::prelude::*;

use crate::game::Dealer;
use crate::language::say;
use crate::lesson::Listing;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Action, Code};
use crate::ui::widgets::{CopyButton, Panel, Prose};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub code: Code,
    /// The size of a hand on the ladder.
    pub cards: usize,
}

/// The listing with its heart left to write, and the way on to the ladder.
#[component]
pub fn Skeleton(&Props { code, cards }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let source = use_node_ref();
    let any_deal = Dealer::new(0, 0).draw(cards, 1, 9);
    let listing = Listing::new(code.language, &any_deal, 0, code.ring).commented_in(lang);
    let cards = lang.cards(cards);
    let about = say!(
        lang,
        "这是同一个程序，读入每人 {cards}牌，只是空出了 `enqueue`、`dequeue`、`push`、`pop` 和 `play`。把标着 `TODO` 的五处写完，再去闯关。",
        "This is the same program, for {cards} each, with `enqueue`, `dequeue`, `push`, `pop` and `play` left empty. Write the five parts marked `TODO`, then climb the ladder."
    );
    html! {
        <Panel id="write" title={say!(lang, "轮到你来写", "Your turn to write it")}>
            <Prose text={about} />
            <div class="copyable">
                <pre id="skeleton" ref={&source} class="code" tabindex="0">{ listing.skeleton(lang) }</pre>
                <CopyButton {source} id="copy-skeleton" />
            </div>
            <button class="onward" data-testid="next-lesson" onclick={send.click(Action::StartLadder)}>
                { say!(lang, "写好了？去闯关，检查它的输出 ›", "Written? Check its output on the ladder ›") }
            </button>
        </Panel>
    }
}
