use yew::prelude::*;

use crate::game::Deal;
use crate::language::say;
use crate::lesson::Listing;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Action, Code, Lesson};
use crate::ui::widgets::{CopyButton, Panel, Prose};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub code: Code,
}

/// The listing with its heart left to write, and the way on to the ladder.
#[component]
pub fn Skeleton(&Props { code }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let source = use_node_ref();
    // The ladder's deals have the textbook's size, whatever is on the board.
    let listing = Listing::new(code.language, &Deal::textbook(), 0, code.ring).commented_in(lang);
    let about = say!(
        lang,
        "这是同一个程序，读入每人六张牌，只是空出了 `enqueue`、`dequeue`、`push`、`pop` 和 `play`。把标着 `TODO` 的五处写完，再去闯关。",
        "This is the same program, for six cards each, with `enqueue`, `dequeue`, `push`, `pop` and `play` left empty. Write the five parts marked `TODO`, then climb the ladder."
    );
    html! {
        <Panel id="write" title={say!(lang, "轮到你来写", "Your turn to write it")}>
            <Prose text={about} />
            <div class="copyable">
                <pre id="skeleton" ref={&source} class="code" tabindex="0">{ listing.skeleton(lang) }</pre>
                <CopyButton {source} id="copy-skeleton" />
            </div>
            <button class="onward" data-testid="next-lesson" onclick={send.click(Action::Lesson(Lesson::Check))}>
                { say!(lang, "写好了？去闯关，检查它的输出 ›", "Written? Check its output on the ladder ›") }
            </button>
        </Panel>
    }
}
