//! Each refusal and doubt in words.

use super::doubt::Doubt;
use super::error::DealError;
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
            Self::Rows { line } => say!(
                lang,
                "第 {0} 行：两手牌只占两行，看不出这一行属于哪一手。请每行写一手，或者在两手牌前写上 A: 和 B:。",
                "Line {0}: two hands take two lines, so it is unclear where this one belongs. Put each hand on one line, or put A: and B: before the hands.",
                line
            ),
            Self::EmptyCell { line } => say!(
                lang,
                "第 {0} 行的手牌里有一格是空的。请补上那张牌，或者去掉多余的分隔符。",
                "Line {0} has an empty cell inside a hand. Fill it in, or remove the extra separator.",
                line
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

impl Doubt {
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Halved { lines, each } => say!(
                lang,
                "这 {0} 行牌是连起来再对半分的：前 {1} 张给 A，后 {1} 张给 B。",
                "The {0} lines were read as one run and split in half: the first {1} cards go to A and the last {1} to B.",
                lines,
                each
            ),
            Self::Skipped { line, text } => say!(
                lang,
                "第 {0} 行的“{1}”没有当作牌，两手牌是从其余的内容里分出来的。",
                "“{1}” on line {0} was not read as cards; both hands come from the rest of the text.",
                line,
                text
            ),
            Self::LooseEnd { line, text } => say!(
                lang,
                "第 {0} 行的“{1}”当作了牌，不过它也可能和旁边的文字是一起的。",
                "“{1}” on line {0} was read as a card, though it may go with the words beside it.",
                line,
                text
            ),
            Self::Continued { line } => say!(
                lang,
                "从第 {0} 行起的牌也算进了后一手牌。",
                "The cards from line {0} on were read as part of the second hand.",
                line
            ),
            Self::Lengths { text } => say!(
                lang,
                "开头的“{0}”当作了 A 的手牌，而不是两手牌的张数。",
                "The opening “{0}” was read as hand A, not as the lengths of the hands.",
                text
            ),
            Self::InOrder => say!(
                lang,
                "两个名字不是一个 A、一个 B，所以先写的一手给了 A，后写的给了 B。",
                "The names are not one A and one B, so the first hand written goes to A and the second to B."
            ),
        }
    }
}
