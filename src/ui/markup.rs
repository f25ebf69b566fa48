//! Small pieces of markup that recur across the views. Each is written once, which also keeps the download small.

use yew::prelude::*;

use super::browser;
use crate::game::Rank;
use crate::notation::Faces;

/// One of our own sentences, with `*strong*` and `` `code` `` marks. Never for users' text.
pub fn rich(sentence: &str) -> Html {
    let mut parts = Vec::new();
    for (index, part) in sentence.split('`').enumerate() {
        if index % 2 == 1 {
            parts.push(html! { <code>{ part }</code> });
            continue;
        }
        for (index, part) in part.split('*').enumerate() {
            parts.push(if index % 2 == 1 {
                html! { <b>{ part }</b> }
            } else {
                part.into()
            });
        }
    }
    all(parts)
}

pub fn all(parts: Vec<Html>) -> Html {
    parts.into_iter().collect()
}

pub fn div(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class}>{ all(children) }</div> }
}

pub fn span(class: &'static str, text: &str) -> Html {
    html! { <span {class}>{ text }</span> }
}

pub fn paragraph(sentence: &str) -> Html {
    html! { <p>{ rich(sentence) }</p> }
}

pub fn note(sentence: &str) -> Html {
    html! { <p class="note">{ rich(sentence) }</p> }
}

pub fn heading(text: &str) -> Html {
    html! { <h3>{ text }</h3> }
}

pub fn bullets(items: Vec<Html>) -> Html {
    html! { <ul class="bullets">{ all(items.into_iter().map(|item| html! { <li>{ item }</li> }).collect()) }</ul> }
}

pub fn error(id: &'static str, message: &str) -> Html {
    html! { <p {id} class="error" role="alert" data-testid="error">{ message }</p> }
}

pub fn panel(id: &'static str, title: &str, children: Vec<Html>) -> Html {
    html! { <section {id} class="panel"><h2>{ title }</h2>{ all(children) }</section> }
}

pub fn details(summary: &str, children: Vec<Html>) -> Html {
    html! { <details><summary>{ summary }</summary>{ all(children) }</details> }
}

pub fn button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

/// A button with a promised `data-testid`, which is also its id.
pub fn named_button(id: &'static str, class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {id} data-testid={id} {class} {onclick}>{ label }</button> }
}

pub fn toggle(class: &'static str, label: &str, on: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} aria-pressed={flag(on)} {onclick}>{ label }</button> }
}

/// A button that shows or hides something below it.
pub fn disclosure(
    id: &'static str,
    class: &'static str,
    label: &str,
    open: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <button type="button" {id} data-testid={id} {class} aria-expanded={flag(open)} {onclick}>{ label }</button> }
}

pub fn flag(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}

/// A row of buttons of which one is pressed.
pub fn tabs(
    class: &'static str,
    labels: &[&str],
    chosen: usize,
    choose: &dyn Fn(usize) -> Callback<MouseEvent>,
) -> Html {
    div(
        class,
        labels.iter().enumerate().map(|(index, label)| toggle("tab", label, index == chosen, choose(index))).collect(),
    )
}

pub fn labelled(label: &str, control: Html) -> Html {
    html! { <label class="labelled"><span>{ label }</span>{ control }</label> }
}

/// A menu of `(value, text)` options. It reports the index of the one chosen.
pub fn menu(name: &'static str, options: &[(&'static str, &str)], chosen: usize, choose: Callback<usize>) -> Html {
    let values: Vec<&str> = options.iter().map(|option| option.0).collect();
    let onchange = Callback::from(move |event: Event| {
        let value = browser::value(&event);
        values.iter().position(|each| *each == value).into_iter().for_each(|index| choose.emit(index));
    });
    // A browser ignores `selected` on an option that the user has touched, so the chosen one gets a fresh element.
    let option = |(index, &(value, text)): (usize, &(&'static str, &str))| {
        html! { <option key={2 * index + usize::from(index == chosen)} {value} selected={index == chosen}>{ text }</option> }
    };
    html! { <select {name} {onchange}>{ all(options.iter().enumerate().map(option).collect()) }</select> }
}

pub fn number(id: &'static str, text: &str, (least, most): (u32, u32), oninput: Callback<InputEvent>) -> Html {
    let (min, max) = (least.to_string(), most.to_string());
    html! { <input type="number" inputmode="numeric" {id} data-testid={id} {min} {max} value={text.to_owned()} {oninput} /> }
}

pub fn progress(label: &'static str, done: u32, of: u32) -> Html {
    html! { <progress aria-label={label} value={done.to_string()} max={of.to_string()} /> }
}

/// A row of small cards, with the middle of a long one left out.
pub fn chips(faces: Vec<&str>) -> Html {
    const ENDS: usize = 28;
    let folded = faces.len().saturating_sub(2 * ENDS);
    let chip = |(index, face): (usize, &&str)| match index.checked_sub(ENDS) {
        Some(0) if folded > 4 => Some(span("more", &format!("+{folded}"))),
        Some(past) if folded > 4 && past < folded => None,
        _ => Some(span("chip", face)),
    };
    html! { <span class="chips">{ all(faces.iter().enumerate().filter_map(chip).collect()) }</span> }
}

pub fn rank_chips(faces: Faces, ranks: &[Rank]) -> Html {
    chips(ranks.iter().map(|&rank| faces.of(rank)).collect())
}

/// A table whose first row and first column are headings.
pub fn table(rows: Vec<Vec<Html>>) -> Html {
    let row = |(line, cells): (usize, Vec<Html>)| {
        let cell = |(column, cell): (usize, Html)| match (line, column) {
            (0, _) => html! { <th scope="col">{ cell }</th> },
            (_, 0) => html! { <th scope="row">{ cell }</th> },
            _ => html! { <td>{ cell }</td> },
        };
        html! { <tr>{ all(cells.into_iter().enumerate().map(cell).collect()) }</tr> }
    };
    html! { <table><tbody>{ all(rows.into_iter().enumerate().map(row).collect()) }</tbody></table> }
}
