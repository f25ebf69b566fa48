use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::keyed::Keyed;

/// An option of a menu or a row of tabs.
#[derive(Clone, PartialEq)]
pub struct Choice<T> {
    pub value: T,
    /// Its name in the page's attributes.
    pub key: AttrValue,
    pub label: String,
}

impl<T> Choice<T> {
    pub fn new(value: T, key: impl Into<AttrValue>, label: String) -> Self {
        Self { value, key: key.into(), label }
    }
}

/// A choice for each variant of an enum.
pub fn choices<T: Keyed>(label: impl Fn(T) -> String) -> Vec<Choice<T>> {
    T::all().map(|value| Choice::new(value, value.key(), label(value))).collect()
}

#[derive(Properties, PartialEq)]
pub struct MenuProps<T: PartialEq> {
    pub name: &'static str,
    pub label: AttrValue,
    pub choices: Vec<Choice<T>>,
    pub chosen: T,
    pub onchoose: Callback<T>,
}

#[component]
pub fn Menu<T: Clone + PartialEq + 'static>(
    MenuProps { name, label, choices, chosen, onchoose }: &MenuProps<T>,
) -> Html {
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

#[derive(Properties, PartialEq)]
pub struct TabsProps<T: PartialEq> {
    /// What is being chosen. With a choice's key, it makes that tab's test id.
    pub name: &'static str,
    pub choices: Vec<Choice<T>>,
    pub chosen: T,
    pub onchoose: Callback<T>,
}

/// A row of buttons of which one is pressed.
#[component]
pub fn Tabs<T: Copy + PartialEq + 'static>(TabsProps { name, choices, chosen, onchoose }: &TabsProps<T>) -> Html {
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
