use std::rc::Rc;

use yew::prelude::*;

use super::blocks::Blocks;
use super::log_help::LogHelp;
use super::understood::Understood;
use crate::grading::{Advice, Fields, Finding, RungState, Verdict};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::lesson::CodeLanguage;
use crate::notation::WrittenDeal;
use crate::ui::context::{Dispatcher, use_lang, use_send};
use crate::ui::state::{Action, ProgramSettings};
use crate::ui::widgets::{Alert, Prose};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub advice: Rc<Advice>,
    pub written: Rc<WrittenDeal>,
    /// The learner's corrections, if any.
    pub fields: Option<Fields>,
    pub program: ProgramSettings,
    pub language: CodeLanguage,
}

/// What the tutor says of one run, and what to do next.
#[component]
pub fn FindingView(&Props { ref advice, ref written, ref fields, program, language }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let faces = written.faces;
    let is_rung = advice.rungs.iter().any(|rung| rung.deal == written.deal);
    let log_help = |open: bool| html! { <LogHelp logging={advice.logging.clone()} {program} {open} /> };
    let body = match &advice.finding {
        Some(Finding::Report(report)) => {
            let is_right = report.verdict == Verdict::Correct;
            let next = next_step(advice, is_right, is_rung, &send, lang);
            html! {
                <section class="panel" data-testid="diagnosis" data-verdict={report.verdict.key()}
                    data-right-until={report.right_until.map(|turn| turn.to_string())}>
                    <div role="alert"><h2>{ &report.title }</h2></div>
                    if is_right {
                        { next.clone() }
                    }
                    <Blocks blocks={report.blocks.clone()} {faces} {language} />
                    if !is_right {
                        { next }
                        if report.right_until.is_none() {
                            { log_help(false) }
                        }
                    }
                </section>
            }
        }
        Some(Finding::Hang(blocks)) => html! {
            <section id="hazards" class="panel">
                <h2>{ say!(lang, "卡死或崩溃", "Hangs and crashes") }</h2>
                <Blocks blocks={blocks.clone()} {faces} {language} />
                { next_step(advice, false, is_rung, &send, lang) }
                { log_help(is_rung) }
            </section>
        },
        Some(Finding::Unreadable(why)) => html! { <Alert text={why.clone()} /> },
        None => Html::default(),
    };
    html! {
        <>
            <div>{ body }</div>
            if !matches!(advice.finding, Some(Finding::Hang(_))) {
                <Understood fields={fields.clone().unwrap_or_else(|| advice.fields.clone())} />
            }
        </>
    }
}

fn next_step(advice: &Advice, is_right: bool, is_rung: bool, send: &Dispatcher, lang: Lang) -> Html {
    let first = |state: RungState| advice.rungs.iter().find(|rung| rung.state == state);
    let Some(rung) = first(RungState::Untried) else {
        let text = match first(RungState::Failed) {
            None => say!(
                lang,
                "*每一关都通过了！*如果中途改过程序，请点“重新开始”，再从头试一遍。",
                "*Every rung has passed!* If you changed the program on the way, press Start again and climb once more."
            ),
            Some(_) => say!(
                lang,
                "每一关都试过了。改好程序后，请再试下面没通过的那几关。",
                "Every rung has been tried. Once you have mended the program, try those below that failed."
            ),
        };
        return html! { <Prose {text} /> };
    };
    let why = match (is_right, is_rung) {
        (true, _) => say!(lang, "一副牌对了，还不能说明程序全对。", "One right deal does not prove a program right."),
        (false, true) => say!(
            lang,
            "改好后可以再粘贴一次；也可以先试下一关，缩小范围。",
            "Mend it and paste again, or try the next rung first, to narrow it down."
        ),
        (false, false) => say!(
            lang,
            "换一副很短的牌，更容易看出是哪一步错了。",
            "A very short deal makes it easier to see which step goes wrong."
        ),
    };
    html! {
        <div class="row aside">
            <p>{ why }</p>
            <button class="primary" data-testid="next-deal" onclick={send.click(Action::Climb(rung.deal.clone()))}>
                { say!(lang, "下一关：{}", "Next: {}", rung.name) }
            </button>
        </div>
    }
}
