use std::rc::Rc;
use std::time::Duration;

use yew::prelude::*;

use super::turn_field::TurnField;
use super::turn_list::TurnList;
use crate::keyed::Keyed;
use crate::language::say;
use crate::ui::board::Legend;
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::hooks::use_settled;
use crate::ui::state::{Anchor, Game, GameAction};

/// The board is drawn first. The list follows when a scrub pauses for this long.
const FOLLOW_AFTER: Duration = Duration::from_millis(80);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
}

/// The table of turns.
#[component]
pub fn Turns(Props { game }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let onpick = use_callback(send, |turn, send| {
        send.emit(GameAction::Seek(turn));
        // With two columns the board is beside the list, which must stay under the pointer.
        if browser::is_one_column() {
            browser::reveal(Anchor::Board.key());
        }
    });
    let last = game.horizon();
    let current = use_settled(game.cursor.begun(), if game.playing { Duration::ZERO } else { FOLLOW_AFTER });
    html! {
        <section id="log" class="panel">
            <div class="row spread">
                <h2>{ say!(lang, "出牌记录", "Turns") }</h2>
                <TurnField {last} onpick={&onpick} />
            </div>
            if let Some(history) = game.history().filter(|_| last > 0) {
                <Legend name="after" caption={say!(lang, "这一手之后：", "After each turn:")} />
                <TurnList {history} {last} {current} playing={game.playing} faces={game.written.faces} {onpick} />
            } else {
                <p class="note">{ say!(lang, "出过的牌会记在这里。", "Turns appear here as they are played.") }</p>
            }
        </section>
    }
}
