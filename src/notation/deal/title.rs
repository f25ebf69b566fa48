//! Skips what stands above a deal, without mistaking a badly typed hand for it.

use super::doubt::Doubt;
use super::error::DealError;
use super::prose::{is_caption, is_misspelt_cards, is_prose};
use super::word::{Word, lines};
use crate::game::Player;
use crate::notation::Faces;

/// The lines of titles, and the words below them. The last line is never a title.
pub(super) fn split<'w, 'a>(words: &'w [Word<'a>]) -> (&'w [Word<'a>], &'w [Word<'a>]) {
    let last = words.last().map(|word| word.line);
    let titles = lines(words).take_while(|line| Some(line[0].line) != last && is_title(line));
    words.split_at(titles.map(<[_]>::len).sum())
}

/// A caption such as `Input:` on the line of the cards, and the words after it.
pub(super) fn split_caption<'w, 'a>(words: &'w [Word<'a>]) -> (&'w [Word<'a>], &'w [Word<'a>]) {
    let leading = words.iter().take_while(|word| word.line == words[0].line && is_prose(word));
    let last_name = leading.enumerate().filter(|(_, word)| word.is_name).last();
    words.split_at(last_name.map_or(0, |(index, _)| index + 1))
}

pub(super) fn is_title(line: &[Word<'_>]) -> bool {
    let cards = line.iter().filter(|word| word.is_card()).count();
    let long_packed = line.iter().any(|word| word.text.len() > 4 && word.is_packed());
    // `n = 6, m = 6`.
    let settings = line.chunks(2).all(|pair| pair[0].is_name) && is_caption(line);
    (cards < 2 || settings) && !long_packed && line.iter().any(is_prose)
}

/// `Tom: 5`, `小明2、4` or `红桃A 黑桃3` may be skipped only where two hands are clearly marked without it.
pub(super) fn might_be_a_hand(title: &[Word<'_>]) -> Option<DealError> {
    if let Some(index) = title.iter().position(|word| is_misspelt_cards(word) && !word.is_packed()) {
        return Some(DealError::not_a_card(Some(Player::A), index, title[index].text));
    }
    let packed = title.iter().any(|word| word.is_packed() && (word.has_digit() || is_misspelt_cards(word)));
    let last = title.last()?.text.rsplit(|symbol: char| !symbol.is_ascii()).next()?;
    let ends_in_cards = Faces::read(last).is_some() || !last.is_empty() && Faces::is_packed(last);
    (packed || ends_in_cards && !is_caption(title)).then(|| DealError::stray(title))
}

/// A number in a title, as in `2412是我的牌`, casts doubt on hands that nothing else marks.
pub(super) fn holds_numbers(title: &[Word<'_>]) -> Option<Doubt> {
    (title.iter().any(Word::has_digit) && !is_caption(title)).then(|| Doubt::skipped(title))
}

/// `小明：2412` casts doubt even on two marked hands.
pub(super) fn names_a_list(title: &[Word<'_>]) -> Option<Doubt> {
    let named = matches!(title, [.., name, cards] if name.is_name && cards.is_packed());
    (named && !is_caption(title)).then(|| Doubt::skipped(title))
}
