use std::rc::Rc;

use yew::prelude::*;

use super::OutcomePanel;
use crate::ui::state::Game;
use crate::ui::table::Stage;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
}

/// What another site's frame shows.
#[component]
pub fn Embed(Props { game }: &Props) -> Html {
    html! {
        <div class="wide">
            <Stage {game} />
            if let Some(history) = game.finished() {
                <OutcomePanel {history} typed={&game.typed} brief=true />
            }
        </div>
    }
}
