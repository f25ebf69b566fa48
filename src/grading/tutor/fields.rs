//! What was understood of an output, as text that the learner can correct, and back.

use itertools::Itertools;

use super::Fields;
use crate::language::{Lang, say};
use crate::notation::{Claim, Faces, excerpt, numbers, plain};

const EMPTY: [&str; 4] = ["空", "无", "empty", "none"];

impl Fields {
    pub(super) fn of(claim: &Claim, faces: Faces, lang: Lang) -> Self {
        let text = |cards: &Option<Vec<i32>>| match cards.as_deref() {
            None => String::new(),
            Some([]) => say!(lang, "空", "empty"),
            Some(cards) => cards.iter().map(|&card| faces.of_number(card)).join(" "),
        };
        Self { said: claim.said, hand: text(&claim.hand), table: text(&claim.table) }
    }

    /// The error says which word is no card.
    pub(super) fn claim(&self, lang: Lang) -> Result<Claim, String> {
        Ok(Claim { said: self.said, hand: cards(&self.hand, lang)?, table: cards(&self.table, lang)?, card: None })
    }
}

fn cards(text: &str, lang: Lang) -> Result<Option<Vec<i32>>, String> {
    let text = plain(text);
    if text.trim().is_empty() {
        return Ok(None);
    }
    let words = text.split([' ', '\t', ',', '、', '[', ']']).filter(|word| !word.is_empty());
    let card = |word: &str| {
        let quoted = excerpt(word);
        numbers::read(word).ok_or_else(|| {
            say!(
                lang,
                "“{quoted}”不是牌。请用空格把牌隔开。",
                "“{quoted}” is not a card. Put spaces between the cards."
            )
        })
    };
    words
        .filter(|word| !EMPTY.iter().any(|empty| word.eq_ignore_ascii_case(empty)))
        .map(card)
        .collect::<Result<_, _>>()
        .map(Some)
}
