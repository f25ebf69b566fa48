use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::document;
use itertools::Itertools;
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use crate::game::History;
use crate::language::{Grouped, Lang, say};
use crate::notation::turn_table::{Column, rows};
use crate::notation::{Faces, Named};
use crate::ui::browser;
use crate::ui::context::use_lang;

/// A word processor labours over a longer table.
const MOST_TURNS: u32 = 1000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub history: Rc<History>,
    /// The last turn that may be shown.
    pub last: u32,
    pub faces: Faces,
}

/// Copies the turns as a table for a word processor, and with tabs for anything else.
#[component]
pub fn CopyTurns(&Props { ref history, last, faces }: &Props) -> Html {
    let lang = use_lang();
    let history = Rc::clone(history);
    let onclick = move |event: MouseEvent| {
        let turns = last.min(MOST_TURNS);
        let lines = cells(&history, turns, faces, lang);
        let options = EventListenerOptions::enable_prevent_default();
        let _listener = EventListener::new_with_options(&document(), "copy", options, move |event| {
            if let Some(clipboard) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() {
                let _ = clipboard.set_data("text/html", &as_html(&lines));
                let _ = clipboard.set_data("text/plain", &lines.iter().map(|cells| cells.join("\t")).join("\n"));
                event.prevent_default();
            }
        });
        // Safari copies nothing unless something is selected.
        let copied = browser::copy(&event.target_unchecked_into());
        browser::clear_selection();
        browser::toast(&if !copied {
            say!(lang, "这个浏览器不让复制。可以改用“打印”。", "This browser refuses to copy. Print the table instead.")
        } else if turns < last {
            say!(lang, "已复制前 {} 手", "Copied the first {} turns", Grouped(turns))
        } else {
            say!(lang, "已复制，可以粘贴到 Word 或 WPS", "Copied. Paste it into Word or WPS.")
        });
    };
    html! { <button class="soft" data-testid="copy-turns" {onclick}>{ say!(lang, "复制成表格", "Copy as a table") }</button> }
}

/// The headings, and a line for each turn.
fn cells(history: &History, turns: u32, faces: Faces, lang: Lang) -> Vec<[String; 7]> {
    let lines = rows(history, 0, turns).into_iter().map(|row| Column::ALL.map(|column| row.cell(column, faces, lang)));
    [Column::ALL.map(|column| column.name(lang))].into_iter().chain(lines).collect()
}

/// The cells hold our own words and cards, so nothing needs escaping.
fn as_html(lines: &[[String; 7]]) -> String {
    let row = |(index, cells): (usize, &[String; 7])| {
        let tag = if index == 0 { "th" } else { "td" };
        format!("<tr>{}</tr>", cells.iter().map(|cell| format!("<{tag}>{cell}</{tag}>")).join(""))
    };
    let rows = lines.iter().enumerate().map(row).join("");
    format!(r#"<meta charset="utf-8"><table border="1" cellspacing="0" cellpadding="3">{rows}</table>"#)
}
