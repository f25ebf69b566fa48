//! Turns the words of a list into cards, which takes knowing what was dealt.

use itertools::Itertools;

use crate::game::Rank;
use crate::notation::{Answer, Faces, WrittenDeal, numbers};

/// What the deal says about how its cards may be printed.
pub(super) struct Pack {
    /// Whether `A` may be a card.
    pub aces: bool,
    /// Whether any letter may be.
    pub letters: bool,
    /// Whether `12` is one card.
    high_cards: bool,
    /// Whether `10` within a word is one card.
    tens: bool,
    copies: [usize; Rank::COUNT as usize],
}

impl Pack {
    pub fn new(dealt: &WrittenDeal, form: Answer) -> Self {
        let deal = &dealt.deal;
        let aces = dealt.faces != Faces::Numbers || form.faces() != Faces::Numbers;
        let mut copies = [0; Rank::COUNT as usize];
        for rank in deal.ranks() {
            copies[usize::from(rank.value())] += 1;
        }
        let high_cards = deal.has_high_cards();
        Self {
            aces,
            letters: aces || high_cards,
            high_cards: high_cards || form == Answer::Huawei,
            tens: deal.holds(10) && !deal.holds(0),
            copies,
        }
    }

    /// The cards of a word such as `1652341`. Beside lists with spaces, one that was never dealt is a garbage number.
    pub fn unpack(&self, word: &str, beside_spaces: bool) -> Option<Vec<i32>> {
        // `12` is 1 then 2 where no queen was dealt.
        let two_cards = word.len() == 2 && Faces::read(word).is_some() && !self.high_cards;
        if !Faces::is_packed(word) && !two_cards {
            return None;
        }
        let mut cards = Vec::new();
        let mut rest = word;
        while !rest.is_empty() {
            let (card, after) = rest.split_at(if self.tens && rest.starts_with("10") { 2 } else { 1 });
            cards.push(value(card));
            rest = after;
        }
        let is_garbage = beside_spaces && word.parse::<i32>().is_ok() && !self.holds(&cards);
        (!is_garbage).then_some(cards)
    }

    fn holds(&self, cards: &[i32]) -> bool {
        let mut runs = cards.iter().sorted().dedup_with_count();
        runs.all(|(count, &card)| self.copies.get(card as usize).is_some_and(|&copies| count <= copies))
    }
}

/// A number too large to hold is as wrong as the largest.
pub(super) fn value(word: &str) -> i32 {
    numbers::read(word).unwrap_or(i32::MAX)
}
