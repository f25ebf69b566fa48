use yew::prelude::*;

use super::layout::{Layout, Rect};
use super::spot::Spot;
use crate::game::Pile;
use crate::language::say;
use crate::notation::Named;
use crate::ui::context::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub layout: Layout,
    pub top: Option<Spot>,
    /// The card that hovers in the opening, if one does.
    pub held: Option<Rect>,
    /// Set until the first lesson has given the stack its name.
    pub unnamed: bool,
}

/// The table, as an upright pond that is open at the top.
#[component]
pub fn Stack(&Props { layout, top, held, unnamed }: &Props) -> Html {
    let lang = use_lang();
    let well = layout.well;
    let line = layout.under_stack().height;
    let opening = Rect { y: (well.y - line) / 2.0, height: line, ..well };
    let title = Rect { y: well.bottom() + 0.1 * line, height: line, ..well };
    let above = top.map_or(Rect { y: well.y + well.height / 2.0, ..opening }, |top| layout.above(layout.place(top)));
    html! {
        <div>
            <div class="well" style={well.style()} />
            <div class="label" style={title.style()}>
                <b>{ Pile::Table.name(lang) }</b>
                if !unnamed {
                    { say!(lang, "· 栈", "· stack") }
                }
            </div>
            if !unnamed && held.is_none_or(|held| held.bottom() <= above.y) {
                <div class="label top" style={above.style()}>
                    { if top.is_some() { say!(lang, "栈顶", "top") } else { say!(lang, "空栈", "empty") } }
                </div>
            }
            <div class="label" style={layout.under_stack().style()}>
                { if unnamed { say!(lang, "先来的", "earliest") } else { say!(lang, "栈底", "bottom") } }
            </div>
            if !unnamed && held.is_none() {
                <div class="label" style={opening.style()}>{ say!(lang, "入栈 ↓↑ 出栈", "push ↓↑ pop") }</div>
            }
        </div>
    }
}
