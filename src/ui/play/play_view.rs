use std::rc::Rc;

use yew::prelude::*;

use super::outcome_panel::OutcomePanel;
use super::rules_panel::RulesPanel;
use super::turns::Turns;
use crate::keyed::Keyed;
use crate::language::say;
use crate::ui::board::{Stage, Venue};
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::form::DealForm;
use crate::ui::paper::PrintPanel;
use crate::ui::state::{Action, Anchor, Draft, Game, Lesson, Paper};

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
    let to_intro = send.click(Action::Lesson(Lesson::Intro));
    html! {
        <div class="columns play">
            <div class="wide">
                <Stage {game} venue={Venue::Play} />
                // With one column, all else is below the first screen.
                <div class="shortcuts">
                    <button class="soft" onclick={|_| browser::arrive(Anchor::Form.key())}>{ say!(lang, "换一副牌", "Your own hands") }</button>
                    <button class="soft" data-testid="intro-shortcut" onclick={&to_intro}>{ say!(lang, "一分钟学会 ›", "Learn in a minute ›") }</button>
                </div>
                if let Some(history) = game.finished() {
                    <OutcomePanel {history} written={&game.written} />
                }
            </div>
            <div class="narrow">
                <DealForm {draft} rules={game.rules} />
                <RulesPanel written={&game.written} rules={game.rules} history={game.history().cloned()} hiding={game.hiding()} {comparing} />
                <PrintPanel {paper} hiding={game.hiding()} ready={game.history().is_some()} />
                <button class="disclosure beside" onclick={|_| browser::arrive(Anchor::Log.key())}>{ say!(lang, "出牌记录", "The table of turns") }</button>
                <button class="onward beside" data-testid="intro-offer" onclick={&to_intro}>
                    { say!(lang, "一分钟学会队列和栈 ›", "Queues and stacks in a minute ›") }
                </button>
            </div>
            <Turns {game} />
        </div>
    }
}
