//! Tells words of some language from cards, even badly typed ones.

use super::word::Word;
use crate::notation::Faces;
use crate::notation::lexicon::{self, Words};

/// Cards, as people say them.
#[rustfmt::skip]
const SPOKEN: Words = &[
    "红桃", "红心", "黑桃", "方块", "方片", "梅花", "草花", "大王", "小王", "ace", "aces", "jack", "jacks", "queen",
    "queens", "king", "kings", "joker", "jokers", "ten",
];
/// These introduce a whole deal or its size, so a number beside them is no card.
#[rustfmt::skip]
const CAPTIONS: Words = &[
    "输入", "样例", "示例", "例", "测试", "练习", "题", "数据", "张数", "牌数", "每人", "input", "sample", "example",
    "test", "case", "exercise", "problem", "deal", "n", "len", "length", "size", "count",
];

pub(super) fn is_prose(word: &Word<'_>) -> bool {
    let count = |test: fn(&char) -> bool| word.text.chars().filter(test).count();
    let letters = count(char::is_ascii_alphabetic);
    let digits = count(char::is_ascii_digit);
    let foreign = count(|&c| Faces::read_char(c).is_none());
    let natural = count(char::is_ascii_lowercase) > 0 && digits == 0;
    let chinese = count(|c| ('\u{3400}'..='\u{9fff}').contains(c)) > 0 && digits <= 4;
    let english = letters >= 2 && (natural && foreign > 0 || foreign >= 2);
    word.is_name || word.label.is_none() && (chinese || english)
}

/// `King`, `红桃A`, `二` or `2412S6O`.
pub(super) fn is_misspelt_cards(word: &Word<'_>) -> bool {
    let count = |test: fn(&char) -> bool| word.text.chars().filter(test).count();
    // A, T and X are too common in words to count for much.
    let mostly_cards = 2 * count(|&c| Faces::read_char(c).is_some()) > word.text.len()
        && count(|c| c.is_ascii_digit() || "jqkJQK".contains(*c)) > 1;
    let numerals = word.text.chars().all(|c| "一二三四五六七八九十".contains(c));
    !word.is_name && !word.is_card() && (mostly_cards || numerals || lexicon::starts_with(word.text, SPOKEN))
}

pub(super) fn is_caption(words: &[Word<'_>]) -> bool {
    mentions(words, CAPTIONS)
}

pub(super) fn mentions(words: &[Word<'_>], entries: Words) -> bool {
    words.iter().any(|word| tails(word.text).any(|tail| lexicon::starts_with(tail, entries)))
}

/// `text` from each place where a word may start: anywhere but among the letters of an English one.
pub(super) fn tails(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().filter_map(move |(index, symbol)| {
        let (before, tail) = text.split_at(index);
        // A capital starts the next word of an identifier: `myHandB`.
        let inside_word = before.ends_with(|last: char| {
            last.is_ascii_alphabetic() && symbol.is_ascii_lowercase()
                || last.is_ascii_uppercase() && symbol.is_ascii_uppercase()
        });
        (!inside_word).then_some(tail)
    })
}
