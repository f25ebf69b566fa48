use enum_map::EnumMap;
use yew::prelude::*;

use super::brief::name;
use crate::grading::RungState;
use crate::keyed::Keyed;
use crate::language::say;
use crate::lesson::Step;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::WriteAction;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub chosen: Step,
    pub states: EnumMap<Step, RungState>,
}

/// A button for each step. Any can be opened at any time.
#[component]
pub fn Steps(&Props { chosen, states }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let button = |(number, step): (u32, Step)| {
        let (mark, state) = match states[step] {
            RungState::Passed => ("✓".into(), say!(lang, "已通过", "passed")),
            RungState::Failed => ("✗".into(), say!(lang, "还没通过", "not passed yet")),
            RungState::Untried => (number.to_string(), String::new()),
        };
        html! {
            <button data-testid="write-step" data-function={step.key()} data-state={states[step].key()}
                aria-pressed={(step == chosen).to_string()} onclick={send.click(WriteAction::Open(step))}>
                <span><b>{ mark }</b><span>{ name(step, lang) }</span></span>
                <i class="unseen">{ state }</i>
            </button>
        }
    };
    html! { <div class="steps">{ for (1..).zip(Step::all()).map(button) }</div> }
}
