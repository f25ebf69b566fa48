use std::rc::Rc;

use yew::prelude::*;

use super::board_view::Board;
use super::notes::Notes;
use super::transport::Transport;
use super::venue::Venue;
use crate::exercise::Exercise;
use crate::ui::context::{use_lang, use_presenting, use_send};
use crate::ui::state::{Game, GameAction, Scene, Target};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    pub venue: Venue,
    /// Stands between the board and the transport.
    #[prop_or_default]
    pub children: Html,
}

/// The board, its caption and the transport.
#[component]
pub fn Stage(&Props { ref game, venue, ref children }: &Props) -> Html {
    let lang = use_lang();
    let scene = use_memo(Rc::clone(game), |game| Scene::of(game));
    let presenting = use_presenting();
    let is_filling = presenting || venue == Venue::Embed;
    let send = use_send();
    let ontouch = use_callback(send, |target, send| {
        if let Target::Card(card) = target {
            send.emit(GameAction::Touch(card));
        }
    });
    // The panel that has it is out of sight.
    let answer = game.finished().filter(|_| presenting && venue == Venue::Play);
    html! {
        <>
            <div class={classes!("stage", is_filling.then_some("filling"))}>
                <Board scene={&scene} written={&game.written} pace={game.pace} followed={game.followed}
                    {venue} {ontouch} {lang} />
                { children.clone() }
                if let Some(history) = answer {
                    <pre class="stage-answer" tabindex="0">{ Exercise::new(game.rules).print(&game.written.deal, &history.ending) }</pre>
                }
                <Transport {game} sizes={scene.frame.position.sizes()} />
                if is_filling {
                    <Notes {game} />
                }
            </div>
            if !is_filling {
                <Notes {game} />
            }
        </>
    }
}
