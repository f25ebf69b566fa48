use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::Choice;
use crate::ui::context::use_send;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: &'static str,
    pub label: AttrValue,
    pub choices: Vec<Choice>,
    /// The key of one of the choices.
    pub chosen: &'static str,
}

#[component]
pub fn Menu(&Props { name, ref label, ref choices, chosen }: &Props) -> Html {
    let send = use_send();
    let select = use_node_ref();
    // A browser ignores `selected` on an option once the user has touched the menu.
    use_effect_with((select.clone(), chosen), |(select, chosen)| {
        if let Some(select) = select.cast::<HtmlSelectElement>() {
            select.set_value(chosen);
        }
    });
    let onchange = {
        let choices = choices.clone();
        move |event: Event| {
            let key = event.target_unchecked_into::<HtmlSelectElement>().value();
            if let Some(choice) = choices.iter().find(|choice| choice.key == key) {
                send.emit(choice.action.clone());
            }
        }
    };
    html! {
        <label class="labelled">
            <span>{ label }</span>
            <select ref={select} {name} {onchange}>
                for choice in choices {
                    <option key={choice.key} value={choice.key} selected={choice.key == chosen}>{ &choice.label }</option>
                }
            </select>
        </label>
    }
}
