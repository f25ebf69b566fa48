use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::job_form::JobForm;
use super::judge_panel::JudgePanel;
use super::kit::use_download;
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
    let tasks = JobKind::all().filter_map(|kind| settings.job(kind).ok()).map(|job| Task { job, rules });
    let workers = use_workers(open.then(|| tasks.collect()));
    let runs = || workers.runs.values().flatten();
    // It outlasts the panel, so that Back finds the page as tall as it was.
    let download = use_download(settings.choices.kit_order(rules, lang));
    let remember_focus = use_returning_focus(open);

    // Scrolls to the job that the link names, and again as each quick answer pushes it down.
    let awaited = settings.awaited.filter(|_| open);
    let answered = runs().filter(|run| !run.is_running()).count();
    let has_run = runs().any(|run| !run.task.is_quick());
    use_effect_with((awaited.filter(|_| !has_run), answered), |(awaited, _)| {
        if let Some(kind) = awaited {
            browser::reveal_whole(kind.key());
        }
    });

    let stopped = workers.runs[JobKind::Sample].as_deref().and_then(shortening);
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
        let busy: Vec<_> = runs().filter(|run| run.is_running() && !run.task.is_quick()).collect();
        return html! {
            <div class="flow" hidden={busy.is_empty()}>
                for run in busy {
                    <RunBanner {run} onstop={&workers.stop} />
                }
            </div>
        };
    }
    let about_sample = say!(
        lang,
        "一副牌的排列太多，只能随机抽一部分来统计。每局最多算 20,000 手。",
        "A real deck has too many shuffles to count, so sample them. Each game is played for at most 20,000 turns."
    );
    let reseed = send.with(|_| ExploreAction::Type(Parameter::Seed, browser::random_seed().to_string()));
    let decks = html! {
        <div class="row">
            <button class="pill" onclick={send.click(ExploreAction::Deck(Deck::FULL))}>{ lang.cards(52) }</button>
            <button class="pill" onclick={send.click(ExploreAction::Deck(Deck::ACE_TO_TEN))}>{ say!(lang, "A 到 10", "Ace to ten") }</button>
            <button class="pill" onclick={reseed}>{ say!(lang, "重新洗牌", "New seed") }</button>
        </div>
    };
    let find_title = say!(lang, "适合讲课的牌", "Deals to teach with");
    html! {
        <div class="explore" onclick={remember_focus}>
            // It stays in sight, since it changes every result.
            <div id="explore-rules"><PresetMenu {rules} /></div>
            <div class="explore-start">
                <div class="shortcuts">
                    <button class="soft" onclick={|_| browser::arrive(JobKind::Find.key())}>{ format!("{find_title} ↓") }</button>
                    <button class="soft" onclick={|_| browser::arrive("judge")}>{ say!(lang, "给 OJ 出题 ↓", "For a judge ↓") }</button>
                </div>
                <SwitchMenus {rules} />
            </div>
            <div class="flow">
                <Panel id="census" title={say!(lang, "这个游戏公平吗？", "Is the game fair?")}>
                    <JobForm kind={JobKind::Census} {settings} {rules} workers={workers.clone()} />
                </Panel>
                <JudgePanel {rules} choices={settings.choices} {download} />
            </div>
            <div class="flow">
                <Panel id="find" title={find_title}>
                    <JobForm kind={JobKind::Find} {settings} {rules} workers={workers.clone()}>
                        <Menu<Goal> name="goal" label={say!(lang, "想要", "Wanted")} choices={choices(|goal| goal_name(goal, lang))}
                            chosen={settings.goal} onchoose={send.with(ExploreAction::Goal)} />
                    </JobForm>
                </Panel>
                <Panel id="sample" title={say!(lang, "换成一整副扑克呢？", "What about a real deck?")}>
                    <JobForm kind={JobKind::Sample} {settings} {rules} workers={workers.clone()} numbers={decks}>
                        <Prose note=true text={about_sample} />
                    </JobForm>
                </Panel>
            </div>
        </div>
    }
}

/// When Back reopens Explore, the button by which it was left has the focus again. The handler is for every click.
#[hook]
fn use_returning_focus(open: bool) -> Callback<MouseEvent> {
    let last_pressed = use_mut_ref(String::new);
    use_effect_with(open, {
        let last_pressed = Rc::clone(&last_pressed);
        move |&open| {
            // The tab that opens Explore keeps the focus.
            if let Some(button) =
                browser::element(&last_pressed.borrow()).filter(|_| open && !browser::is_focus_on("button"))
            {
                browser::focus_in_place(&button);
            }
        }
    });
    Callback::from(move |event: MouseEvent| {
        let button = event.target_dyn_into::<Element>().and_then(|target| target.closest("button").ok()?);
        last_pressed.replace(button.map(|button| button.id()).unwrap_or_default());
    })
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
        Goal::Varied => say!(lang, "看得出收牌顺序", "The order shows"),
        Goal::Order => say!(lang, "最短，看得出顺序", "Shortest with order"),
        Goal::Endless => say!(lang, "永不结束", "It never ends"),
        Goal::AWins => say!(lang, "A 获胜", "A wins"),
        Goal::BWins => say!(lang, "B 获胜", "B wins"),
        Goal::Ends => say!(lang, "能结束就行", "It ends, either way"),
        Goal::Comeback => say!(lang, "最大的逆转", "The biggest comeback"),
    }
}
