//! The parser's ways in: a whole deal as one text, or a text for each hand.

mod error;
mod hand;
mod label;
mod layout;
mod message;
mod scan;
mod split;
#[cfg(test)]
mod tests;
mod title;
mod word;

pub(crate) use error::DealError;
use hand::Ranks;
use layout::Layout;
use word::{Hands, Word};

use super::{Faces, MAX_TEXT, plain};
use crate::game::{Both, Deal, Player};

/// A deal, with the faces that it was typed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TypedDeal {
    pub deal: Deal,
    pub faces: Faces,
}

impl From<Deal> for TypedDeal {
    fn from(deal: Deal) -> Self {
        Self { deal, faces: Faces::Numbers }
    }
}

impl TypedDeal {
    /// Reads both hands from one text.
    pub fn parse(text: &str) -> Result<Self, DealError> {
        let text = checked(text)?;
        let hands = match layout::read(&scan::words(&text)?)? {
            Layout::Marked(hands) => hands,
            Layout::Labelled(player, words) => {
                Both::from_fn(|each| if each == player { words.clone() } else { vec![] })
            }
            Layout::Run(words) => split::in_two(&words)?,
        };
        let (ranks, faces) = hand::read(&hands);
        Self::from_ranks(ranks, faces)
    }

    /// Whether `text` sets two hands apart by lines, brackets or labels, be their cards right or wrong.
    pub fn marks_two_hands(text: &str) -> bool {
        let marks =
            |text: &str| matches!(scan::words(text).and_then(|words| layout::read(&words)), Ok(Layout::Marked(_)));
        checked(text).is_ok_and(|text| marks(&text))
    }

    /// Reads each hand from its own text. One hand's error does not hide the other's cards.
    pub fn read_hands(texts: Both<&str>) -> (Both<Ranks>, Faces) {
        let texts = Both::from_fn(|player| checked(texts[player]));
        let words = Both::from_fn(|player| one_hand(player, texts[player].as_ref().map_err(Clone::clone)?));
        let hands: Hands<'_> = Both::from_fn(|player| words[player].clone().unwrap_or_default());
        let (mut ranks, faces) = hand::read(&hands);
        for player in Player::BOTH {
            if let Err(error) = &words[player] {
                ranks[player] = Err(error.clone());
            }
        }
        (ranks, faces)
    }

    pub fn parse_hands(texts: Both<&str>) -> Result<Self, DealError> {
        let (ranks, faces) = Self::read_hands(texts);
        Self::from_ranks(ranks, faces)
    }

    fn from_ranks(Both([a, b]): Both<Ranks>, faces: Faces) -> Result<Self, DealError> {
        Ok(Self { deal: Deal::new(Both([a?, b?])).map_err(DealError::Size)?, faces })
    }

    pub fn hand(&self, player: Player, separator: &str) -> String {
        self.faces.join(self.deal.hand(player).iter().copied(), separator)
    }
}

fn checked(text: &str) -> Result<String, DealError> {
    if text.len() > MAX_TEXT { Err(DealError::TooLong) } else { Ok(plain(text)) }
}

fn one_hand(player: Player, text: &str) -> Result<Vec<Word<'_>>, DealError> {
    match layout::read(&scan::words(text)?)? {
        Layout::Run(words) => Ok(words),
        Layout::Labelled(named, words) if named == player => Ok(words),
        Layout::Labelled(..) => Err(DealError::OtherLabel { player }),
        Layout::Marked(_) => Err(DealError::TwoHands { player }),
    }
}
