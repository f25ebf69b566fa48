//! Which turns of a game are worth asking about, and whether an answer is right.

use crate::game::{Card, History, Turn};

/// With the exam's, ten questions.
const MOST_QUESTIONS: usize = 9;
/// The others are played unasked, and nobody wants to sit through more.
const TURNS_SEARCHED: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Accuracy {
    Right,
    /// Said that it captures; it does not.
    NoCapture,
    /// Said that it does not capture; it does.
    MissedCapture,
    WrongCards,
    WrongOrder,
}

impl Accuracy {
    /// `guess` is the cards said to join the hand, in order. Two cards of one rank are still two cards, or `3 4 3` would
    /// be right from either end.
    pub fn of(guess: &[Card], turn: &Turn) -> Self {
        let real = &turn.captured;
        match () {
            _ if guess == real => Self::Right,
            _ if real.is_empty() => Self::NoCapture,
            _ if guess.is_empty() => Self::MissedCapture,
            _ if guess.len() == real.len() && guess.iter().all(|card| real.contains(card)) => Self::WrongOrder,
            _ => Self::WrongCards,
        }
    }
}

/// The numbers of the turns to ask about, in order. A capture with cards between its pair is one that each usual wrong
/// idea gets wrong, so no more than two questions come before the first of those.
pub(crate) fn teaching_turns(history: &History) -> Vec<u32> {
    let turns = history.turns_after(0, TURNS_SEARCHED);
    let between = |index: usize| {
        let table = history.position(index as u32).table;
        let equal = table.iter().position(|&card| Some(card) == turns[index].equal);
        equal.map(|equal| table.len() - equal - 1)
    };
    let gaps: Vec<Option<usize>> = (0..turns.len()).map(between).collect();
    let first_with = |least: usize| gaps.iter().position(|&gap| gap >= Some(least));
    let first_capture = turns.iter().position(Turn::captures).unwrap_or(turns.len());
    let first_run = first_with(1).unwrap_or(first_capture);

    // A rank that has been captured is no longer on the table.
    let was_captured = |index: &usize| {
        let mut captured = turns[..*index].iter().flat_map(|turn| &turn.captured);
        !turns[*index].captures() && captured.any(|card| card.rank() == turns[*index].card.rank())
    };
    let later = [
        (first_run..turns.len()).find(was_captured),
        gaps.iter().position(|&gap| gap == Some(0)),
        turns.iter().position(|turn| turn.captures() && turn.equal.is_none()),
        first_with(2),
        first_with(4),
    ];
    let is_asked = |&index: &usize| {
        index + 1 == first_capture
            || index == first_capture
            || index == first_run
            || index > first_run && later.contains(&Some(index))
    };
    (0..turns.len()).filter(is_asked).take(MOST_QUESTIONS).map(|index| index as u32 + 1).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::{Deal, Match, Pickup, Rules};
    use crate::testing::{any_deal, any_rules, seeded};

    /// Whether one of the first three questions fails a learner who believes in `idea`.
    fn is_failed_early(deal: &Deal, idea: Rules) -> bool {
        let history = History::of(deal, Rules::default(), 1000);
        teaching_turns(&history).into_iter().take(3).any(|number| {
            let believed = Turn::play(&mut history.position(number - 1), idea);
            Accuracy::of(&believed.captured, &history.turn(number).unwrap()) != Accuracy::Right
        })
    }

    fn wrong_ideas() -> [Rules; 3] {
        let classic = Rules::default();
        [
            Rules { pickup: Pickup::Bottom, ..classic },
            Rules { matching: Match::Leave, ..classic },
            Rules { matching: Match::Pair, ..classic },
        ]
    }

    #[test]
    fn on_the_textbook_s_deal_each_wrong_idea_fails_within_three_questions() {
        assert!(wrong_ideas().into_iter().all(|idea| is_failed_early(&Deal::textbook(), idea)));
        assert!(!is_failed_early(&Deal::textbook(), Rules::default()));
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn so_it_does_on_any_deal_that_soon_captures_a_run(deal in any_deal(9)) {
            let turns = History::of(&deal, Rules::default(), 1000).turns_after(0, TURNS_SEARCHED);
            if turns.iter().any(|turn| turn.captured.len() > 2) {
                prop_assert!(wrong_ideas().into_iter().all(|idea| is_failed_early(&deal, idea)));
            }
        }

        #[test]
        fn every_game_has_a_question_and_none_has_too_many(deal in any_deal(26), rules in any_rules()) {
            prop_assert!((1..=MOST_QUESTIONS).contains(&teaching_turns(&History::of(&deal, rules, 1000)).len()));
        }
    }
}
