use proptest::prelude::*;

use crate::game::{Deal, Ending, History, Player, Preset, Rank, Rules, TURN_LIMIT};
use crate::keyed::Keyed;
use crate::lesson::diagnosis::Faulty;
use crate::lesson::*;
use crate::notation::{Answer, Claim, Printed};
use crate::testing::{any_deal, any_rules, cases, deal, seeded, values};
use itertools::Itertools;

pub fn diagnose(text: &str, deal: &Deal, rules: Rules) -> Diagnosis {
    let claim = Claim::read(text, &deal.clone().into(), rules).unwrap_or_else(|error| panic!("{error:?}: {text}"));
    let mut diagnoser = Diagnoser::new(deal, rules, &Ending::of(deal, rules.into(), 100_000), claim);
    std::iter::repeat_with(|| diagnoser.advance()).flatten().next().unwrap()
}

pub fn summary(diagnosis: &Diagnosis) -> (&'static str, Vec<&'static str>) {
    match &diagnosis.verdict {
        Verdict::Correct { .. } => ("correct", vec![]),
        Verdict::Explained { sets, .. } => ("explained", sets[0].iter().map(Mistake::key).collect()),
        Verdict::Unexplained { .. } => ("unexplained", vec![]),
    }
}

#[test]
fn every_learner_output_gets_its_verdict() {
    for case in cases("learner-outputs") {
        let deal = deal(&values(&case["a"]), &values(&case["b"]));
        let (verdict, mistakes) = summary(&diagnose(case["output"].as_str().unwrap(), &deal, Rules::default()));
        assert_eq!(
            serde_json::json!([verdict, mistakes]),
            serde_json::json!([case["verdict"], case["mistakes"]]),
            "{case}"
        );
    }
}

#[test]
fn an_endless_game_may_be_called_a_draw_but_not_with_invented_cards() {
    let verdict = |text| summary(&diagnose(text, &deal(&[1, 1, 1], &[2, 2, 2]), Rules::default())).0;
    assert_eq!(
        [verdict("平局\n桌面：1 2"), verdict("游戏无法结束"), verdict("平局\n桌面：9 9")],
        ["correct", "correct", "unexplained"]
    );
}

#[test]
fn another_reading_of_the_rules_is_named_with_its_parting() {
    let diagnosis = diagnose("A wins\n5 6 2 3 1 4 6 5\n2 1 3 4", &Deal::textbook(), Rules::default());
    assert_eq!(diagnosis.presets, [Preset::FirstPrinting]);
    let Verdict::Explained { partings, .. } = diagnosis.verdict else { panic!() };
    assert_eq!((partings[0].0, partings[0].1.turn), (Mistake::MatchLeft, 5));

    // Under that printing's rules it is the classic answer that needs explaining.
    let reverse = diagnose("B wins\n1 6 5 2 3 4 1\n3 4 5 6 2", &Deal::textbook(), Preset::FirstPrinting.rules());
    assert_eq!((summary(&reverse).1, reverse.presets), (vec!["match-left", "late-end"], vec![Preset::Classic]));
}

#[test]
fn a_slight_answer_is_never_explained() {
    let verdict = |text, rules: Preset| summary(&diagnose(text, &Deal::textbook(), rules.rules())).0;
    assert_eq!(verdict("-1", Preset::Classic), "unexplained");
    assert_eq!(verdict("-1", Preset::Pairs), "correct");
    assert_eq!(verdict("1", Preset::Classic), "correct");
    assert_eq!(verdict("5", Preset::Classic), "unexplained");
}

#[test]
fn a_correct_answer_comes_with_deals_that_show_what_it_could_not() {
    let (quiet, rules) = (deal(&[1, 2], &[3, 4, 5]), Rules::default());
    let Verdict::Correct { hidden } = diagnose("B wins\n4 5\n1 3 2", &quiet, rules).verdict else { panic!() };
    let ids: Vec<_> = hidden.iter().map(Mistake::key).collect();
    assert_eq!(ids, ["match-left", "bottom-up", "plays-again", "pair-only", "never-captures", "book-not-cleared"]);
    let deals = Exercise { rules, form: Answer::Classic, cards: 6, low: 1, high: 9, seed: 0 }.revealing_deals(hidden);
    assert_eq!(deals.iter().flat_map(|case| case.mistakes).collect::<Mistakes>(), hidden);
    for Exposing { deal, mistakes } in deals {
        for mistake in mistakes - Mistake::BookNotCleared {
            assert_ne!(Faulty::new(rules, mistake).run(&deal), Faulty::new(rules, Mistakes::empty()).run(&deal));
        }
    }
}

#[test]
fn hazards_name_their_turns() {
    let at = |turn, player, card| Some(Moment { turn, player, card: Rank::new(card).unwrap() });
    let textbook = Hazards::of(&Deal::textbook(), Rules::default());
    assert_eq!(textbook.hanging.iter().map(Mistake::key).collect::<Vec<_>>(), ["bottom-up", "pair-only"]);
    // Turn 6 takes the 4 from between two 3s, and B plays the next 4 at turn 12.
    assert_eq!((textbook.overflow, textbook.high_card, textbook.stale_flag), (None, None, at(12, Player::B, 4)));
    assert_eq!(Hazards::of(&deal(&[1, 2], &[10, 3]), Rules::default()).high_card, at(2, Player::B, 10));
    // B captures two cards at each of its turns: 999 + 2 is past the array at once.
    assert_eq!(Hazards::of(&deal(&[1, 1], &[1; 999]), Rules::default()).overflow, at(2, Player::B, 1));
    assert_eq!(Hazards::of(&deal(&[1, 2], &[1; 998]), Rules::default()).overflow, None);
}

#[test]
fn predictions_are_judged_by_rank_and_order() {
    let turns = History::of(&Deal::textbook(), Rules::default(), TURN_LIMIT).turns_after(3, 3);
    let [played, between, equal] = turns[2].captured[..] else { panic!() };
    assert_eq!(Judgement::of(&[], &turns[0]), Judgement::Right);
    assert_eq!(Judgement::of(&[played], &turns[0]), Judgement::NoCapture);
    assert_eq!(Judgement::of(&[], &turns[2]), Judgement::MissedCapture);
    assert_eq!(Judgement::of(&[equal, between, played], &turns[2]), Judgement::Right);
    assert_eq!(Judgement::of(&[played, equal, between], &turns[2]), Judgement::WrongOrder);
    assert_eq!(Judgement::of(&[played, between], &turns[2]), Judgement::WrongCards);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn each_mistake_and_each_pair_gets_an_explanation_that_reproduces_it(deal in any_deal(6), rules in any_rules()) {
        let printable = Mistake::in_play() | Mistake::IN_PRINT;
        let sets = (1..=2).flat_map(|size| printable.iter().combinations(size)).map(Mistakes::from_iter);
        for made in sets.filter(|&set| Faulty::new(rules, set).is_possible()) {
            let Ok(printed @ Printed { winner: Some(winner), .. }) = Faulty::new(rules, made).run(&deal) else { continue };
            let text = format!("{winner}胜利\n{winner}的手牌：{}\n桌上的牌：{}\n", printed.hand.iter().join(" "), printed.table.iter().join(" "));
            let sets = match diagnose(&text, &deal, rules).verdict {
                Verdict::Correct { .. } => vec![Mistakes::default()],
                Verdict::Explained { sets, .. } => sets,
                Verdict::Unexplained { .. } => vec![],
            };
            prop_assert!(sets.contains(&made) || sets.first().is_some_and(|set| set.len() < made.len()), "{:?} {}", made, text);
            for set in sets {
                prop_assert_eq!(Faulty::new(rules, set).run(&deal), Ok(printed.clone()));
            }
        }
    }

    #[test]
    fn our_own_answer_is_correct_in_every_form(deal in any_deal(8), preset in prop::sample::select(Preset::all().collect::<Vec<_>>())) {
        let rules = preset.rules();
        for form in [Answer::Classic, Answer::usual_for(Some(preset))] {
            let text = form.print(&deal, rules, &Ending::of(&deal, rules.into(), 100_000));
            prop_assert_eq!(summary(&diagnose(&text, &deal, rules)).0, "correct", "{}", text);
        }
    }
}
