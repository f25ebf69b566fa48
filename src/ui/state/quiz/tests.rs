use super::*;
use crate::language::Lang;
use crate::ui::state::{Action, GameAction, Lesson, Notebook, ProgramSettings, State, View};

fn opened(query: &str) -> State {
    State::new(query, Lang::En, Notebook::default(), ProgramSettings::default())
}

/// Lets the cards move until the learner has something to do.
fn act(state: &mut State, actions: impl IntoIterator<Item = QuizAction>) {
    actions.into_iter().for_each(|action| state.apply(action.into()));
    while state.quiz.is_moving(&state.game) {
        state.apply(QuizAction::Tick.into());
    }
}

fn answer_rightly(state: &mut State) {
    let captured = state.game.next_turn().unwrap().captured;
    let start = (!captured.is_empty()).then_some(QuizAction::Captures);
    act(state, start.into_iter().chain(captured.into_iter().map(QuizAction::Pick)).chain([QuizAction::Answer]));
    act(state, [QuizAction::Continue]);
}

#[test]
fn the_quiz_asks_a_few_turns_plays_the_others_and_ends_with_the_exam() {
    let mut state = opened("?view=learn&lesson=predict");
    act(&mut state, []);
    let mut asked = Vec::new();
    while state.quiz.phase == Phase::Asking {
        asked.push(state.game.cursor.turn + 1);
        answer_rightly(&mut state);
    }
    assert_eq!(asked[..3], [4, 5, 6]);
    let moves = state.quiz.exam(&state.game).solve().map(|moves| moves.into_iter().map(QuizAction::Move).collect());
    act(&mut state, moves.unwrap_or(vec![QuizAction::Impossible]));
    act(&mut state, [QuizAction::Continue]);
    let total = asked.len() as u32 + 1;
    assert_eq!((&state.quiz.phase, state.quiz.score), (&Phase::Finished, Score { right: total, asked: total }));
}

#[test]
fn a_double_tap_answers_once() {
    let mut state = opened("?view=learn&lesson=predict");
    act(&mut state, []);
    act(&mut state, [QuizAction::Answer, QuizAction::Answer]);
    assert_eq!(state.quiz.score, Score { right: 1, asked: 1 });
}

#[test]
fn the_quiz_goes_on_where_it_was_left_whatever_the_board_has_shown_since() {
    let mut state = opened("?turn=30");
    for turn in [3, 4] {
        state.apply(Action::Lesson(Lesson::Quiz));
        act(&mut state, []);
        assert_eq!(state.game.cursor, Cursor::after(turn));
        answer_rightly(&mut state);
        state.apply(Action::View(View::Play));
        state.apply(GameAction::Seek(49).into());
    }
}

#[test]
fn a_reload_while_the_cards_move_asks_no_question_twice() {
    let mut state = opened("?view=learn&lesson=predict");
    act(&mut state, []);
    let mut asked = Vec::new();
    while state.quiz.phase == Phase::Asking {
        assert!(!asked.contains(&state.game.cursor), "{:?}", state.game.cursor);
        asked.push(state.game.cursor);
        state.apply(QuizAction::Answer.into());
        state = State::new(&state.route().query(), Lang::En, state.notebook(), ProgramSettings::default());
        state.resume(None);
        act(&mut state, []);
    }
    assert_eq!((asked.len(), &state.quiz.phase), (questions(&state.game).len(), &Phase::Exam(Vec::new())));
}
