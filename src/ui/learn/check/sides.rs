use yew::prelude::*;

use crate::grading::{Column, Row};
use crate::keyed::Keyed;
use crate::language::say;
use crate::notation::Faces;
use crate::ui::board::Chips;
use crate::ui::context::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub right: Column,
    pub yours: Column,
    pub faces: Faces,
}

/// What should be, beside what the learner's program has.
#[component]
pub fn Sides(&Props { ref right, ref yours, faces }: &Props) -> Html {
    let lang = use_lang();
    let columns = [
        ("side right", say!(lang, "✓ 应该是", "✓ It should be"), right),
        ("side", say!(lang, "你的程序", "Your program"), yours),
    ];
    let marked = |text: &str, differs: bool| if differs { format!("{text} ≠") } else { text.into() };
    html! {
        <div class="sides">
            for (class, title, column) in columns {
                <div {class}>
                    <span class="side-name">{ title }</span>
                    <span class={column.status_differs.then_some("differs")}>
                        { marked(column.status.as_deref().unwrap_or_default(), column.status_differs) }
                    </span>
                    for Row { name, pile, cards, parts_at } in &column.rows {
                        <div class={classes!("pile-line", pile.key())}>
                            <span class="pile-name">{ marked(name, parts_at.is_some()) }</span>
                            <Chips cards={cards.clone()} marked={Vec::from_iter(*parts_at)} {faces} />
                        </div>
                    }
                </div>
            }
        </div>
    }
}
