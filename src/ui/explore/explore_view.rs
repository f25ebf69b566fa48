use std::rc::Rc;

use yew::prelude::*;

use super::job_form::JobForm;
use super::judge_panel::JudgePanel;
use super::run_status::RunBanner;
use crate::explore::{Goal, Job, JobKind, Run, Task};
use crate::game::{Deck, Rules};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::form::{PresetMenu, SwitchMenus};
use crate::ui::hooks::use_workers;
use crate::ui::state::{ExploreAction, Parameter, Settings};
use crate::ui::widgets::{Menu, Panel, Prose, choices};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub open: bool,
    pub settings: Rc<Settings>,
    pub rules: Rules,
}

#[component]
pub fn ExploreView(&Props { open, ref settings, rules }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let offered = |kind| settings.job(kind).ok().filter(|_| open).map(|job| Task { job, rules });
    let census = use_workers(offered(JobKind::Census));
    let finder = use_workers(offered(JobKind::Find));
    let sample = use_workers(offered(JobKind::Sample));
    let all = [&census, &finder, &sample];

    // Scrolls to the job that the link names, and again as each quick answer pushes it down.
    let awaited = settings.awaited.filter(|_| open);
    let answered = all.map(|workers| workers.runs.result().is_some());
    let has_run = all.iter().filter_map(|workers| workers.runs.latest.as_ref()).any(|run| !run.task.is_quick());
    use_effect_with((awaited.filter(|_| !has_run), answered), |(awaited, _)| {
        if let Some(kind) = awaited {
            browser::reveal_whole(kind.key());
        }
    });

    let stopped = sample.runs.latest.as_deref().and_then(shortening);
    // Again when Explore opens, since Back may have brought the old number with it.
    use_effect_with((stopped, open), {
        let send = send.clone();
        move |(stopped, _)| {
            if let Some(action) = stopped {
                send.emit(action.clone());
            }
        }
    });
    if !open {
        let busy = all.into_iter().filter_map(|workers| Some((workers.runs.running()?, &workers.stop)));
        let busy: Vec<_> = busy.filter(|(run, _)| !run.task.is_quick()).collect();
        return html! {
            <div class="flow" hidden={busy.is_empty()}>
                for (run, onstop) in busy {
                    <RunBanner {run} {onstop} />
                }
            </div>
        };
    }
    let about_sample = say!(
        lang,
        "一副真正的牌，洗法多得数不完，所以随机抽样。同一个种子在哪里都得到同样的结果。每局最多算 20,000 手。",
        "A real deck has too many shuffles to count, so sample them. A seed gives the same result anywhere. Each game is played for at most 20,000 turns."
    );
    let reseed = send.with(|_| ExploreAction::Type(Parameter::Seed, browser::random_seed().to_string()));
    html! {
        <div class="explore">
            <Panel id="census" title={say!(lang, "这个游戏公平吗？", "Is the game fair?")}>
                <JobForm kind={JobKind::Census} {settings} {rules} workers={census} />
            </Panel>
            <Panel id="find" title={say!(lang, "适合讲课的牌", "Deals to teach with")}>
                <JobForm kind={JobKind::Find} {settings} {rules} workers={finder}>
                    <Menu<Goal> name="goal" label={say!(lang, "想要", "Wanted")} choices={choices(|goal| goal_name(goal, lang))}
                        chosen={settings.goal} onchoose={send.with(ExploreAction::Goal)} />
                </JobForm>
            </Panel>
            <Panel id="explore-rules" title={say!(lang, "换一种规则", "Under other rules")}>
                <div class="rules-picker"><PresetMenu {rules} /><SwitchMenus {rules} /></div>
            </Panel>
            <Panel id="sample" title={say!(lang, "换成一整副扑克呢？", "What about a real deck?")}>
                <Prose text={about_sample} />
                <JobForm kind={JobKind::Sample} {settings} {rules} workers={sample}>
                    <div class="row">
                        <button class="pill" onclick={send.click(ExploreAction::Deck(Deck::FULL))}>{ lang.cards(52) }</button>
                        <button class="pill" onclick={send.click(ExploreAction::Deck(Deck::ACE_TO_TEN))}>
                            { say!(lang, "A 到 10", "Ace to ten") }
                        </button>
                        <button class="pill" onclick={reseed}>{ say!(lang, "换个种子", "New seed") }</button>
                    </div>
                </JobForm>
            </Panel>
            <JudgePanel {rules} />
        </div>
    }
}

/// What makes the fields, and so the link, describe a sample that was stopped.
fn shortening(run: &Run) -> Option<ExploreAction> {
    match (run.task.job, run.achieved().job) {
        (Job::Sample(asked), Job::Sample(done)) if done != asked => Some(ExploreAction::Shorten(asked, done.games)),
        _ => None,
    }
}

fn goal_name(goal: Goal, lang: Lang) -> String {
    match goal {
        Goal::Varied => say!(lang, "能看出收牌顺序，长短不一", "The order shows, in varied games"),
        Goal::Order => say!(lang, "能看出收牌顺序，越短越好", "The order shows, in the shortest"),
        Goal::Endless => say!(lang, "永不结束", "It never ends"),
        Goal::AWins => say!(lang, "A 获胜", "A wins"),
        Goal::BWins => say!(lang, "B 获胜", "B wins"),
        Goal::Ends => say!(lang, "能结束就行", "It ends, either way"),
        Goal::Comeback => say!(lang, "最大的逆转", "The biggest comeback"),
    }
}
