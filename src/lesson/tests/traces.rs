use proptest::prelude::*;

use crate::game::{Deal, History, Preset, Rules, TURN_LIMIT};
use crate::lesson::*;
use crate::notation::{MAX_TEXT, trace_line};
use crate::testing::seeded;

#[test]
fn a_trace_is_followed_to_its_first_difference() {
    let history = History::of(&Deal::textbook(), Rules::default(), TURN_LIMIT);
    let trace = |rules, turns| {
        let game = History::of(&Deal::textbook(), rules, TURN_LIMIT);
        (1..=turns).map(|turn| trace_line(turn, &game.position(turn))).collect::<String>()
    };
    let verdict = |text: &str| Trace::compare(text, &history).verdict;
    let right = trace(Rules::default(), 49);
    assert_eq!(
        verdict(&format!("请输入：{}{right}B胜利", trace_line(0, &history.position(0)))),
        TraceVerdict::Agrees { turns: 49 }
    );
    assert_eq!(verdict(&format!("{right}50: A= B=1 T=2")), TraceVerdict::GoesOn { turn: 50 });
    assert!(matches!(verdict(&trace(Preset::FirstPrinting.rules(), 9)), TraceVerdict::Differs { turn: 5, .. }));
    assert_eq!(verdict("2: A=1 B=2 T=3"), TraceVerdict::OutOfOrder { line: 1, expected: 1 });
    assert_eq!(verdict("\n1: A=4 z B=2 T=3"), TraceVerdict::Unreadable { line: 2, text: "1: A=4 z B=2 T=3".into() });
    assert_eq!(verdict("B wins"), TraceVerdict::NoLines);
    let long = trace(Rules::default(), 3) + &"噪声\n".repeat(MAX_TEXT);
    assert_eq!(Trace::compare(&long, &history), Trace { verdict: TraceVerdict::Agrees { turns: 3 }, cut: true });
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_trace_with_one_card_changed_differs_at_that_turn(turn in 1..=49u32, pile in prop::sample::select(&["A=", "B=", "T="][..])) {
        let history = History::of(&Deal::textbook(), Rules::default(), TURN_LIMIT);
        let line = |number| trace_line(number, &history.position(number));
        let text: String = (1..=49).map(|number| if number == turn { line(number).replace(pile, &format!("{pile}9 ")) } else { line(number) }).collect();
        let verdict = Trace::compare(&text, &history).verdict;
        prop_assert!(matches!(verdict, TraceVerdict::Differs { turn: found, .. } if found == turn), "{:?}", verdict);
    }
}
