//! The parser's ways in: a whole deal as one text, or a text for each hand.

mod answer;
mod doubt;
mod error;
mod hand;
mod label;
mod layout;
mod message;
mod name;
mod named;
mod prose;
mod reading;
mod scan;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod title;
mod word;

pub(crate) use doubt::Doubt;
pub(crate) use error::DealError;
use hand::Ranks;
use layout::{Layout, Reading};
use word::{Hands, Word};

use super::{Faces, MAX_TEXT, plain};
use serde::{Deserialize, Serialize};

use crate::game::{Both, Deal, Player};

/// A deal, with the faces that it was typed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WrittenDeal {
    pub deal: Deal,
    pub faces: Faces,
}

/// What the text in one hand's field holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    /// A single hand, or a botched try at one, for [`WrittenDeal::read_hands`].
    OneHand,
    Sure(WrittenDeal),
    /// Both hands, by a guess that the user should confirm.
    Doubtful(WrittenDeal, Doubt),
    /// A whole deal or several lines, which cannot be read.
    Refused(DealError),
}

impl From<Deal> for WrittenDeal {
    fn from(deal: Deal) -> Self {
        Self { deal, faces: Faces::Numbers }
    }
}

impl WrittenDeal {
    /// Reads both hands from one text, dropping any doubt.
    pub fn parse(text: &str) -> Result<Self, DealError> {
        Self::parse_with_doubt(text).map(|(written, _)| written)
    }

    /// Reads both hands from one text, and says if that took a guess.
    pub fn parse_with_doubt(text: &str) -> Result<(Self, Option<Doubt>), DealError> {
        Self::from_reading(read(&checked(text)?)?)
    }

    pub fn in_field(text: &str) -> Field {
        let text = match checked(text) {
            Ok(text) => text,
            Err(error) => return Field::Refused(error),
        };
        let one_line = !text.trim().contains('\n');
        let reading = read(&text);
        let one_hand = match &reading {
            Ok(Reading { layout: Layout::Marked(_), .. }) | Err(DealError::ThirdHand { .. }) => false,
            Ok(Reading { layout: Layout::Labelled(..), .. }) => true,
            // A row or a column, as a spreadsheet holds one hand.
            Ok(Reading { layout: Layout::Run(words), doubt: None }) => {
                let is_column = word::lines(words).all(|line| matches!(line, [word] if word.is_card()));
                word::lines(words).count() <= 1 || is_column
            }
            _ => one_line,
        };
        if one_hand {
            return Field::OneHand;
        }
        match reading.and_then(Self::from_reading) {
            Ok((written, None)) => Field::Sure(written),
            Ok((written, Some(doubt))) => Field::Doubtful(written, doubt),
            Err(error) => Field::Refused(error),
        }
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

    fn from_reading(Reading { layout, doubt }: Reading<'_>) -> Result<(Self, Option<Doubt>), DealError> {
        let (hands, halved) = match layout {
            Layout::Marked(hands) => (hands, None),
            Layout::Labelled(player, words) => {
                (Both::from_fn(|each| if each == player { words.clone() } else { vec![] }), None)
            }
            Layout::Run(words) => split::unmeasured(&words)?,
        };
        for player in Player::BOTH {
            hand::check_cells(&hands[player])?;
        }
        let (ranks, faces) = hand::read(&hands);
        Ok((Self::from_ranks(ranks, faces)?, halved.or(doubt)))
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

fn read(text: &str) -> Result<Reading<'_>, DealError> {
    reading::read(&scan::words(text)?)
}

fn one_hand(player: Player, text: &str) -> Result<Vec<Word<'_>>, DealError> {
    match read(text)?.layout {
        Layout::Run(words) => Ok(words),
        Layout::Labelled(named, words) if named == player => Ok(words),
        Layout::Labelled(..) => Err(DealError::OtherLabel { player }),
        Layout::Marked(_) => Err(DealError::TwoHands { player }),
    }
}
