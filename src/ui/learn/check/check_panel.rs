use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::deal_input::DealInput;
use super::finding::FindingView;
use super::ladder::Ladder;
use crate::exercise::CodeLanguage;
use crate::game::Rules;
use crate::grading::Attempt;
use crate::keyed::Keyed;
use crate::language::say;
use crate::notation::WrittenDeal;
use crate::ui::context::{use_lang, use_send};
use crate::ui::learn::unsaved::UnsavedNotice;
use crate::ui::state::{Anchor, Check, CheckAction, GameAction, TutorReply};
use crate::ui::widgets::{Alert, Panel, Prose, Waiting};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub check: Rc<Check>,
    pub written: Rc<WrittenDeal>,
    pub rules: Rules,
    /// Whether results must be kept back.
    pub hiding: bool,
    pub undealt: bool,
    pub is_unsaved: bool,
    pub language: CodeLanguage,
}

#[component]
pub fn CheckPanel(&Props { ref check, ref written, rules, hiding, undealt, is_unsaved, language }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let attempt = check.current(written).filter(|_| !undealt);
    let reply = &check.reply;
    let advice = reply.as_ref().and_then(|reply| reply.answer.as_ref().ok());
    // A verdict never outlives the text, the deal or the rules that it was about.
    let is_answered = reply.as_ref().zip(attempt).is_some_and(|(TutorReply { question, .. }, attempt)| {
        question.exercise.rules == rules && question.current.as_ref().is_some_and(|asked| is_same_run(asked, attempt))
    });

    let id = Anchor::CheckPanel.key();
    let title = say!(lang, "我的程序错在哪里？", "Where does my program go wrong?");
    if check.awaits_rung {
        return html! { <Panel {id} {title}><Waiting text={say!(lang, "正在准备关卡…", "Preparing the ladder…")} /></Panel> };
    }
    if hiding {
        let why = say!(
            lang,
            "现在是“不剧透”模式，而检查输出会透露结果。可以先把这局走完，或者：",
            "Spoilers are hidden, and a check would give the result away. Play the game to its end first, or:"
        );
        return html! {
            <Panel {id} {title}>
                <Prose text={why} />
                <div class="row">
                    <button class="primary" onclick={send.click(GameAction::Hide(false))}>
                        { say!(lang, "显示结果，开始检查", "Show spoilers and check") }
                    </button>
                </div>
            </Panel>
        };
    }
    let oninput = send
        .with(|event: InputEvent| CheckAction::Output(event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    let is_about_deal = reply.as_ref().is_some_and(|reply| reply.question.deal == written.deal);
    let skills = advice.filter(|_| is_about_deal).map(|advice| advice.skills.clone()).unwrap_or_default();
    html! {
        <>
            <Panel {id} {title}>
                <DealInput {written} {rules} program={check.program} {skills} />
                <label class="flow pasting">
                    <span>{ say!(lang, "② 粘贴它打印的全部内容（不是源代码）", "② Paste all that it printed (not its source)") }</span>
                    <textarea id={Anchor::Output} data-testid="output" rows="3" value={AttrValue::from(Rc::clone(&check.output))}
                        placeholder={say!(lang, "结果，或者每一手的记录，带着提示语也没关系", "A result, or a log of the turns. Prompts and all will do.")}
                        autocomplete="off" autocapitalize="off" spellcheck="false" {oninput} />
                </label>
                <div class="row">
                    <button id="check" class="primary" data-testid="check" onclick={send.click(CheckAction::Judge)}>
                        { say!(lang, "检查", "Check") }
                    </button>
                    <button aria-pressed={attempt.is_some_and(|attempt| attempt.hung).to_string()} onclick={send.click(CheckAction::ToggleHangs)}>
                        { say!(lang, "程序卡死或崩溃了", "It hangs or crashes") }
                    </button>
                </div>
            </Panel>
            <div id={Anchor::Finding} class="flow">
                if is_unsaved {
                    <UnsavedNotice />
                }
                if let Some(TutorReply { answer: Err(failure), .. }) = reply {
                    <Alert text={failure.message(lang)} />
                } else if let Some((advice, attempt)) = advice.zip(attempt).filter(|_| is_answered) {
                    <FindingView {advice} {written} fields={attempt.fields.clone()} program={check.program} {language} />
                } else if attempt.is_some() {
                    <Waiting text={say!(lang, "正在检查…", "Checking…")} />
                }
            </div>
            if let Some(advice) = advice {
                <Ladder rungs={advice.rungs.clone()} {written} program={check.program} started={!check.attempts.is_empty()} can_undo={!check.cleared.is_empty()} />
            }
        </>
    }
}

/// Corrections aside, so that their fields keep the focus while the verdict catches up.
fn is_same_run(one: &Attempt, other: &Attempt) -> bool {
    one.written == other.written && one.text == other.text && one.hung == other.hung
}
