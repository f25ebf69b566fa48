use std::rc::Rc;

use yew::prelude::*;

use super::job_form::JobForm;
use super::judge_panel::JudgePanel;
use super::run_banner::RunBanner;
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
    let offered = JobKind::all().filter(|_| open).filter_map(|kind| settings.job(kind).ok());
    let workers = use_workers(offered.map(|job| Task { job, rules }).collect());
    let stopped = workers.runs.real[JobKind::Sample].as_deref().and_then(shortening);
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
        let running = workers.runs.real.values().flatten().find(|run| run.is_running());
        return html! {
            <div hidden={running.is_none()}>
                if let Some(run) = running {
                    <RunBanner {run} onstop={workers.stop.clone()} />
                }
            </div>
        };
    }
    let about_census = say!(
        lang,
        "这个游戏公平吗？最长能玩多久？把*每一种*发牌都算一遍就知道了：每张牌可以是任何一种点数。",
        "Is the game fair? How long can it last? Count *every* deal and see. Each card can be any of the ranks."
    );
    let about_sample = say!(
        lang,
        "一副真正的牌，洗法多得数不完，所以随机抽样。同一个种子在哪里都得到同样的结果。每局最多算 20,000 手。",
        "A real deck has too many shuffles to count, so sample them. A seed gives the same result anywhere. Each game is played for at most 20,000 turns."
    );
    let reseed = send.with(|_| ExploreAction::Type(Parameter::Seed, browser::random_seed().to_string()));
    html! {
        <div class="explore">
            <Panel id="explore-rules" title={say!(lang, "按什么规则", "Under these rules")}>
                <div class="rules-picker"><PresetMenu {rules} /><SwitchMenus {rules} /></div>
            </Panel>
            <Panel id="finder" title={say!(lang, "找一副适合讲课的牌", "Find a deal to teach with")}>
                <Menu<Goal> name="goal" label={say!(lang, "想要", "Wanted")} choices={choices(|goal| goal_name(goal, lang))}
                    chosen={settings.goal} onchoose={send.with(ExploreAction::Goal)} />
                <JobForm kind={JobKind::Find} {settings} {rules} workers={workers.clone()} />
            </Panel>
            <JudgePanel {rules} />
            <Panel id="census" title={say!(lang, "精确统计", "Exact census")}>
                <Prose text={about_census} />
                <JobForm kind={JobKind::Census} {settings} {rules} workers={workers.clone()} />
            </Panel>
            <Panel id="sample" title={say!(lang, "真实牌组抽样", "Sample a real deck")}>
                <Prose text={about_sample} />
                <JobForm kind={JobKind::Sample} {settings} {rules} workers={workers.clone()}>
                    <div class="row">
                        <button class="pill" onclick={send.click(ExploreAction::Deck(Deck::FULL))}>{ lang.cards(52) }</button>
                        <button class="pill" onclick={send.click(ExploreAction::Deck(Deck::ACE_TO_TEN))}>
                            { say!(lang, "A 到 10", "Ace to ten") }
                        </button>
                        <button class="pill" onclick={reseed}>{ say!(lang, "换个种子", "New seed") }</button>
                    </div>
                </JobForm>
            </Panel>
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
        Goal::Order => say!(lang, "能看出收牌顺序的短局", "Short, and the order shows"),
        Goal::Endless => say!(lang, "永不结束", "It never ends"),
        Goal::AWins => say!(lang, "A 获胜", "A wins"),
        Goal::BWins => say!(lang, "B 获胜", "B wins"),
        Goal::Ends => say!(lang, "能结束就行", "It ends, either way"),
        Goal::Comeback => say!(lang, "最大的逆转", "The biggest comeback"),
    }
}
