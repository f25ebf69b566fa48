use std::rc::Rc;
use std::time::Duration;

use yew::prelude::*;

use super::fields;
use super::run_status::RunStatus;
use super::statistics::Statistics;
use crate::explore::{Job, JobKind, Run, Search, Status, Task};
use crate::game::Rules;
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::ui::browser;
use crate::ui::context::{Dispatcher, use_lang, use_send};
use crate::ui::hooks::Workers;
use crate::ui::state::{ExploreAction, Parameter, Settings};
use crate::ui::widgets::{Alert, NumberField, Waiting};

/// A shorter wait needs no warning.
const WORTH_SAYING: Duration = Duration::from_millis(1500);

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

/// A job's fields, its buttons, how its run is going, and its result.
#[component]
pub fn JobForm(&Props { kind, ref settings, rules, ref workers, ref children }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let task = settings.job(kind).map(|job| Task { job, rules });
    let run = workers.runs.real[kind].as_ref();
    let trial = workers.runs.trials[kind].as_ref().filter(|trial| Ok(trial.task) == task);
    let unfinished = run.filter(|run| run.is_unfinished());
    // The run that the fields, and so the link, describe.
    let current = run.filter(|run| Ok(run.achieved()) == task);
    let result = run.filter(|run| run.has_result());

    let wants_others = kind == JobKind::Find && current.is_some_and(|run| run.status == Status::Done);
    let start_label = match kind {
        JobKind::Census => say!(lang, "开始统计", "Count"),
        JobKind::Sample => say!(lang, "开始抽样", "Sample"),
        JobKind::Find if wants_others => say!(lang, "换一批", "Find others"),
        JobKind::Find => say!(lang, "开始找", "Find"),
    };
    let start = match task {
        Ok(task) if wants_others => {
            let send = send.clone();
            workers.start.reform(move |()| reseeded(task, &send))
        }
        Ok(task) => workers.start.reform(move |()| task),
        Err(_) => Callback::noop(),
    };
    let start_id = format!("{}-run", kind.key());
    let stop = workers.stop.reform({
        let start_id = start_id.clone();
        move |_| {
            // Stop is about to go, and the focus must not go with it.
            browser::focus(&start_id);
            kind
        }
    });
    html! {
        <>
            <div class="numbers">
                for &parameter in fields::of(kind) {
                    <NumberField id={fields::test_id(parameter)} label={fields::label(parameter, lang)} range={parameter.range()}
                        text={settings.texts[parameter].clone()} onenter={&start}
                        oninput={send.with(move |text| ExploreAction::Type(parameter, text))} />
                }
            </div>
            { children.clone() }
            <div class="row">
                <button id={start_id.clone()} class="primary" data-testid={start_id} onclick={start.reform(|_| ())}>
                    { &start_label }
                </button>
                <div>
                    if unfinished.is_some() {
                        <button data-testid={format!("{}-stop", kind.key())} onclick={stop}>{ say!(lang, "停止", "Stop") }</button>
                    } else if let Some(trial) = trial {
                        { estimate(trial, lang) }
                    }
                </div>
            </div>
            if let Err(problem) = task {
                <Alert text={fields::explain(problem, lang)} />
            }
            if let Some(run) = current.or(unfinished).or(run.filter(|_| result.is_none())) {
                <RunStatus {run} />
            }
            if let Some(run) = result {
                if current.is_none() {
                    <p class="outdated" data-testid="outdated">
                        { say!(
                            lang,
                            "下面是旧的结果，和现在的设置、链接都不一致。点“{start_label}”更新。",
                            "This result is out of date: the settings and the link have changed. Press “{start_label}” to update it."
                        ) }
                    </p>
                }
                <Statistics {run} />
            } else if run.is_none() {
                <p class="note">{ say!(lang, "点“{start_label}”，结果会显示在这里。", "Press “{start_label}” to see the result here.") }</p>
            }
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

fn estimate(trial: &Run, lang: Lang) -> Html {
    match trial.time_left() {
        Some(time) if time > WORTH_SAYING => html! {
            <p class="note" data-testid="estimate">
                { say!(lang, "在这台设备上约需 {}。", "About {} on this device.", lang.duration(time)) }
            </p>
        },
        None if trial.is_running() => {
            html! { <Waiting text={say!(lang, "正在估计要算多久…", "Timing this size…")} progress={trial.elapsed} /> }
        }
        _ => Html::default(),
    }
}
