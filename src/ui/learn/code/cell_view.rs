use strum::{IntoStaticStr, VariantArray};
use yew::prelude::*;

use crate::keyed::Keyed;

#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Use {
    Live,
    /// It holds an old value, which no pointer will come back for.
    Dead,
    Free,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub index: usize,
    pub value: Option<i32>,
    pub usage: Use,
    /// The name of the variable that points at it.
    #[prop_or_default]
    pub pointer: &'static str,
    pub changed: bool,
    /// Its place around a drawn ring.
    #[prop_or_default]
    pub degrees: Option<usize>,
}

/// One cell of an array.
#[component]
pub fn CellView(&Props { index, value, usage, pointer, changed, degrees }: &Props) -> Html {
    html! {
        <div class={classes!("cell", usage.key())} style={degrees.map(|degrees| format!("--angle:{degrees}deg"))}>
            <span class="index">{ index }</span>
            <span class={classes!("value", changed.then_some("changed"))}>{ value.map(|value| value.to_string()).unwrap_or_default() }</span>
            <span class="pointer">{ pointer }</span>
        </div>
    }
}

/// A variable, which may have no value yet.
pub fn variable(name: &str, value: Option<impl ToString>, changed: bool) -> Html {
    let value = value.map_or("?".into(), |value| value.to_string());
    html! { <span class={classes!("variable", changed.then_some("changed"))}>{ format!("{name} = {value}") }</span> }
}
