use itertools::Itertools;

use super::*;
use crate::exercise::{CodeLanguage, Faulty, Mistake, Mistakes};
use crate::game::Player;
use crate::grading::Verdict;
use crate::grading::report::Report;
use crate::grading::tests::diagnosis::in_words;
use crate::notation::ClaimedOutcome;

fn attempt(deal: &Deal, mistakes: impl Into<Mistakes>) -> Attempt {
    let printed = Faulty::new(Rules::default(), mistakes).run(deal).unwrap();
    let text = in_words(&printed);
    Attempt { written: deal.clone().into(), text, hung: false, fields: None, spare: false }
}

fn advise(current: Attempt, others: Vec<Attempt>) -> Advice {
    let question = Question {
        deal: current.written.deal.clone(),
        exercise: Exercise::default(),
        current: Some(current),
        others,
        lang: Lang::En,
        language: CodeLanguage::C,
    };
    Tutor::default().advise(&question)
}

fn report(advice: Advice) -> Report {
    let Some(Finding::Report(report)) = advice.finding else { panic!("{advice:?}") };
    report
}

fn rung(index: usize) -> Deal {
    Exercise::default().ladder()[index].deal.clone()
}

fn pasted(deal: &Deal, text: &str) -> Attempt {
    Attempt { text: text.into(), ..attempt(deal, Mistakes::empty()) }
}

#[test]
fn a_cause_comes_from_the_run_itself() {
    // `late-end` shows on the first rung and not on the second, so it would fit both.
    let mended = attempt(&rung(0), Mistake::LateEnd | Mistake::BottomUp);
    let Report { lead, rest, .. } = report(advise(attempt(&rung(1), Mistake::BottomUp), vec![mended]));
    let said = format!("{lead:?}{rest:?}");
    assert!(said.contains("BottomUp") && !said.contains("LateEnd"), "{said}");
}

#[test]
fn only_a_wrong_output_for_its_own_deal_takes_a_tick_away() {
    let earned = vec![attempt(&rung(0), Mistakes::empty()), attempt(&rung(1), Mistakes::empty())];
    let states = |current| advise(current, earned.clone()).rungs.iter().take(2).map(|rung| rung.state).collect_vec();
    for text in ["", "hello", &earned[1].text] {
        assert_eq!(states(pasted(&rung(0), text)), [RungState::Passed; 2], "{text}");
    }
    assert_eq!(states(attempt(&rung(0), Mistake::BottomUp)), [RungState::Failed, RungState::Passed]);
}

#[test]
fn a_winner_alone_is_asked_for_more_deals() {
    let has_more = |current| advise(current, Vec::new()).rungs.iter().any(|rung| rung.skill == Skill::Winner);
    assert!(has_more(pasted(&rung(0), "B wins")));
    assert!(!has_more(attempt(&rung(0), Mistakes::empty())));
}

#[test]
fn a_judges_wording_is_warned_of_once() {
    let is_warned =
        |others| format!("{:?}", report(advise(attempt(&rung(1), Mistakes::empty()), others))).contains("judge");
    assert!(is_warned(Vec::new()));
    assert!(!is_warned(vec![attempt(&rung(0), Mistakes::empty())]));
}

#[test]
fn corrected_fields_take_the_place_of_the_text() {
    let with = |hand: &str| {
        let fields = Fields { said: Some(ClaimedOutcome::Wins(Player::B)), hand: hand.into(), table: String::new() };
        advise(Attempt { fields: Some(fields), ..attempt(&Deal::textbook(), Mistake::MatchLeft) }, Vec::new())
    };
    assert_eq!(report(with("1，6，5 2 3 4 A")).verdict, Verdict::Correct);
    assert_eq!(with("空").fields.hand, "empty");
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
