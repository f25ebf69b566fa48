use yew::prelude::*;

use super::kit_download::KitDownload;
use crate::game::Rules;
use crate::language::say;
use crate::ui::context::use_lang;
use crate::ui::widgets::{Panel, Prose};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
}

/// The exercise, ready for an online judge.
#[component]
pub fn JudgePanel(&Props { rules }: &Props) -> Html {
    let lang = use_lang();
    let presses = use_state(|| 0_u32);
    // A zip that was made for other rules or in another language is not offered.
    let asked_for = use_state(|| None);
    let onclick = {
        let presses = presses.clone();
        let asked_for = asked_for.clone();
        move |_| {
            presses.set(*presses + 1);
            asked_for.set(Some((rules, lang)));
        }
    };
    let about = say!(
        lang,
        "按现在的规则生成题面 `problem.md` 和 20 组数据，能查出常见的错误。上传到洛谷之前，要先从压缩包里取出题面。没有 OJ 也能批改：`cat-fishing test --csv *.c`。",
        "A statement, `problem.md`, and 20 cases that catch the usual faults, under the rules in force. For Luogu, take the statement out of the zip first. With no judge, mark by `cat-fishing test --csv *.c`."
    );
    html! {
        <Panel id="judge" title={say!(lang, "给 OJ 出一道题", "Set it on an online judge")}>
            <Prose text={about} />
            <div class="row">
                <button class="primary" data-testid="judge-kit" {onclick}>{ say!(lang, "下载题目和数据", "Download the zip") }</button>
            </div>
            if *asked_for == Some((rules, lang)) {
                <KitDownload key={*presses} {rules} />
            }
        </Panel>
    }
}
