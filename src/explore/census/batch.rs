//! Plays openings to their ends, a thousand games side by side, so that no turn waits for the one before.

use super::moves::{BURST, Moves, Shape};
use super::opening::{Opening, Ranks};
use super::vector::{Bytes, Vector};
use super::{Record, Tally};

const GAMES: usize = 1024;
/// Games in flight at once in the inner loop.
const LANES: usize = 8;
/// Most games are over by this age. Only the rest pay for a cycle search.
const WATCH_FROM: u32 = 96;
/// A game that outlasts this goes to the game core, which knows the exact turn limit.
const GIVE_UP_AT: u32 = 1 << 20;

/// The inner loop, compiled for some kind of vector.
#[derive(Clone, Copy)]
pub(crate) struct Kernel(fn(&mut Batch, &Moves, &[Opening], Ranks));

impl Kernel {
    pub fn portable() -> Self {
        Self(Batch::finish::<Bytes>)
    }

    #[cfg(target_arch = "x86_64")]
    pub fn fastest() -> Self {
        #[target_feature(enable = "ssse3")]
        fn finish(batch: &mut Batch, moves: &Moves, openings: &[Opening], ranks: Ranks) {
            batch.finish::<super::vector::native::Simd>(moves, openings, ranks);
        }
        if !is_x86_feature_detected!("ssse3") {
            return Self::portable();
        }
        // SAFETY: the processor has SSSE3, as just checked.
        Self(|batch, moves, openings, ranks| unsafe { finish(batch, moves, openings, ranks) })
    }

    /// A browser without SIMD refuses any module that links this.
    #[cfg(target_arch = "wasm32")]
    pub fn fastest() -> Self {
        #[target_feature(enable = "simd128")]
        fn finish(batch: &mut Batch, moves: &Moves, openings: &[Opening], ranks: Ranks) {
            batch.finish::<super::vector::native::Simd>(moves, openings, ranks);
        }
        Self(|batch, moves, openings, ranks| finish(batch, moves, openings, ranks))
    }

    #[cfg(not(any(target_arch = "x86_64", target_arch = "wasm32")))]
    pub fn fastest() -> Self {
        Self::portable()
    }

    /// Counts every game that grows from `openings`, each of which has two unknown cards.
    pub(super) fn finish(self, batch: &mut Batch, moves: &Moves, openings: &[Opening], ranks: Ranks) {
        // A call for each few openings: a browser swaps in its optimised code only between calls.
        openings.chunks(256).for_each(|some| self.0(batch, moves, some, ranks));
    }
}

/// What a game counts for, and how it ended.
#[derive(Clone, Copy, Default)]
struct Ticket {
    deal: u64,
    weight: u64,
    /// Played before it joined the batch.
    turns: u16,
    /// The shape and the age at which it was last seen.
    shape: Shape,
    age: u32,
}

pub(super) struct Batch {
    pub tally: Tally,
    /// The deal and the weight of each game that was given up on.
    pub unsettled: Vec<(u64, u64)>,
    cards: [Bytes; GAMES],
    /// For each of `cards`: its shape and its ticket.
    tags: [(Shape, u16); GAMES],
    tickets: [Ticket; GAMES],
}

impl Batch {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            tally: Tally::default(),
            unsettled: Vec::new(),
            cards: [[0; 16]; GAMES],
            tags: [Default::default(); GAMES],
            tickets: [Ticket::default(); GAMES],
        })
    }

    #[inline(always)]
    fn finish<V: Vector>(&mut self, moves: &Moves, mut openings: &[Opening], ranks: Ranks) {
        while !openings.is_empty() {
            let games = self.fill(&mut openings, ranks);
            if ranks.jack {
                self.play::<V, true>(moves, games)
            } else {
                self.play::<V, false>(moves, games)
            }
            self.count(games);
        }
    }

    /// Takes openings for as long as all their games are sure to fit.
    fn fill(&mut self, openings: &mut &[Opening], ranks: Ranks) -> usize {
        let mut games = 0;
        while games + 13 * 13 <= GAMES
            && let Some(opening) = openings.split_off_first()
        {
            let first = opening.unknown_below(16);
            let second = opening.unknown_below(first);
            opening.each_rank(first, ranks, |half| {
                half.each_rank(second, ranks, |Opening { cards, deal, weight, shape, turns, .. }| {
                    self.cards[games] = cards;
                    self.tags[games] = (shape, games as u16);
                    self.tickets[games] = Ticket { deal, weight, turns, shape, age: 0 };
                    games += 1;
                });
            });
        }
        games
    }

    #[inline(always)]
    fn play<V: Vector, const SWEEPS: bool>(&mut self, moves: &Moves, mut live: usize) {
        let mut age = 0;
        while live > 0 && age < WATCH_FROM {
            age += u32::from(BURST);
            live = self.burst::<V, SWEEPS>(moves, live, age);
        }
        self.watch::<V, SWEEPS>(moves, live, age);
    }

    /// Plays every live game for a burst, then closes the gaps that finished games leave. Nothing here branches.
    #[inline(always)]
    fn burst<V: Vector, const SWEEPS: bool>(&mut self, moves: &Moves, live: usize, age: u32) -> usize {
        // Spare lanes hold a finished game, whose ticket is one that `fill` never reaches.
        self.tags[live..live.next_multiple_of(LANES)].fill((Shape(0), GAMES as u16 - 1));
        let mut kept = 0;
        for first in (0..live).step_by(LANES) {
            let tags: [_; LANES] = std::array::from_fn(|lane| self.tags[(first + lane) % GAMES]);
            let mut games = [(V::load(&[0; 16]), Shape(0)); LANES];
            for lane in 0..LANES {
                games[lane] = (V::load(&self.cards[(first + lane) % GAMES]), tags[lane].0);
            }
            for _ in 0..BURST {
                for game in &mut games {
                    *game = moves.play::<V, SWEEPS>(game.0, game.1);
                }
            }
            for ((cards, shape), (_, ticket)) in games.into_iter().zip(tags) {
                self.cards[kept % GAMES] = cards.store();
                self.tags[kept % GAMES] = (shape, ticket);
                let ticket = &mut self.tickets[usize::from(ticket) % GAMES];
                ticket.shape = shape;
                ticket.age = age;
                kept += usize::from(shape.is_live());
            }
        }
        kept
    }

    /// Brent's method for all the long games at once.
    #[inline(always)]
    fn watch<V: Vector, const SWEEPS: bool>(&mut self, moves: &Moves, live: usize, mut age: u32) {
        let mut games = Vec::with_capacity(live);
        for (cards, &(shape, ticket)) in self.cards.iter().zip(&self.tags[..live]) {
            let now = (V::load(cards), shape);
            games.push((now, now, usize::from(ticket)));
        }
        let mut marked_at = age;
        while !games.is_empty() && age < GIVE_UP_AT {
            age += 1;
            let mut index = 0;
            while let Some((now, mark, ticket)) = games.get_mut(index) {
                *now = moves.play::<V, SWEEPS>(now.0, now.1);
                if now.1.is_live() & !((now.1 == mark.1) & now.0.equals(mark.0)) {
                    index += 1;
                    continue;
                }
                let ticket = &mut self.tickets[*ticket];
                ticket.shape = now.1;
                ticket.age = age;
                if now.1.is_live() {
                    self.tally.add_endless(Record { score: age - marked_at, deal: ticket.deal }, ticket.weight);
                }
                games.swap_remove(index);
            }
            if age == 2 * marked_at {
                games.iter_mut().for_each(|(now, mark, _)| *mark = *now);
                marked_at = age;
            }
        }
        self.unsettled.extend(games.iter().map(|game| (self.tickets[game.2].deal, self.tickets[game.2].weight)));
    }

    fn count(&mut self, games: usize) {
        for ticket in self.tickets[..games].iter().filter(|ticket| !ticket.shape.is_live()) {
            let (outcome, idle) = ticket.shape.ending();
            let turns = u32::from(ticket.turns) + ticket.age - idle;
            self.tally.add_ended(outcome, Record { score: turns, deal: ticket.deal }, ticket.weight);
        }
    }
}
