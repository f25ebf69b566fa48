use yew::prelude::*;

use crate::keyed::Keyed;
use crate::language::say;
use crate::ui::context::use_lang;
use crate::ui::state::{Action, GameAction, Pace};
use crate::ui::widgets::{Choice, Menu, Switch};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub small_steps: bool,
    pub pace: Pace,
}

/// How far a step goes, and how fast.
#[component]
pub fn StepOptions(&Props { small_steps, pace }: &Props) -> Html {
    let lang = use_lang();
    let speeds = Vec::from_iter(Pace::all().map(|pace| Choice::new(pace.key(), pace.key(), GameAction::Pace(pace))));
    html! {
        <div class="options">
            <Switch label={say!(lang, "单步", "Small steps")} on={small_steps} action={Action::Game(GameAction::ToggleSmallSteps)} />
            <Menu name="speed" label={say!(lang, "速度", "Speed")} choices={speeds} chosen={pace.key()} />
        </div>
    }
}
