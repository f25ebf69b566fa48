use std::rc::Rc;

use yew::prelude::*;

use super::check::CheckPanel;
use super::code::CodeWalk;
use super::intro::IntroLesson;
use super::quiz::QuizLesson;
use super::skeleton::Skeleton;
use super::write::WriteLesson;
use crate::game::Rules;
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::ui::board::{Stage, Venue};
use crate::ui::context::{use_lang, use_send};
use crate::ui::form::DealForm;
use crate::ui::play::{RulesPanel, in_brief};
use crate::ui::state::{Action, Check, Code, Draft, Game, Intro, Lesson, Quiz, Write};
use crate::ui::widgets::{Choice, Prose, Tabs, Waiting};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lesson: Lesson,
    pub intro: Rc<Intro>,
    pub game: Rc<Game>,
    pub draft: Rc<Draft>,
    pub undealt: bool,
    pub check: Rc<Check>,
    pub code: Code,
    pub write: Rc<Write>,
    pub quiz: Rc<Quiz>,
    pub comparing: bool,
    pub is_unsaved: bool,
}

#[component]
pub fn LearnView(props: &Props) -> Html {
    let &Props { lesson, ref game, ref draft, undealt, code, comparing, .. } = props;
    let lang = use_lang();
    let form = html! { <DealForm {draft} rules={game.rules} /> };
    let send = use_send();
    // The listings play the classic rules alone.
    let has_machine = lesson == Lesson::Code && game.rules == Rules::default();
    let columns = match lesson {
        Lesson::Intro => html! { <IntroLesson intro={&props.intro} /> },
        Lesson::Write => html! {
            <>
                <WriteLesson write={&props.write} is_unsaved={props.is_unsaved}>
                    <Skeleton language={code.language} has_tabs=true cards={props.check.program.cards} />
                </WriteLesson>
                <button class="onward" data-testid="next-lesson" onclick={send.click(Action::Lesson(Lesson::Code))}>
                    { say!(lang, "下一步：看整个程序一行一行地运行 ›", "Next: watch the whole program run ›") }
                </button>
            </>
        },
        Lesson::Check => html! {
            <>
                <div class="flow">
                    <CheckPanel check={&props.check} written={&game.written} rules={game.rules}
                        hiding={game.hiding()} {undealt} is_unsaved={props.is_unsaved} language={code.language} />
                </div>
                <div class="narrow">
                    <Stage {game} venue={Venue::Check} />
                    { form }
                    <RulesPanel written={&game.written} rules={game.rules} history={game.history().cloned()} hiding={game.hiding()} {comparing} />
                </div>
            </>
        },
        Lesson::Code => html! {
            <>
                <div class="flow">
                    if let Some(history) = game.history() {
                        <CodeWalk {code} {game} {history} />
                    }
                    if has_machine {
                        <button class="onward" data-testid="next-lesson" onclick={send.click(Action::StartLadder)}>
                            { say!(lang, "下一步：闯关，检查你的程序 ›", "Next: check your program on the ladder ›") }
                        </button>
                        <Skeleton language={code.language} ring={code.ring} cards={props.check.program.cards} />
                    }
                </div>
                <div class="narrow"><Stage {game} venue={Venue::Code} />{ form }</div>
            </>
        },
        Lesson::Quiz => html! {
            <>
                if game.history().is_some() {
                    <QuizLesson quiz={&props.quiz} {game} />
                } else {
                    <Waiting text={say!(lang, "正在推演整局…", "Working the game out…")} />
                }
                <div class="quiz-rules"><Prose note=true text={in_brief(game.rules, lang)} /></div>
            </>
        },
    };
    html! {
        <div class="flow">
            <Tabs<Lesson> name="lesson" choices={Vec::from(Lesson::PATH.map(|lesson| Choice::new(lesson, lesson.key(), name(lesson, lang))))} chosen={lesson} onchoose={send.with(Action::Lesson)} />
            <div class={classes!("columns", "learn", format!("lesson-{}", lesson.key()), has_machine.then_some("with-machine"))}>{ columns }</div>
        </div>
    }
}

fn name(lesson: Lesson, lang: Lang) -> String {
    match lesson {
        Lesson::Intro => say!(lang, "入门", "Intro"),
        Lesson::Check => say!(lang, "检查输出", "Check"),
        Lesson::Code => say!(lang, "看代码", "Watch the code"),
        Lesson::Quiz => say!(lang, "小测", "Quiz"),
        Lesson::Write => say!(lang, "写代码", "Write"),
    }
}
