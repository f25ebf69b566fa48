//! Finds the lines that the page's logging functions print: `A=[ 5 1 ] B=[ 3 ] T=[ 9 ]`, give or take spaces, commas,
//! quotes and wrapped lines. Nothing about them needs a guess, whatever else the program prints.

use super::label::Label;
use super::list::List;
use crate::game::Player;
use crate::notation::numbers;

const PILES: [(char, Label); 3] =
    [('A', Label::Hand(Some(Player::A))), ('B', Label::Hand(Some(Player::B))), ('T', Label::Table)];

pub(super) struct OwnLog<'a> {
    pub lists: Vec<List>,
    /// The text after the last of the lines.
    pub rest: &'a str,
}

/// None for fewer than two such lines, since one may as well be a result.
pub(super) fn read(text: &str) -> Option<OwnLog<'_>> {
    let mut log = OwnLog { lists: Vec::new(), rest: "" };
    for (lists, rest) in text.match_indices('A').filter_map(|(start, _)| line(&text[start..])) {
        log.lists.extend(lists);
        log.rest = rest;
    }
    if let Some((above, _)) = log.rest.trim_end().rsplit_once('\n').filter(|(_, last)| is_cut_off(last)) {
        log.rest = above;
    }
    (log.lists.len() > PILES.len()).then_some(log)
}

fn is_cut_off(line: &str) -> bool {
    let line = line.replace(' ', "");
    line.contains("A=[") || "A=".starts_with(&line)
}

/// The three piles that `text` starts with, and what follows them.
fn line(mut text: &str) -> Option<(Vec<List>, &str)> {
    let mut lists = Vec::new();
    for (name, label) in PILES {
        let inside = [name, '=', '['].into_iter().try_fold(text, |text, sign| text.trim_start().strip_prefix(sign))?;
        let (cards, end) = inside.split_at(inside.find([']', '='])?);
        let words = cards.split([' ', '\n', ',', '\'', '"']).filter(|word| !word.is_empty());
        lists.push(List { label, cards: words.map(numbers::read).collect::<Option<_>>()?, ..List::default() });
        text = end.strip_prefix(']')?;
    }
    Some((lists, text))
}
