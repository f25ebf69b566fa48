//! Finds the long game and the endless one. Both come from deals with few ranks, so those are sampled.

use super::{GameStats, Rung, Skill};
use crate::exercise::hazard::SLOTS;
use crate::exercise::{Exercise, Ranks};
use crate::game::{Both, Deal, Dealer, Ending, Outcome, Player, Position, Rules};

/// The smaller of the two array sizes that learners' programs give a hand.
const FEW_SLOTS: usize = 100;
/// The next smaller size that a learner might choose is 500 or 512, so a game that needs this many is long enough.
const ENOUGH_SLOTS: usize = 600;
/// A search may play this many turns for each card of a hand.
const TURNS_PER_CARD: u32 = 100_000;
/// Setting a game up costs about as much as this many turns.
const SETUP: u32 = 30;
/// The longest games of small hands are too rare for a search to meet. It is played before it is trusted.
const KNOWN: [&[u8]; 2] = [&[1, 2, 2, 3, 3, 2], &[1, 2, 4, 4, 4, 3]];

/// A game that ends within the classic program's arrays, and overruns arrays of [`FEW_SLOTS`].
pub(super) fn long(exercise @ Exercise { rules, cards, ranks, .. }: Exercise) -> Option<Rung> {
    let mut known = known(KNOWN, exercise);
    let mut dealer = Dealer::new(0, 0);
    let mut best = None;
    // What the shorter-lived hand needs, since either player's array may be the small one.
    let mut best_slots = 0;
    let mut best_turns = 0;
    let mut work = 0;
    while work < TURNS_PER_CARD * cards as u32 && best_slots < ENOUGH_SLOTS {
        let deal = known.take().unwrap_or_else(|| sample(&mut dealer, cards, ranks));
        let trial = Trial::of(&deal, rules, 2 * SLOTS as u32);
        work += SETUP + trial.turns;
        if trial.outcome.is_some_and(Outcome::is_over) && trial.turns > best_turns {
            let stats = GameStats::of(&deal, rules, trial.turns);
            let slots = stats.slots[Player::A].min(stats.slots[Player::B]);
            if stats.most_slots() < SLOTS && slots > best_slots {
                best_slots = slots;
                best_turns = stats.turns;
                best = Some(Rung { skill: Skill::Long, deal, turns: stats.turns });
            }
        }
    }
    best.filter(|_| best_slots > FEW_SLOTS)
}

/// The game that was found to repeat a position soonest.
pub(super) fn endless(Exercise { rules, cards, ranks, .. }: Exercise) -> Option<Rung> {
    let mut dealer = Dealer::new(0, 0);
    let mut best: Option<Rung> = None;
    let mut work = 0;
    while work < TURNS_PER_CARD * cards as u32 / 2 {
        let deal = patterned(&mut dealer, cards, ranks);
        let limit = best.as_ref().map_or(SLOTS as u32, |rung| rung.turns - 1);
        let ending = Ending::of(&deal, rules, limit);
        work += 2 * (SETUP + ending.turns);
        if matches!(ending.outcome, Outcome::Endless { .. }) {
            best = Some(Rung { skill: Skill::Endless, deal, turns: ending.turns });
        }
    }
    best
}

/// The deal with these hands, if the exercise could deal it.
pub(super) fn known([a, b]: [&[u8]; 2], exercise: Exercise) -> Option<Deal> {
    let fits = |deal: &Deal| a.len() == exercise.cards && deal.ranks().all(|rank| exercise.ranks.contains(rank));
    Deal::from_values(a, b).filter(fits)
}

/// A deal of two or more of the lowest ranks.
pub(super) fn sample(dealer: &mut Dealer, cards: usize, ranks: Ranks) -> Deal {
    let count = 2 + dealer.below(cards.min(Ranks::TEXTBOOK.count() - 1) as u32);
    ranks.lowest(count as usize).draw(dealer, cards)
}

/// Hands that repeat a few cards over and over, which lets even large ones come back to a position soon.
fn patterned(dealer: &mut Dealer, cards: usize, ranks: Ranks) -> Deal {
    let period = 1 + dealer.below(cards.min(6) as u32) as usize;
    let pattern = sample(dealer, period, ranks);
    let hands = Both::from_fn(|player| pattern.hand(player).iter().copied().cycle().take(cards).collect());
    Deal::new(hands).expect("a hand size that the ladder offers")
}

/// A game played until it ends, is seen to repeat, or reaches a limit. Unlike an [`Ending`], it counts the work done.
struct Trial {
    outcome: Option<Outcome>,
    turns: u32,
}

impl Trial {
    fn of(deal: &Deal, rules: Rules, limit: u32) -> Self {
        let mut position = Position::start(deal);
        let mut mark = None;
        for turns in 1..=limit {
            let outcome = position.play(rules).outcome;
            if outcome.is_some() || mark.as_ref().is_some_and(|mark| position.repeats(mark)) {
                return Self { outcome, turns };
            }
            if turns >= SETUP && turns.is_power_of_two() {
                mark = Some(position.clone());
            }
        }
        Self { outcome: None, turns: limit }
    }
}
