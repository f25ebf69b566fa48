use strum::{IntoStaticStr, VariantArray};
use yew::prelude::*;

use crate::keyed::Keyed;

/// A drawing of the sprite sheet in `index.html`.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Glyph {
    Cat,
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
    Expand,
    Shrink,
    Clear,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub glyph: Glyph,
}

#[component]
pub fn Icon(Props { glyph }: &Props) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#icon-{}", glyph.key())} /></svg> }
}
