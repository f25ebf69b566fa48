use std::rc::Rc;

use yew::prelude::*;

use crate::explore::Run;
use crate::keyed::Keyed;
use crate::language::say;
use crate::ui::context::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub run: Rc<Run>,
    pub onstop: Callback<()>,
}

/// Shows in the other views that a run is still using the device.
#[component]
pub fn RunBanner(Props { run, onstop }: &Props) -> Html {
    let lang = use_lang();
    let kind = run.task.kind();
    let label = say!(lang, "“探索”还在计算", "Explore is working");
    html! {
        <div class="row banner" data-testid="run-banner">
            { &label }
            <progress aria-label={label.clone()} value={run.merged.to_string()} max={run.task.slices().to_string()} />
            <button data-testid={format!("{}-stop", kind.key())} onclick={onstop.reform(|_| ())}>
                { say!(lang, "停止", "Stop") }
            </button>
        </div>
    }
}
