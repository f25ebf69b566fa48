use itertools::Itertools;
use yew::prelude::*;

use super::brief::name;
use crate::language::say;
use crate::lesson::{Solutions, Step};
use crate::ui::context::use_lang;
use crate::ui::widgets::{CopyButton, Panel, Prose};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub solutions: Solutions,
    /// The step whose listing the functions go into.
    pub step: Step,
    /// Is given the element that holds the text.
    pub source: NodeRef,
}

/// The whole program, with each of the learner's functions that has passed.
#[component]
pub fn WholeProgram(&Props { ref solutions, step, ref source }: &Props) -> Html {
    let lang = use_lang();
    let ours = Solutions::parts(step).iter().filter(|&&part| solutions.0[part].is_none());
    let ours = ours.map(|&part| format!("`{}`", name(part, lang))).join(&say!(lang, "、", ", "));
    let whose = if ours.is_empty() {
        say!(lang, "五个函数都是你写的。", "All five functions are yours.")
    } else {
        say!(
            lang,
            "通过的函数会换成你写的；{ours} 现在还是我们的。",
            "Each function that passes becomes yours. Still ours: {ours}."
        )
    };
    let input = say!(lang, "它先读入 A 的 6 张牌，再读入 B 的 6 张。", "It reads A’s six cards, then B’s six.");
    html! {
        <Panel id="whole-program" title={say!(lang, "整个程序", "The whole program")}>
            <Prose text={lang.sentences([whose, input])} />
            <div class="copyable">
                <pre ref={source} class="code" tabindex="0">{ solutions.source(step, lang) }</pre>
                <CopyButton {source} id="copy-program" />
            </div>
        </Panel>
    }
}
