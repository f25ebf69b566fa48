use itertools::Itertools;
use yew::prelude::*;

use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::lesson::{Array, Picture, Row, Slot, Usage, Variable};
use crate::ui::context::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub picture: Picture,
    /// Stands under the arrays.
    #[prop_or_default]
    pub children: Html,
}

/// A program's variables and arrays.
#[component]
pub fn MemoryView(Props { picture, children }: &Props) -> Html {
    let lang = use_lang();
    html! {
        <div class="memory" style={format!("--rows:{}", picture.rows.len())}>
            <div class="variables">
                for Variable { name, value, is_changed } in &picture.variables {
                    <span class={is_changed.then_some("changed")}>{ format!("{name} = {value}") }</span>
                }
            </div>
            { for picture.rows.iter().map(|row| row_view(row, lang)) }
            { children.clone() }
        </div>
    }
}

fn row_view(row: &Row, lang: Lang) -> Html {
    let (class, short, long) = match row.array {
        Array::Hand(player) => (player.key(), player.to_string(), say!(lang, "{player} 的手牌", "{player}’s hand")),
        Array::Stack => ("stack", say!(lang, "桌面", "table"), say!(lang, "桌面", "the table")),
        Array::Book => ("flags", String::new(), say!(lang, "桌上有哪些点数", "which ranks are on the table")),
    };
    html! {
        <div class={classes!("array", class, row.is_round.then_some("ring"))} role="img" aria-label={describe(row)}>
            <div class="array-name">
                <b>{ row.array.name() }</b><span class="short">{ short }</span><span class="long">{ long }</span>
            </div>
            // Two whole names would not fit beside neighbouring slots of a ring.
            if row.is_round {
                <div class="hub">
                    for (Variable { name, value, .. }, _) in &row.pointers {
                        <div><b>{ &name[..1] }</b>{ format!("{} {value}", &name[1..]) }</div>
                    }
                </div>
            }
            <div class="cells">
                for slot in &row.slots {
                    { slot.map_or(html! { <span class="gap">{ "⋯" }</span> }, |slot| slot_view(slot, row)) }
                }
            </div>
        </div>
    }
}

fn slot_view(Slot { index, value, usage, is_changed, is_wrong }: Slot, row: &Row) -> Html {
    let pointers_at = |wanted: i64| row.pointers.iter().filter(move |&&(_, at)| i64::from(at) == wanted);
    let is_pointed_at = |step: i64| pointers_at(i64::from(index) + step).next().is_some();
    let pointers = pointers_at(index.into()).map(|(pointer, _)| pointer).collect_vec();
    // A label is wider than a narrow slot, so it leans away from its neighbour, and a double one away from the edge.
    let is_early = row.slots.iter().take(row.slots.len() / 2 + 1).flatten().any(|slot| slot.index == index);
    let lean = match (pointers.len(), is_pointed_at(-1), is_pointed_at(1)) {
        (1, false, false) => None,
        (1, true, _) => Some("rightward"),
        (1, false, true) => Some("leftward"),
        _ => Some(if is_early { "rightward" } else { "leftward" }),
    };
    let is_long = value.is_some_and(|value| !(0..10).contains(&value));
    let angle = row.is_round.then(|| format!("--angle:{}deg", 360 * index / row.slots.len() as i32));
    html! {
        <div class={classes!("cell", usage.key())} style={angle}>
            <span class="index">{ index }</span>
            <span class={classes!("value", is_changed.then_some("changed"), is_wrong.then_some("wrong"), is_long.then_some("long-number"))}>
                { value.map(|value| value.to_string()).unwrap_or_default() }
            </span>
            <span class={classes!("pointer", lean)}>
                for pointer in pointers {
                    <span class={pointer.is_changed.then_some("changed")}>{ if row.is_round { &pointer.name[..1] } else { &pointer.name } }</span>
                }
            </span>
        </div>
    }
}

/// For a screen reader, as in `q1: head = 2, tail = 4, [2] = 1, [3] = 5`.
fn describe(row: &Row) -> String {
    let pointers = row.pointers.iter().map(|(Variable { name, value, .. }, _)| format!("{name} = {value}"));
    let live = row.slots.iter().flatten().filter(|slot| slot.usage == Usage::Live);
    let values = live.map(|slot| format!("[{}] = {}", slot.index, slot.value.unwrap_or(0)));
    format!("{}: {}", row.array.name(), pointers.chain(values).join(", "))
}
