use yew::prelude::*;

use crate::keyed::Keyed;
use crate::language::say;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{GameAction, Pace};
use crate::ui::widgets::{Menu, Switch, choices};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub small_steps: bool,
    pub pace: Pace,
}

/// How far a step goes, and how fast.
#[component]
pub fn StepOptions(&Props { small_steps, pace }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    html! {
        <div class="options">
            <Switch label={say!(lang, "单步", "Small steps")} on={small_steps} onclick={send.click(GameAction::ToggleSmallSteps)} />
            <Menu<Pace> name="speed" label={say!(lang, "速度", "Speed")} choices={choices(|pace: Pace| pace.key().into())} chosen={pace}
                onchoose={send.with(GameAction::Pace)} />
        </div>
    }
}
