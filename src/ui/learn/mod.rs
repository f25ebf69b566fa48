//! The Learn view: check an output, watch the code, predict a turn.

mod check;
mod code;
mod crash;
mod finding;
mod memory;
mod mistakes;
mod predict;
mod sides;
mod trace;

use yew::prelude::*;

pub use code::follow_line;

use super::markup::{div, tabs};
use super::page::Page;
use super::state::{Study, Verb};
use super::{form, play, rules};
use crate::language::say;
use crate::lesson::Language;
use crate::notation::Lesson;

pub fn view(page: &Page) -> Html {
    let lang = page.lang;
    let names = [
        say!(lang, "检查输出", "Check my output"),
        say!(lang, "看代码运行", "Watch the code"),
        say!(lang, "猜下一手", "Predict"),
    ];
    let lessons =
        tabs("tabs lessons", &names, page.link.lesson as usize, &|index| page.click(Verb::Lesson(Lesson::ALL[index])));
    let (board, transport, form) = (play::board(page), play::transport(page), form::view(page));
    let (wide, narrow) = match page.link.lesson {
        Lesson::Check => (vec![html! { <check::Check ..page.clone() /> }], vec![board, transport, form]),
        Lesson::Code => (vec![code::view(page)], vec![board, transport, form]),
        Lesson::Predict => (
            vec![div("stage", vec![board, predict::view(page)]), play::result(page)],
            vec![transport, play::log::view(page), rules::in_force(page), form],
        ),
    };
    div(
        "stack",
        vec![
            lessons,
            div(
                "columns learn",
                vec![
                    div(if page.link.lesson == Lesson::Predict { "wide" } else { "stack" }, wide),
                    div("narrow", narrow),
                ],
            ),
        ],
    )
}

fn language_tabs(page: &Page) -> Html {
    let choose = |index: usize| page.study(Study::Language([Language::C, Language::Python][index]));
    tabs("tabs languages", &["C", "Python"], page.learning.language as usize, &choose)
}

fn text_area(
    id: &'static str,
    label: &'static str,
    example: &'static str,
    text: &std::rc::Rc<str>,
    oninput: Callback<InputEvent>,
) -> Html {
    html! {
        <label class="stack pasting">
            <span>{ label }</span>
            <textarea {id} data-testid={id} rows="4" placeholder={example} value={AttrValue::from(text.clone())}
                autocomplete="off" autocapitalize="off" spellcheck="false" {oninput} />
        </label>
    }
}
