use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::Choice;

#[derive(Properties, PartialEq)]
pub struct Props<T: PartialEq> {
    pub name: &'static str,
    pub label: AttrValue,
    pub choices: Vec<Choice<T>>,
    pub chosen: T,
    pub onchoose: Callback<T>,
}

#[component]
pub fn Menu<T: Clone + PartialEq + 'static>(Props { name, label, choices, chosen, onchoose }: &Props<T>) -> Html {
    let select = use_node_ref();
    let index = choices.iter().position(|choice| choice.value == *chosen);
    // A browser ignores `selected` on an option once the user has touched the menu.
    use_effect({
        let select = select.clone();
        move || {
            if let Some((select, index)) = select.cast::<HtmlSelectElement>().zip(index) {
                select.set_selected_index(index as i32);
            }
        }
    });
    let onchange = onchoose.reform({
        let choices = choices.clone();
        move |event: Event| {
            let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
            choices[index.max(0) as usize].value.clone()
        }
    });
    html! {
        <label class="labelled">
            <span>{ label }</span>
            <select ref={select} name={*name} {onchange}>
                for Choice { value, key, label } in choices {
                    <option key={key.as_str()} value={key} selected={value == chosen}>{ label }</option>
                }
            </select>
        </label>
    }
}
