use yew::prelude::*;

use super::Choice;

#[derive(Properties, PartialEq)]
pub struct Props<T: PartialEq> {
    /// What is being chosen. With a choice's key, it makes that tab's test id.
    pub name: &'static str,
    pub choices: Vec<Choice<T>>,
    pub chosen: T,
    pub onchoose: Callback<T>,
}

/// A row of buttons of which one is pressed.
#[component]
pub fn Tabs<T: Copy + PartialEq + 'static>(Props { name, choices, chosen, onchoose }: &Props<T>) -> Html {
    html! {
        <div class={classes!("tabs", format!("{name}s"))}>
            for &Choice { value, ref key, ref label } in choices {
                <button class="tab" data-testid={format!("{name}-{key}")} aria-pressed={(value == *chosen).to_string()}
                    onclick={onchoose.reform(move |_| value)}>
                    { label }
                </button>
            }
        </div>
    }
}
