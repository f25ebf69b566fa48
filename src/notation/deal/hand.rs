//! Reads the tokens of two hands as ranks. Each hand's meaning can depend on the other's spelling.

use super::doubt::Doubt;
use super::error::DealError;
use super::token::{Gap, Kind, Token, Tokens, lines};
use crate::game::{Both, Player, Rank};
use crate::notation::{Faces, excerpt};

pub(super) type Ranks = Result<Vec<Rank>, DealError>;

#[derive(Clone, Default)]
pub(super) struct Hand<'a> {
    pub cards: Vec<Token<'a>>,
    /// The length that the text gives for it.
    stated: Option<usize>,
}

#[derive(Default)]
pub(super) struct Hands<'a> {
    pub both: Both<Hand<'a>>,
    pub doubt: Option<Doubt>,
}

impl<'a> Hand<'a> {
    pub fn new(cards: Tokens<'a>) -> Self {
        Self { cards: cards.to_vec(), stated: None }
    }

    /// The cards after a label, of which the first may be a length on a line of its own.
    pub fn listed(cards: Tokens<'a>) -> Result<Self, DealError> {
        if let Some(index) = cards.iter().position(|card| card.group != cards[0].group) {
            return Err(DealError::stray(&cards[index..]));
        }
        Ok(match lines(cards)[..] {
            [[length], rest]
                if length.group == 0 && length.number().is_some() && (rest.len() > 1 || !rest[0].is_card()) =>
            {
                Self { cards: rest.to_vec(), stated: length.number() }
            }
            _ => Self::new(cards),
        })
    }

    /// An empty cell between two cards is a lost card, unless the whole hand is spaced out that way.
    pub fn check_cells(&self) -> Result<(), DealError> {
        let mut inner = self.cards.iter().skip(1).filter(|card| card.gap != Gap::Line);
        let spaced_out = self.cards.len() > 3 && inner.clone().all(|card| card.after_blank);
        match inner.find(|card| card.after_blank) {
            Some(card) if !spaced_out => Err(DealError::EmptyCell { line: card.line }),
            _ => Ok(()),
        }
    }
}

impl<'a> Hands<'a> {
    pub fn new(a: Tokens<'a>, b: Tokens<'a>) -> Self {
        Self { both: Both([a, b].map(Hand::new)), doubt: None }
    }

    pub fn cut(run: Tokens<'a>, index: usize) -> Self {
        Self::new(&run[..index], &run[index..])
    }

    pub fn measuring(mut self, lengths: Both<usize>) -> Self {
        for player in Player::BOTH {
            self.both[player].stated = Some(lengths[player]);
        }
        self
    }

    pub fn agree_with_lengths(&self) -> bool {
        self.both.0.iter().all(|hand| hand.stated == Some(hand.cards.len()))
    }

    /// The first doubt is the one to tell.
    pub fn doubting(self, doubt: Option<Doubt>) -> Self {
        Self { doubt: self.doubt.or(doubt), ..self }
    }
}

pub(super) fn read(hands: &Both<Hand<'_>>) -> (Both<Ranks>, Faces) {
    let spelt = hands.0.iter().flat_map(|hand| &hand.cards).filter(|token| token.holds_cards());
    let letters = spelt.flat_map(|token| token.text.chars()).filter_map(Faces::read_char);
    let faces = letters.map(|(_, faces)| faces).max().unwrap_or_default();
    (Both::from_fn(|player| one(player, &hands[player], &hands[player.other()], faces)), faces)
}

fn one(player: Player, hand: &Hand<'_>, other: &Hand<'_>, faces: Faces) -> Ranks {
    let packed_digits = |token: &Token<'_>| token.kind == Kind::Packed && token.text.chars().all(char::is_numeric);
    let card = |(index, token): (usize, &Token<'_>)| match Faces::read(token.text) {
        Some((rank, _)) if token.is_card() => Ok(rank),
        Some(_) => Err(DealError::stray(&hand.cards[index..])),
        None => Err(DealError::not_a_card(Some(player), index, token.text)),
    };
    let ranks = match (&hand.cards[..], &other.cards[..]) {
        ([lone], [beside]) if lone.is_card() && lone.text.len() == 2 && packed_digits(beside) => {
            return Err(DealError::CardOrPacked { player, text: lone.text.to_owned() });
        }
        ([lone], _) if !lone.is_card() => packed(player, lone.text, faces)?,
        (cards, _) => cards.iter().enumerate().map(card).collect::<Ranks>()?,
    };
    match hand.stated {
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
