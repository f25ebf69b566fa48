use std::rc::Rc;
use std::time::Duration;

use yew::prelude::*;

use super::copy_turns::CopyTurns;
use super::turn_field::TurnField;
use super::turn_list::TurnList;
use crate::game::{History, Pile};
use crate::keyed::Keyed;
use crate::language::{Grouped, say};
use crate::notation::turn_table::Column;
use crate::notation::{Faces, Named};
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::hooks::use_settled;
use crate::ui::state::{Anchor, Game, GameAction};

/// The board is drawn first. The list follows when a scrub pauses for this long.
const FOLLOW_AFTER: Duration = Duration::from_millis(80);
/// The piles of a larger deal may not fit a row.
const FITS_A_ROW: usize = 12;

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
        browser::reveal(Anchor::Board.key());
    });
    let faces = game.written.faces;
    let last = game.horizon();
    let current = use_settled(game.cursor.begun(), if game.playing { Duration::ZERO } else { FOLLOW_AFTER });
    html! {
        <section id={Anchor::Log} class="panel" tabindex="-1">
            <div class="row spread">
                <h2>{ say!(lang, "出牌记录", "Turns") }</h2>
                <TurnField {last} onpick={&onpick} />
            </div>
            if let Some(history) = game.history().filter(|_| last > 0) {
                <p class="after">
                    for pile in Pile::all() {
                        <span class={pile.key()}>{ Column::After(pile).name(lang) }</span>
                    }
                </p>
                <TurnList {history} {last} {current} playing={game.playing} {faces} {onpick} />
                if game.written.deal.size() > FITS_A_ROW {
                    <WholePiles {history} turn={current.min(last)} {faces} />
                }
                <div class="row"><CopyTurns {history} {last} {faces} /></div>
            } else {
                <p class="note">{ say!(lang, "出过的牌会记在这里。", "Turns appear here as they are played.") }</p>
            }
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct PilesProps {
    history: Rc<History>,
    turn: u32,
    faces: Faces,
}

/// The piles after one turn, with no card left out.
#[component]
fn WholePiles(&PilesProps { ref history, turn, faces }: &PilesProps) -> Html {
    let lang = use_lang();
    let position = history.position(turn);
    let list = |pile: Pile| match position.cards(pile) {
        cards if cards.is_empty() => say!(lang, "空", "empty"),
        cards => faces.cards(&cards),
    };
    let caption = say!(lang, "第 {} 手之后的全部牌", "Every card after turn {}", Grouped(turn));
    html! {
        <div class="whole-piles" data-testid="whole-piles">
            <h3>{ caption }</h3>
            for pile in Pile::all() {
                <p class={pile.key()}><b>{ pile.name(lang) }</b>{ list(pile) }</p>
            }
        </div>
    }
}
