use std::rc::Rc;

use yew::prelude::*;

use super::board_view::Board;
use super::narration::narrate;
use super::transport::Transport;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Game, GameAction, Scene, Target};
use crate::ui::widgets::rich;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    /// Whether the learner is to say what a turn does before it is played.
    #[prop_or_default]
    pub predicting: bool,
    /// Stands between the board and the transport.
    #[prop_or_default]
    pub children: Html,
}

/// The board, a sentence on the turn, and the transport.
#[component]
pub fn Stage(Props { game, predicting, children }: &Props) -> Html {
    let lang = use_lang();
    let scene = use_memo(Rc::clone(game), |game| Scene::of(game));
    let send = use_send();
    let ontouch = use_callback(send, |target, send| {
        if let Target::Card(card) = target {
            send.emit(GameAction::Touch(card));
        }
    });
    html! {
        <div class="stage">
            <Board scene={&scene} written={&game.written} pace={game.pace} followed={game.followed} {ontouch} {lang}>
                <p class="narration" data-testid="narration"><span>{ rich(&narrate(&scene, game.written.faces, *predicting, lang)) }</span></p>
            </Board>
            { children.clone() }
            <Transport {game} sizes={scene.frame.position.sizes()} />
        </div>
    }
}
