//! A turn as one table look-up and one byte shuffle.
//!
//! A position is 16 bytes and a [`Shape`]. The table fills the bytes from 0 up, bottom first. The mover's hand fills
//! them from 15 down, front first, and the other hand follows it. So the card to play is always byte 15, and the first
//! byte equal to it tells whether it captures, and how deep.
//!
//! The table is filled by asking the game core to play each case, so the rules are not written again here.

use super::vector::{Bytes, Vector};
use crate::game::{Both, Card, Jack, Outcome, OutcomeKind, Player, Position, Rank, Rules};

/// Turns played between looks at whether a game is over.
pub const BURST: u16 = 8;
/// The byte of a jack that sweeps. Other cards are 1 to 13, and unused bytes are 0.
pub const JACK: u8 = 15;

/// Who moves and how many cards each pile holds, as the offset of its row in the table.
///
/// The first rows stand for games that are over. They count the idle turns since, so a burst needs no branch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape(pub u16);

/// An entry for each place of the first equal byte, and as many again for a played jack.
const ROW: u16 = 32;
const ENDINGS: [OutcomeKind; 3] = [OutcomeKind::AWins, OutcomeKind::BWins, OutcomeKind::Draw];
/// As many as a `u16` can index, which spares the hot loop a bounds check. Few are ever touched.
const ENTRIES: usize = 1 << 16;

impl Shape {
    pub const START: Self = Self(ENDINGS.len() as u16 * BURST * ROW);

    #[inline(always)]
    pub fn is_live(self) -> bool {
        self.0 >= Self::START.0
    }

    /// For a game that is over: its outcome, and the turns played since it ended.
    #[inline(always)]
    pub fn ending(self) -> (OutcomeKind, u32) {
        (ENDINGS[usize::from(self.0 / ROW / BURST)], u32::from(self.0 / ROW % BURST))
    }
}

pub struct Moves {
    orders: Box<[Bytes; ENTRIES]>,
    shapes: Box<[u16; ENTRIES]>,
    pub sweeps: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Sizes {
    mover: Player,
    table: usize,
    hands: Both<usize>,
}

impl Moves {
    pub fn new(cards: usize, rules: Rules) -> Self {
        let mut moves = Self {
            orders: vec![[0; 16]; ENTRIES].try_into().expect("the right length"),
            shapes: vec![0; ENTRIES].try_into().expect("the right length"),
            sweeps: rules.jack == Jack::Sweep,
        };
        for entry in 0..Shape::START.0 {
            moves.shapes[usize::from(entry)] = (entry / ROW + 1) * ROW;
        }
        let mut known = vec![Sizes { mover: Player::A, table: 0, hands: Both([cards; 2]) }];
        let mut row = 0;
        while let Some(&sizes) = known.get(row) {
            let first = usize::from(Shape::START.0) + row * usize::from(ROW);
            for place in 0..if moves.sweeps { usize::from(ROW) } else { 16 } {
                // Every place beyond the table means the same: no match.
                let same_as_last = place != 16 && place % 16 > sizes.table;
                let (order, shape) = if same_as_last {
                    (moves.orders[first + place - 1], moves.shapes[first + place - 1])
                } else {
                    entry(sizes, place, rules, &mut known)
                };
                moves.orders[first + place] = order;
                moves.shapes[first + place] = shape;
            }
            row += 1;
        }
        moves
    }

    /// Plays one turn. `SWEEPS` may be false, which is faster, only if no card is a [`JACK`].
    #[inline(always)]
    pub fn play<V: Vector, const SWEEPS: bool>(&self, cards: V, shape: Shape) -> (V, Shape) {
        let jack = if SWEEPS { 16 * u16::from(cards.last_is(JACK)) } else { 0 };
        let entry = usize::from(shape.0 | jack | cards.first_like_last());
        (cards.shuffle(V::load(&self.orders[entry])), Shape(self.shapes[entry]))
    }
}

/// The byte of each card of a position: the table's, then the hands'.
fn layout(position: &Position) -> impl Iterator<Item = (usize, Card)> {
    let hands = position.hands[position.mover].iter().chain(&position.hands[position.mover.other()]);
    position.table.iter().copied().enumerate().chain(hands.enumerate().map(|(index, &card)| (15 - index, card)))
}

/// Plays a model position whose cards are named for their bytes, and reads off where they went.
fn entry(sizes: Sizes, place: usize, rules: Rules, known: &mut Vec<Sizes>) -> (Bytes, u16) {
    let match_at = place % 16;
    let played = if place >= 16 { Rank::JACK } else { Rank::new(1).expect("a rank") };
    let other = Rank::new(2).expect("a rank");
    let card = |byte: usize| {
        Card::new(byte, if byte == 15 || (byte == match_at && byte < sizes.table) { played } else { other })
    };
    let mover = sizes.hands[sizes.mover];
    let front = |player: Player| if player == sizes.mover { 15 } else { 15 - mover.min(15) };
    let mut position = Position {
        hands: Both::from_fn(|player| (0..sizes.hands[player]).map(|index| card(front(player) - index)).collect()),
        table: (0..sizes.table).map(card).collect(),
        mover: sizes.mover,
    };
    let outcome = position.play(rules).outcome;

    // The byte above the old table is unused, if any is.
    let mut order = [sizes.table as u8; 16];
    for (byte, card) in layout(&position) {
        order[byte] = card.id() as u8;
    }
    if let Some(ending) = ENDINGS.iter().position(|ending| Some(*ending) == outcome.map(Outcome::kind)) {
        return (order, ending as u16 * BURST * ROW);
    }
    let hands = Both::from_fn(|player| position.hands[player].len());
    let next = Sizes { mover: position.mover, table: position.table.len(), hands };
    let row = known.iter().position(|sizes| *sizes == next).unwrap_or_else(|| {
        known.push(next);
        known.len() - 1
    });
    (order, Shape::START.0 + row as u16 * ROW)
}
