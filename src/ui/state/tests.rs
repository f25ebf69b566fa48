use super::*;
use crate::exercise::CodeLanguage;
use crate::game::{History, Player, TURN_LIMIT};

pub fn opened(query: &str) -> State {
    State::new(query, Lang::En, Notebook::default(), ProgramSettings::default())
}

/// Applies actions, and returns the cursor's turn and step.
fn after<const N: usize>(state: &mut State, actions: [Action; N]) -> (u32, u32) {
    actions.into_iter().for_each(|action| state.apply(action));
    (state.game.cursor.turn, state.game.cursor.step)
}

fn in_b(text: &str) -> Action {
    DraftAction::Type(Player::B, text.into()).into()
}

const BACK: Action = Action::Game(GameAction::Back);
const FORWARD: Action = Action::Game(GameAction::Forward);

fn seek(turn: u32) -> Action {
    GameAction::Seek(turn).into()
}

#[test]
fn small_steps_go_back_the_way_they_came() {
    let mut state = opened("");
    let mut path = vec![after(&mut state, [GameAction::ToggleSmallSteps.into()])];
    while state.game.result().is_none() {
        path.push(after(&mut state, [FORWARD]));
    }
    assert_eq!(path[8..16], [(4, 0), (4, 1), (4, 2), (4, 3), (4, 4), (4, 5), (4, 6), (5, 0)]);
    path.pop();
    while let Some(cursor) = path.pop() {
        assert_eq!(after(&mut state, [BACK]), cursor);
    }
    assert_eq!(after(&mut state, [BACK]), (0, 0));
}

#[test]
fn lines_of_code_go_back_the_way_they_came() {
    let mut state = opened("?view=learn&lesson=code");
    let place = |state: &State| {
        let (turn, lines) = state.code.lines_run(&state.game);
        (turn, lines.len(), state.game.cursor)
    };
    let mut path = vec![place(&state)];
    for _ in 0..70 {
        state.apply(CodeAction::LineForward.into());
        path.push(place(&state));
    }
    assert_eq!(path[10..13].iter().map(|place| (place.0, place.1)).collect::<Vec<_>>(), [(1, 10), (1, 11), (2, 1)]);
    path.pop();
    while let Some(expected) = path.pop() {
        state.apply(CodeAction::LineBack.into());
        assert_eq!(place(&state), expected);
    }
}

#[test]
fn a_cursor_waits_for_its_game_and_stops_at_the_end() {
    let mut state = opened("?turn=5");
    state.game_mut().record = Recording::Working(0);
    let history = History::of(&state.game.written.deal, Rules::default(), TURN_LIMIT);
    let ready = Recording::Ready(history.into());
    let recorded =
        |written: &Rc<WrittenDeal>| GameAction::Recorded(Rc::clone(written), Rules::default(), ready.clone()).into();
    after(&mut state, [seek(u32::MAX), recorded(&opened("?a=1&b=2").game.written)]);
    assert!(state.game.history().is_none(), "that was another game");
    assert_eq!(after(&mut state, [recorded(&opened("").game.written)]), (49, 0));
    assert_eq!(after(&mut opened("?turn=49&step=3"), []), (49, 0));
    assert_eq!(after(&mut opened("?turn=3&step=99"), []), (4, 0));
}

#[test]
fn with_spoilers_hidden_a_seek_cannot_pass_what_was_played() {
    let mut state = opened("?turn=3&hide=1");
    assert_eq!(after(&mut state, [seek(u32::MAX)]), (3, 0));
    assert_eq!(after(&mut state, [FORWARD, seek(0), seek(40)]), (4, 0));
}

#[test]
fn the_learn_tab_opens_on_intro_and_then_where_it_was_left() {
    let mut state = opened("");
    after(&mut state, [Action::View(View::Learn)]);
    assert!(state.screen.shows_lesson(Lesson::Intro));
    after(&mut state, [Action::Lesson(Lesson::Code), Action::Open(String::new(), None), Action::View(View::Learn)]);
    assert!(state.screen.shows_lesson(Lesson::Code));
    let mut linked = opened("?view=learn");
    linked.open_at(state.bookmark());
    assert!(linked.screen.shows_lesson(Lesson::Check));
}

#[test]
fn a_lesson_that_steps_through_a_game_starts_a_finished_one_again() {
    assert_eq!(after(&mut opened("?turn=49"), [Action::Lesson(Lesson::Code)]), (0, 0));
    assert_eq!(after(&mut opened("?turn=48"), [Action::Lesson(Lesson::Code)]), (48, 0));
}

#[test]
fn a_refused_deal_keeps_the_text_and_the_game() {
    let mut state = opened("?turn=7");
    assert_eq!(after(&mut state, [in_b("3  z "), Action::Submit]), (7, 0));
    assert_eq!(
        (&*state.draft.texts[Player::B], state.draft.refused, state.pending.effect.unwrap()),
        ("3  z ", true, Effect::Focus(Anchor::InputB))
    );
    after(&mut state, [in_b("3  4 "), Action::Submit]);
    assert_eq!((&*state.draft.texts[Player::B], state.location().address), ("3  4 ", "?a=2,4,1,2,5,6&b=3,4".into()));
}

#[test]
fn two_hands_in_b_never_overwrite_what_was_typed_in_a() {
    let mut state = opened("");
    after(&mut state, [in_b("1 2\n3 4"), DraftAction::Pasted(Player::B).into()]);
    assert_eq!(state.draft.texts.0, ["1 2", "3 4"]);
    after(&mut state, [in_b("5 6\n7 8"), DraftAction::Pasted(Player::B).into()]);
    assert_eq!(state.draft.texts.0, ["1 2", "5 6\n7 8"]);
    after(&mut state, [DraftAction::Split.into()]);
    assert_eq!(state.draft.texts.0, ["5 6", "7 8"]);
}

#[test]
fn typing_in_b_overrides_a_second_hand_typed_in_a() {
    let mut state = opened("");
    after(&mut state, [DraftAction::Type(Player::A, "[1,2],[3,4]".into()).into(), in_b("9 9 9"), Action::Submit]);
    assert_eq!(state.location().address, "?a=1,2&b=9,9,9");
}

#[test]
fn a_jump_never_leaves_the_game() {
    assert_eq!(after(&mut opened(""), [Action::Jump(500, None)]), (49, 0));
    // Under these rules the game has only 27 turns.
    assert_eq!(after(&mut opened("?rules=pairs"), [Action::Jump(40, Some(Rules::default()))]), (40, 0));
}

fn pasted(text: &str) -> Action {
    CheckAction::Output(text.into()).into()
}

const JUDGE: Action = Action::Check(CheckAction::Judge);

#[test]
fn a_check_forgets_nothing_that_may_have_earned_a_tick() {
    let mut state = opened("?view=learn");
    after(&mut state, [pasted("B wins"), JUDGE, pasted(""), JUDGE, pasted("B wins"), in_b("7"), JUDGE]);
    let question = state.question().unwrap();
    assert_eq!(question.current.unwrap().written.hand(Player::B, " "), "7");
    assert_eq!(question.others[0].text, "B wins");
    after(&mut state, [pasted("B wins!")]);
    assert_eq!(state.question().unwrap().current, None);
}

#[test]
fn a_huge_paste_is_judged_and_stored_in_a_bounded_form() {
    let mut state = opened("?view=learn");
    for seed in 0..30 {
        after(&mut state, [Action::Shuffle(seed), pasted(&"桌面：1 2 3\n".repeat(20_000)), JUDGE]);
        assert!(state.question().unwrap().current.is_some());
    }
    // Browsers store about five million characters.
    assert!(stored::encode(&state.notebook()).len() < 3_000_000);
}

#[test]
fn starting_again_can_be_undone_even_after_another_check() {
    let mut state = opened("?view=learn");
    after(&mut state, [pasted("B wins"), JUDGE, CheckAction::StartAgain.into()]);
    assert!(state.check.attempts.is_empty());
    after(&mut state, [Action::Shuffle(1), pasted("A wins"), JUDGE, CheckAction::UndoStartAgain.into()]);
    assert_eq!(Vec::from_iter(state.check.attempts.iter().map(|attempt| &attempt.text)), ["B wins", "A wins"]);
}

/// What a release has stored must open in every later one, so this text never changes.
#[test]
fn version_1_of_the_stored_forms_still_opens() {
    let notebook =
        "1:010c3f613d312c3326623d322c3401033120330337207a054220e8839c0101010102010302020400054220e8839c000000";
    let notebook = stored::decode(notebook).unwrap();
    let mut state = State::new("?a=1,3&b=2,4", Lang::En, notebook, ProgramSettings::default());
    state.resume(None);
    assert_eq!((&*state.check.output, &*state.check.attempts[0].text), ("B 胜", "B 胜"));
    assert_eq!((&*state.draft.texts[Player::B], state.quiz.score), ("7 z", Score { right: 1, asked: 1 }));
    let program = ProgramSettings {
        input: Some(crate::notation::InputForm::Java),
        cards: 5,
        logger: crate::grading::Logger::Java,
    };
    assert_eq!(stored::decode("1:01070504"), Some(program));
    let loggers = ["1:000600", "1:000601"].map(|text| stored::decode::<ProgramSettings>(text).unwrap().logger);
    assert_eq!(loggers, [crate::grading::Logger::C; 2]);
    let mut state = opened("");
    state.open_at(stored::decode("1:020101").unwrap());
    state.return_to(stored::decode("1:02010100000103").unwrap());
    assert_eq!((state.screen.lesson, state.code.language, state.code.ring), (Lesson::Code, CodeLanguage::Python, true));
    assert_eq!((state.intro.prompt(), state.code.lines_run(&state.game).1.len()), (Some(Prompt::LayThird), 3));
    assert_eq!(stored::decode::<ProgramSettings>("2:01070504"), None);
}

#[test]
fn a_paste_of_two_hands_does_not_offer_to_split_the_first() {
    let mut state = opened("");
    let pasted = || DraftAction::Pasted(Player::A).into();
    after(&mut state, [DraftAction::Type(Player::A, "1 2 3 4\n5 6 7 8".into()).into(), pasted()]);
    assert_eq!(state.draft.texts.0, ["1 2 3 4", "5 6 7 8"]);
    assert_eq!(state.draft.parsed.offer, None);
}

#[test]
fn an_action_leaves_the_parts_that_it_does_not_concern_untouched() {
    let before = Rc::new(opened(""));
    let stepped = Rc::clone(&before).reduce(FORWARD);
    assert!(Rc::ptr_eq(&stepped.draft, &before.draft) && !Rc::ptr_eq(&stepped.game, &before.game));
    let written = Rc::clone(&before).reduce(in_b("1"));
    assert!(Rc::ptr_eq(&written.game, &before.game) && !Rc::ptr_eq(&written.draft, &before.draft));
}

#[test]
fn each_deal_keeps_its_own_output() {
    let mut state = opened("?view=learn");
    let first = Action::Open(state.route().query(), None);
    after(&mut state, [pasted("A wins"), JUDGE, in_b("1 2"), pasted("B wins"), JUDGE, first, JUDGE]);
    assert_eq!(&*state.check.output, "A wins");
    assert_eq!(state.check.attempts.len(), 2);
}

#[test]
fn check_opens_a_link_in_the_form_and_keeps_the_output() {
    let mut state = opened("?view=learn");
    after(&mut state, [in_b("?a=1,2&b=3,4&view=learn&lesson=predict"), pasted("B wins"), JUDGE]);
    assert!(!state.game.hiding());
    let attempt = state.question().unwrap().current.unwrap();
    assert_eq!((attempt.written.hand(Player::B, " "), attempt.text), ("3 4".into(), "B wins".into()));
}

#[test]
fn hangs_on_other_deals_outlast_a_check() {
    let mut state = opened("?view=learn");
    let hangs = || CheckAction::ToggleHangs.into();
    after(&mut state, [hangs(), Action::Shuffle(1), hangs(), JUDGE]);
    assert!(state.check.attempts[0].hung);
}

#[test]
fn back_from_a_random_deal_returns_the_typed_hands_and_keeps_the_language() {
    let mut state = opened("?lang=en");
    let first = Action::Open(state.route().query(), None);
    after(&mut state, [in_b("1 2"), Action::Shuffle(1), ScreenAction::Lang(Lang::Zh).into(), first]);
    assert_eq!(state.draft.texts[Player::B], "1 2");
    assert_eq!(state.screen.lang(), Lang::Zh);
}

#[test]
fn a_hand_that_undo_brings_back_is_replaced_by_a_paste() {
    let mut state = opened("");
    after(&mut state, [in_b("1 2"), DraftAction::Undo.into()]);
    assert!(state.draft.is_replaced_by(Player::B, "7 8 9"));
}

#[test]
fn no_spoilers_does_not_follow_to_another_deal() {
    let mut state = opened("?hide=1");
    after(&mut state, [Action::Submit]);
    assert!(state.game.hiding());
    after(&mut state, [Action::Worksheet(crate::testing::deal(&[1, 2], &[3, 4]).into(), Rules::default())]);
    assert!(!state.game.hiding());
}

#[test]
fn the_code_goes_on_to_print_the_result() {
    let mut state = opened("?a=1&b=2,3&view=learn&lesson=code");
    (0..40).for_each(|_| state.apply(CodeAction::LineForward.into()));
    let (turn, steps) = state.code.lines_run(&state.game);
    assert_eq!((turn, steps.len(), steps[steps.len() - 1].line), (1, 19, crate::lesson::Line::PrintEnd));
}
