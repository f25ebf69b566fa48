use itertools::Itertools;

use super::*;
use crate::game::Player;
use crate::grading::diagnosis::{Faulty, Mistake, Mistakes};
use crate::grading::{Logger, Report};
use crate::lesson::CodeLanguage;
use crate::notation::Said;

fn attempt(deal: &Deal, mistakes: impl Into<Mistakes>) -> Attempt {
    let printed = Faulty::new(Rules::default(), mistakes).run(deal).unwrap();
    let text = format!(
        "{} wins\nhand: {}\ntable: {}",
        printed.winner.unwrap(),
        printed.hand.iter().join(" "),
        printed.table.iter().join(" ")
    );
    Attempt { written: deal.clone().into(), text, hung: false, fields: None, outdated: false }
}

fn advise(current: Attempt, others: Vec<Attempt>) -> Advice {
    let question = Question {
        deal: current.written.deal.clone(),
        rules: Rules::default(),
        cards: 6,
        current: Some(current),
        others,
        lang: Lang::En,
        language: CodeLanguage::C,
        logger: Logger::Cpp,
    };
    Tutor::default().advise(&question)
}

fn report(advice: Advice) -> Report {
    let Some(Finding::Report(report)) = advice.finding else { panic!("{advice:?}") };
    report
}

#[test]
fn a_passed_rung_rules_a_cause_out_unless_the_program_has_changed() {
    let rungs = ladder(Rules::default(), 6);
    let passed = attempt(&rungs[0].deal, Mistakes::empty());
    let failed = attempt(&rungs[1].deal, Mistake::TableReversed);
    let advice = advise(failed.clone(), vec![passed.clone()]);
    assert_eq!(
        advice.rungs.iter().take(2).map(|rung| rung.state).collect_vec(),
        [RungState::Passed, RungState::Failed]
    );
    assert_eq!(report(advice).verdict, Verdict::Unexplained);
    assert_eq!(report(advise(failed, vec![Attempt { outdated: true, ..passed }])).verdict, Verdict::Explained);
}

#[test]
fn corrected_fields_take_the_place_of_the_text() {
    let with = |hand: &str| {
        let fields = Fields { said: Some(Said::Wins(Player::B)), hand: hand.into(), table: String::new() };
        advise(Attempt { fields: Some(fields), ..attempt(&Deal::textbook(), Mistake::MatchLeft) }, Vec::new())
    };
    assert_eq!(report(with("1，6，5 2 3 4 A")).verdict, Verdict::Correct);
    assert_eq!(report(with("空")).claim.hand, Some(Vec::new()));
    assert_eq!(
        with("1 z").finding,
        Some(Finding::Unreadable("“z” is not a card. Put spaces between the cards.".into()))
    );
}

#[test]
fn the_log_of_a_program_that_hangs_is_compared() {
    let text = "A=4 1 2 5 6 B=3 1 3 5 6 4 T=2\nA=4 1 2 5 6 B=1 3 5 6 4 T=2 3\nA=4 1 2 5 6 B=1 3 5 6 4 T=2 3 4\n";
    let hung = Attempt { text: text.into(), hung: true, ..attempt(&Deal::textbook(), Mistakes::empty()) };
    let Some(Finding::Hang(blocks)) = advise(hung, Vec::new()).finding else { panic!() };
    assert!(format!("{blocks:?}").contains("wrong after *turn 3*"), "{blocks:?}");
}
