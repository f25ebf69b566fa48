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
    pub comparing: bool,
}

#[component]
pub fn PlayView(&Props { ref game, ref draft, comparing }: &Props) -> Html {
    html! {
        <div class="columns">
            <div class="wide">
                <Stage {game} />
                if let Some(history) = game.finished() {
                    <OutcomePanel {history} typed={&game.typed} />
                }
                <RulesPanel typed={&game.typed} rules={game.rules} hiding={game.hiding()} {comparing} />
            </div>
            <div class="narrow">
                <DealForm {draft} rules={game.rules} />
                <Turns {game} />
            </div>
        </div>
    }
}
