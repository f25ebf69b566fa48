//! The guess behind a deal that was read, but might have been meant otherwise.

use super::token::{Tokens, quote};
use crate::language::{Lang, say};

/// Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// Several lines were read as one run, and cut in the middle.
    Halved { lines: usize, each: usize },
    /// One list was cut in two, though the text has an empty place for the other hand.
    EmptyHand,
    /// Words that might be cards were left out.
    Skipped { line: usize, text: String },
    /// A hand's first or last card might be part of the words beside it.
    LooseEnd { line: usize, text: String },
    /// The second labelled hand runs over more lines than the first.
    Continued { line: usize },
    /// A name stands in the other player's place, or two lists without names may not both be hands.
    InOrder,
}

impl Doubt {
    pub(super) fn skipped(tokens: Tokens<'_>) -> Self {
        Self::Skipped { line: tokens[0].line, text: quote(tokens) }
    }

    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Halved { lines, each } => say!(
                lang,
                "这 {lines} 行牌是连起来再对半分的：前 {each} 张给 A，后 {each} 张给 B。",
                "The {lines} lines were read as one run and split in half: the first {each} cards go to A and the last {each} to B."
            ),
            Self::EmptyHand => say!(
                lang,
                "好像只写了一个人的牌，另一个人的位置是空的。这里把写出的牌分给了两人。",
                "One hand seems to be empty. The cards that are there were split between both players."
            ),
            Self::Skipped { line, text } => say!(
                lang,
                "第 {line} 行的“{text}”没有当作牌，已经跳过。",
                "“{text}” on line {line} was not read as cards, and was left out."
            ),
            Self::LooseEnd { line, text } => say!(
                lang,
                "看不出第 {line} 行的“{text}”是一张牌，还是旁边文字的一部分。这里把它当作了牌。",
                "“{text}” on line {line} was read as a card, though it may go with the words beside it."
            ),
            Self::Continued { line } => say!(
                lang,
                "从第 {line} 行起的牌也算进了第二个人的手牌。",
                "The cards from line {line} on were read as part of the second hand."
            ),
            Self::InOrder => say!(
                lang,
                "两个名字不是一个 A、一个 B，所以先写的给了 A，后写的给了 B。",
                "The names are not one A and one B, so the first hand written goes to A and the second to B."
            ),
        }
    }
}
