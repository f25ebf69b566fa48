use std::rc::Rc;

use yew::prelude::*;

use crate::game::Outcome;
use crate::language::{Grouped, say};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Game, GameAction};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
}

/// What the board has no room to say. These come and go, so they stand last, where they move no button.
#[component]
pub fn Notes(Props { game }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let outcome = game.history().filter(|_| !game.hiding()).map(|history| history.ending.outcome);
    html! {
        <div class="stage-notes">
            if let Some(card) = game.followed {
                <div class="row" data-testid="following">
                    <p class="note">
                        { say!(lang, "★ 跟踪这张 {}，看它走到哪里", "★ follows this {} wherever it goes", game.written.faces.of(card.rank())) }
                    </p>
                    <button class="pill" onclick={send.click(GameAction::Unfollow)}>{ say!(lang, "不跟了", "Stop") }</button>
                </div>
            }
            if game.spoilers.unwanted {
                <div class="row">
                    <p class="note">{ say!(lang, "不剧透：后面的牌局先藏起来。", "No spoilers: later turns are hidden.") }</p>
                    <button class="pill" onclick={send.click(GameAction::Hide(false))}>{ say!(lang, "显示出来", "Show them") }</button>
                </div>
            } else if let Some(Outcome::Endless { start, length }) = outcome {
                <div class="row">
                    <p class="note">{ say!(lang, "永不结束，相同局面：", "Endless, as these are equal:") }</p>
                    for turn in [start, start + length] {
                        <button class="pill" onclick={send.click(GameAction::Seek(turn))}>
                            { say!(lang, "第 {} 手", "Turn {}", Grouped(turn)) }
                        </button>
                    }
                </div>
            }
        </div>
    }
}
