//! The Play view, whose board and transport Learn uses too.

mod board;
pub mod compare;
mod flight;
pub mod log;
mod narration;
mod pile;
mod result;
mod timeline;
mod transport;

use yew::prelude::*;

pub use narration::{announce, captured, whole_turn};

use super::markup::div;
use super::page::Page;
use super::{form, rules};

pub fn board(page: &Page) -> Html {
    html! { <board::Board ..page.clone() /> }
}

pub fn transport(page: &Page) -> Html {
    html! { <transport::Transport ..page.clone() /> }
}

pub fn result(page: &Page) -> Html {
    result::view(page)
}

pub fn view(page: &Page) -> Html {
    let wide = vec![div("stage", vec![board(page), transport(page)]), result(page), rules::in_force(page)];
    div("columns", vec![div("wide", wide), div("narrow", vec![form::view(page), log::view(page)])])
}

pub fn embedded(page: &Page) -> Html {
    div("wide", vec![div("stage", vec![board(page), transport(page)]), result(page)])
}
