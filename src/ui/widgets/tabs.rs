use yew::prelude::*;

use super::Choice;
use crate::ui::context::use_send;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What is being chosen. With a choice's key, it makes that tab's test id.
    pub name: &'static str,
    pub choices: Vec<Choice>,
    /// The key of one of the choices.
    pub chosen: &'static str,
}

/// A row of buttons of which one is pressed.
#[component]
pub fn Tabs(Props { name, choices, chosen }: &Props) -> Html {
    let send = use_send();
    html! {
        <div class={classes!("tabs", format!("{name}s"))}>
            for Choice { key, label, action } in choices {
                <button class="tab" data-testid={format!("{name}-{key}")} aria-pressed={(key == chosen).to_string()}
                    onclick={send.click(action.clone())}>
                    { label }
                </button>
            }
        </div>
    }
}
