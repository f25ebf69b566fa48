use std::rc::Rc;

use yew::prelude::*;

use super::{OutcomePanel, RulesPanel, Turns};
use crate::ui::form::DealForm;
use crate::ui::state::{Draft, Game};
use crate::ui::table::Stage;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    pub draft: Rc<Draft>,
    /// Whether the form holds other hands than the board.
    pub undealt: bool,
    pub comparing: bool,
}

#[component]
pub fn PlayView(&Props { ref game, ref draft, undealt, comparing }: &Props) -> Html {
    html! {
        <div class="columns">
            <div class="wide">
                <Stage {game} undealt={undealt && game.finished().is_none()} />
                if let Some(history) = game.finished() {
                    <OutcomePanel {history} typed={&game.typed} {undealt} />
                }
                <RulesPanel typed={&game.typed} rules={game.rules} history={game.history().cloned()}
                    hiding={game.hiding()} {comparing} {undealt} />
            </div>
            <div class="narrow">
                <DealForm {draft} rules={game.rules} />
                <Turns {game} />
            </div>
        </div>
    }
}
