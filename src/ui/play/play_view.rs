use std::rc::Rc;

use yew::prelude::*;

use super::{OutcomePanel, RulesPanel, Turns};
use crate::language::say;
use crate::ui::board::Stage;
use crate::ui::context::{use_lang, use_send};
use crate::ui::form::DealForm;
use crate::ui::paper::PrintPanel;
use crate::ui::state::{Action, Draft, Game, Lesson, Paper};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    pub draft: Rc<Draft>,
    pub comparing: bool,
    pub paper: Rc<Paper>,
}

#[component]
pub fn PlayView(&Props { ref game, ref draft, comparing, ref paper }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    html! {
        <div class="columns">
            <div class="wide">
                <Stage {game} />
                if let Some(history) = game.finished() {
                    <OutcomePanel {history} written={&game.written} />
                }
                <button class="onward" data-testid="intro-offer" onclick={send.click(Action::Lesson(Lesson::Intro))}>
                    { say!(lang, "队列和栈是什么？一分钟动手学会 ›", "Queue? Stack? Learn both in a minute ›") }
                </button>
                <RulesPanel written={&game.written} rules={game.rules} history={game.history().cloned()}
                    hiding={game.hiding()} {comparing} />
            </div>
            <div class="narrow">
                <DealForm {draft} rules={game.rules} />
                <Turns {game} />
                <PrintPanel {paper} hiding={game.hiding()} ready={game.history().is_some()} />
            </div>
        </div>
    }
}
