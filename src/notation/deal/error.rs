//! Why a typed deal was refused.

use super::token::{Tokens, quote};
use crate::game::{HandSizeError, Player};
use crate::language::{Grouped, Lang, say};
use crate::notation::excerpt;

/// Lines and places count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DealError {
    TooLong,
    NoCards,
    Size(HandSizeError),
    NotACard { player: Option<Player>, place: usize, text: String },
    PackedTen { player: Player, place: usize, text: String },
    CardOrPacked { player: Player, text: String },
    WrongLength { player: Player, stated: usize, cards: usize },
    HandOrLength { text: String },
    OddCount { cards: usize },
    UnclearSplit,
    RowsOrColumns,
    Column { line: usize, text: String },
    Rows { line: usize },
    EmptyCell { line: usize },
    Hole { line: usize },
    Bracket { line: usize },
    Stray { line: usize, text: String },
    ThirdHand { line: usize, text: String },
    TwoHands { player: Player },
    OtherLabel { player: Player },
}

impl DealError {
    pub(super) fn not_a_card(player: Option<Player>, index: usize, text: &str) -> Self {
        Self::NotACard { player, place: index + 1, text: excerpt(text) }
    }

    pub(super) fn stray(tokens: Tokens<'_>) -> Self {
        Self::Stray { line: tokens[0].line, text: quote(tokens) }
    }

    pub(super) fn third_hand(tokens: Tokens<'_>) -> Self {
        Self::ThirdHand { line: tokens[0].line, text: quote(tokens) }
    }

    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::TooLong => say!(lang, "文字太长：最多 64 KiB。", "The text is too long: the limit is 64 KiB."),
            Self::NoCards => {
                say!(
                    lang,
                    "没有找到牌。请输入两人的手牌，每人一行。",
                    "There are no cards. Type two hands, one to a line."
                )
            }
            Self::Size(HandSizeError { player, cards: 0 }) => {
                say!(
                    lang,
                    "缺少 {player} 的手牌：每人至少要有一张牌。",
                    "Hand {player} is missing: each hand needs at least one card."
                )
            }
            Self::Size(HandSizeError { player, cards }) => {
                say!(
                    lang,
                    "{player} 有 {} 张牌，每人最多 1,000 张。",
                    "Hand {player} has {} cards; the limit is 1,000.",
                    Grouped(cards)
                )
            }
            Self::NotACard { player, place, text } => {
                let at = match player {
                    Some(player) => say!(lang, "{player} 的第 {place} 张", "Hand {player}, card {place}"),
                    None => say!(lang, "第 {place} 张", "Card {place}"),
                };
                say!(
                    lang,
                    "{at}：“{text}”不是牌。请用 0–13 或 A X T J Q K。",
                    "{at}: “{text}” is not a card. Use 0–13 or A X T J Q K."
                )
            }
            Self::PackedTen { player, place, text } => say!(
                lang,
                "{player} 的第 {place} 张：“{text}”里的 10 可能是一张 10，也可能是 1 和 0。请用空格把牌隔开。",
                "Hand {player}, card {place}: the 10 in “{text}” could be a ten, or 1 then 0. Put spaces between the cards."
            ),
            Self::CardOrPacked { player, text } => say!(
                lang,
                "{player} 的第 1 张：另一人的手牌是连写的数字，所以“{text}”可能是一张牌，也可能是两张。请用空格把两人的牌都隔开。",
                "Hand {player}, card 1: beside packed digits, “{text}” could be one card or two. Put spaces between the cards of both hands."
            ),
            Self::WrongLength { player, stated, cards } => say!(
                lang,
                "{player} 的手牌：上面写的张数是 {stated}，实际却有 {}。",
                "Hand {player}: the length above it says {stated}, but it holds {}.",
                lang.cards(*cards)
            ),
            Self::HandOrLength { text } => say!(
                lang,
                "开头的“{text}”可能是 A 的手牌，也可能是张数。请删掉张数，或者在两人的手牌前写上 A: 和 B:。",
                "The opening “{text}” could be hand A or a length. Remove the length, or put A: and B: before the hands."
            ),
            Self::OddCount { cards } => say!(
                lang,
                "{cards} 张牌不能平分给两人。请每人写一行。",
                "{cards} cards cannot be split evenly. Put each hand on a line of its own."
            ),
            Self::UnclearSplit => say!(
                lang,
                "从分隔符看不出 A 的手牌到哪里结束。请每人写一行。",
                "The separators leave it unclear where hand A ends. Put each hand on a line of its own."
            ),
            Self::RowsOrColumns => say!(
                lang,
                "每行两张牌：是按行读，还是每人一列？请在两列上方写上 A 和 B，或者每人写一行。",
                "Rows of two cards could be read across or down. Head the columns with A and B, or put each hand on a line of its own."
            ),
            Self::Column { line, text } => say!(
                lang,
                "第 {line} 行：看不出“{text}”在 A 列还是 B 列。",
                "Line {line}: it is unclear whether “{text}” is in column A or column B."
            ),
            Self::Rows { line } => say!(
                lang,
                "第 {line} 行：两人的手牌只占两行，看不出这一行是谁的。请每人写一行，或者在两人的手牌前写上 A: 和 B:。",
                "Line {line}: two hands take two lines, so it is unclear where this one belongs. Put each hand on one line, or put A: and B: before the hands."
            ),
            Self::EmptyCell { line } => say!(
                lang,
                "第 {line} 行的手牌里有一格是空的。请补上那张牌，或者去掉多余的分隔符。",
                "Line {line} has an empty cell inside a hand. Fill it in, or remove the extra separator."
            ),
            Self::Hole { line } => say!(
                lang,
                "第 {line} 行的牌上方，有一格是空的。请补上那张牌，或者去掉空格子。",
                "A cell above line {line} is empty. Fill it in, or close the gap."
            ),
            Self::Bracket { line } => {
                say!(lang, "第 {line} 行有括号没有配对。", "Line {line} has a bracket without its partner.")
            }
            Self::Stray { line, text } => say!(
                lang,
                "第 {line} 行：看不出“{text}”是谁的。请删掉它，或者把它写进某个人的手牌。",
                "Line {line}: “{text}” belongs to neither hand. Remove it, or move it into a hand."
            ),
            Self::ThirdHand { line, text } => say!(
                lang,
                "第 {line} 行：从“{text}”起多出了第三份手牌。这里只能有 A 和 B 两人。",
                "Line {line}: “{text}” starts one hand too many. A and B have one each."
            ),
            Self::TwoHands { player } => {
                say!(lang, "{player} 的位置上写了两人的手牌。", "The text for hand {player} holds two hands.")
            }
            Self::OtherLabel { player } => {
                say!(
                    lang,
                    "{player} 的位置上写的是标着 {} 的手牌。",
                    "The text for hand {player} is labelled as hand {}.",
                    player.other()
                )
            }
        }
    }
}
