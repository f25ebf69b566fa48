//! Finds the deal in a text: below its titles, above its answer, and without a table's numbering.

use super::doubt::Doubt;
use super::error::DealError;
use super::layout::{self, Layout, Reading};
use super::named::NamedLists;
use super::prose::is_caption;
use super::word::{Word, lines};
use super::{answer, table, title};

pub(super) fn read<'a>(words: &[Word<'a>]) -> Result<Reading<'a>, DealError> {
    for end in answer::captions(words) {
        let above = below_titles(&words[..end]);
        // With a hand still to come, `小胜：` is a name.
        if !above.as_ref().is_ok_and(Reading::lacks_a_hand) {
            return above;
        }
    }
    let whole = below_titles(words);
    if whole.as_ref().is_ok_and(Reading::is_legible) {
        return whole;
    }
    answer::remarks(words).find_map(|end| above_remark(words, end)).map_or(whole, Ok)
}

/// Two marked hands stand without the prose below them. Cards in that prose might have been meant, though.
fn above_remark<'a>(words: &[Word<'a>], end: usize) -> Option<Reading<'a>> {
    let (above, remark) = words.split_at(end);
    let reading = below_titles(above).ok().filter(|reading| matches!(reading.layout, Layout::Marked(_)))?;
    let with_cards =
        lines(remark).find(|line| line.iter().any(|word| word.has_digit() || word.is_packed() || word.is_card()));
    Some(reading.doubting(with_cards.map(Doubt::skipped)))
}

fn below_titles<'a>(words: &[Word<'a>]) -> Result<Reading<'a>, DealError> {
    if let Some(lists) = NamedLists::find(words) {
        let is_heading = |line| title::is_title(line) || table::numbers_columns(line);
        if lines(lists.above).all(is_heading) {
            return Ok(lists.read()?.doubting(lines(lists.above).find_map(title::names_a_list)));
        }
    }
    let (titles, body) = title::split(words);
    let (caption, body) = title::split_caption(body);
    let (cards, numbering) = table::cards(lines(titles).last().unwrap_or_default(), body)?;
    let reading = layout::read(&cards)?.doubting(numbering).doubting(lines(titles).find_map(title::names_a_list));
    if !matches!(reading.layout, Layout::Run(_)) {
        return Ok(reading);
    }
    if let Some(error) = lines(titles).find_map(title::might_be_a_hand) {
        return Err(error);
    }
    // `小明：2 4 1 3` may be one hand.
    let named = (!caption.is_empty() && !is_caption(caption)).then(|| Doubt::skipped(caption));
    Ok(reading.doubting(lines(titles).find_map(title::holds_numbers)).doubting(named))
}
