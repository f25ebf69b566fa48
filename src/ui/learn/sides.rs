//! Two positions or results side by side.

use yew::prelude::*;

use crate::game::{Rank, Side};
use crate::language::{Grouped, outcome_labels, say};
use crate::lesson::{Piles, piles_of};
use crate::ui::markup::{all, chips, div, span};
use crate::ui::page::Page;
use crate::ui::state::Verb;

/// A named row of cards. `class` colours their edges.
pub fn pile(name: &str, class: &'static str, cards: Html) -> Html {
    div("pile-line", vec![span("pile-name", name), div(class, vec![cards])])
}

/// Cards that a program printed, which may be no cards at all.
pub fn numbers(page: &Page, values: &[i32]) -> Html {
    let face = |&value: &i32| {
        u8::try_from(value)
            .ok()
            .and_then(Rank::new)
            .map_or_else(|| value.to_string(), |rank| page.faces().of(rank).into())
    };
    let faces: Vec<String> = values.iter().map(face).collect();
    if faces.is_empty() {
        span("note", say!(page.lang, "空", "empty"))
    } else {
        chips(faces.iter().map(String::as_str).collect())
    }
}

/// A row that says so if it is not `other`.
pub fn compared(page: &Page, name: &str, class: &'static str, values: &[i32], other: Option<&[i32]>) -> Html {
    let differs = other.is_some_and(|other| other != values);
    let row = pile(&format!("{name}{}", if differs { " ≠" } else { "" }), class, numbers(page, values));
    if differs { div("differs", vec![row]) } else { row }
}

pub fn position(page: &Page, piles: &Piles, other: &Piles) -> Html {
    let rows = [(0, "A", "a"), (2, say!(page.lang, "桌面", "Table"), ""), (1, "B", "b")];
    all(rows.map(|(index, name, class)| compared(page, name, class, &piles[index], Some(&other[index]))).into())
}

pub fn side(page: &Page, side: &Side, other: &Side) -> Html {
    let status = |side: &Side| match side.outcome {
        Some(outcome) => outcome_labels(page.lang)[outcome.index()].into(),
        None => say!(page.lang, "轮到 {0}", "{0} plays next", side.position.mover),
    };
    let (ours, theirs): (String, String) = (status(side), status(other));
    let line = if ours == theirs { span("note", &ours) } else { span("differs", &(ours + " ≠")) };
    all(vec![position(page, &piles_of(&side.position), &piles_of(&other.position)), line])
}

pub fn both(page: &Page, right: Html, yours: Html) -> Html {
    let half = |class, title, content| div(class, vec![span("side-name", title), content]);
    div(
        "sides",
        vec![
            half("side right", say!(page.lang, "✓ 应该是", "✓ It should be"), right),
            half("side", say!(page.lang, "你的程序", "Your program"), yours),
        ],
    )
}

pub fn jump(page: &Page, turn: u32) -> Html {
    let shown = page.history.as_ref().map_or(turn, |history| history.first_showing(turn));
    let label = match shown == turn {
        true => say!(page.lang, "在牌桌上看第 {0} 手", "Show turn {0} on the board", Grouped(turn)),
        false => say!(
            page.lang,
            "第 {0} 手和第 {1} 手相同，去看看",
            "Turn {0} repeats turn {1}: show it",
            Grouped(turn),
            Grouped(shown)
        ),
    };
    div("row", vec![page.button("pill", &label, Verb::Jump(shown, page.link.rules))])
}
