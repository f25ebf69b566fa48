use std::rc::Rc;

use yew::prelude::*;

use super::step_buttons::{StepButtons, StepOptions};
use super::timeline::Timeline;
use crate::game::{Both, Cursor, TURN_LIMIT};
use crate::language::{Grouped, say};
use crate::ui::context::use_lang;
use crate::ui::state::{Game, Recording};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    /// The hands' sizes at the cursor.
    pub sizes: Both<usize>,
}

/// The timeline and the buttons under it.
#[component]
pub fn Transport(&Props { ref game, sizes }: &Props) -> Html {
    let lang = use_lang();
    let track = match &game.record {
        Recording::Ready(history) => {
            html! { <Timeline {history} horizon={game.horizon()} turn={game.cursor.turn} {sizes} /> }
        }
        Recording::Working(turns) => {
            let label = say!(lang, "正在推演整局…", "Working the game out…");
            html! {
                <div class="working">
                    <p class="note">
                        { &label }
                        // Even the count of turns so far would hint at the length.
                        if !game.hiding() {
                            { say!(lang, " 已算 {} 手", " {} turns so far", Grouped(turns)) }
                        }
                    </p>
                    <progress aria-label={label.clone()} value={turns.to_string()} max={(2 * TURN_LIMIT).to_string()} />
                </div>
            }
        }
    };
    let known = game.history().filter(|_| !game.hiding());
    let turn = Grouped(game.history().map_or(0, |_| game.cursor.begun()));
    let total = known.map_or("?".into(), |history| Grouped(history.turns()).to_string());
    html! {
        <section id="transport" aria-label={say!(lang, "播放控制", "Transport")}>
            { track }
            // As wide as its longest, so that the timeline does not move under a finger.
            <div class="count" style={format!("--digits:{}", total.len())}><b>{ turn.to_string() }</b>{ format!(" / {total}") }</div>
            <StepButtons playing={game.playing} at_start={game.cursor == Cursor::default()}
                at_horizon={game.cursor.turn == game.horizon()} at_end={game.result().is_some()} />
            <StepOptions small_steps={game.small_steps} pace={game.pace} />
        </section>
    }
}
