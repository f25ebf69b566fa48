use std::rc::Rc;

use yew::prelude::*;

use crate::game::History;
use crate::language::{Grouped, say};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::Verb;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub history: Rc<History>,
    pub turn: u32,
}

/// Shows a turn on the board. In an endless game, that may be an earlier turn with the same position.
#[component]
pub fn JumpButton(&Props { ref history, turn }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let shown = history.first_showing(turn);
    let label = if shown == turn {
        say!(lang, "在牌桌上看第 {} 手", "Show turn {} on the board", Grouped(turn))
    } else {
        say!(lang, "第 {} 手和第 {} 手相同，去看看", "Turn {} repeats turn {}: show it", Grouped(turn), Grouped(shown))
    };
    html! {
        <div class="row">
            <button class="pill" onclick={send.click(Verb::Jump(shown, history.rules))}>{ label }</button>
        </div>
    }
}
