use yew::prelude::*;

use crate::game::Pile;
use crate::keyed::Keyed;
use crate::notation::Named;
use crate::ui::context::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Its class and its test id.
    pub name: &'static str,
    pub caption: AttrValue,
}

/// Which colour stands for which pile.
#[component]
pub fn Legend(&Props { name, ref caption }: &Props) -> Html {
    let lang = use_lang();
    html! {
        <p class={name} data-testid={name}>
            { caption }
            for pile in Pile::all() {
                <span class={pile.key()}>{ pile.name(lang) }</span>
            }
        </p>
    }
}
