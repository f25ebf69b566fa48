//! Deals for faults that the first rungs let through.

use std::cmp::Reverse;
use std::iter;
use std::ops::Range;

use itertools::Itertools;

use super::lengthy::{known, sample};
use super::{Rung, Skill};
use crate::exercise::{Exercise, Faulty, Mistake};
use crate::game::{Both, Deal, Dealer, Deck, Ending, Play, Played, Player, Position, Rank, Rules};
use crate::notation::Printed;

const TRIES: usize = 200;
const TRIES_FOR_A_RING: usize = 3000;
/// The sizes that learners give a ring buffer. No game of small hands gets round a larger one.
const RING_SIZES: [usize; 17] = [12, 13, 14, 15, 16, 20, 25, 30, 32, 40, 50, 52, 53, 54, 60, 64, 100];
/// A search gives a game up after this many turns for each card of a hand.
const MOST_TURNS_PER_CARD: u32 = 50;
/// Longer than the limit that a program is likely to set itself, and short enough for a slow one.
const MARATHON: Range<u32> = 2001..5000;
/// Small hands that get round a ring of 100 are too rare for a search to meet. It is played before it is trusted.
const KNOWN: [&[u8]; 2] = [&[4, 4, 3, 1, 2, 3], &[4, 2, 1, 3, 2, 4]];

struct Candidate<Fault> {
    rung: Rung,
    catches: Vec<Fault>,
}

/// A few rungs that catch all that any candidate does, the most telling first.
fn cover<Fault: PartialEq>(candidates: impl Iterator<Item = Candidate<Fault>>) -> Vec<Rung> {
    let mut candidates = candidates.filter(|candidate| !candidate.catches.is_empty()).collect_vec();
    let mut chosen = Vec::new();
    while let Some(index) = candidates.iter().position_max_by_key(|each| (each.catches.len(), Reverse(each.rung.turns)))
    {
        let best = candidates.remove(index);
        candidates.retain_mut(|each| {
            each.catches.retain(|fault| !best.catches.contains(fault));
            !each.catches.is_empty()
        });
        chosen.push(best.rung);
    }
    chosen
}

/// Games whose last hand lies across the end of a ring of each usual size, the longest first.
pub(super) fn wraps(exercise: Exercise) -> Vec<Rung> {
    let mut dealer = Dealer::new(0, 0);
    let sampled = iter::repeat_with(|| sample(&mut dealer, exercise.cards, exercise.ranks)).take(TRIES_FOR_A_RING);
    let mut rungs = cover(known(KNOWN, exercise).into_iter().chain(sampled).filter_map(|deal| {
        let (turns, slots) = last_hand(&deal, exercise.rules)?;
        let catches =
            RING_SIZES.into_iter().filter(|&size| size >= deal.size() && slots.start / size != slots.end / size);
        Some(Candidate { catches: catches.collect(), rung: Rung { skill: Skill::Wrap, deal, turns } })
    }));
    rungs.sort_by_key(|rung| Reverse(rung.turns));
    rungs
}

/// The length of a game, and the slots of the winner's hand in an array whose `tail` only grows.
fn last_hand(deal: &Deal, rules: Rules) -> Option<(u32, Range<usize>)> {
    let mut position = Position::start(deal);
    let mut heads = Both([0, 0]);
    for turns in 1..=3 * RING_SIZES[RING_SIZES.len() - 1] as u32 {
        heads[position.mover] += 1;
        if let Some(outcome) = position.play(rules).outcome {
            let winner = outcome.winner()?;
            return Some((turns, heads[winner]..heads[winner] + position.hands[winner].len()));
        }
    }
    None
}

/// Games in which each usual mistake changes the winner, for a program that prints nothing else.
pub(super) fn winners(Exercise { rules, cards, ranks, .. }: Exercise) -> Vec<Rung> {
    let mut dealer = Dealer::new(0, 0);
    let limit = MOST_TURNS_PER_CARD * cards as u32;
    cover(iter::repeat_with(|| ranks.basic().draw(&mut dealer, cards)).take(TRIES).filter_map(|deal| {
        let right = Ending::if_over(&deal, rules, limit).ok()?;
        let changes_winner = |&mistake: &Mistake| {
            Ending::if_over(&deal, Faulty::new(rules, mistake), limit).is_ok_and(|wrong| wrong.outcome != right.outcome)
        };
        let catches = Mistake::in_play().iter().filter(changes_winner).collect();
        Some(Candidate { catches, rung: Rung { skill: Skill::Winner, deal, turns: right.turns } })
    }))
}

/// A program whose jack captures itself on an empty table.
#[derive(Clone, Copy)]
struct EagerJack(Rules);

impl Play for EagerJack {
    fn play(self, position: &mut Position) -> Played {
        let hand = &mut position.hands[position.mover];
        let card = hand[0];
        if card.rank() != Rank::JACK || !position.table.is_empty() {
            return position.play(self.0);
        }
        hand.rotate_left(1);
        position.end_turn(Played { card, equal: None, captured: 1, outcome: None }, self.0)
    }
}

pub(super) fn idle_jack(exercise @ Exercise { rules, cards, ranks, .. }: Exercise) -> Option<Rung> {
    let mut dealer = Dealer::new(0, 0);
    let limit = MOST_TURNS_PER_CARD * cards as u32;
    let answer = |ending: &Ending| Printed::of(ending).map(|printed| printed.claim(exercise.answer()));
    let rungs = iter::repeat_with(|| ranks.draw(&mut dealer, cards)).take(TRIES).filter_map(|drawn| {
        let mut hands = Both::from_fn(|player| drawn.hand(player).to_vec());
        hands[Player::A][0] = Rank::JACK;
        let deal = Deal::new(hands).expect("as many cards as were drawn");
        let right = Ending::if_over(&deal, rules, limit).ok()?;
        let wrong = Ending::if_over(&deal, EagerJack(rules), limit).ok()?;
        (answer(&right) != answer(&wrong)).then_some(Rung { skill: Skill::IdleJack, deal, turns: right.turns })
    });
    rungs.min_by_key(|rung| rung.turns)
}

pub(super) fn marathon(rules: Rules) -> Option<Rung> {
    let mut dealer = Dealer::new(0, 0);
    iter::repeat_with(|| dealer.shuffle(Deck::FULL)).take(10 * TRIES).find_map(|deal| {
        let turns = Ending::if_over(&deal, rules, MARATHON.end).ok()?.turns;
        MARATHON.contains(&turns).then_some(Rung { skill: Skill::Marathon, deal, turns })
    })
}
