//! Why an output could not be read.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OutputError {
    Empty,
    TooLong,
    NoWinner,
    TwoWinners,
    NoHand,
    NoTable,
    TooManyLists,
}
