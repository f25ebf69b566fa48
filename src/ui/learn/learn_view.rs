use std::rc::Rc;

use yew::prelude::*;

use super::check::CheckPanel;
use super::code::CodeWalk;
use super::predict::PredictPanel;
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::notation::Lesson;
use crate::ui::context::use_lang;
use crate::ui::form::DealForm;
use crate::ui::hooks::Consultation;
use crate::ui::play::{OutcomePanel, RulesPanel, Turns};
use crate::ui::state::{Check, Code, Draft, Game, Predict, Verb};
use crate::ui::table::Stage;
use crate::ui::widgets::{Choice, Tabs};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lesson: Lesson,
    pub game: Rc<Game>,
    pub draft: Rc<Draft>,
    pub undealt: bool,
    pub check: Rc<Check>,
    pub consultation: Option<Consultation>,
    pub code: Code,
    pub predict: Rc<Predict>,
    pub comparing: bool,
}

#[component]
pub fn LearnView(
    &Props { lesson, ref game, ref draft, undealt, ref check, ref consultation, code, ref predict, comparing }: &Props,
) -> Html {
    let lang = use_lang();
    let form = html! { <DealForm {draft} rules={game.rules} /> };
    let columns = match lesson {
        Lesson::Check => html! {
            <>
                <div class="flow">
                    <CheckPanel {check} consultation={consultation.clone()} typed={&game.typed} rules={game.rules}
                        hiding={game.hiding()} {undealt} language={code.language} />
                </div>
                <div class="narrow"><Stage {game} />{ form }</div>
            </>
        },
        Lesson::Code => html! {
            <>
                <div class="flow"><CodeWalk {code} {game} /></div>
                <div class="narrow"><Stage {game} {undealt} />{ form }</div>
            </>
        },
        Lesson::Predict => html! {
            <>
                <div class="wide">
                    <Stage {game} {undealt}><PredictPanel {predict} {game} /></Stage>
                    if let Some(history) = game.finished() {
                        <OutcomePanel {history} typed={&game.typed} />
                    }
                </div>
                <div class="narrow">
                    <Turns {game} />
                    <RulesPanel typed={&game.typed} rules={game.rules} history={game.history().cloned()}
                        hiding={game.hiding()} {comparing} {undealt} />
                    { form }
                </div>
            </>
        },
    };
    html! {
        <div class="flow">
            <Tabs name="lesson" choices={lessons(lang)} chosen={lesson.key()} />
            <div class="columns learn">{ columns }</div>
        </div>
    }
}

fn lessons(lang: Lang) -> Vec<Choice> {
    let choice = |lesson: Lesson| {
        let label = match lesson {
            Lesson::Check => say!(lang, "检查输出", "Check my output"),
            Lesson::Code => say!(lang, "看代码运行", "Watch the code"),
            Lesson::Predict => say!(lang, "猜下一手", "Predict"),
        };
        Choice::new(lesson.key(), label, Verb::Lesson(lesson))
    };
    Lesson::all().map(choice).collect()
}
