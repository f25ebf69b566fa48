use std::rc::Rc;

use yew::prelude::*;

use super::blocks::Blocks;
use super::log_help::LogHelp;
use super::understood::Understood;
use crate::exercise::CodeLanguage;
use crate::grading::{Advice, Fields, Finding, RungState, Verdict};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::notation::WrittenDeal;
use crate::ui::board::CheeringCat;
use crate::ui::browser;
use crate::ui::context::{Dispatcher, use_lang, use_send};
use crate::ui::state::{Action, Anchor, ProgramSettings, View};
use crate::ui::widgets::Alert;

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
    let body = match &advice.finding {
        Some(Finding::Report(report)) => {
            let class = classes!("panel", (report.verdict == Verdict::Unsure).then_some("unsure"));
            html! {
                <section {class} data-testid="diagnosis" data-verdict={report.verdict.key()}
                    data-right-until={report.right_until.map(|turn| turn.to_string())}>
                    <div role="alert"><h2>{ &report.title }</h2></div>
                    <Blocks blocks={report.lead.clone()} {faces} {language} />
                    { next_step(advice, report.verdict, &send, lang) }
                    if !report.rest.is_empty() {
                        <Blocks blocks={report.rest.clone()} {faces} {language} />
                    }
                    if report.wants_log {
                        <LogHelp {program} open={report.verdict == Verdict::Unsure && report.right_until.is_some()} />
                    }
                </section>
            }
        }
        Some(Finding::Hang(blocks)) => html! {
            <section id="hazards" class="panel">
                <h2>{ say!(lang, "卡死或崩溃", "Hangs and crashes") }</h2>
                <Blocks blocks={blocks.clone()} {faces} {language} />
                { next_step(advice, Verdict::Unexplained, &send, lang) }
                <LogHelp {program} open={!advice.skills.is_empty()} />
            </section>
        },
        Some(Finding::Unreadable(why)) => html! { <Alert text={why.clone()} /> },
        None => Html::default(),
    };
    let is_unsure = match &advice.finding {
        Some(Finding::Report(report)) => report.verdict == Verdict::Unsure,
        Some(Finding::Unreadable(_)) => true,
        Some(Finding::Hang(_)) | None => false,
    };
    html! {
        <>
            <div>{ body }</div>
            // They stay once they have been edited, or they would go from under the learner's hands.
            if is_unsure || fields.is_some() {
                <Understood fields={fields.clone().unwrap_or_else(|| advice.fields.clone())} />
            }
        </>
    }
}

fn next_step(advice: &Advice, verdict: Verdict, send: &Dispatcher, lang: Lang) -> Html {
    let is_rung = !advice.skills.is_empty();
    // A rung that has failed is asked for again only once it is the next thing to do.
    let is_settled = verdict == Verdict::Correct || !is_rung;
    let numbered = || (1..).zip(&advice.rungs);
    let untried = numbered().find(|(_, rung)| rung.state == RungState::Untried && !advice.skills.contains(&rung.skill));
    let again = numbered().find(|(_, rung)| rung.state != RungState::Passed).filter(|_| is_settled);
    let next = untried.or(again).map(|(number, rung)| {
        let name = rung.skill.name(lang);
        let (class, label) = if is_settled {
            ("primary", say!(lang, "第 {number} 关：{name}", "Rung {number}: {name}"))
        } else {
            ("quiet", say!(lang, "先跳到第 {number} 关", "Skip to rung {number}"))
        };
        html! { <button {class} data-testid="next-deal" onclick={send.click(Action::Climb(rung.deal.clone()))}>{ label }</button> }
    });
    let why = match verdict {
        Verdict::Correct if next.is_none() => return summit(advice.rungs.len(), send, lang),
        Verdict::Correct => {
            say!(lang, "一副牌对了，还不能说明程序全对。", "One right deal does not prove a program right.")
        }
        Verdict::Unsure => {
            say!(lang, "让程序打印得更完整些，再运行一次。", "Let it print more plainly, and run it again.")
        }
        _ if is_rung || next.is_none() => {
            say!(lang, "改好程序，用同一副牌再运行一次。", "Mend the program, and run it on the same deal.")
        }
        _ => say!(lang, "换一副很短的牌，更容易看出错在哪里。", "A very short deal makes the fault easier to see."),
    };
    html! {
        <div class="row aside">
            <p>{ why }</p>
            if !is_settled {
                <button class="primary" data-testid="paste-again" onclick={|_| browser::select_field(Anchor::Output.key())}>
                    { say!(lang, "粘贴新的输出", "Paste the new output") }
                </button>
            }
            { next }
        </div>
    }
}

fn summit(rungs: usize, send: &Dispatcher, lang: Lang) -> Html {
    html! {
        <div class="summit">
            <CheeringCat crowned=true />
            <h3>{ say!(lang, "{rungs} 关全部通过！", "All {rungs} rungs passed!") }</h3>
            <p>{ say!(lang, "你用两个队列和一个栈写出了小猫钓鱼。", "You have built Cat Fishing from two queues and a stack.") }</p>
            <button class="primary" onclick={send.click(Action::View(View::Explore))}>
                { say!(lang, "再看看：先出牌的人占便宜吗？", "Next: does it pay to go first?") }
            </button>
        </div>
    }
}
