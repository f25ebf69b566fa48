use std::rc::Rc;

use yew::prelude::*;

use crate::explore::{JobKind, Run, Status};
use crate::language::say;
use crate::ui::context::use_lang;
use crate::ui::widgets::{Alert, Waiting};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub run: Rc<Run>,
}

#[component]
pub fn RunStatus(Props { run }: &Props) -> Html {
    let lang = use_lang();
    let text = match run.status {
        Status::Running => {
            let label = say!(lang, "正在计算…", "Working…");
            let left = run.time_left().map(|time| say!(lang, "大约还要 {}", "About {} left", lang.duration(time)));
            return html! {
                <>
                    <progress aria-label={label.clone()} value={run.merged.to_string()} max={run.task.slices().to_string()} />
                    <Waiting text={left.unwrap_or(label)} progress={run.elapsed} />
                </>
            };
        }
        Status::Failed(failure) => return html! { <Alert text={failure.message(lang)} /> },
        Status::Stopped if run.task.kind() == JobKind::Sample && run.has_result() => say!(
            lang,
            "已停止。上面是已经算完的部分，“局数”也改成了这个数。",
            "Stopped. Above are the games that were played, and “Games” now says how many."
        ),
        Status::Stopped => say!(lang, "已停止，没有算完。", "Stopped before the end."),
        Status::Done => say!(lang, "算完了，用时 {}。", "Done in {}.", lang.duration(run.elapsed)),
    };
    html! { <p class="note" role="alert">{ text }</p> }
}
