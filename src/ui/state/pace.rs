//! How long things take. Times are milliseconds at normal speed, until [`Pace::scale`] is applied.

use super::Motion;

/// Each speed's label, and its percentage of normal.
pub const SPEEDS: [(&str, u32); 8] = [
    ("¼×", 25),
    ("½×", 50),
    ("1×", 100),
    ("2×", 200),
    ("4×", 400),
    ("16×", 1600),
    ("100×", 10_000),
    ("1000×", 100_000),
];

/// An index into [`SPEEDS`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pace(pub usize);

impl Default for Pace {
    fn default() -> Self {
        Self(2)
    }
}

impl Pace {
    /// A card's way from one pile to another.
    pub const FLIGHT: u32 = 420;
    /// The pair stays lit for this long before the capture starts.
    const PAIR: u32 = 480;
    /// Between one captured card and the next.
    const STAGGER: u32 = 220;
    const REST: u32 = 480;
    const SHORTEST_TICK: u32 = 32;

    pub fn scale(self, time: u32) -> u32 {
        time * 100 / SPEEDS[self.0].1
    }

    /// When the captured card with this index leaves the table.
    pub fn departure(index: usize) -> u32 {
        Self::FLIGHT + Self::PAIR + Self::STAGGER * index as u32
    }

    pub fn duration(motion: &Motion) -> u32 {
        match motion {
            Motion::Turn { turn, .. } if turn.captures() => Self::departure(turn.captured.len() - 1) + Self::FLIGHT,
            _ => Self::FLIGHT,
        }
    }

    /// The real time from one tick of playback to the next.
    pub fn wait_after(self, motion: &Motion) -> u32 {
        self.scale(Self::duration(motion) + Self::REST).max(Self::SHORTEST_TICK)
    }

    /// More than one at speeds that outrun the screen.
    pub fn turns_a_tick(self) -> u32 {
        (Self::SHORTEST_TICK * SPEEDS[self.0].1).div_ceil(100 * (Self::FLIGHT + Self::REST))
    }
}
