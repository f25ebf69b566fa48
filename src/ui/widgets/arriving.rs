use std::time::Duration;

use yew::prelude::*;

use crate::ui::hooks::use_timer;

/// Longer than the gap between the two halves of a double tap.
const DELAY: Duration = Duration::from_millis(350);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub children: Html,
}

/// For buttons that take the place of one just pressed. They come a moment later, so a double tap lands on nothing.
#[component]
pub fn Arriving(Props { children }: &Props) -> Html {
    let has_arrived = use_state_eq(|| false);
    let setter = has_arrived.setter();
    use_timer((), Some(DELAY), move || setter.set(true));
    html! { <div class="arriving">{ has_arrived.then(|| children.clone()) }</div> }
}
