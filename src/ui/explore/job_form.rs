use std::rc::Rc;

use yew::prelude::*;

use super::fields;
use super::folded::Folded;
use super::run_status::RunStatus;
use super::statistics::Statistics;
use crate::explore::{Job, JobKind, Search, Status, Task};
use crate::game::Rules;
use crate::keyed::Keyed;
use crate::language::say;
use crate::ui::browser;
use crate::ui::context::{Dispatcher, use_lang, use_send};
use crate::ui::hooks::Workers;
use crate::ui::state::{ExploreAction, Fold, Parameter, Settings};
use crate::ui::widgets::{Alert, NumberField};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kind: JobKind,
    pub settings: Rc<Settings>,
    pub rules: Rules,
    pub workers: Workers,
    /// Stands beside the button.
    #[prop_or_default]
    pub children: Html,
    /// Is folded away with the fields.
    #[prop_or_default]
    pub numbers: Html,
}

/// A job's fields and buttons, and under them its result, so that an answer never moves what the user is touching. A
/// result is shown only while the fields, and so the link, describe it.
#[component]
pub fn JobForm(&Props { kind, ref settings, rules, ref workers, ref children, ref numbers }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let task = settings.job(kind).map(|job| Task { job, rules });
    let latest = workers.runs[kind].as_ref();
    let running = latest.filter(|run| run.is_running());
    let current = latest.filter(|run| Ok(run.achieved()) == task);
    // A quick run is shown only when it is done, so that no deal changes under a finger.
    let result = current.filter(|run| run.has_result() && !(run.is_running() && run.task.is_quick()));
    let needs_press = running.is_none() && current.is_none() && task.is_ok_and(|task| !task.is_quick());
    // A quick run that went well needs no remark.
    let status = running.or(current).filter(|run| run.status != Status::Done || !run.task.is_quick());

    let wants_others = kind == JobKind::Find && current.is_some_and(|run| run.status == Status::Done);
    let start_label = match kind {
        JobKind::Census => say!(lang, "开始统计", "Count"),
        JobKind::Sample => say!(lang, "开始抽样", "Sample"),
        JobKind::Find if wants_others => say!(lang, "换一批", "Find others"),
        JobKind::Find => say!(lang, "开始找", "Find"),
    };
    let start = &workers.start;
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
        move |_| {
            browser::focus(&start_id);
            kind
        }
    });
    let fields = html! {
        <div class="numbers">
            for parameter in fields::of(kind) {
                <NumberField id={fields::test_id(parameter)} label={fields::label(parameter, lang)} range={parameter.range()}
                    text={settings.texts[parameter].clone()} onenter={&plain_start}
                    oninput={send.with(move |text| ExploreAction::Type(parameter, text))} />
            }
        </div>
    };
    let fold = match kind {
        JobKind::Census => None,
        JobKind::Find => {
            Some((Fold::FinderNumbers, say!(lang, "改张数、点数和手数", "Change the size and the length")))
        }
        JobKind::Sample => {
            Some((Fold::SampleNumbers, say!(lang, "改牌数和局数", "Change the deck and the number of games")))
        }
    };
    html! {
        <>
            <div class="controls">
                if fold.is_none() {
                    { fields.clone() }
                }
                { children.clone() }
                <button id={start_id.clone()} class="primary" data-testid={start_id} onclick={press.reform(|_| ())}>{ &start_label }</button>
            </div>
            if let Some((fold, summary)) = fold {
                <Folded {fold} choices={settings.choices} {summary}>{ fields }{ numbers.clone() }</Folded>
            }
            <div class="answer flow">
                if let Err(problem) = task {
                    <Alert text={fields::explain(problem, lang)} />
                }
                if needs_press {
                    <p class={classes!("note", (settings.awaited == Some(kind)).then_some("prompt"))}>
                        { say!(lang, "这要算一会儿，请点“{start_label}”。", "This takes a while. Press “{start_label}”.") }
                    </p>
                }
                if let Some(run) = status {
                    <div class="run-status">
                        <div><RunStatus {run} /></div>
                        if running.is_some() {
                            <button data-testid={format!("{}-stop", kind.key())} onclick={stop}>{ say!(lang, "停止", "Stop") }</button>
                        }
                    </div>
                }
                if let Some(run) = result {
                    <Statistics {run} choices={settings.choices} />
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
