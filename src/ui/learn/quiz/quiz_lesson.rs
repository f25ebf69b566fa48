use std::rc::Rc;
use std::time::Duration;

use yew::prelude::*;

use super::panel::QuizPanel;
use crate::game::{Deal, Pile};
use crate::language::say;
use crate::lesson::{Exam, StackMove};
use crate::notation::WrittenDeal;
use crate::ui::board::{Board, PresentButton};
use crate::ui::context::{use_lang, use_send};
use crate::ui::hooks::use_timer;
use crate::ui::state::{Anchor, Game, Motion, Pace, Phase, Quiz, QuizAction, Scene, Suits, Target, questions};

/// The turns that are not asked about only set the scene.
const UNASKED_PACE: Pace = Pace::Fourfold;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub quiz: Rc<Quiz>,
    pub game: Rc<Game>,
}

/// For a game that has been worked out.
#[component]
pub fn QuizLesson(Props { quiz, game }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let pace = if quiz.phase == Phase::Approaching { UNASKED_PACE } else { Pace::Normal };
    let tick = send.clone();
    use_timer(game.cursor, quiz.is_moving(game).then(|| rest(game, pace)), move || tick.emit(QuizAction::Tick));
    let asked = questions(game);
    let total = asked.len() + 1;
    let index = quiz.index(&asked, game);
    let done = if quiz.phase == Phase::Finished { total } else { index };
    // The board is as tall as the tallest stack to be touched needs, from the start, so that nothing moves.
    let tables =
        game.history().into_iter().flat_map(|history| asked.iter().map(|turn| history.position(turn - 1).table.len()));
    let tallest = tables.max().unwrap_or(0);

    let board = match &quiz.phase {
        Phase::Exam(moves) | Phase::ExamAnswered { moves, .. } => html! { <ExamBoard moves={moves.clone()} /> },
        phase => {
            let picked = if let Phase::Picking(picked) = phase { Some(picked.clone()) } else { None };
            let scene = Scene::of(game);
            // A question is not about the last capture, so that is no longer lit.
            let scene = Rc::new(if *phase == Phase::Asking { Scene { turn: None, ..scene } } else { scene });
            let table = scene.frame.position.table.clone();
            let send = send.clone();
            let ontouch = move |target| match target {
                Target::Card(card) if table.contains(&card) => send.emit(QuizAction::Pick(card)),
                _ => {}
            };
            html! { <Board {scene} written={&game.written} {pace} {picked} {ontouch} {lang} /> }
        }
    };
    html! {
        <div id={Anchor::Quiz} style={format!("--tallest:{tallest}")}>
            <div class="progress">
                <progress value={done.to_string()} max={total.to_string()} aria-label={say!(lang, "小测的进度", "Progress")} />
                <span>{ say!(lang, "第 {} / {total} 题", "{} of {total}", index + 1) }</span>
                <span data-testid="score">{ say!(lang, "答对 {}", "{} right", quiz.score.right) }</span>
                <PresentButton />
            </div>
            { board }
            <QuizPanel {quiz} {game} number={index + 1} {total} />
        </div>
    }
}

/// Until the cards of the last step lie still.
fn rest(game: &Game, pace: Pace) -> Duration {
    match game.motion {
        Motion::Jump => Pace::FLIGHT,
        Motion::Step => pace.wait_after(game.turn(game.cursor.turn).filter(|_| game.cursor.step == 0).as_ref()),
    }
}

#[derive(Properties, PartialEq)]
struct ExamProps {
    moves: Vec<StackMove>,
}

/// The same board, with the exam's four cards. A touch on the card that can move moves it.
#[component]
fn ExamBoard(ExamProps { moves }: &ExamProps) -> Html {
    let lang = use_lang();
    let send = use_send();
    let cards = use_memo((), |()| {
        let deal = Deal::from_values(&[1, 2], &[3, 4]).expect("a valid deal");
        (Rc::new(Suits::new(&deal, None)), Rc::new(WrittenDeal::from(deal)))
    });
    let (suits, written) = &*cards;
    let position = Exam::position(moves);
    let next = position.cards(Pile::A).first().copied().map(Target::Card);
    let top = position.table.last().copied().map(Target::Card);
    let ontouch = move |target| {
        if Some(target) == next {
            send.emit(QuizAction::Move(StackMove::Push));
        } else if Some(target) == top {
            send.emit(QuizAction::Move(StackMove::Pop));
        }
    };
    let scene = Rc::new(Scene::arranged(position, moves.len(), Rc::clone(suits)));
    html! { <Board {scene} {written} has_no_turns=true {ontouch} {lang} /> }
}
