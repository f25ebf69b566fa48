use std::rc::Rc;
use std::time::Duration;

use yew::prelude::*;

use super::run_status::RunStatus;
use crate::explore::{JobKind, Task};
use crate::game::Rules;
use crate::keyed::Keyed;
use crate::language::{Grouped, Lang, say};
use crate::notation::Parameter;
use crate::ui::context::{use_lang, use_send};
use crate::ui::hooks::Workers;
use crate::ui::state::{ExploreVerb, Problem, Settings};
use crate::ui::widgets::{Alert, NumberField};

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

/// A job's fields, its buttons, and how its run is going.
#[component]
pub fn JobForm(&Props { kind, ref settings, rules, ref workers, ref children }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let task = settings.job(kind).map(|job| Task { job, rules });
    let run = workers.runs.real[kind].as_ref();
    let trial = workers.runs.trials[kind].as_ref().filter(|trial| Ok(trial.task) == task);
    let start = task.ok().map(|task| workers.start.reform(move |_| task));
    let start_label = match kind {
        JobKind::Census => say!(lang, "开始统计", "Count"),
        JobKind::Sample => say!(lang, "开始抽样", "Sample"),
        JobKind::Find => say!(lang, "开始找", "Find"),
    };
    html! {
        <>
            <div class="numbers">
                for &parameter in fields(kind) {
                    <NumberField id={test_id(parameter)} label={label(parameter, lang)} range={parameter.range()}
                        text={settings.texts[parameter].clone()} oninput={send.with(move |text| ExploreVerb::Type(parameter, text))} />
                }
            </div>
            { children.clone() }
            <div class="row">
                <button class="primary" data-testid={format!("{}-run", kind.key())} onclick={start}>
                    { start_label }
                </button>
                <div>
                    if run.is_some_and(|run| run.is_running()) {
                        <button data-testid={format!("{}-stop", kind.key())} onclick={workers.stop.reform(|_| ())}>
                            { say!(lang, "停止", "Stop") }
                        </button>
                    } else if let Some(time) = trial.and_then(|trial| trial.time_left()) {
                        if time > WORTH_SAYING {
                            <p class="note" data-testid="estimate">
                                { say!(lang, "在这台设备上约需 {}。", "About {} on this device.", lang.duration(time)) }
                            </p>
                        }
                    } else if trial.is_some_and(|trial| trial.is_running()) {
                        <p class="note">{ say!(lang, "正在估计要算多久…", "Timing this size…") }</p>
                    }
                </div>
            </div>
            if let Err(problem) = task {
                <Alert text={explain(problem, lang)} />
            } else if let Some(run) = run {
                <RunStatus {run} />
            }
        </>
    }
}

fn fields(kind: JobKind) -> &'static [Parameter] {
    match kind {
        JobKind::Census => &[Parameter::Cards, Parameter::Ranks],
        JobKind::Sample => &[Parameter::DeckRanks, Parameter::DeckCopies, Parameter::Games, Parameter::Seed],
        JobKind::Find => &[Parameter::FindCards, Parameter::FindRanks, Parameter::FindLeast, Parameter::FindMost],
    }
}

fn test_id(parameter: Parameter) -> &'static str {
    match parameter {
        Parameter::Cards => "census-cards",
        Parameter::Ranks => "census-ranks",
        Parameter::DeckRanks => "sample-ranks",
        Parameter::DeckCopies => "sample-copies",
        Parameter::Games => "sample-games",
        Parameter::Seed => "sample-seed",
        Parameter::FindCards | Parameter::FindRanks | Parameter::FindLeast | Parameter::FindMost => parameter.key(),
    }
}

fn label(parameter: Parameter, lang: Lang) -> String {
    match parameter {
        Parameter::Cards | Parameter::FindCards => say!(lang, "每人几张", "Cards each"),
        Parameter::Ranks | Parameter::DeckRanks | Parameter::FindRanks => say!(lang, "几种点数", "Ranks"),
        Parameter::DeckCopies => say!(lang, "每种几张", "Copies of each"),
        Parameter::Games => say!(lang, "局数", "Games"),
        Parameter::Seed => say!(lang, "种子", "Seed"),
        Parameter::FindLeast => say!(lang, "最少几手", "Fewest turns"),
        Parameter::FindMost => say!(lang, "最多几手", "Most turns"),
    }
}

fn explain(problem: Problem, lang: Lang) -> String {
    match problem {
        Problem::OutOfRange(parameter) => {
            let name = label(parameter, lang);
            let (least, most) = parameter.range().into_inner();
            let most = Grouped(most);
            say!(
                lang,
                "“{name}”要填 {least} 到 {most} 的整数。",
                "“{name}” takes a whole number from {least} to {most}."
            )
        }
        Problem::DeckTooSmall => say!(lang, "一副牌至少要有两张。", "A deck needs at least two cards."),
        Problem::TurnsCrossed => {
            say!(lang, "最少的手数不能大于最多的手数。", "The fewest turns cannot be more than the most.")
        }
    }
}
