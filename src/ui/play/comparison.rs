use std::rc::Rc;

use yew::prelude::*;

use crate::game::{BATCH_LIMIT, Ending, History, Outcome, Preset, Rules};
use crate::keyed::Keyed;
use crate::language::{Grouped, say};
use crate::lesson::Difference;
use crate::notation::{Named, WrittenDeal};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::Action;
use crate::ui::widgets::Prose;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub written: Rc<WrittenDeal>,
    /// The game on the board.
    pub history: Rc<History>,
}

/// This deal under each preset, and where and why each game parts from the one on the board.
#[component]
pub fn Comparison(Props { written, history }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let row = |rules: Rules| {
        let on_board = rules == history.rules;
        let Ending { outcome, turns, .. } =
            if on_board { history.ending.clone() } else { Ending::of(&written.deal, rules, BATCH_LIMIT) };
        let name = outcome.kind().name(lang);
        let turns = lang.turns(turns);
        let result = match outcome {
            Outcome::Endless { .. } => name,
            Outcome::Undecided => say!(lang, "{turns}内{name}", "{name} after {turns}"),
            Outcome::Won(_) | Outcome::Draw => say!(lang, "{name}，{turns}", "{name}, {turns}"),
        };
        let difference = match Difference::find(&written.deal, history.rules, rules) {
            Some(difference) => html! {
                <>
                    <button class="pill" onclick={send.click(Action::Jump(difference.divergence.turn, Some(rules)))}>
                        { say!(lang, "第 {} 手起不同", "Turn {} differs", Grouped(difference.divergence.turn)) }
                    </button>
                    <p class="note">{ difference.explain(written.faces, lang) }</p>
                </>
            },
            None if on_board => say!(lang, "当前规则", "On the board").into(),
            None if outcome == Outcome::Undecided => say!(lang, "到上限都相同", "Same to the limit").into(),
            None => say!(lang, "完全相同", "Same game").into(),
        };
        html! { <tr><th scope="row">{ rules.name(lang) }</th><td>{ result }</td><td>{ difference }</td></tr> }
    };
    let custom = history.rules.preset().is_none().then_some(history.rules);
    let limit = say!(
        lang,
        "点击按钮，就换成那种规则并跳到那一手。其他规则下每局最多算 20,000 手。",
        "A turn’s button switches to those rules and goes there. Under other rules, a game is played for at most 20,000 turns."
    );
    html! {
        <div class="comparison" data-testid="comparison">
            <table>{ for custom.into_iter().chain(Preset::all().map(Preset::rules)).map(row) }</table>
            <Prose note=true text={limit} />
        </div>
    }
}
