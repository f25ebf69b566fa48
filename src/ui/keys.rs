//! The keyboard shortcuts, and the sheet that lists them.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::browser;
use super::markup::{all, rich, table, toggle};
use super::page::Page;
use super::state::Verb;
use crate::language::say;

pub fn listen(send: Callback<Verb>) -> Vec<EventListener> {
    let document = browser::document();
    // After a click on the transport, Space should play rather than press that button again.
    let clicked = Rc::new(Cell::new(false));
    let on_pointer = EventListener::new(&document, "pointerdown", {
        let clicked = Rc::clone(&clicked);
        move |_| clicked.set(true)
    });
    let options = EventListenerOptions::enable_prevent_default();
    let on_key = EventListener::new_with_options(&document, "keydown", options, move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        clicked.set(clicked.get() && event.key() != "Tab");
        if let Some(verb) = verb(event, clicked.get()) {
            event.prevent_default();
            send.emit(verb);
        }
    });
    vec![on_pointer, on_key]
}

fn verb(event: &KeyboardEvent, clicked: bool) -> Option<Verb> {
    let target = browser::target(event)?;
    let within = |selector: &str| target.closest(selector).ok().flatten().is_some();
    let key = event.key();
    if key == "Escape" && browser::element("sheet").is_some() {
        return Some(Verb::Sheet(None));
    }
    let modified = event.ctrl_key() || event.alt_key() || event.meta_key();
    if modified || within("textarea, select, input:not([type=range])") {
        return None;
    }
    if key == "?" || key == "？" {
        return Some(Verb::QuestionMark);
    }
    // Where there is no board, or in a box that scrolls, these keys keep their usual work.
    if event.shift_key() || within("pre, .listing") || browser::element("board").is_none() {
        return None;
    }
    Some(match key.as_str() {
        "ArrowLeft" => Verb::Back,
        "ArrowRight" => Verb::Forward,
        "Home" => Verb::Seek(0),
        "End" => Verb::Seek(u32::MAX),
        " " if !within("button, summary") || clicked && within("#transport .buttons, #log, #deal, .examples") => {
            Verb::Play
        }
        _ => return None,
    })
}

pub fn sheet(page: &Page) -> Html {
    let lang = page.lang;
    let rows = [
        (say!(lang, "按键", "Key"), say!(lang, "作用", "What it does")),
        (
            "`←` `→`",
            say!(
                lang,
                "后退、前进一手；单步时是一个操作",
                "Back or forward by a turn, or by one operation with small steps on"
            ),
        ),
        ("`Home` `End`", say!(lang, "回到开局、跳到最后", "To the first or the last turn")),
        (say!(lang, "`空格`", "`Space`"), say!(lang, "播放或暂停", "Play or pause")),
        ("`Tab` `Enter`", say!(lang, "移到下一个控件、按下它", "Move to the next control, and press it")),
        ("`?` `Esc`", say!(lang, "打开、关闭这张表", "Open or close this list")),
    ];
    let label = say!(lang, "按 ? 打开这张表", "Open this list with ?");
    all(vec![
        table(rows.iter().map(|(key, action)| vec![rich(key), rich(action)]).collect()),
        toggle("switch", label, page.shortcuts, page.click(Verb::Shortcuts)),
    ])
}
