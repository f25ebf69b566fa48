//! What the page and a worker say to each other, as 64-bit words. Both ends come from one build, as [`STAMP`] ensures.

use std::cell::RefCell;

use super::{Census, Job, Kernel, Record, Search, Size, Tally, Wish};
use crate::game::{Deck, Rules, Switch};

pub(crate) const STAMP: u64 = match u64::from_str_radix(env!("ENGINE_STAMP"), 10) {
    Ok(stamp) => stamp,
    Err(_) => panic!("the build script writes a number"),
};

thread_local! {
    /// Slices of one census share their openings, which a worker keeps between requests.
    static CENSUS: RefCell<Option<(Size, Rules, Census)>> = const { RefCell::new(None) };
}

impl Job {
    pub fn request(self, rules: Rules, slice: u32) -> Vec<u64> {
        let job = match self {
            Self::Census(size) => vec![0, size.cards(), size.ranks()],
            Self::Sample { deck, games, seed } => vec![1, deck.ranks(), deck.copies(), games, seed],
            Self::Find(find) => {
                vec![2, find.wish as u32, find.cards, find.ranks, find.least_turns, find.most_turns, find.seed]
            }
        };
        let mut words = vec![STAMP, slice.into()];
        words.extend(Switch::ALL.map(|switch| rules.get(switch) as u64));
        words.extend(job.into_iter().map(u64::from));
        words
    }
}

/// Does one slice. None if the request is from another build.
pub(crate) fn answer(request: &[u64], kernel: Kernel) -> Option<Vec<u64>> {
    let words: Vec<u32> = request.strip_prefix(&[STAMP])?.iter().map(|&word| word as u32).collect();
    let (&[slice, ref switches @ ..], job) = words.split_first_chunk::<6>()?;
    let rules = Switch::ALL
        .into_iter()
        .zip(switches)
        .fold(Rules::default(), |rules, (switch, &value)| rules.with(switch, value as usize));
    let tally = match *job {
        [0, cards, ranks] => {
            let size = Size::new(cards, ranks)?;
            CENSUS.with_borrow_mut(|kept| {
                kept.take_if(|kept| (kept.0, kept.1) != (size, rules));
                kept.get_or_insert_with(|| (size, rules, Census::new(size, rules, kernel))).2.slice(slice)
            })
        }
        [1, ranks, copies, games, seed] => {
            Job::Sample { deck: Deck::new(ranks, copies)?, games, seed }.play_random(rules, slice)
        }
        [2, wish, cards, ranks, least_turns, most_turns, seed] => {
            let wish = *Wish::ALL.get(wish as usize)?;
            Job::Find(Search { wish, cards, ranks, least_turns, most_turns, seed }).play_random(rules, slice)
        }
        _ => return None,
    };
    let mut reply = vec![slice.into(), tally.found.len() as u64];
    reply.extend(tally.counts);
    reply.extend(
        [tally.longest, tally.longest_cycle]
            .iter()
            .chain(&tally.found)
            .flat_map(|record| [record.score.into(), record.deal]),
    );
    reply.extend(tally.lengths);
    Some(reply)
}

impl Tally {
    /// The slice that a worker's reply is for, and its tally.
    pub fn from_reply(reply: &[u64]) -> Option<(u32, Self)> {
        let (&[slice, found, ref counts @ ..], rest) = reply.split_first_chunk::<7>()?;
        let (records, lengths) = rest.split_at_checked(2 * (2 + found as usize))?;
        let record = |index: usize| Record { score: records[2 * index] as u32, deal: records[2 * index + 1] };
        let found = (2..2 + found as usize).map(record).collect();
        Some((
            slice as u32,
            Self { counts: *counts, lengths: lengths.to_vec(), longest: record(0), longest_cycle: record(1), found },
        ))
    }
}
