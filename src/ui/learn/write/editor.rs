use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};
use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use crate::keyed::Keyed;
use crate::language::say;
use crate::lesson::MAX_SOURCE;
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::WriteAction;

/// A text too long to run still fits, so that Run can say so, but no paste can fill the browser's storage.
const MOST_CHARACTERS: usize = 4 * MAX_SOURCE;

/// Why a line is lit.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Light {
    Chosen,
    Stepping,
    Blamed,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: AttrValue,
    /// The first line is 1.
    pub lit: Option<(usize, Light)>,
    /// Whether the last edit was the tray's, which the browser cannot undo.
    pub can_undo_tap: bool,
}

/// A plain `textarea`, so that Undo, Tab and input methods work as they do anywhere. The lit line lies behind it.
#[component]
pub fn Editor(&Props { ref text, lit, can_undo_tap }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let pane = use_node_ref();
    let bar = use_node_ref();
    use_effect_with((pane.clone(), bar.clone(), lit), |(pane, bar, _)| {
        if let Some((pane, bar)) = pane.cast::<Element>().zip(bar.cast::<Element>()) {
            browser::follow(&pane, &bar);
        }
    });
    let count = text.split('\n').count();
    let oninput = {
        let send = send.clone();
        move |event: InputEvent| {
            send.emit(WriteAction::Edit(field(&event).value()));
            send.emit(WriteAction::Caret(caret_line(&event)));
        }
    };
    let onkeydown = {
        let send = send.clone();
        move |event: KeyboardEvent| {
            let is_command = event.ctrl_key() || event.meta_key();
            if can_undo_tap && is_command && event.key() == "z" {
                event.prevent_default();
                send.emit(WriteAction::UndoTap);
            } else if browser::is_enter(&event) {
                event.prevent_default();
                if is_command {
                    send.emit(WriteAction::Run);
                } else {
                    browser::type_text(&line_break(&before_caret(&event)));
                }
            }
        }
    };
    let on_number = send.with(move |event: MouseEvent| {
        let height = event.target_unchecked_into::<Element>().client_height().max(1);
        WriteAction::Tap((event.offset_y().clamp(0, height - 1) as usize * count) / height as usize + 1)
    });
    html! {
        <div class="editor" ref={pane}>
            <div class="sheet" style={format!("--lines:{count};--lit:{}", lit.map_or(1, |(line, _)| line))}>
                <div ref={bar} class={classes!("light", lit.map(|(_, light)| light.key()))} hidden={lit.is_none()} />
                <pre class="gutter" aria-hidden="true" onclick={on_number}>{ (1..=count).join("\n") }</pre>
                <textarea data-testid="editor" value={text} aria-label={say!(lang, "你的 C 代码", "Your C code")} lang="en" wrap="off"
                    maxlength={MOST_CHARACTERS.to_string()} autocapitalize="off" autocorrect="off" autocomplete="off" spellcheck="false"
                    {oninput} {onkeydown} onkeyup={send.with(|event: KeyboardEvent| WriteAction::Caret(caret_line(&event)))}
                    onclick={send.with(|event: MouseEvent| WriteAction::Tap(caret_line(&event)))} />
            </div>
        </div>
    }
}

fn field(event: &Event) -> HtmlTextAreaElement {
    event.target_unchecked_into()
}

fn before_caret(event: &Event) -> String {
    let field = field(event);
    let units = field.selection_start().ok().flatten().unwrap_or(0) as usize;
    String::from_utf16_lossy(&field.value().encode_utf16().take(units).collect_vec())
}

fn caret_line(event: &Event) -> usize {
    before_caret(event).split('\n').count()
}

/// Keeps the line's indentation, and goes deeper after a brace.
fn line_break(before: &str) -> String {
    let line = before.rsplit('\n').next().unwrap_or_default();
    let indent = &line[..line.len() - line.trim_start().len()];
    format!("\n{indent}{}", if line.trim_end().ends_with('{') { "  " } else { "" })
}
