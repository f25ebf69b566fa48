//! Finds where a sample's answer, or some other remark, may start below a deal.

use super::prose::{is_misspelt_cards, is_prose, mentions};
use super::title;
use super::word::{Word, lines};
use crate::notation::lexicon::Words;

#[rustfmt::skip]
const ANSWERS: Words = &[
    "输出", "答", "结果", "返回", "解释", "预期", "期望", "胜", "赢", "输了", "平局", "output", "outputs", "answer", "ans",
    "result", "return", "returns", "expected", "explanation", "win", "wins", "won", "winner", "loses", "draw",
];
/// Each place costs a reading of the whole text, so only a few are tried.
const MOST_PLACES: usize = 4;

/// The places of the words that start a caption for an answer, or say who wins.
pub(super) fn captions(words: &[Word<'_>]) -> impl Iterator<Item = usize> {
    let caption = |(start, line): (usize, &[Word<'_>])| {
        let index = line.chunks(1).position(|word| mentions(word, ANSWERS))?;
        let before = &line[..index];
        let follows_list =
            before.windows(2).any(|pair| pair.iter().all(Word::is_card)) || before.first().is_some_and(Word::is_packed);
        // `[2,4],[3,1] 输出：4` ends a line of cards, but `B wins` has a line to itself.
        if follows_list { line[index].is_name.then_some(start + index) } else { Some(start) }
    };
    from_first_cards(words).filter_map(caption).take(MOST_PLACES)
}

/// The places of the lines that are prose, whatever they say.
pub(super) fn remarks(words: &[Word<'_>]) -> impl Iterator<Item = usize> {
    let is_remark =
        |line: &[Word<'_>]| title::is_title(line) && !line.iter().any(|word| is_prose(word) && is_misspelt_cards(word));
    from_first_cards(words).filter(move |(_, line)| is_remark(line)).map(|(start, _)| start).take(MOST_PLACES)
}

/// Each line below the titles, with the place of its first word.
fn from_first_cards<'w, 'a>(words: &'w [Word<'a>]) -> impl Iterator<Item = (usize, &'w [Word<'a>])> {
    let placed = lines(words).scan(0, |next, line| {
        let start = *next;
        *next += line.len();
        Some((start, line))
    });
    placed.skip_while(|(_, line)| title::is_title(line) && title::names_a_list(line).is_none())
}
