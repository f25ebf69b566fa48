//! The game itself. Knows nothing of text, lessons or browsers.

mod book;
mod card;
mod deal;
mod divergence;
mod history;
mod outcome;
mod pile;
mod player;
mod position;
mod referee;
mod rules;
mod shuffle;
mod turn;

pub(crate) use book::Book;
pub(crate) use card::{Card, Rank};
pub(crate) use deal::{Deal, HandSizeError, MAX_HAND};
pub(crate) use divergence::{Divergence, Side};
pub(crate) use history::{History, Recorder};
pub(crate) use outcome::{Outcome, OutcomeKind};
pub(crate) use pile::Pile;
pub(crate) use player::{Both, Player};
pub(crate) use position::{Play, Played, Position};
pub(crate) use referee::{BATCH_LIMIT, Ending, NotOver, TURN_LIMIT};
pub(crate) use rules::{Contest, End, Jack, Match, Next, Pickup, Preset, Rules, Setting, Switch};
pub(crate) use shuffle::{Dealer, Deck};
pub(crate) use turn::{Cursor, Frame, Operation, Turn};

#[cfg(test)]
mod tests;
