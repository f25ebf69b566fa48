//! Each refusal in words.

use super::DealError;
use crate::game::HandSizeError;
use crate::language::{Grouped, Lang, say};

impl DealError {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::TooLong => say!(lang, "文字太长：最多 64 KiB。", "The text is too long: the limit is 64 KiB."),
            Self::NoCards => {
                say!(lang, "没有找到牌。请输入两手牌，每行一手。", "There are no cards. Type two hands, one to a line.")
            }
            Self::Size(HandSizeError { player, cards: 0 }) => {
                say!(
                    lang,
                    "缺少 {0} 的手牌：每手至少要有一张牌。",
                    "Hand {0} is missing: each hand needs at least one card.",
                    player
                )
            }
            Self::Size(HandSizeError { player, cards }) => {
                say!(
                    lang,
                    "{0} 有 {1} 张牌，每手最多 1,000 张。",
                    "Hand {0} has {1} cards; the limit is 1,000.",
                    player,
                    Grouped(cards)
                )
            }
            Self::NotACard { text, .. } if text.ends_with(':') => {
                say!(
                    lang,
                    "看不出“{0}”指的是谁。请改成 A: 或 B:。",
                    "It is unclear whose hand “{0}” is. Write A: or B: instead.",
                    text
                )
            }
            Self::NotACard { player, place, text } => {
                let at = match player {
                    Some(player) => say!(lang, "{0} 的第 {1} 张", "Hand {0}, card {1}", player, place),
                    None => say!(lang, "第 {0} 张", "Card {0}", place),
                };
                say!(
                    lang,
                    "{0}：“{1}”不是牌。请用 0–13 或 A X T J Q K。",
                    "{0}: “{1}” is not a card. Use 0–13 or A X T J Q K.",
                    at,
                    text
                )
            }
            Self::PackedTen { player, place, text } => say!(
                lang,
                "{0} 的第 {1} 张：“{2}”里的 10 可能是一张 10，也可能是 1 和 0。请用空格把牌隔开。",
                "Hand {0}, card {1}: the 10 in “{2}” could be a ten, or 1 then 0. Put spaces between the cards.",
                player,
                place,
                text
            ),
            Self::CardOrPacked { player, text } => say!(
                lang,
                "{0} 的第 1 张：另一手是连写的数字，所以“{1}”可能是一张牌，也可能是两张。请用空格把两手的牌都隔开。",
                "Hand {0}, card 1: beside packed digits, “{1}” could be one card or two. Put spaces between the cards of both hands.",
                player,
                text
            ),
            Self::WrongLength { player, stated, cards } => say!(
                lang,
                "{0} 的手牌：上面写的张数是 {1}，实际却有 {2}。",
                "Hand {0}: the length above it says {1}, but it holds {2}.",
                player,
                stated,
                lang.cards(*cards)
            ),
            Self::HandOrLength { text } => say!(
                lang,
                "开头的“{0}”可能是 A 的手牌，也可能是张数。请删掉张数，或者在两手牌前写上 A: 和 B:。",
                "The opening “{0}” could be hand A or a length. Remove the length, or put A: and B: before the hands.",
                text
            ),
            Self::OddCount { cards } => say!(
                lang,
                "{0} 张牌不能平分成两手。请每行写一手。",
                "{0} cards cannot be split evenly. Put each hand on a line of its own.",
                cards
            ),
            Self::UnclearSplit => say!(
                lang,
                "从分隔符看不出 A 的手牌到哪里结束。请每行写一手。",
                "The separators leave it unclear where hand A ends. Put each hand on a line of its own."
            ),
            Self::RowsOrColumns => say!(
                lang,
                "每行两张牌：是按行读，还是每列一手？请在两列上方写上 A 和 B，或者每行写一手。",
                "Rows of two cards could be read across or down. Head the columns with A and B, or put each hand on a line of its own."
            ),
            Self::Column { line, text } => say!(
                lang,
                "第 {0} 行：看不出“{1}”在 A 列还是 B 列。",
                "Line {0}: it is unclear whether “{1}” is in column A or column B.",
                line,
                text
            ),
            Self::Hole { line } => say!(
                lang,
                "第 {0} 行的上面有一格是空的。请补上那张牌，或者去掉空格子。",
                "A cell above line {0} is empty. Fill it in, or close the gap.",
                line
            ),
            Self::Bracket { line } => {
                say!(lang, "第 {0} 行有括号没有配对。", "Line {0} has a bracket without its partner.", line)
            }
            Self::Stray { line, text } => say!(
                lang,
                "第 {0} 行：看不出“{1}”属于哪一手。请删掉它，或者把它写进某一手牌。",
                "Line {0}: “{1}” belongs to neither hand. Remove it, or move it into a hand.",
                line,
                text
            ),
            Self::ThirdHand { line, text } => say!(
                lang,
                "第 {0} 行：从“{1}”起多出了一手牌。A 和 B 各只能有一手。",
                "Line {0}: “{1}” starts one hand too many. A and B have one each.",
                line,
                text
            ),
            Self::TwoHands { player } => {
                say!(lang, "{0} 的位置上写了两手牌。", "The text for hand {0} holds two hands.", player)
            }
            Self::OtherLabel { player } => {
                say!(
                    lang,
                    "{0} 的位置上写的是标着 {1} 的手牌。",
                    "The text for hand {0} is labelled as hand {1}.",
                    player,
                    player.other()
                )
            }
        }
    }
}
