//! Reads the words of two hands as cards. Each hand's reading can depend on the other's spelling.

use super::error::DealError;
use super::word::{Gap, Hands, Word};
use crate::game::{Both, Player, Rank};
use crate::notation::{Faces, excerpt};

pub(super) type Ranks = Result<Vec<Rank>, DealError>;

pub(super) fn read(hands: &Hands<'_>) -> (Both<Ranks>, Faces) {
    let spelt = Player::BOTH
        .iter()
        .flat_map(|&player| &hands[player])
        .filter(|word| word.is_card() || Faces::is_packed(word.text));
    let letters = spelt.flat_map(|word| word.text.chars()).filter_map(Faces::read_char);
    let faces = letters.map(|(_, faces)| faces).max().unwrap_or_default();
    (Both::from_fn(|player| one(player, &hands[player], &hands[player.other()], faces)), faces)
}

/// An empty cell between two cards is a lost card, unless the whole hand is spaced out that way.
pub(super) fn check_cells(words: &[Word<'_>]) -> Result<(), DealError> {
    let mut inner = words.iter().skip(1).filter(|word| word.gap != Gap::Line);
    let spaced_out = words.len() > 3 && inner.clone().all(|word| word.after_blank);
    match inner.find(|word| word.after_blank) {
        Some(word) if !spaced_out => Err(DealError::EmptyCell { line: word.line }),
        _ => Ok(()),
    }
}

fn one(player: Player, words: &[Word<'_>], other: &[Word<'_>], faces: Faces) -> Ranks {
    let packed_digits = |word: &Word<'_>| !word.is_card() && word.text.bytes().all(|byte| byte.is_ascii_digit());
    let ranks = match (words, other) {
        ([lone], [beside]) if lone.is_card() && lone.text.len() == 2 && packed_digits(beside) => {
            return Err(DealError::CardOrPacked { player, text: lone.text.to_owned() });
        }
        ([lone], _) if !lone.is_card() => packed(player, lone.text, faces)?,
        _ => {
            let card = |(index, word): (usize, &Word<'_>)| match Faces::read(word.text) {
                Some((rank, _)) => Ok(rank),
                None if word.is_name => Err(DealError::stray(&words[index..])),
                None => Err(DealError::not_a_card(Some(player), index, word.text)),
            };
            words.iter().enumerate().map(card).collect::<Ranks>()?
        }
    };
    match words.first().and_then(|word| word.stated) {
        Some(stated) if stated != ranks.len() => Err(DealError::WrongLength { player, stated, cards: ranks.len() }),
        _ => Ok(ranks),
    }
}

fn packed(player: Player, word: &str, faces: Faces) -> Ranks {
    let mut rest = word;
    let mut ranks = Vec::new();
    while let Some(symbol) = rest.chars().next() {
        let length = if rest.starts_with("10") { 2 } else { symbol.len_utf8() };
        let Some((rank, _)) = Faces::read(&rest[..length]) else {
            // One slip in a packed hand is named alone; anything else is quoted whole.
            let cards = word.chars().filter(|&symbol| Faces::read_char(symbol).is_some()).count();
            let slip = symbol.is_ascii_alphabetic() && 2 * cards > word.len();
            return Err(if slip {
                DealError::not_a_card(Some(player), ranks.len(), &rest[..length])
            } else {
                DealError::not_a_card(Some(player), 0, word)
            });
        };
        if length == 2 && faces == Faces::Numbers && Faces::is_packed(word) {
            return Err(DealError::PackedTen { player, place: ranks.len() + 1, text: excerpt(word) });
        }
        ranks.push(rank);
        rest = &rest[length..];
    }
    Ok(ranks)
}
