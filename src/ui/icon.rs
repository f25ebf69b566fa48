use yew::prelude::*;

/// A drawing from the sprite sheet in `index.html`.
pub fn icon(name: &'static str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg> }
}
