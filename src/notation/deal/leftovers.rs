//! What stands beside the hands, and is not dealt. Nothing that could belong to a hand is dropped without a doubt.
//!
//! A word that stands where one more card would is a name only if it is marked as one, or if the other hand has a
//! different word in the same place. A card outside the hands must be in a title, a name, or a length that agrees.

use super::doubt::Doubt;
use super::run::{CardRun, HOLDS};
use super::scan::HANDS;
use super::token::{Gap, Kind, Token, Tokens, ends_in_sign, ends_oddly, last_line, quote};
use super::words::{CAPTIONS, NUMBERED, UNITS};
use crate::notation::lexicon;

pub(super) fn beside_one(run: &CardRun<'_>) -> Option<Doubt> {
    loose_end(run).or(word_before(run).map(skipped)).or(words_after(run))
}

pub(super) fn beside_two(first: &CardRun<'_>, between: Tokens<'_>, second: &CardRun<'_>) -> Option<Doubt> {
    let before = match [first, second].map(word_before) {
        [Some(_), Some(_)] if are_names([first.lead(), second.lead()]) => None,
        [one, other] => one.or(other),
    };
    // On one line, as many words as lead up to the first hand may lead up to the second.
    let is_lead = second.lead().len() == between.len() && between.len() <= first.lead().len();
    let after = words_after(first).filter(|_| !is_lead).or(words_after(second));
    loose_end(first).or(loose_end(second)).or(before.map(skipped)).or(after)
}

/// Whether the last words before two hands may be names, or parts of like sentences: `Tom 2 4` and `Amy 3 1`, or
/// `Tom got 2 4` and `Amy got 3 1`. A word after a colon is part of the list.
fn are_names(leads: [Tokens<'_>; 2]) -> bool {
    let [[first @ .., one], [second @ .., other]] = leads else { return false };
    let are_alike = match one.text == other.text {
        true => !first.is_empty() && !second.is_empty(),
        false => second.is_empty() && (first.is_empty() || one.gap > Gap::Space),
    };
    are_alike && !ends_in_sign(first) && !ends_in_sign(second)
}

fn skipped(word: &Token<'_>) -> Doubt {
    Doubt::skipped(&[*word])
}

fn word_before<'a>(run: &CardRun<'a>) -> Option<&'a Token<'a>> {
    let is_marked = |word: &Token<'_>| {
        word.is_label()
            || word.ends_with(HOLDS)
            || word.mentions(HANDS)
            || word.mentions(CAPTIONS)
            || is_punctuation(word)
    };
    run.lead()
        .last()
        .filter(|word| word.group == run.cards[0].group && is_in_list(run, word, &run.cards[0]) && !is_marked(word))
}

/// A word in the place of one more card, and the cards that follow it.
fn words_after(run: &CardRun<'_>) -> Option<Doubt> {
    // It is a whole word, and no part of a clause or of a comment.
    let stands_alone = run.after.get(1).is_none_or(|next| next.gap > Gap::None);
    let is_word = |word: &Token<'_>| (word.player.is_none() || word.group > 0) && !is_punctuation(word);
    let last = run.cards.last()?;
    run.next()
        .filter(|word| word.group == last.group && is_in_list(run, word, word) && is_word(word) && stands_alone)?;
    let cards = run.after[1..].iter().take_while(|token| token.holds_cards()).count();
    Some(Doubt::skipped(&run.after[..=cards]))
}

/// Such as `//` or `↙`, and unlike ⑥ or 🃏.
fn is_punctuation(word: &Token<'_>) -> bool {
    !word.text.contains(|symbol: char| symbol.is_alphanumeric() || ('🂠'..='🃿').contains(&symbol))
}

/// Whether `word` is a word, and what stands before `later` is a space or a separator of lists.
fn is_in_list(run: &CardRun<'_>, word: &Token<'_>, later: &Token<'_>) -> bool {
    let is_own = run.cards.iter().skip(1).any(|card| card.gap == later.gap) && later.gap < Gap::Quotes;
    word.kind == Kind::Word && later.quotes == 0 && (later.gap <= Gap::Space || later.gap == Gap::Pause || is_own)
}

/// A first or last card that may go with the words beside it.
fn loose_end(run: &CardRun<'_>) -> Option<Doubt> {
    let card = if starts_loose(run) { run.cards.first() } else { run.cards.last().filter(|_| ends_loose(run)) }?;
    Some(Doubt::LooseEnd { line: card.line, text: quote(&[*card]) })
}

/// `Tom 3, 2 4 1`, `round 3 2 4 1`, `Tom3 2 4 1`.
fn starts_loose(run: &CardRun<'_>) -> bool {
    let ([.., word], [first, second, rest @ ..]) = (run.lead(), run.cards) else { return false };
    let is_odd = rest.first().is_some_and(|third| third.gap != second.gap && third.gap < Gap::And);
    let hides_card = word.text.starts_with(char::is_alphabetic) && word.text.ends_with(char::is_numeric);
    let is_loose = is_odd || word.ends_with(NUMBERED) || hides_card && word.player.is_none() && first.gap == second.gap;
    word.kind == Kind::Word && word.group == first.group && is_loose
}

/// `2 4 1 2:`, `2 4 1 3张`, `2 4 1, 3 more`, `2 4 1 | 3`.
fn ends_loose(run: &CardRun<'_>) -> bool {
    let [rest @ .., last] = run.cards else { return false };
    match run.next().filter(|next| next.group == last.group) {
        Some(next) if next.kind == Kind::Sign => true,
        Some(next) if next.gap == Gap::None && lexicon::starts_with(next.text, UNITS) => true,
        Some(next) => ends_oddly(rest, last) && next.player.is_none(),
        None => ends_oddly(rest, last) && !run.lead().is_empty() && matches!(last.gap, Gap::Tab | Gap::Bar),
    }
}

/// The first run outside the hands that could belong to them.
pub(super) fn cards(hands: &[CardRun<'_>], all: &[CardRun<'_>]) -> Option<Doubt> {
    let is_labelled = hands[0].label().is_some();
    let could_belong = |run: &&CardRun<'_>| {
        let next_hand = hands.iter().find(|hand| hand.start() > run.start());
        // `A: 3` over `2 4 1`, or `int[3]{2, 4, 1}`.
        let is_length = next_hand.is_some_and(|hand| run.cards[0].number() == Some(last_line(hand.cards).len()))
            && run.next().is_none_or(|next| next.gap == Gap::Bracket);
        // `Team 1 [2, 4]`.
        let is_name = !run.is_introduced() && run.next().is_some_and(|next| next.group > run.cards[0].group);
        let is_above = run.line() < hands[0].line();
        let is_in_title = (is_above || is_labelled && run.start() < hands[0].start()) && !run.fills_line();
        // `小明：2412` is more than a title.
        let is_listed = run.is_introduced() && !run.is_captioned() && (!is_above || run.next().is_none());
        // `[2, 4] * 2`, `[2, 4][::-1]`.
        let is_operand = run.cards[0].kind == Kind::BadCard
            && run.cards[0].text.contains(char::is_numeric)
            && hands.iter().any(|hand| hand.start() < run.start() && last_line(hand.cards)[0].line == run.line());
        run.is_long() || is_operand || run.may_be_cards() && !is_length && !is_name && (!is_in_title || is_listed)
    };
    let mut others = all.iter().filter(|run| hands.iter().all(|hand| hand.start() != run.start()));
    others.find(could_belong).map(|run| Doubt::skipped(run.cards))
}
