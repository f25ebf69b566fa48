use yew::prelude::*;

use super::zip_download::ZipDownload;
use crate::game::Rules;
use crate::grading::Exercise;
use crate::language::{Lang, say};
use crate::ui::context::use_lang;
use crate::ui::widgets::{Panel, Prose};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
}

/// The zip that was last asked for. Each press downloads it afresh.
#[derive(Clone, Copy)]
struct Request {
    rules: Rules,
    lang: Lang,
    press: u32,
}

/// The exercise, ready for an online judge.
#[component]
pub fn JudgePanel(&Props { rules }: &Props) -> Html {
    let lang = use_lang();
    let request = use_state(|| None::<Request>);
    // Or going back to the earlier rules would download their zip again, unasked.
    use_effect_with((rules, lang), {
        let request = request.setter();
        move |_| request.set(None)
    });
    let onclick = {
        let request = request.clone();
        move |_| request.set(Some(Request { rules, lang, press: request.map_or(0, |last| last.press + 1) }))
    };
    let count = Exercise::USUAL_COUNT;
    let about = say!(
        lang,
        "按现在的规则生成题面 `problem.md` 和 {count} 组数据，能查出常见的错误。上传到洛谷之前，要先把题面从压缩包里移走。",
        "A statement, `problem.md`, and {count} cases that catch the usual faults, under the rules in force. For Luogu, take the statement out of the zip first."
    );
    html! {
        <Panel id="judge" title={say!(lang, "给 OJ 出一道题", "Set it on an online judge")}>
            <Prose text={about} />
            <div class="row">
                <button class="primary" data-testid="judge-kit" {onclick}>{ say!(lang, "下载题目和数据", "Download the zip") }</button>
            </div>
            if let Some(request) = request.filter(|request| request.rules == rules && request.lang == lang) {
                <ZipDownload key={request.press} {rules} />
            }
        </Panel>
    }
}
