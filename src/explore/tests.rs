use proptest::prelude::*;

use super::census::moves::{JACK, Moves, Shape};
use super::census::vector::Bytes;
use super::*;
use crate::game::{
    BATCH_LIMIT, Deal, Deck, End, Ending, History, Jack, Outcome, OutcomeKind, Pile, Player, Position, Preset, Rules,
    TURN_LIMIT, Turn,
};
use crate::keyed::Keyed;
use crate::testing::{deal, seeded};
use crate::wire;

fn census(size: Size, rules: Rules, kernel: Kernel) -> Tally {
    let (census, mut total) = (Census::new(size, rules, kernel), Tally::default());
    (0..size.slices(rules)).for_each(|slice| total.merge(&census.slice(slice)));
    total
}

fn answer(request: &[u8], kernel: Kernel) -> Option<Vec<u8>> {
    wire::serve(request, |request: Request| request.answer(kernel))
}

/// The way the page does it: through requests and replies.
fn through_the_wire(job: Job, rules: Rules, slices: impl Iterator<Item = u32>) -> Tally {
    let mut total = Tally::default();
    for slice in slices {
        let request = Request { task: Task { job, rules }, slice };
        let reply: Reply = wire::reply(&answer(&wire::request(&request), Kernel::fastest()).unwrap()).unwrap();
        assert_eq!(reply.slice, slice);
        total.merge(&reply.tally);
    }
    total
}

fn brute_force(cards: u32, ranks: u32, rules: Rules) -> Tally {
    let mut tally = Tally::default();
    for number in 0..ranks.pow(2 * cards) {
        let values: Vec<u8> = (0..2 * cards).map(|place| (number / ranks.pow(place) % ranks + 1) as u8).collect();
        let (a, b) = values.split_at(cards as usize);
        tally.add(&Ending::of(&deal(a, b), rules, TURN_LIMIT), 0, 1);
    }
    tally
}

fn assert_equals_brute_force(cards: u32, ranks: u32, rules: Rules) {
    let (size, expected) = (Size::new(cards, ranks).unwrap(), brute_force(cards, ranks, rules));
    let tally = census(size, rules, Kernel::fastest());
    assert_eq!((tally.json(), &tally.lengths), (expected.json(), &expected.lengths), "{size:?} {rules:?}");
    assert_eq!(census(size, rules, Kernel::portable()), tally);

    let replay = |record: Record| Ending::of(&size.deal(rules, record.deal).unwrap(), rules, TURN_LIMIT);
    assert!(tally.longest.score == 0 || replay(tally.longest).turns == tally.longest.score);
    let cycle = tally.longest_cycle;
    assert!(
        cycle.score == 0 || matches!(replay(cycle).outcome, Outcome::Endless { length, .. } if length == cycle.score)
    );
}

#[test]
fn the_census_equals_brute_force_under_every_setting() {
    for rules in Rules::all() {
        for (cards, ranks) in [(1, 13), (2, 12), (3, 4), (4, 3), (8, 1)] {
            assert_equals_brute_force(cards, ranks, rules);
        }
    }
}

#[test]
fn the_census_equals_brute_force_with_all_sixteen_bytes_in_use() {
    Preset::all().for_each(|preset| assert_equals_brute_force(8, 2, preset.rules()));
}

#[test]
fn the_kernels_agree_where_slices_extend_their_own_openings() {
    let (size, rules) = (Size::new(7, 12).unwrap(), Preset::Huawei.rules());
    let slice = |kernel| Census::new(size, rules, kernel).slice(3);
    assert_eq!(slice(Kernel::fastest()), slice(Kernel::portable()));
}

fn packed(position: &Position, rules: Rules) -> Bytes {
    let byte = |value: u8| if value == 11 && rules.jack == Jack::Sweep { JACK } else { value };
    let mut bytes = [0; 16];
    let hands = [position.values(position.mover.into()), position.values(position.mover.other().into())].concat();
    position.values(Pile::Table).into_iter().enumerate().for_each(|(index, value)| bytes[index] = byte(value));
    hands.into_iter().enumerate().for_each(|(index, value)| bytes[15 - index] = byte(value));
    bytes
}

/// Plays both engines in step, and returns the largest hand seen.
fn assert_turns_match(deal: &Deal, rules: Rules, moves: &Moves) -> usize {
    let mut position = Position::start(deal);
    let (mut cards, mut shape, mut largest) = (packed(&position, rules), Shape::START, 0);
    for _ in 0..300 {
        let outcome = position.play(rules).outcome;
        (cards, shape) = moves.play::<Bytes, true>(cards, shape);
        assert_eq!((cards, shape.is_live()), (packed(&position, rules), outcome.is_none()), "{deal:?} {rules:?}");
        largest = largest.max(position.hands[Player::A].len()).max(position.hands[Player::B].len());
        if let Some(outcome) = outcome {
            assert_eq!(shape.ending().0, outcome.kind());
            break;
        }
    }
    largest
}

#[test]
fn a_full_pile_of_sixteen_cards_plays_alike() {
    let rules = Rules { end: End::Round, ..Rules::default() };
    assert_eq!(assert_turns_match(&deal(&[1; 8], &[1; 8]), rules, &Moves::new(8, rules)), 16);
}

#[test]
fn a_sample_is_the_same_in_any_order_and_is_pinned_by_its_seed() {
    let job = Job::Sample(Sample { deck: Deck::FULL, games: 230, seed: 1 });
    let task = Task { job, rules: Rules::default() };
    let tally = through_the_wire(job, Rules::default(), 0..task.slices());
    assert_eq!(through_the_wire(job, Rules::default(), (0..task.slices()).rev()), tally);
    assert_eq!(tally.counts.into_array(), [119, 111, 0, 0, 0]);
    let longest = task.deal(tally.longest.deal).unwrap();
    assert_eq!(Ending::of(&longest, Rules::default(), BATCH_LIMIT).turns, tally.longest.score);
    assert!((1..=13).all(|value| longest.ranks().filter(|rank| rank.value() == value).count() == 4));
}

#[test]
fn intervals_and_quantiles_have_their_textbook_values() {
    let tally = Tally {
        counts: enum_map::EnumMap::from_array([50, 50, 0, 0, 0]),
        lengths: vec![0, 10, 40, 0, 50],
        ..Tally::default()
    };
    let rounded = |(low, high): (f64, f64)| ((low * 1e4).round(), (high * 1e4).round());
    assert_eq!(
        [OutcomeKind::AWins, OutcomeKind::Draw].map(|outcome| rounded(tally.interval(outcome))),
        [(4038.0, 5962.0), (0.0, 370.0)]
    );
    assert_eq!([0.1, 0.5, 0.501, 1.0].map(|share| tally.quantile(share)), [1, 2, 4, 4]);
}

#[test]
fn the_finder_finds_what_was_asked_for() {
    let rules = Rules::default();
    for goal in Goal::all() {
        let search = Search { goal, cards: 6, ranks: 9, least_turns: 30, most_turns: 60, seed: 5 };
        let job = Job::Find(search);
        let found = through_the_wire(job, rules, 0..10_000 * Search::SLICES / search.tries()).found;
        assert_eq!(found.len(), Tally::MOST_FOUND);
        assert!(goal != Goal::Varied || found.is_sorted_by(|one, next| one.score > next.score));
        for record in found {
            let deal = Task { job, rules }.deal(record.deal).unwrap();
            let ending = Ending::of(&deal, rules, TURN_LIMIT);
            assert!((30..=60).contains(&ending.turns));
            assert!(match goal {
                Goal::Varied | Goal::Order => {
                    let turns = History::of(&deal, rules, TURN_LIMIT).turns_after(0, ending.turns);
                    ending.turns <= (if goal == Goal::Order { 31 } else { 35 }) && turns.iter().any(Turn::order_shows)
                }
                Goal::Endless => ending.outcome.kind().key() == "endless",
                Goal::AWins => ending.outcome.kind().key() == "a",
                Goal::BWins => ending.outcome.kind().key() == "b",
                Goal::Ends => ending.outcome.is_over(),
                Goal::Comeback => comeback(&deal, rules, &ending) >= 9,
            });
        }
    }
}

#[test]
fn a_worker_refuses_a_request_from_another_build() {
    let mut request = wire::request(&Request {
        task: Task { job: Job::Census(Size::new(2, 3).unwrap()), rules: Rules::default() },
        slice: 0,
    });
    assert!(answer(&request, Kernel::portable()).is_some());
    request[1] ^= 1;
    assert_eq!(answer(&request, Kernel::portable()), None);
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn every_turn_equals_the_core_under_every_setting(cards in 1..=8usize, seed: u32) {
        for rules in Rules::all() {
            let moves = Moves::new(cards, rules);
            for number in 0..24 {
                assert_turns_match(&crate::game::Dealer::new(seed, number).draw(cards, 1 + number as u8 % 12, 13), rules, &moves);
            }
        }
    }
}
