use std::rc::Rc;

use yew::prelude::*;

use super::board_view::Board;
use super::transport::Transport;
use crate::game::Card;
use crate::ui::context::{use_lang, use_send};
use crate::ui::hooks::use_full_screen;
use crate::ui::state::{Game, GameAction, PredictAction, Scene, Target};

/// What a stage stands beside, which its caption must suit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Venue {
    Play,
    Predict,
    Code,
    Check,
    Embed,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    pub venue: Venue,
    /// In Predict, the cards that the learner has picked so far, once they have begun.
    #[prop_or_default]
    pub picked: Option<Vec<Card>>,
    /// Stands between the board and the transport.
    #[prop_or_default]
    pub children: Html,
}

/// The board, its caption and the transport.
#[component]
pub fn Stage(&Props { ref game, venue, ref picked, ref children }: &Props) -> Html {
    let lang = use_lang();
    let scene = use_memo(Rc::clone(game), |game| Scene::of(game));
    let (presenting, onpresent) = use_full_screen();
    let send = use_send();
    let ontouch = use_callback((send, venue), |target, (send, venue)| match (target, venue) {
        (Target::Card(card), Venue::Predict) => send.emit(PredictAction::Pick(card)),
        (Target::Card(card), _) => send.emit(GameAction::Touch(card)),
        (Target::Slot(_), _) => {}
    });
    html! {
        <div class={classes!("stage", (presenting || venue == Venue::Embed).then_some("filling"))}>
            <Board scene={&scene} written={&game.written} pace={game.pace} followed={game.followed} picked={picked.clone()}
                {venue} {ontouch} {lang} />
            { children.clone() }
            <Transport {game} sizes={scene.frame.position.sizes()} {presenting} {onpresent} />
        </div>
    }
}
