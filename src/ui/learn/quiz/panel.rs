use std::rc::Rc;

use yew::prelude::*;

use super::script::{on_exam, on_score, on_turn};
use crate::game::Turn;
use crate::language::say;
use crate::lesson::StackMove;
use crate::ui::board::CheeringCat;
use crate::ui::browser;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Action, Anchor, Game, Lesson, Phase, Quiz, QuizAction};
use crate::ui::widgets::{Arriving, rich};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub quiz: Rc<Quiz>,
    pub game: Rc<Game>,
    /// Of the present question, from 1.
    pub number: usize,
    pub total: usize,
}

/// The question or its answer, and the buttons.
#[component]
pub fn QuizPanel(&Props { ref quiz, ref game, number, total }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let faces = game.written.faces;
    let button = |id: &'static str, class: &'static str, label: String, action: Action| {
        html! { <button key={id} {class} data-testid={id} onclick={send.click(action)}>{ label }</button> }
    };
    let ask = |text: String| {
        html! {
            <h2 id={Anchor::Question} tabindex="-1" data-testid="question" data-number={number.to_string()} data-total={total.to_string()}>
                { rich(&text) }
            </h2>
        }
    };
    let tell = |is_right: bool, text: String| {
        html! {
            <h2 id={Anchor::Question} tabindex="-1" class={classes!("feedback", is_right.then_some("right"))} data-testid="feedback">
                { rich(&text) }
            </h2>
        }
    };
    let undo = || button("quiz-undo", "soft", say!(lang, "撤销", "Undo"), QuizAction::Undo.into());
    let go_on =
        || vec![button("quiz-continue", "primary", say!(lang, "继续", "Continue"), QuizAction::Continue.into())];
    let (heading, buttons) = match (&quiz.phase, game.next_turn()) {
        (Phase::Asking, Some(Turn { player, card, .. })) => (
            ask(say!(
                lang,
                "{player} 要出 *{}*。这一手收牌吗？",
                "{player} plays *{}* next. Does it capture?",
                faces.of(card.rank())
            )),
            vec![
                button("predict-yes", "primary", say!(lang, "收牌", "It captures"), QuizAction::Captures.into()),
                button("predict-no", "primary", say!(lang, "不收牌", "It does not"), QuizAction::Answer.into()),
            ],
        ),
        (Phase::Picking(picked), Some(Turn { player, .. })) => (
            ask(say!(
                lang,
                "对。哪些牌会被 {player} 收走？请*按入队的先后*，依次点桌上的牌。",
                "Yes. Touch the cards that leave the table, *in the order that they join {player}’s tail*."
            )),
            vec![
                undo(),
                button(
                    "predict-done",
                    "primary",
                    say!(lang, "确定 {}", "Answer {}", faces.cards(picked)),
                    QuizAction::Answer.into(),
                ),
            ],
        ),
        (Phase::Answered(answer), _) => {
            (tell(answer.guess == answer.turn.captured, on_turn(answer, game.rules, faces, lang)), go_on())
        }
        (Phase::Exam(_), _) => (
            ask(say!(
                lang,
                "考试常考：A 的 1 2 3 4 依次入栈，随时可以出栈给 B。能让 B 得到 *{}* 吗？",
                "As exams ask: A’s 1 2 3 4 are pushed in turn, and you may pop to B at any time. Can B get *{}*?",
                quiz.exam(game).order_text()
            )),
            vec![
                button("exam-push", "primary", say!(lang, "入栈", "Push"), QuizAction::Move(StackMove::Push).into()),
                button("exam-pop", "primary", say!(lang, "出栈", "Pop"), QuizAction::Move(StackMove::Pop).into()),
                undo(),
                button("exam-impossible", "soft", say!(lang, "做不到", "No way"), QuizAction::Impossible.into()),
            ],
        ),
        (&Phase::ExamAnswered { is_right, .. }, _) => {
            (tell(is_right, on_exam(quiz.exam(game), is_right, lang)), go_on())
        }
        (Phase::Finished, _) => (
            html! {
                <h2 id={Anchor::Question} class="final-score" tabindex="-1">
                    <CheeringCat crowned={quiz.score.right == quiz.score.asked} />
                    <b>{ format!("{} / {}", quiz.score.right, quiz.score.asked) }</b>{ on_score(quiz.score, lang) }
                </h2>
            },
            vec![
                button("quiz-again", "soft", say!(lang, "再做一遍", "Again"), QuizAction::StartAgain.into()),
                html! {
                    <button key="new" class="soft" data-testid="predict-new" onclick={send.with(|_| Action::Shuffle(browser::random()))}>
                        { say!(lang, "随机发牌", "New deal") }
                    </button>
                },
                button("next-lesson", "primary", say!(lang, "写代码 ›", "Write it ›"), Action::Lesson(Lesson::Write)),
            ],
        ),
        _ => (
            html! { <h2 id={Anchor::Question} tabindex="-1">{ say!(lang, "两只猫先打几手…", "The cats play on…") }</h2> },
            vec![button(
                "quiz-skip",
                "soft",
                say!(lang, "直接到下一题", "Skip to the question"),
                QuizAction::Continue.into(),
            )],
        ),
    };
    html! {
        <section id="quiz-panel" class="panel" aria-labelledby={Anchor::Question}>
            <div class="heard" aria-live="polite">{ heading }</div>
            <div class="answers">
                // A question comes after a pause of its own.
                if matches!(quiz.phase, Phase::Answered(_) | Phase::ExamAnswered { .. } | Phase::Finished) {
                    <Arriving key={u8::from(quiz.phase == Phase::Finished)}>{ for buttons }</Arriving>
                } else {
                    { for buttons }
                }
            </div>
        </section>
    }
}
