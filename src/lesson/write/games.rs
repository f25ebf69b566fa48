//! The games that a function is tried in.

use itertools::Itertools;

use super::Step;
use crate::game::{Deal, Dealer, Ending, Rules};

/// Each shows one thing as early as it can be shown. Their captures have cards between the pair, so that a loop goes round.
const WRITTEN: [(&[u8], &[u8]); 6] = [
    // No capture.
    (&[2, 4, 1], &[3, 7]),
    // A takes a run, whose order shows, and leaves a card under it.
    (&[6, 2, 7, 2], &[3, 5, 1, 9]),
    // The last card captures the whole table, and the ranks that it took are played again.
    (&[5, 5], &[8, 8, 3, 1]),
    (&[0, 13, 0, 10], &[13, 12, 11, 0]),
    // Every rank is on the table, and then all are taken. The second game goes on to play them again.
    (&[0, 2, 4, 6, 8, 10, 12, 0], &[1, 3, 5, 7, 9, 11, 13, 5]),
    (&[13, 11, 9, 7, 5, 3, 1, 13, 6], &[12, 10, 8, 6, 4, 2, 0, 12, 0, 7]),
];
/// The lowest and highest ranks of the random games. Few ranks make for many captures.
const RANGES: [(u8, u8); 4] = [(0, 5), (1, 9), (8, 13), (0, 13)];
const GAMES_IN_EACH_RANGE: usize = 2;
const MOST_TURNS: u32 = 80;

/// The shortest first. All end, and all fit the step's queues.
pub(super) fn games(step: Step) -> Vec<Deal> {
    let with_length = |deal: Deal| Some((Ending::if_over(&deal, Rules::default(), MOST_TURNS).ok()?.turns, deal));
    let written = WRITTEN.iter().filter_map(|(a, b)| Deal::from_values(a, b));
    let written = written.chain([Deal::textbook(), showpiece()]).filter_map(with_length);
    let random = RANGES.into_iter().flat_map(|(low, high)| {
        let deals = (0..).map(move |number| Dealer::new(high.into(), number).draw(6, low, high));
        deals.filter_map(with_length).take(GAMES_IN_EACH_RANGE)
    });
    let games = written.chain(random).sorted_by_key(|&(turns, _)| turns).map(|(_, deal)| deal);
    games.filter(|deal| deal.size() < step.queue_size()).collect()
}

/// What the cats play once `play` is right: twelve turns, in which both capture.
pub(super) fn showpiece() -> Deal {
    Deal::from_values(&[5, 5, 4, 7], &[9, 1, 4, 9]).expect("a valid deal")
}
