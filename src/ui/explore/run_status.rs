use std::rc::Rc;
use std::time::Duration;

use yew::prelude::*;

use crate::explore::{Run, Status};
use crate::language::{Grouped, say};
use crate::ui::context::use_lang;
use crate::ui::widgets::Alert;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub run: Rc<Run>,
}

#[component]
pub fn RunStatus(Props { run }: &Props) -> Html {
    let lang = use_lang();
    let said = |text: String| html! { <p class="note" role="alert">{ text }</p> };
    match run.status {
        Status::Running => {
            let label = say!(lang, "正在计算…", "Working…");
            let left = run.time_left().map(|time| say!(lang, "还要约 {}", "About {} left", lang.duration(time)));
            html! {
                <>
                    <progress aria-label={label.clone()} value={run.merged.to_string()} max={run.task.slices().to_string()} />
                    <p class="note">{ left.unwrap_or(label) }</p>
                </>
            }
        }
        Status::Failed(failure) => html! { <Alert text={failure.message(lang)} /> },
        Status::Stopped => said(say!(lang, "已停止，没有算完。", "Stopped before the end.")),
        Status::Done if run.elapsed < Duration::from_secs(10) => {
            said(say!(lang, "算完了，用时 {} 毫秒。", "Done in {} ms.", Grouped(run.elapsed.as_millis() as u32)))
        }
        Status::Done => said(say!(lang, "算完了，用时 {}。", "Done in {}.", lang.duration(run.elapsed))),
    }
}
