use std::rc::Rc;

use yew::prelude::*;

use crate::game::Turn;
use crate::language::{Grouped, say};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Game, GameVerb};
use crate::ui::widgets::{Panel, Prose};

const LINES: u32 = 9;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
}

/// The turns around the cursor. Only these are in the DOM, however long the game.
#[component]
pub fn Turns(Props { game }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let faces = game.typed.faces;
    let current = game.cursor.begun();
    let end = if game.hiding() { game.cursor.turn } else { game.horizon() };
    let before = current.saturating_sub(LINES * 2 / 3).min(end.saturating_sub(LINES));
    let turns = game.history().map(|history| history.turns_after(before, LINES.min(end - before))).unwrap_or_default();
    let line = |(number, turn): (u32, &Turn)| {
        let card = faces.of(turn.card.rank());
        let what = if turn.captures() {
            say!(lang, "出 {card}，收 {}", "plays {card}, takes {}", faces.cards(&turn.captured))
        } else {
            say!(lang, "出 {card}", "plays {card}")
        };
        html! {
            <li>
                <button class={(number > current).then_some("later")} aria-current={(number == current).then_some("step")}
                    onclick={send.click(GameVerb::Seek(number))}>
                    <span class="number">{ Grouped(number).to_string() }</span>
                    <span class={classes!("who", turn.player.key())}>{ turn.player.name() }</span>
                    <span>{ what }</span>
                </button>
            </li>
        }
    };
    html! {
        <Panel id="log" title={say!(lang, "出牌记录", "Turns")}>
            if turns.is_empty() {
                <Prose note=true text={say!(lang, "出过的牌会记在这里。", "Turns appear here as they are played.")} />
            } else {
                <ol>{ for (before + 1..).zip(&turns).map(line) }</ol>
            }
        </Panel>
    }
}
