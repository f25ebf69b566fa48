use std::rc::Rc;

use yew::prelude::*;

use super::fields;
use super::run_status::RunStatus;
use super::statistics::Statistics;
use crate::explore::{Job, JobKind, Search, Status, Task};
use crate::game::Rules;
use crate::keyed::Keyed;
use crate::language::say;
use crate::ui::browser;
use crate::ui::context::{Dispatcher, use_lang, use_send};
use crate::ui::hooks::Workers;
use crate::ui::state::{ExploreAction, Parameter, Settings};
use crate::ui::widgets::{Alert, NumberField};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kind: JobKind,
    pub settings: Rc<Settings>,
    pub rules: Rules,
    pub workers: Workers,
    /// Stands between the fields and the buttons.
    #[prop_or_default]
    pub children: Html,
}

/// A job's result, then its fields, its buttons and how its run is going.
#[component]
pub fn JobForm(&Props { kind, ref settings, rules, ref workers, ref children }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let task = settings.job(kind).map(|job| Task { job, rules });
    let latest = workers.runs.latest.as_ref();
    let running = workers.runs.running();
    // The run that the fields, and so the link, describe.
    let current = latest.filter(|run| Ok(run.achieved()) == task);
    let result = workers.runs.result();
    let is_outdated = result.is_some_and(|run| Ok(run.achieved()) != task);
    let needs_press = running.is_none() && (result.is_none() || is_outdated) && task.is_ok_and(|task| !task.is_quick());
    // A quick run that went well needs no remark.
    let status = running.or(current).filter(|run| run.status != Status::Done || !run.task.is_quick());

    let wants_others = kind == JobKind::Find && current.is_some_and(|run| run.status == Status::Done);
    let start_label = match kind {
        JobKind::Census => say!(lang, "开始统计", "Count"),
        JobKind::Sample => say!(lang, "开始抽样", "Sample"),
        JobKind::Find if wants_others => say!(lang, "换一批", "Find others"),
        JobKind::Find => say!(lang, "开始找", "Find"),
    };
    let start = workers.start.reform(move |task| {
        // On a phone the answer is a screen above its button.
        browser::reveal(kind.key());
        task
    });
    let plain_start = task.map_or(Callback::noop(), |task| start.reform(move |()| task));
    let press = match task {
        Ok(task) if wants_others => {
            let send = send.clone();
            start.reform(move |()| reseeded(task, &send))
        }
        _ => plain_start.clone(),
    };
    let start_id = format!("{}-run", kind.key());
    let stop = workers.stop.reform({
        let start_id = start_id.clone();
        // Stop is about to go, and the focus must not go with it.
        move |_| browser::focus(&start_id)
    });
    html! {
        <>
            <div class={classes!("answer", is_outdated.then_some("outdated"))} data-testid={is_outdated.then_some("outdated")}>
                if let Some(run) = result {
                    <Statistics {run} is_latest={latest.is_some_and(|latest| Rc::ptr_eq(latest, run))} />
                }
            </div>
            <div class="numbers">
                for parameter in fields::of(kind) {
                    <NumberField id={fields::test_id(parameter)} label={fields::label(parameter, lang)} range={parameter.range()}
                        text={settings.texts[parameter].clone()} onenter={&plain_start}
                        oninput={send.with(move |text| ExploreAction::Type(parameter, text))} />
                }
            </div>
            { children.clone() }
            <div class={classes!("flow", running.map(|_| "running"))}>
                <div class="row">
                    <button id={start_id.clone()} class="primary" data-testid={start_id} onclick={press.reform(|_| ())}>
                        { &start_label }
                    </button>
                    if running.is_some() {
                        <button data-testid={format!("{}-stop", kind.key())} onclick={stop}>{ say!(lang, "停止", "Stop") }</button>
                    } else if needs_press {
                        <p class={classes!("note", (is_outdated || settings.awaited == Some(kind)).then_some("prompt"))}>
                            if is_outdated {
                                { say!(lang, "上面是旧的结果。点“{start_label}”更新。", "The result above is out of date. Press “{start_label}”.") }
                            } else {
                                { say!(lang, "这要算一会儿，请点“{start_label}”。", "This takes a while. Press “{start_label}”.") }
                            }
                        </p>
                    }
                </div>
                if let Err(problem) = task {
                    <Alert text={fields::explain(problem, lang)} />
                }
                if let Some(run) = status {
                    <RunStatus {run} />
                }
            </div>
        </>
    }
}

/// The same search among other deals, whose seed goes into the link.
fn reseeded(task: Task, send: &Dispatcher) -> Task {
    let Job::Find(search) = task.job else { return task };
    let seed = browser::random_seed();
    send.emit(ExploreAction::Type(Parameter::FindSeed, seed.to_string()));
    Task { job: Job::Find(Search { seed, ..search }), ..task }
}
