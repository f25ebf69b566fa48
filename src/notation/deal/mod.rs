//! Reads a typed deal: a whole deal as one text, or a text for each hand.
//!
//! `scan` cuts the text into tokens, and `words` sets aside those that only look like cards. In what is left, `find`
//! looks for a `table`, or else for runs of cards. Two runs are the hands, and one is parted by the list of `shapes`.

mod doubt;
mod error;
mod find;
mod hand;
mod leftovers;
mod order;
mod run;
mod scan;
mod shapes;
mod table;
#[cfg(test)]
mod tests;
mod token;
mod words;

use serde::{Deserialize, Serialize};

pub(crate) use doubt::Doubt;
pub(crate) use error::DealError;
use find::{Found, find};
use hand::{Hand, Hands, Ranks};
use token::{Gap, Token, Tokens, lines};

use super::{Faces, MAX_TEXT, plain};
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
    /// Reads both hands from one text, dropping any doubt. Only for a reading that the user will confirm.
    pub fn parse(text: &str) -> Result<Self, DealError> {
        Self::parse_with_doubt(text).map(|(written, _)| written)
    }

    /// Reads both hands from one text, and says if that took a guess.
    pub fn parse_with_doubt(text: &str) -> Result<(Self, Option<Doubt>), DealError> {
        let text = checked(text)?;
        Self::from_found(find(&tokens(&text)?)?, &text)
    }

    pub fn in_field(text: &str) -> Field {
        let text = match checked(text) {
            Ok(text) => text,
            Err(error) => return Field::Refused(error),
        };
        let tokens = tokens(&text);
        let found = tokens.as_deref().map_err(Clone::clone).and_then(find);
        let one_hand = match &found {
            Ok(Found::Two(_)) | Err(DealError::ThirdHand { .. }) => false,
            Ok(Found::One(run, None)) if run.label().is_some() => true,
            // A row or a column, as a spreadsheet holds one hand.
            Ok(Found::One(run, None)) => {
                let rows = lines(run.cards);
                rows.len() <= 1 || rows.iter().all(|row| matches!(row, [token] if token.is_card()))
            }
            _ => !text.trim().contains('\n'),
        };
        if one_hand {
            return Field::OneHand;
        }
        match found.and_then(|found| Self::from_found(found, &text)) {
            Ok((written, None)) => Field::Sure(written),
            Ok((written, Some(doubt))) => Field::Doubtful(written, doubt),
            Err(error) => Field::Refused(error),
        }
    }

    /// Reads each hand from its own text. One hand's error does not hide the other's cards.
    pub fn read_hands(texts: Both<&str>) -> (Both<Ranks>, Faces) {
        let texts = Both::from_fn(|player| checked(texts[player]));
        let tokens = Both::from_fn(|player| tokens(texts[player].as_ref().map_err(Clone::clone)?));
        let hands = Both::from_fn(|player| one_hand(player, tokens[player].as_ref().map_err(Clone::clone)?));
        let (mut ranks, faces) = hand::read(&Both::from_fn(|player| hands[player].clone().unwrap_or_default()));
        for player in Player::BOTH {
            if let Err(error) = &hands[player] {
                ranks[player] = Err(error.clone());
            }
        }
        (ranks, faces)
    }

    pub fn parse_hands(texts: Both<&str>) -> Result<Self, DealError> {
        let (ranks, faces) = Self::read_hands(texts);
        Self::from_ranks(ranks, faces)
    }

    fn from_found(found: Found<'_>, text: &str) -> Result<(Self, Option<Doubt>), DealError> {
        let hands = match found {
            Found::Two(hands) => hands,
            Found::One(run, doubt) => match run.label() {
                Some(player) => {
                    let mut hands = Hands::default();
                    hands.both[player] = Hand::listed(run.cards)?;
                    hands
                }
                None => {
                    let of_name = run.may_be_one_hand().then(|| Doubt::skipped(run.lead()));
                    let of_gap = has_empty_place(text).then_some(Doubt::EmptyHand);
                    shapes::unmarked(run.cards)?.doubting(doubt.or(of_name).or(of_gap))
                }
            },
        };
        for player in Player::BOTH {
            hands.both[player].check_cells()?;
        }
        let (ranks, faces) = hand::read(&hands.both);
        Ok((Self::from_ranks(ranks, faces)?, hands.doubt))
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

/// Whether it has empty brackets, or is a table with an empty row or an empty outer column.
fn has_empty_place(text: &str) -> bool {
    const CELL_ENDS: [char; 3] = [',', ';', '\t'];
    let text = text.replace(' ', "");
    let rows: Vec<&str> = text.lines().filter(|row| !row.is_empty()).collect();
    let has_empty_row = rows.iter().any(|row| row.trim_matches(CELL_ENDS).is_empty());
    let has_empty_column = rows.len() > 1
        && (rows.iter().all(|row| row.starts_with(CELL_ENDS)) || rows.iter().all(|row| row.ends_with(CELL_ENDS)));
    has_empty_row || has_empty_column || text.contains("[]") || text.contains("{}")
}

fn tokens(text: &str) -> Result<Vec<Token<'_>>, DealError> {
    let mut tokens = scan::tokens(text)?;
    table::mark_numbering(&mut tokens);
    words::mark(&mut tokens);
    Ok(tokens)
}

fn one_hand(player: Player, tokens: Tokens<'_>) -> Result<Hand<'_>, DealError> {
    let Found::One(run, doubt) = find(tokens)? else { return Err(DealError::TwoHands { player }) };
    let mut hand = match run.label() {
        None => Hand::new(run.cards),
        Some(named) if named == player => Hand::listed(run.cards)?,
        Some(_) => return Err(DealError::OtherLabel { player }),
    };
    // No doubt can be asked about here, so a word right after the cards is refused as one of them.
    let word = run.next().filter(|word| word.gap < Gap::Quotes && word.quotes == 0);
    hand.cards.extend(word);
    match doubt.filter(|_| word.is_none()) {
        Some(Doubt::Skipped { line, text } | Doubt::LooseEnd { line, text }) => Err(DealError::Stray { line, text }),
        _ => Ok(hand),
    }
}
