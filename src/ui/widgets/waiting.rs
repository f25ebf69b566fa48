use std::time::Duration;

use yew::prelude::*;

use super::Alert;
use crate::language::say;
use crate::ui::context::use_lang;
use crate::ui::hooks::use_timer;

/// A worker that is silent for longer may be stuck. It may also be slow, so it is not ended.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: AttrValue,
    /// Changes whenever the worker answers.
    #[prop_or_default]
    pub progress: Duration,
}

/// Says that a worker is busy, or that it has gone quiet.
#[component]
pub fn Waiting(&Props { ref text, progress }: &Props) -> Html {
    let lang = use_lang();
    let stuck_at = use_state_eq(|| None);
    let setter = stuck_at.setter();
    use_timer(progress, Some(LONGEST_SILENCE), move || setter.set(Some(progress)));
    if *stuck_at != Some(progress) {
        return html! { <p class="note">{ text }</p> };
    }
    let text = say!(
        lang,
        "后台计算已经 {} 秒没有回音。网络很慢或者计算量很大时，可以再等等；否则请刷新页面。",
        "No answer from the workers for {} seconds. On a slow network or a very large job, wait on. Otherwise reload the page.",
        LONGEST_SILENCE.as_secs()
    );
    html! { <Alert {text} /> }
}
