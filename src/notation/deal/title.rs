//! Skips what stands above or below a deal, without mistaking a badly typed hand for it.

use super::error::DealError;
use super::word::{Gap, Word, lines};
use crate::game::Player;
use crate::notation::Faces;
use crate::notation::lexicon::{self, Words};

const ANSWERS: Words = &["输出", "样例输出", "output", "outputs"];
/// Cards, as people say them.
#[rustfmt::skip]
const SPOKEN: Words = &[
    "红桃", "红心", "黑桃", "方块", "方片", "梅花", "草花", "大王", "小王", "ace", "aces", "jack", "jacks", "queen",
    "queens", "king", "kings", "joker", "jokers",
];

/// The words between any titles and any answer, and the reason to refuse them unless they mark two hands by themselves.
pub(super) fn skip<'w, 'a>(words: &'w [Word<'a>]) -> Result<(&'w [Word<'a>], Option<DealError>), DealError> {
    let mut rest = words;
    let mut doubt = None;
    while let Some(line) = lines(rest).next().filter(|line| line.len() < rest.len() && is_title(line)) {
        doubt = doubt.or(might_be_a_hand(line));
        rest = &rest[line.len()..];
        // Two names of their own over two columns.
        if let ([_, head], [_, cell, ..]) = (line, rest)
            && head.gap != Gap::Space
            && head.gap == cell.gap
            && lines(rest).all(|row| row.len() == 2 && row[0].is_card())
        {
            return Err(DealError::RowsOrColumns);
        }
    }
    // A problem's sample goes on to its answer.
    if let Some(answer) = lines(rest).skip(1).find(|line| line.iter().take(2).any(heads_an_answer)) {
        rest = &rest[..rest.iter().take_while(|word| word.line < answer[0].line).count()];
    }
    // "Input:" on the line of the cards.
    let caption = rest.iter().take_while(|word| word.line == rest[0].line && word.label.is_none() && !word.is_card());
    if let Some(end) = caption.clone().position(|word| word.text.ends_with(':'))
        && caption.take(end + 1).all(|word| is_prose(word) || word.text.len() <= 2 && end > 0)
    {
        rest = &rest[end + 1..];
    }
    Ok((rest, doubt))
}

fn heads_an_answer(word: &Word<'_>) -> bool {
    lexicon::starts_with(word.text, ANSWERS)
}

/// A word of some language, as against a mistyped card or packed hand.
fn is_prose(word: &Word<'_>) -> bool {
    let count = |test: fn(&char) -> bool| word.text.chars().filter(test).count();
    let letters = count(char::is_ascii_alphabetic);
    let foreign = count(|&c| Faces::read_char(c).is_none());
    let natural = count(char::is_ascii_lowercase) > 0 && count(char::is_ascii_digit) == 0;
    let chinese = count(|c| ('\u{3400}'..='\u{9fff}').contains(c));
    word.label.is_none()
        && (chinese > 0 && count(char::is_ascii_digit) <= 4 || letters >= 2 && (natural && foreign > 0 || foreign >= 2))
}

fn is_title(line: &[Word<'_>]) -> bool {
    let cards = line.iter().filter(|word| word.is_card()).count();
    let long_packed = line.iter().any(|word| word.text.len() > 4 && Faces::is_packed(word.text));
    cards < 2 && !long_packed && line.iter().any(is_prose)
}

/// "Exercise 25", "Tom: 5" or "红桃A 黑桃3" may be skipped only where two hands are clearly marked without it.
fn might_be_a_hand(title: &[Word<'_>]) -> Option<DealError> {
    let after_colon = title.windows(2).find(|pair| pair[0].text.ends_with(':') && pair[1].is_card());
    let packed =
        title.iter().find(|word| Faces::is_packed(word.text) && word.text.contains(|c: char| c.is_ascii_digit()));
    let misspelt = title.iter().position(|word| is_misspelt_cards(word.text));
    let stray = after_colon.map(|pair| &pair[0]).or(packed).map(DealError::stray);
    stray.or(misspelt.map(|index| DealError::not_a_card(Some(Player::A), index, title[index].text)))
}

fn is_misspelt_cards(word: &str) -> bool {
    let count = |test: fn(&char) -> bool| word.chars().filter(test).count();
    // A, T and X are too common in words to count for much.
    let mostly_cards = 2 * count(|&c| Faces::read_char(c).is_some()) > word.len()
        && count(|c| c.is_ascii_digit() || "jqkJQK".contains(*c)) > 1;
    let numerals = word.chars().all(|c| "一二三四五六七八九十".contains(c));
    Faces::read(word).is_none() && (mostly_cards || numerals || lexicon::starts_with(word, SPOKEN))
}
