use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::testing::{any_deal, any_rules, deal, seeded};

fn piles(position: &Position) -> [Vec<u8>; 3] {
    [position.values(Pile::A), position.values(Pile::Table), position.values(Pile::B)]
}

/// The definition of an outcome, with every position remembered.
fn by_definition(deal: &Deal, rules: Rules, limit: u32) -> Ending {
    let (mut last, mut seen) = (Position::start(deal), HashMap::new());
    for turns in 0.. {
        if let Some(start) = seen.insert((piles(&last), last.mover == Player::A), turns) {
            return Ending { outcome: Outcome::Endless { start, length: turns - start }, turns, last };
        }
        if turns == limit {
            break;
        }
        if let Some(outcome) = last.play(rules).outcome {
            return Ending { outcome, turns: turns + 1, last };
        }
    }
    Ending { outcome: Outcome::Undecided, turns: limit, last }
}

#[test]
fn the_textbook_deal_passes_through_its_known_positions() {
    let history = History::of(&Deal::textbook(), Rules::default(), TURN_LIMIT);
    assert_eq!(piles(&history.position(4)), [vec![1, 2, 5, 6], vec![2, 3, 4, 1], vec![3, 5, 6, 4]]);
    assert_eq!(piles(&history.position(6)), [vec![2, 5, 6, 1, 1], vec![2], vec![5, 6, 4, 3, 4, 3]]);
    assert_eq!((history.ending.outcome, history.turns()), (Outcome::Won(Player::B), 49));
}

#[test]
fn a_cycle_counts_only_if_it_closes_within_the_limit() {
    let outcome = |limit| Ending::of(&deal(&[4, 8, 5, 6, 3, 5], &[5, 3, 2, 6, 6, 3]), Rules::default(), limit).outcome;
    assert_eq!(outcome(50), Outcome::Endless { start: 24, length: 26 });
    assert_eq!(outcome(49), Outcome::Undecided);
}

#[test]
fn an_endless_game_shows_any_later_turn_within_its_cycle() {
    let deal = deal(&[4, 8, 5, 6, 3, 5], &[5, 3, 2, 6, 6, 3]);
    let (history, mut position) = (History::of(&deal, Rules::default(), 100), Position::start(&deal));
    for turn in 1..200 {
        position.play(Rules::default());
        assert!(history.first_showing(turn) <= 50 && history.position(history.first_showing(turn)).repeats(&position));
    }
}

#[test]
fn a_hand_holds_one_to_a_thousand_cards() {
    assert!(Deal::from_values(&[1; 1000], &[2]).is_some());
    assert!(Deal::from_values(&[1; 1001], &[2]).is_none());
    assert!(Deal::from_values(&[1], &[]).is_none());
    assert!(Deal::from_values(&[1], &[14]).is_none());
}

#[test]
fn a_long_history_seeks_like_a_replay_and_has_a_small_picture() {
    let deal = Dealer::new(1, 0).draw(1000, 1, 13);
    let history = History::of(&deal, Rules::default(), 100_003);
    assert_eq!(history.ending.outcome, Outcome::Undecided);
    let sizes: HashMap<_, _> = history.sizes(100_003, 240).into_iter().collect();
    assert!((120..=241).contains(&sizes.len()));
    let mut position = Position::start(&deal);
    for turn in 0..=100_003 {
        if turn % 997 == 0 || turn > 99_900 {
            assert_eq!(history.position(turn), position, "turn {turn}");
        }
        if let Some(size) = sizes.get(&turn) {
            assert_eq!(*size, Both::from_fn(|player| position.hands[player].len()));
        }
        position.play(Rules::default());
    }
}

#[test]
fn the_first_printing_parts_from_the_classic_game_at_the_first_capture() {
    let find = |preset: Preset| Divergence::find(&Deal::textbook(), Rules::default(), preset.rules(), BATCH_LIMIT);
    let divergence = find(Preset::FirstPrinting).unwrap();
    assert_eq!((divergence.turn, divergence.theirs.position.values(Pile::Table)), (5, vec![2, 3, 4, 1]));
    assert_eq!(find(Preset::Classic), None);
}

#[test]
fn seeds_keep_their_deals() {
    let values = |deal: Deal| deal.ranks().map(Rank::value).collect::<Vec<_>>();
    assert_eq!(values(Dealer::new(1, 0).draw(3, 0, 9)), [6, 0, 8, 5, 9, 3]);
    assert_eq!(values(Dealer::new(7, 3).shuffle(Deck::new(3, 3).unwrap())), [2, 3, 1, 3, 1, 1, 3, 2, 2]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_card_is_lost_or_made_and_the_table_never_holds_a_pair(deal in any_deal(12)) {
        for rules in Rules::all() {
            let mut position = Position::start(&deal);
            for _ in 0..200 {
                let over = position.play(rules).outcome.is_some();
                let mut cards: Vec<_> = position.hands.0.iter().flatten().chain(&position.table).collect();
                cards.sort_by_key(|card| card.id());
                prop_assert!(cards.iter().map(|card| (card.id(), card.rank())).eq(deal.ranks().enumerate()));
                prop_assert_eq!(position.book().ranks().count(), position.table.len());
                if over {
                    break;
                }
            }
        }
    }

    #[test]
    fn the_referee_agrees_with_the_definition(deal in any_deal(6), limit in 1..150u32) {
        for rules in Rules::all() {
            let expected = by_definition(&deal, rules, limit);
            prop_assert_eq!(&Ending::of(&deal, rules, limit), &expected);
            prop_assert_eq!(Ending::if_over(&deal, rules, limit).ok(), expected.outcome.is_over().then_some(expected));
        }
    }

    #[test]
    fn a_seek_equals_a_replay_and_operations_add_up_to_turns(deal in any_deal(20), rules in any_rules()) {
        let history = History::of(&deal, rules, 5000);
        let mut position = Position::start(&deal);
        for number in 0..history.turns() {
            prop_assert_eq!(&history.position(number), &position);
            let before = position.clone();
            let turn = Turn::play(&mut position, rules);
            let frame = turn.frame(&before, usize::MAX);
            prop_assert_eq!((&frame.position.hands, &frame.position.table, frame.held), (&position.hands, &position.table, None));
        }
        prop_assert_eq!(history.position(u32::MAX), position);
    }
}
