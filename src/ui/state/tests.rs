use super::*;
use crate::lesson::Judgement;

fn opened(query: &str) -> State {
    let mut state = State::new(query, Lang::En);
    after(&mut state, []);
    state
}

/// Applies verbs as the app does, working each new game out, and returns the cursor.
fn after<const N: usize>(state: &mut State, verbs: [Verb; N]) -> (u32, u32) {
    for verb in verbs.into_iter().map(Some).chain([None]) {
        if state.history.is_none() {
            state.apply(Verb::Recorded(Rc::new(History::of(&state.link.typed.deal, state.link.rules, TURN_LIMIT))));
        }
        verb.into_iter().for_each(|verb| state.apply(verb));
    }
    (state.link.turn, state.link.step)
}

fn in_b(text: &str) -> Verb {
    Verb::Type(Player::B, text.into())
}

#[test]
fn small_steps_go_back_the_way_they_came() {
    let mut state = opened("");
    let mut path = vec![after(&mut state, [Verb::SmallSteps])];
    while state.result().is_none() {
        path.push(after(&mut state, [Verb::Forward]));
    }
    assert_eq!(path[8..16], [(4, 0), (4, 1), (4, 2), (4, 3), (4, 4), (4, 5), (4, 6), (5, 0)]);
    path.pop();
    while let Some(cursor) = path.pop() {
        assert_eq!(after(&mut state, [Verb::Back]), cursor);
    }
    assert_eq!(after(&mut state, [Verb::Back]), (0, 0));
}

#[test]
fn lines_of_code_go_back_the_way_they_came() {
    let mut state = opened("?view=learn&lesson=code");
    let place = |state: &State| (state.lines_run().0, state.lines_run().1.len(), state.link.turn, state.link.step);
    let mut path = vec![place(&state)];
    for _ in 0..70 {
        state.apply(Verb::Study(Study::LineForward));
        path.push(place(&state));
    }
    assert_eq!(path[..10].iter().map(|place| (place.0, place.1)).collect::<Vec<_>>()[7..], [(1, 7), (1, 8), (2, 1)]);
    path.pop();
    while let Some(expected) = path.pop() {
        state.apply(Verb::Study(Study::LineBack));
        assert_eq!(place(&state), expected);
    }
}

#[test]
fn a_cursor_waits_for_its_game_and_stops_at_the_end() {
    let mut state = State::new("?turn=5", Lang::En);
    state.apply(Verb::Seek(u32::MAX));
    assert_eq!(after(&mut state, []), (49, 0));
    assert_eq!(after(&mut opened("?turn=49&step=3"), []), (49, 0));
    assert_eq!(after(&mut opened("?turn=3&step=99"), []), (4, 0));
}

#[test]
fn with_spoilers_hidden_a_seek_cannot_pass_what_was_played() {
    let mut state = opened("?turn=3&hide=1");
    assert_eq!(after(&mut state, [Verb::Seek(u32::MAX)]), (3, 0));
    assert_eq!(after(&mut state, [Verb::Forward, Verb::Seek(0), Verb::Seek(40)]), (4, 0));
}

#[test]
fn a_turn_is_scored_once() {
    let mut state = opened("?turn=3&view=learn&lesson=predict");
    let answer = || Verb::Study(Study::Answer);
    after(&mut state, [answer(), answer(), Verb::Back, Verb::Back, answer()]);
    assert_eq!((state.learning.right, state.learning.asked), (1, 2));
    let answered = state.learning.answered.unwrap();
    assert_eq!((answered.judgement, answered.scored), (Judgement::Right, false));
}

#[test]
fn a_refused_deal_keeps_the_text_and_the_game() {
    let mut state = opened("?turn=7");
    assert_eq!(after(&mut state, [in_b("3  z "), Verb::Submit]), (7, 0));
    assert_eq!(
        (&*state.draft.texts[Player::B], state.draft.refused, state.effect),
        ("3  z ", true, Effect::Focus("input-b"))
    );
    after(&mut state, [in_b("3  4 "), Verb::Submit]);
    assert_eq!((&*state.draft.texts[Player::B], state.link.query()), ("3  4 ", "?a=2,4,1,2,5,6&b=3,4".into()));
}

#[test]
fn two_hands_in_b_never_overwrite_what_was_typed_in_a() {
    let mut state = opened("");
    after(&mut state, [in_b("1 2\n3 4"), Verb::Pasted(Player::B)]);
    assert_eq!(state.draft.texts.0, ["1 2", "3 4"]);
    after(&mut state, [in_b("5 6\n7 8"), Verb::Pasted(Player::B)]);
    assert_eq!(state.draft.texts.0, ["1 2", "5 6\n7 8"]);
    after(&mut state, [Verb::Split]);
    assert_eq!(state.draft.texts.0, ["5 6", "7 8"]);
}

#[test]
fn typing_in_b_overrides_a_second_hand_typed_in_a() {
    let mut state = opened("");
    after(&mut state, [Verb::Type(Player::A, "[1,2],[3,4]".into()), in_b("9 9 9"), Verb::Submit]);
    assert_eq!(state.link.query(), "?a=1,2&b=9,9,9");
}

#[test]
fn a_jump_never_leaves_the_game() {
    assert_eq!(after(&mut opened(""), [Verb::Jump(500, Rules::default())]), (49, 0));
    // Under these rules the game has only 27 turns.
    assert_eq!(after(&mut opened("?rules=pairs"), [Verb::Jump(40, Rules::default())]), (40, 0));
}

#[test]
fn a_trace_goes_with_its_deal() {
    let mut state = opened("");
    after(&mut state, [Verb::Study(Study::Trace("1: A= B= T=".into())), Verb::Submit]);
    assert!(!state.learning.trace.is_empty());
    after(&mut state, [in_b("7"), Verb::Submit]);
    assert!(state.learning.trace.is_empty());
}

#[test]
fn a_paste_reported_twice_does_not_offer_to_split_its_first_hand() {
    let mut state = opened("");
    let pasted = || Verb::Pasted(Player::A);
    after(&mut state, [Verb::Type(Player::A, "1 2 3 4\n5 6 7 8".into()), pasted(), pasted()]);
    assert_eq!((state.draft.texts.0, state.draft.offer), (["1 2 3 4".into(), "5 6 7 8".into()], None));
}
