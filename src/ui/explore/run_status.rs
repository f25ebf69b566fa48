use std::rc::Rc;

use yew::prelude::*;

use crate::explore::{JobKind, Run, Status};
use crate::keyed::Keyed;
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
                    { progress(run, &label) }
                    <Waiting text={left.unwrap_or(label)} progress={run.elapsed} />
                </>
            };
        }
        Status::Failed(failure) => return html! { <Alert text={failure.message(lang)} /> },
        Status::Stopped if run.task.kind() == JobKind::Sample && run.has_result() => say!(
            lang,
            "已停止。下面是已经算完的部分，“局数”也改成了这个数。",
            "Stopped. Below are the games that were played, and “Games” now says how many."
        ),
        Status::Stopped => say!(lang, "已停止，没有算完。", "Stopped before the end."),
        Status::Done => say!(lang, "算完了，用时 {}。", "Done in {}.", lang.duration(run.elapsed)),
    };
    html! { <p class="note" role="alert">{ text }</p> }
}

#[derive(Properties, PartialEq)]
pub struct BannerProps {
    pub run: Rc<Run>,
    pub onstop: Callback<JobKind>,
}

/// Shows in the other views that a run is still using the device.
#[component]
pub fn RunBanner(BannerProps { run, onstop }: &BannerProps) -> Html {
    let lang = use_lang();
    let kind = run.task.kind();
    let label = say!(lang, "“探索”还在计算", "Explore is working");
    html! {
        <div class="row banner" data-testid="run-banner">
            { &label }
            { progress(run, &label) }
            <button data-testid={format!("{}-stop", kind.key())} onclick={onstop.reform(move |_| kind)}>
                { say!(lang, "停止", "Stop") }
            </button>
        </div>
    }
}

fn progress(run: &Run, label: &str) -> Html {
    html! { <progress aria-label={label.to_owned()} value={run.merged.to_string()} max={run.task.slices().to_string()} /> }
}
