//! The turns around the cursor. Only these are in the DOM, however long the game.

use yew::prelude::*;

use super::narration::captured;
use crate::game::{Both, Turn};
use crate::language::{Grouped, say};
use crate::ui::markup::{all, note, panel, span};
use crate::ui::page::Page;
use crate::ui::state::Verb;

const LINES: u32 = 9;

pub fn view(page: &Page) -> Html {
    let (lang, current) = (page.lang, page.scene.begun());
    let end = if page.hiding() { page.scene.turns } else { page.horizon() };
    let before = current.saturating_sub(LINES * 2 / 3).min(end.saturating_sub(LINES));
    let turns =
        page.history.as_ref().map(|history| history.turns_after(before, LINES.min(end - before))).unwrap_or_default();
    let line = |(number, turn): (u32, &Turn)| {
        let card = page.faces().of(turn.card.rank());
        let text = match turn.captures() {
            true => say!(lang, "出 {0}，收 {1}", "plays {0}, takes {1}", card, captured(page.faces(), turn)),
            false => say!(lang, "出 {0}", "plays {0}", card),
        };
        html! {
            <li>
                <button type="button" class={if number > current { "later" } else { "" }}
                    aria-current={(number == current).then_some("step")} onclick={page.click(Verb::Seek(number))}>
                    { span("number", &Grouped(number).to_string()) }
                    { span(Both(["who a", "who b"])[turn.player], turn.player.name()) }
                    { span("what", &text) }
                </button>
            </li>
        }
    };
    let lines = match turns.is_empty() {
        true => note(say!(lang, "出过的牌会记在这里。", "Turns appear here as they are played.")),
        false => html! { <ol>{ all((before + 1..).zip(&turns).map(line).collect()) }</ol> },
    };
    panel("log", say!(lang, "出牌记录", "Turns"), vec![lines])
}
