use std::ops::RangeInclusive;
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
    pub turns: RangeInclusive<u32>,
    pub faces: Faces,
    /// Leaves every turn but the first to be filled in.
    #[prop_or_default]
    pub blank: bool,
}

#[component]
pub fn TurnTable(&Props { ref caption, ref history, ref turns, faces, blank }: &Props) -> Html {
    let lang = use_lang();
    let before = turns.start() - 1;
    let filled = rows(history, before, if blank { 1 } else { turns.end() - before });
    let cell = |number: u32, column: Column| match filled.iter().find(|row| row.number == number) {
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
                for number in turns.clone() {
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
