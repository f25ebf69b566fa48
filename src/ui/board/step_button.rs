use yew::prelude::*;

use crate::ui::context::use_send;
use crate::ui::hooks::use_hold;
use crate::ui::state::GameAction;
use crate::ui::widgets::{Glyph, Icon};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: &'static str,
    pub glyph: Glyph,
    pub label: AttrValue,
    pub action: GameAction,
    /// A button with nowhere to go is dimmed but stays enabled, so that it keeps the keyboard's focus.
    #[prop_or_default]
    pub idle: bool,
}

/// A button of the transport. Back and Forward repeat while they are held.
#[component]
pub fn StepButton(Props { id, glyph, label, action, idle }: &Props) -> Html {
    let send = use_send();
    let onstep = send.with({
        let action = action.clone();
        move |()| action.clone()
    });
    let hold = use_hold(onstep, matches!(action, GameAction::Back | GameAction::Forward));
    html! {
        <button class={classes!((*action == GameAction::TogglePlay).then_some("primary"), idle.then_some("idle"))}
            data-testid={*id} aria-label={label} title={label} onclick={hold.click} onpointerdown={hold.press}
            onpointerup={&hold.release} onpointerleave={&hold.release} onpointercancel={&hold.release}>
            <Icon glyph={*glyph} />
        </button>
    }
}
