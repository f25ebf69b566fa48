use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;

use super::diagnosis::mark;
use crate::exercise::{Faulty, Mistake, Mistakes};
use crate::game::{Deal, History, Outcome, Pile, Play, Position, Preset, Rules};
use crate::grading::graded_run::Uncertainty;
use crate::grading::log::LogEnd;
use crate::grading::{Judgement, Output, explain};
use crate::notation::numbers::{Piles, piles_of};
use crate::notation::{MAX_TEXT, Printed, trace_line};
use crate::testing::{deal, seeded};

const OWN: &str = "A=[ {A} ] B=[ {B} ] T=[ {T} ] \n";
/// Ways to print a turn.
const LOGS: &[&str] = &[
    "",
    OWN,
    "出牌 7\n桌面： [{T}]\nA = [{A}] B = [{B}] T = [{T}]\n",
    "{n}: A={A} B={B} T={T}\n",
    "第{n}轮\n小哼手中的牌：{A}\n小哈手中的牌：{B}\n桌上的牌：{T}\n",
    "table: {T}\n",
    "turn {n} q1: {A} q2: {B}\n",
];
/// Ways to print a result. `{h}` is the size of the hand.
const RESULTS: &[&str] = &[
    "{W}胜利\n{W}的手牌：{H}\n桌上的牌：{T}\n",
    "{W} wins\n",
    "{W} wins, hand: {H}\n",
    "{W}\n{h}\n{H}\n{t}\n{T}\n",
    "{W} wins\n{H}\n{H}\n{T}\n1 1\n",
];
const MOST_TURNS: usize = 150;

fn filled(style: &str, parts: &[(&str, String)]) -> String {
    parts.iter().fold(style.into(), |text, (place, part)| text.replace(place, part))
}

/// What a program does with a deal.
struct Run {
    turns: Vec<Piles>,
    result: Printed,
}

impl Run {
    fn of(deal: &Deal, program: Faulty) -> Option<Self> {
        let mut position = Position::start(deal);
        let mut turns = Vec::new();
        while turns.len() < MOST_TURNS {
            let outcome = program.play(&mut position).outcome;
            turns.push(piles_of(&position));
            if let Some(outcome) = outcome {
                return Some(Self { turns, result: program.misprint(Printed::at(&position, Some(outcome.winner()?))) });
            }
        }
        None
    }

    fn log(&self, style: &str) -> String {
        let line = |(turn, piles): (u32, &Piles)| {
            let cards = |pile: Pile| piles[pile].iter().join(" ");
            filled(
                style,
                &[
                    ("{n}", turn.to_string()),
                    ("{A}", cards(Pile::A)),
                    ("{B}", cards(Pile::B)),
                    ("{T}", cards(Pile::Table)),
                ],
            )
        };
        (1..).zip(&self.turns).map(line).collect()
    }

    fn result(&self, style: &str) -> String {
        let Printed { winner, hand, table } = &self.result;
        let [h, t] = [hand, table].map(|cards| cards.len().to_string());
        let [hand, table] = [hand, table].map(|cards| cards.iter().join(" "));
        filled(style, &[("{W}", winner.unwrap().to_string()), ("{H}", hand), ("{T}", table), ("{h}", h), ("{t}", t)])
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_verdict_claims_only_what_it_knows(
        cards in prop::collection::vec(1..10u8, 12),
        mistake in prop::option::weighted(0.7, select((Mistake::in_play() | Mistake::IN_PRINT).iter().collect_vec())),
        prompt in select(&["", "A的牌：B的牌："][..]),
        cut in 0.5..1.0,
    ) {
        let deal = deal(&cards[..6], &cards[6..]);
        let rules = Rules::default();
        let runs = Run::of(&deal, rules.into()).zip(Run::of(&deal, Faulty::new(rules, Mistakes::from_iter(mistake))));
        let Some((right, theirs)) = runs else { return Ok(()) };
        let first_wrong = right.turns.iter().zip(&theirs.turns).take_while(|(ours, theirs)| ours == theirs).count() as u32 + 1;

        for &style in LOGS {
            let is_own = style.contains("[{B}]") || style == OWN;
            let prompt = if is_own { prompt } else { "" };
            let [right_log, their_log] = [&right, &theirs].map(|run| prompt.to_owned() + &run.log(style));
            let mut texts = RESULTS.iter().map(|form| (right_log.clone() + &right.result(form), their_log.clone() + &theirs.result(form))).collect_vec();
            if !style.is_empty() {
                let kept = (their_log.chars().count() as f64 * cut) as usize;
                texts.push((right_log.chars().take(kept).collect(), their_log.chars().take(kept).collect()));
            }
            for (wanted, text) in texts {
                let run = mark(&text, &deal, rules);
                // Right cards outweigh a log that may have been misread.
                let is_excused = !is_own && run.log.is_none() && right.result == theirs.result && !style.is_empty();
                prop_assert!(text == wanted || is_excused || run.judgement != Judgement::Right, "a tick for\n{text}");
                prop_assert!(text != wanted || run.judgement != Judgement::Wrong, "a cross for\n{text}");
                let Some(log) = run.log else { continue };
                if let LogEnd::Differs { turn, .. } = log.end {
                    prop_assert!(first_wrong <= turn || log.right_until == 0, "turn {turn} for\n{text}");
                }
                if log.right_until > 0 {
                    prop_assert!(log.first_wrong_turn().is_none_or(|turn| turn == first_wrong), "{log:?} for\n{text}");
                }
            }
        }
    }
}

fn trace(history: &History, turns: u32) -> String {
    (1..=turns).map(|turn| trace_line(turn, &history.position(history.first_showing(turn)))).collect()
}

#[test]
fn a_right_log_of_an_endless_deal_is_right() {
    let deal = deal(&[1, 1, 1], &[2, 2, 2]);
    let history = History::of(&deal, Rules::default(), 1000);
    assert!(matches!(history.ending.outcome, Outcome::Endless { .. }));
    for turns in [5, 100, 6000] {
        assert_eq!(mark(&trace(&history, turns), &deal, Rules::default()).judgement, Judgement::Right);
    }
    assert_eq!(mark(&(trace(&history, 100) + "A wins"), &deal, Rules::default()).judgement, Judgement::Wrong);
}

#[test]
fn the_result_below_a_long_log_is_judged() {
    let deal = deal(&[1, 2, 2, 3, 3, 2], &[1, 2, 4, 4, 4, 3]);
    let history = History::of(&deal, Rules::default(), 1000);
    let log = trace(&history, history.turns()).replace('\n', &format!("\n{}\n", "-".repeat(300)));
    assert!(log.len() > MAX_TEXT);
    let winner = history.ending.outcome.winner().unwrap();
    let judge = |result: String| mark(&(log.clone() + &result), &deal, Rules::default()).judgement;
    assert_eq!(judge(format!("{winner} wins")), Judgement::Right);
    assert_eq!(judge(format!("{} wins", winner.other())), Judgement::Wrong);
    assert_eq!(judge(String::new()), Judgement::Unsure(Uncertainty::LogStops));
}

#[test]
fn a_contest_answer_below_a_log_is_judged() {
    let rules = Preset::Lanqiao.rules();
    let deal = first_rung();
    let history = History::of(&deal, rules, 1000);
    let judge = |answer: &str| mark(&(trace(&history, history.turns()) + answer), &deal, rules).judgement;
    assert_eq!([judge("74A9A62539"), judge("74A9A62593")], [Judgement::Right, Judgement::Wrong]);
}

#[test]
fn a_size_is_no_empty_hand() {
    let text = "桌面: [2]  玩家1: 5张  玩家2: 6张\n桌面: [2, 3]  玩家1: 5张  玩家2: 5张\n";
    let run = mark(text, &Deal::textbook(), Rules::default());
    assert_eq!(run.log.map(|log| (log.right_until, log.end)), Some((2, LogEnd::Stops)));
}

#[test]
fn a_right_result_is_never_crossed_and_a_longer_one_never_ticked_however_it_wraps() {
    let deal = first_rung();
    for style in [
        "B胜利\nB的手牌：{H}\n桌上的牌：{T}\n",
        "B wins\n{H}\n{T}\n",
        "B wins\ntable: {T}\nhand: {H}\n",
        "B wins\nhand [{H}]\ntable [{T}]",
    ] {
        for (table, forbidden) in [("9 3 5 2 1 6 8", Judgement::Wrong), ("9 3 5 2 1 6 8 1", Judgement::Right)] {
            let text = style.replace("{H}", "9 1 7 4 1").replace("{T}", table);
            for (at, _) in text.match_indices(' ').filter(|&(at, _)| text[..at].ends_with(char::is_numeric)) {
                let wrapped = [&text[..at], "\n", &text[at + 1..]].concat();
                assert_ne!(mark(&wrapped, &deal, Rules::default()).judgement, forbidden, "{wrapped}");
            }
        }
    }
}

fn first_rung() -> Deal {
    deal(&[9, 5, 1, 7, 1, 8], &[3, 2, 4, 1, 6, 9])
}

#[test]
fn no_tick_is_given_beside_an_empty_slot_a_crash_or_a_denial() {
    for text in [
        "B wins\nhand: [9, 1, 7, 4, 1, None]\ntable: [9, 3, 5, 2, 1, 6, 8]",
        "B wins\nhand: 9 1 7 4 1\ntable: 9 3 5 2 1 6 8 undefined",
        "B胜利\nB的手牌：9 1 7 4 1\n桌上的牌：None 9 3 5 2 1 6 8",
        "B胜利\nB的手牌：9 1 7 4 1\nSegmentation fault (core dumped)",
        "B胜利\nB的手牌：9 1 7 4 1\nTraceback (most recent call last):\n  File \"a.py\", line 3\nIndexError: out of range",
        "B胜利\nException in thread \"main\" java.lang.NullPointerException\n\tat Main.main(Main.java:40)",
        "B胜利\nB的手牌：9 1 7 4 1\n桌上的牌：9 3 5 2 1 6 8\n桌上没有牌了",
    ] {
        assert_ne!(mark(text, &first_rung(), Rules::default()).judgement, Judgement::Right, "{text}");
    }
}

#[test]
fn words_that_contradict_nothing_cost_no_tick_and_hide_no_fault() {
    let judge = |text: &str| mark(text, &first_rung(), Rules::default()).judgement;
    for text in [
        // A last `input()` fails at the end of the input, when all has been printed.
        "B wins\n9 1 7 4 1\n9 3 5 2 1 6 8\nTraceback (most recent call last):\n  File\nEOFError",
        "B wins\nhand: 9 -> 1 -> 7 -> 4 -> 1 -> NULL\ntable: 9->3->5->2->1->6->8->None",
        "B wins\nA: None B: 9 1 7 4 1 table: 9 3 5 2 1 6 8",
        "B wins\nhand: 9 1 7 4 1 (queue)\ntable: 9 3 5 2 1 6 8 (stack)",
        "B赢了，A输了\n手牌：9 1 7 4 1\n桌面：9 3 5 2 1 6 8\n桌上还有牌",
    ] {
        assert_eq!(judge(text), Judgement::Right, "{text}");
        assert_eq!(judge(&text.replace('7', "8")), Judgement::Wrong, "{text}");
    }
    assert_eq!(judge("A赢了，B输了\n手牌：9 1 7 4 1\n桌面：9 3 5 2 1 6 8"), Judgement::Wrong);
}

#[test]
fn no_cross_is_given_to_a_text_that_has_a_right_reading() {
    let judge = |text: &str| mark(text, &first_rung(), Rules::default()).judgement;
    for (right, slip) in [
        ("B wins\nCards left in hand: 5\nCards on table: 7", ("5", "4")),
        ("B wins\nhand: 9 1 7 4 1\ntop of table: 8", ("8", "2")),
        ("B wins\nhand: 9 1 7\nSegmentation fault (core dumped)", ("7", "4")),
        ("B胜利\n9 3 5 2 1 6 8\n9 1 7 4 1\n", ("7 4", "4 7")),
        ("B赢了\n9 1 7 4 1 是B的手牌\n9 3 5 2 1 6 8 是桌上的牌", ("7 4", "4 7")),
    ] {
        assert_ne!(judge(right), Judgement::Wrong, "{right}");
        assert_eq!(judge(&right.replace(slip.0, slip.1)), Judgement::Wrong, "{right}");
    }
}

#[test]
fn a_right_log_that_wraps_or_has_lost_its_start_is_not_crossed() {
    let right = Run::of(&first_rung(), Rules::default().into()).unwrap();
    let (log, result) = (right.log(OWN), right.result(RESULTS[0]));
    let wrapped = log.match_indices(' ').map(|(at, _)| [&log[..at], "\n", &log[at + 1..]].concat());
    let scrolled = log.match_indices('\n').map(|(at, _)| log[at + 1..].to_owned());
    for text in wrapped.chain(scrolled).map(|log| log + &result) {
        assert_ne!(mark(&text, &first_rung(), Rules::default()).judgement, Judgement::Wrong, "{text}");
    }
}

#[test]
fn a_log_rules_out_a_mistake_that_prints_the_same_result() {
    let deal = first_rung();
    let rules = Rules::default();
    let right = Run::of(&deal, rules.into()).unwrap();
    let named = |log: &Run, mistake: Mistake| {
        let result = Run::of(&deal, Faulty::new(rules, mistake)).unwrap().result(RESULTS[0]);
        explain(rules, &[&mark(&(log.log(OWN) + &result), &deal, rules)])
    };
    assert_eq!(named(&right, Mistake::LastCardDropped), [Mistake::LastCardDropped]);
    assert!(named(&right, Mistake::BottomUp).is_empty());
    let upside_down = Run::of(&deal, Faulty::new(rules, Mistake::BottomUp)).unwrap();
    assert_eq!(named(&upside_down, Mistake::BottomUp), [Mistake::BottomUp]);
    assert!(named(&upside_down, Mistake::LastCardDropped).is_empty());
}

#[test]
fn a_shortened_text_is_read_as_the_whole_one_is() {
    let deal = deal(&[1, 1, 1], &[2, 2, 2]);
    let history = History::of(&deal, Rules::default(), 1000);
    let text = trace(&history, 9000).replace("T=", "桌面：") + "永不结束";
    let read = |text: &str| mark(text, &deal, Rules::default()).output;
    assert!(Output::shortened(&text).len() < text.len() / 2);
    assert_eq!(read(&Output::shortened(&text)), read(&text));
}
