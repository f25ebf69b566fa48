use itertools::Itertools;
use proptest::prelude::*;

use crate::exercise::{CodeLanguage, Exercise, Faulty, GameStats, Mistake, Mistakes};
use crate::game::{Deal, History, Preset, Rules};
use crate::grading::diagnosis::is_told_apart;
use crate::grading::report::Report;
use crate::grading::*;
use crate::keyed::Keyed;
use crate::language::Lang;
use crate::notation::{Answer, Faces, Printed};
use crate::testing::{any_deal, any_rules, cases, deal, deal_of, seeded};

pub fn mark(text: &str, deal: &Deal, rules: Rules) -> GradedRun {
    let exercise = Exercise::new(rules);
    let output = Output::read(text, &deal.clone().into(), exercise.answer());
    GradedRun::new(exercise, deal, &History::of(deal, rules, 100_000), text, output)
}

fn report(text: &str, deal: &Deal, rules: Rules) -> Report {
    let history = History::of(deal, rules, 100_000);
    let reporter = Reporter { history: &history, faces: Faces::Numbers, language: CodeLanguage::C, lang: Lang::En };
    let run = mark(text, deal, rules);
    reporter.report(&run, &explain(rules, &[&run])).unwrap()
}

/// The verdict, and the mistakes of the first explanation.
pub fn diagnose(text: &str, deal: &Deal, rules: Rules) -> (&'static str, Vec<String>) {
    let mistakes = explain(rules, &[&mark(text, deal, rules)]).first().copied().unwrap_or_default();
    (report(text, deal, rules).verdict.key(), mistakes.iter().map(|mistake| mistake.key().into()).collect())
}

fn offers(report: &Report, wanted: Offer) -> bool {
    report.rest.iter().any(|block| matches!(block, Block::Offer { offer, .. } if *offer == wanted))
}

pub fn in_words(Printed { winner, hand, table }: &Printed) -> String {
    format!("{} wins\nhand: {}\ntable: {}", winner.unwrap(), hand.iter().join(" "), table.iter().join(" "))
}

#[test]
fn every_learner_output_gets_its_verdict() {
    for case in [cases("learner-outputs"), cases("partial-outputs")].concat() {
        let deal = deal_of(&case);
        let found = diagnose(case["output"].as_str().unwrap(), &deal, Rules::default());
        assert_eq!(serde_json::json!(found), serde_json::json!([case["verdict"], case["mistakes"]]), "{case}");
    }
}

#[test]
fn an_endless_game_may_be_called_a_draw_but_not_with_invented_cards() {
    let verdict = |text| diagnose(text, &deal(&[1, 1, 1], &[2, 2, 2]), Rules::default()).0;
    assert_eq!(
        ["平局\n桌面：1 2", "游戏无法结束", "平局\n桌面：9 9"].map(verdict),
        ["correct", "correct", "unexplained"]
    );
}

#[test]
fn another_reading_of_the_rules_is_offered() {
    let text = "B wins\n1 6 5 2 3 4 1\n3 4 5 6 2";
    let rules = Preset::FirstPrinting.rules();
    assert_eq!(diagnose(text, &Deal::textbook(), rules).1, ["match-left", "late-end"]);
    assert!(offers(&report(text, &Deal::textbook(), rules), Offer::UseRules(Rules::default())));
    let copied = report("A wins\n5 6 2 3 1 4 6 5\n2 1 3 4", &Deal::textbook(), Rules::default());
    assert!(offers(&copied, Offer::UseRules(rules)));
}

#[test]
fn the_mistake_that_spoils_the_game_first_leads() {
    let rules = Rules::default();
    let deal = deal(&[3, 9, 9, 3, 9, 6], &[9, 7, 3, 3, 5, 5]);
    let printed = Faulty::new(rules, Mistake::WinnerSwapped | Mistake::BottomUp).run(&deal).unwrap();
    let Report { lead, .. } = report(&in_words(&printed), &deal, rules);
    assert!(matches!(&lead[..], [Block::Mistake { id: Some(Mistake::BottomUp), .. }]), "{lead:?}");
}

#[test]
fn a_game_that_cannot_tell_a_mistake_from_a_nearby_slip_does_not_name_it() {
    for (slip, a, b, text) in [
        ("misses the bottom card", [8, 9, 5, 6, 1, 8], [3, 2, 7, 4, 8, 5], "B wins\n5\n8 3 9 2 5 7 6 4 1 8 8"),
        ("loses the equal card", [5, 1, 6, 9, 2, 2], [3, 8, 4, 7, 2, 1], "B wins\n1 2\n5 3 1 8 6 4 9 7 2"),
    ] {
        assert_eq!(diagnose(text, &deal(&a, &b), Rules::default()), ("unexplained", vec![]), "{slip}");
    }
}

#[test]
fn a_slight_answer_is_never_explained() {
    let verdict = |text, rules: Preset| diagnose(text, &Deal::textbook(), rules.rules()).0;
    assert_eq!(verdict("-1", Preset::Classic), "unexplained");
    assert_eq!(verdict("-1", Preset::Pairs), "correct");
    assert_eq!(verdict("13", Preset::Huawei), "unexplained");
    // It may as well mean that the first player wins.
    assert_eq!(mark("1", &Deal::textbook(), Rules::default()).judgement, Judgement::Nothing);
}

#[test]
fn a_judge_ignores_only_the_ends_of_lines_and_of_the_text() {
    let exact = |text: &str| !mark(text, &Deal::textbook(), Rules::default()).exact.is_empty();
    assert!(exact("B胜利\r\nB的手牌：1 6 5 2 3 4 1\r\n桌上的牌：3 4 5 6 2   \r\n\r\n"));
    assert!(!exact("B胜利\nB的手牌:1 6 5 2 3 4 1\n桌上的牌：3 4 5 6 2\n"));
    assert!(!exact("\nB胜利\nB的手牌：1 6 5 2 3 4 1\n桌上的牌：3 4 5 6 2\n"));
}

#[test]
fn a_cause_must_fit_every_run() {
    let rules = Rules::default();
    let by = |mistakes: Mistakes, deal: &Deal| {
        mark(&in_words(&Faulty::new(rules, mistakes).run(deal).unwrap()), deal, rules)
    };
    let other = deal(&[5, 3, 4, 9, 7, 4], &[2, 1, 3, 8, 6, 9]);
    let wrong = by(Mistake::MatchLeft.into(), &Deal::textbook());
    assert_eq!(explain(rules, &[&wrong, &by(Mistake::MatchLeft.into(), &other)]), [Mistake::MatchLeft]);
    assert!(explain(rules, &[&wrong, &by(Mistakes::empty(), &other)]).is_empty());
    // Picking up from the bottom makes the textbook deal endless, so a hang there fits, and a right answer does not.
    let upside_down = by(Mistake::BottomUp.into(), &other);
    assert_eq!(explain(rules, &[&mark("", &Deal::textbook(), rules), &upside_down]), [Mistake::BottomUp]);
    assert!(explain(rules, &[&by(Mistakes::empty(), &Deal::textbook()), &upside_down]).is_empty());
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn each_mistake_and_each_pair_gets_an_explanation_that_reproduces_it(deal in any_deal(6), rules in any_rules()) {
        let printable = Mistake::in_play() | Mistake::IN_PRINT;
        let sets = (1..=2).flat_map(|size| printable.iter().combinations(size)).map(Mistakes::from_iter);
        for made in sets.filter(|&set| Faulty::new(rules, set).is_possible()) {
            let Ok(printed @ Printed { winner: Some(_), .. }) = Faulty::new(rules, made).run(&deal) else { continue };
            let run = mark(&in_words(&printed), &deal, rules);
            let sets = explain(rules, &[&run]);
            let is_found = sets.contains(&made) || sets.first().is_some_and(|set| set.len() < made.len());
            let captures = GameStats::of(&deal, rules, 1000).captures;
            let is_too_short = captures.len() < 2 * (made.len() - 1)
                || run.claim().is_slight()
                || !made.iter().all(|mistake| is_told_apart(mistake, made, &run));
            prop_assert!(!run.is_result_wrong() || is_found || is_too_short, "{:?} {:?}", made, printed);
            for set in sets {
                prop_assert_eq!(Faulty::new(rules, set).run(&deal), Ok(printed.clone()));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn our_own_answer_is_correct_in_every_form(deal in any_deal(8), preset in prop::sample::select(Preset::all().collect::<Vec<_>>())) {
        let rules = preset.rules();
        for form in [Answer::Classic, Exercise::new(rules).answer()] {
            let text = form.print(&deal, rules, &History::of(&deal, rules, 100_000).ending);
            prop_assert_eq!(diagnose(&text, &deal, rules).0, "correct", "{}", text);
        }
    }
}
