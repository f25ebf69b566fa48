use std::rc::Rc;

use enum_map::EnumMap;
use yew::prelude::*;

use super::brief::{name, task, title};
use super::editor::{Editor, Light};
use super::program::WholeProgram;
use super::result::{Reminder, ReplayView, VerdictView};
use super::steps::Steps;
use super::tray::Tray;
use crate::keyed::Keyed;
use crate::language::say;
use crate::lesson::{Step, VerdictKind};
use crate::ui::context::{use_lang, use_send};
use crate::ui::learn::memory::MemoryView;
use crate::ui::learn::unsaved::UnsavedNotice;
use crate::ui::state::{Action, Anchor, Lesson, Write, WriteAction};
use crate::ui::widgets::{Alert, Arriving, CopyButton, Prose, Waiting};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub write: Rc<Write>,
    pub is_unsaved: bool,
    /// Stands beside the whole program.
    pub children: Html,
}

/// One step on one screen. A phone shows either the tray or what Run has found.
#[component]
pub fn WriteLesson(&Props { ref write, is_unsaved, ref children }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let step = write.step;
    let example = use_memo(step, |step| step.example());
    let source = use_node_ref();
    let text = AttrValue::from(write.text());
    let replay = write.replay();
    let stepped = replay.filter(|replay| replay.frame().is_some());
    let lit = match replay {
        Some(replay) if replay.is_at_end() && replay.verdict.line.is_some() => replay.line().zip(Some(Light::Blamed)),
        Some(replay) => replay.line().zip(Some(Light::Stepping)),
        None => Some((write.line(), Light::Chosen)),
    };
    let (solutions, listed_step) = write.program();
    let class = classes!(
        format!("of-{}", step.key()),
        stepped.map(|_| "stepped"),
        replay.map(|_| "judged"),
        write.last_failure.as_ref().map(|_| "mending"),
        write.has_tray.then_some("with-tray")
    );
    html! {
        <>
            if is_unsaved {
                <UnsavedNotice />
            }
            <div id={Anchor::Write} {class} tabindex="-1">
                <Steps chosen={step} states={EnumMap::from_fn(|step| write.works[step].state())} />
                <div class="desk">
                    <div class="brief"><h2>{ title(step, lang) }</h2><Prose text={task(step, lang)} /></div>
                    // Each step has a field of its own, and so its own Undo.
                    <div class="editing"><Editor key={step.key()} text={&text} {lit} can_undo_tap={write.can_undo_tap()} /></div>
                    <div class="trays"><Tray key={step.key()} {step} {text} /></div>
                    <div class="step-bar actions">
                        <button class="soft tray-toggle" aria-pressed={write.has_tray.to_string()} onclick={send.click(WriteAction::ToggleTray)}>
                            { say!(lang, "给我几行代码选", "Lines to pick from") }
                        </button>
                        <button class="soft remove" data-testid="remove-line" onclick={send.click(WriteAction::RemoveLine)}>
                            { say!(lang, "删掉这行", "Delete line") }
                        </button>
                        <button class="soft remove" data-testid="undo-tap" disabled={!write.can_undo_tap()} onclick={send.click(WriteAction::UndoTap)}>
                            { say!(lang, "撤销", "Undo") }
                        </button>
                        <button class="primary" data-testid="run" onclick={send.click(WriteAction::Run)}>{ say!(lang, "运行", "Run") }</button>
                    </div>
                </div>
                <div class="findings">
                    { match write.run.as_ref().map(|run| &run.result) {
                        None => write.last_failure.as_ref().map(|verdict| html! { <Reminder {verdict} /> }).unwrap_or_default(),
                        Some(None) => html! { <Waiting text={say!(lang, "正在运行…", "Running…")} /> },
                        Some(Some(Err(failure))) => html! { <Alert text={failure.message(lang)} /> },
                        Some(Some(Ok(replay))) => html! { <VerdictView verdict={&replay.verdict} /> },
                    } }
                    if let Some(replay) = stepped {
                        <ReplayView replay={replay.clone()}>
                            <Arriving><WaysOn {step} kind={replay.verdict.kind} source={&source} /></Arriving>
                        </ReplayView>
                    } else {
                        <MemoryView picture={(*example).clone()} />
                    }
                </div>
            </div>
            <div class="handouts"><WholeProgram {solutions} step={listed_step} changed={write.changed_steps()} {source} />{ children.clone() }</div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct WaysOnProps {
    step: Step,
    kind: VerdictKind,
    /// Of the whole program.
    source: NodeRef,
}

#[component]
fn WaysOn(&WaysOnProps { step, kind, ref source }: &WaysOnProps) -> Html {
    let lang = use_lang();
    let send = use_send();
    if kind != VerdictKind::Right {
        return html! {
            <button class="primary mend" data-testid="mend" onclick={send.click(WriteAction::Mend)}>{ say!(lang, "改一改", "Mend it") }</button>
        };
    }
    html! {
        <>
            if matches!(step, Step::Play | Step::Ring) {
                <CopyButton {source} label={say!(lang, "复制程序", "Copy all")} />
            }
            if let Some(next) = step.next() {
                <button class="primary" data-testid="next-step" onclick={send.click(WriteAction::Open(next))}>
                    { format!("{} ›", name(next, lang)) }
                </button>
            } else {
                <button class="primary" data-testid="next-step" onclick={send.click(Action::Lesson(Lesson::Code))}>
                    { say!(lang, "看代码 ›", "Watch ›") }
                </button>
            }
        </>
    }
}
