use std::rc::Rc;

use yew::prelude::*;

use super::trace_view::TraceView;
use super::verdict_panel::VerdictPanel;
use crate::game::History;
use crate::language::{Lang, say};
use crate::lesson::{Diagnoser, Diagnosis, Language, Trace, TraceVerdict};
use crate::notation::{Claim, OutputError, TypedDeal};
use crate::ui::context::{use_lang, use_send};
use crate::ui::hooks::in_slices;
use crate::ui::state::CheckVerb;
use crate::ui::widgets::Alert;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub output: Rc<str>,
    pub trace: Rc<str>,
    pub typed: Rc<TypedDeal>,
    pub history: Rc<History>,
    pub language: Language,
}

/// Reads an output, and runs its diagnosis between frames.
#[component]
pub fn Finding(&Props { ref output, ref trace, ref typed, ref history, language }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let claim = Claim::read(output, typed, history.rules);
    let diagnosis = use_state(|| None::<Rc<Diagnosis>>);
    use_effect_with((claim.clone().ok(), Rc::clone(typed), Rc::clone(history)), {
        let diagnosis = diagnosis.setter();
        move |(claim, typed, history)| {
            let work = claim.clone().and_then(|claim| {
                let diagnoser = Diagnoser::new(&typed.deal, history.rules, &history.ending, claim);
                in_slices(diagnoser, Diagnoser::advance, move |_, found| diagnosis.set(found.map(Rc::new)))
            });
            move || drop(work)
        }
    });
    match (claim, &*diagnosis) {
        (Ok(_), Some(diagnosis)) => html! { <VerdictPanel {diagnosis} {trace} {typed} {history} {language} /> },
        (Ok(_), None) => html! {
            <div class="panel">
                <p class="note">{ say!(lang, "正在逐个尝试常见的错误…", "Trying the usual mistakes…") }</p>
                <div class="row"><button onclick={send.click(CheckVerb::Stop)}>{ say!(lang, "停止", "Stop") }</button></div>
            </div>
        },
        (Err(problem), _) if Trace::compare(output, history).verdict == TraceVerdict::NoLines => {
            html! { <Alert text={unreadable(lang, problem)} /> }
        }
        (Err(_), _) => html! { <div class="panel"><TraceView text={output} {history} faces={typed.faces} /></div> },
    }
}

fn unreadable(lang: Lang, problem: OutputError) -> String {
    match problem {
        OutputError::Empty => say!(lang, "请先粘贴程序的输出。", "Paste your program’s output first."),
        OutputError::TooLong => say!(
            lang,
            "输出太长：最多 64 KiB。只粘贴最后的结果就行。",
            "The output is too long: the limit is 64 KiB. The result at its end is enough."
        ),
        OutputError::NoWinner => say!(
            lang,
            "没有找到是谁赢了。请加上一行，比如“B胜利”（先出牌的是 A）。如果程序报错了，请点“程序卡死或崩溃了”。",
            "The winner is missing. Add a line such as “B wins”; A is the one who starts. If the program failed, press “It hangs or crashes”."
        ),
        OutputError::TwoWinners => say!(
            lang,
            "输出里 A 和 B 都赢了。请只粘贴一局的输出。",
            "Both A and B are said to win. Paste the output of one game."
        ),
        OutputError::NoHand => say!(
            lang,
            "没有找到赢家的手牌。请加上一行，比如“手牌：1 2 3”。",
            "The winner’s hand is missing. Add a line such as “hand: 1 2 3”."
        ),
        OutputError::NoTable => say!(
            lang,
            "没有找到桌上的牌。请加上一行，比如“桌面：1 2 3”或“桌面：空”。",
            "The table is missing. Add a line such as “table: 1 2 3” or “table: empty”."
        ),
        OutputError::TooManyLists => say!(
            lang,
            "看不出哪一行是手牌、哪一行是桌面。请在前面写上“手牌：”和“桌面：”。",
            "It is unclear which list is the hand and which the table. Put “hand:” and “table:” before them."
        ),
    }
}
