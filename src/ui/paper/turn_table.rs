use std::rc::Rc;

use yew::prelude::*;

use crate::game::History;
use crate::notation::turn_table::{Column, rows};
use crate::notation::{Faces, Named};
use crate::ui::context::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub caption: AttrValue,
    pub history: Rc<History>,
    pub turns: u32,
    pub faces: Faces,
    /// Leaves every turn but the first to be filled in.
    pub blank: bool,
}

#[component]
pub fn TurnTable(&Props { ref caption, ref history, turns, faces, blank }: &Props) -> Html {
    let lang = use_lang();
    let filled = rows(history, 0, if blank { 1 } else { turns });
    let cell = |number: u32, column: Column| match filled.get(number as usize - 1) {
        Some(row) => row.cell(column, faces, lang),
        None if column == Column::Number => number.to_string(),
        None => String::new(),
    };
    html! {
        <table class={blank.then_some("to-fill")}>
            <caption>{ caption }</caption>
            <thead>
                <tr>
                    for column in Column::ALL {
                        <th>{ column.name(lang) }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for number in 1..=turns {
                    <tr>
                        for column in Column::ALL {
                            <td>{ cell(number, column) }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
