use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::transport::Transport;
use crate::ui::context::use_lang;
use crate::ui::state::{Game, Scene};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    /// Whether to say that the form holds other hands.
    #[prop_or_default]
    pub undealt: bool,
    /// Stands between the board and the transport.
    #[prop_or_default]
    pub children: Html,
}

/// The board and its transport.
#[component]
pub fn Stage(Props { game, undealt, children }: &Props) -> Html {
    let lang = use_lang();
    let scene = use_memo(Rc::clone(game), |game| Scene::of(game));
    html! {
        <div class="stage">
            <Board scene={&scene} typed={&game.typed} pace={game.pace} undealt={*undealt} {lang} />
            { children.clone() }
            <Transport {game} sizes={scene.frame.position.sizes()} />
        </div>
    }
}
