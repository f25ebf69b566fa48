use yew::prelude::*;

use super::kit_download::KitDownload;
use crate::game::Rules;
use crate::language::{Lang, say};
use crate::ui::context::use_lang;
use crate::ui::widgets::{Panel, Prose};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
}

/// The zip that was last asked for. Each press downloads it afresh.
#[derive(Clone, Copy)]
struct Order {
    rules: Rules,
    lang: Lang,
    press: u32,
}

/// The exercise, ready for an online judge.
#[component]
pub fn JudgePanel(&Props { rules }: &Props) -> Html {
    let lang = use_lang();
    let order = use_state(|| None::<Order>);
    let onclick = {
        let order = order.clone();
        move |_| order.set(Some(Order { rules, lang, press: order.map_or(0, |last| last.press + 1) }))
    };
    let about = say!(
        lang,
        "按现在的规则生成题面 `problem.md` 和 20 组数据，能查出常见的错误。上传到洛谷之前，要先把题面从压缩包里移走。",
        "A statement, `problem.md`, and 20 cases that catch the usual faults, under the rules in force. For Luogu, take the statement out of the zip first."
    );
    html! {
        <Panel id="judge" title={say!(lang, "给 OJ 出一道题", "Set it on an online judge")}>
            <Prose text={about} />
            <div class="row">
                <button class="primary" data-testid="judge-kit" {onclick}>{ say!(lang, "下载题目和数据", "Download the zip") }</button>
            </div>
            if let Some(order) = order.filter(|order| order.rules == rules && order.lang == lang) {
                <KitDownload key={order.press} {rules} />
            }
        </Panel>
    }
}
