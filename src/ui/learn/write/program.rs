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
    /// The steps whose text has changed since it passed.
    pub changed: Vec<Step>,
    /// Is given the element that holds the text.
    pub source: NodeRef,
}

/// The whole program, with each of the learner's functions that has passed.
#[component]
pub fn WholeProgram(&Props { ref solutions, step, ref changed, ref source }: &Props) -> Html {
    let lang = use_lang();
    let names = |is_wanted: &dyn Fn(Step) -> bool| {
        let parts = Solutions::parts(step).iter().filter(|&&part| is_wanted(part));
        parts.map(|&part| format!("`{}`", name(part, lang))).join(&say!(lang, "、", ", "))
    };
    let ours = names(&|part| solutions.0[part].is_none());
    let older = names(&|part| changed.contains(&part));
    let mut sentences = vec![if ours.is_empty() {
        say!(lang, "五个函数都是你写的。", "All five functions are yours.")
    } else {
        say!(
            lang,
            "你写对的函数会放进程序，{ours} 暂时用参考代码。",
            "Each function that passes becomes yours. Still ours: {ours}."
        )
    }];
    if !older.is_empty() {
        sentences.push(say!(
            lang,
            "{older} 用的是你上次通过时的写法。",
            "It has {older} as you wrote it when it last passed."
        ));
    }
    sentences.push(say!(lang, "程序先读入 A 的 6 张牌，再读入 B 的 6 张。", "It reads A’s six cards, then B’s six."));
    html! {
        <Panel id="whole-program" title={say!(lang, "整个程序", "The whole program")}>
            <Prose text={lang.sentences(sentences)} />
            <div class="copyable">
                <pre ref={source} class="code" tabindex="0">{ solutions.source(step, lang) }</pre>
                <CopyButton {source} id="copy-program" />
            </div>
        </Panel>
    }
}
