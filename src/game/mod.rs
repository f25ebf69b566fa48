//! The game itself. Knows nothing of text, lessons or browsers.

mod card;
mod deal;
mod history;
mod parting;
mod player;
mod position;
mod referee;
mod rules;
mod shuffle;
mod turn;

pub(crate) use card::{Card, Rank};
pub(crate) use deal::{Deal, HandSizeError, MAX_HAND};
pub(crate) use history::{History, Recorder};
pub(crate) use parting::{Parting, Side};
pub(crate) use player::{Both, Player};
pub(crate) use position::{Played, Position};
pub(crate) use referee::{BATCH_LIMIT, Ending, NotOver, Outcome, TURN_LIMIT};
pub(crate) use rules::{End, Jack, Match, Next, Pickup, Preset, Rules, Switch, Variant};
pub(crate) use shuffle::{Dealer, Deck};
pub(crate) use turn::{Frame, Operation, Turn};

#[cfg(test)]
mod tests;
