//! Takes two lists under any two names as the hands.

use super::doubt::Doubt;
use super::error::DealError;
use super::layout::{self, Layout, Reading};
use super::prose::{is_caption, is_misspelt_cards, is_prose, tails};
use super::word::{Gap, Word, lines, quote};
use crate::game::{Both, Player};
use crate::notation::lexicon;

/// The last two lists of a text, and what stands before them.
pub(super) struct NamedLists<'w, 'a> {
    pub above: &'w [Word<'a>],
    first: List<'w, 'a>,
    second: List<'w, 'a>,
}

struct List<'w, 'a> {
    name: &'w [Word<'a>],
    cards: &'w [Word<'a>],
}

impl<'w, 'a> NamedLists<'w, 'a> {
    /// Two plain labels, such as `A:` and `B:`, are left to the layout, which also knows their lengths and columns.
    pub fn find(words: &'w [Word<'a>]) -> Option<Self> {
        let mut parts = words.chunk_by(|one, next| is_naming(one) == is_naming(next)).rev();
        let cards = parts.next().filter(|cards| !is_naming(&cards[0]))?;
        let second = List { name: parts.next()?, cards };
        let cards = parts.next()?;
        let first = List { name: lines(parts.next()?).last()?, cards };
        let above = &words[..words.len() - first.len() - second.len()];
        let both_labelled = first.last_of_name().label.is_some() && second.last_of_name().label.is_some();
        // `n=6` or `Input:` names no hand, unless the other is named likewise.
        let captioned =
            is_caption(first.name) && !is_caption(second.name) && first.cards[0].group == second.outer_group();
        let are_hands = first.name[0].gap == Gap::Line && first.is_one() && second.is_one() && first.is_like(&second);
        (are_hands && !both_labelled && !captioned).then_some(Self { above, first, second })
    }

    /// In the order written, unless the names say B and then A.
    pub fn read(&self) -> Result<Reading<'a>, DealError> {
        let first = layout::under_label(self.first.cards)?;
        let second = layout::under_label(self.second.cards)?;
        if self.first.player() == Some(Player::B) && self.second.player() == Some(Player::A) {
            return Ok(Layout::Marked(Both([second, first])).into());
        }
        let misplaced = lexicon::starts_with(self.first.name[0].text, &["b", "乙"])
            || lexicon::starts_with(self.second.name[0].text, &["a", "甲"]);
        Ok(Reading { layout: Layout::Marked(Both([first, second])), doubt: misplaced.then_some(Doubt::InOrder) })
    }
}

impl<'a> List<'_, 'a> {
    fn len(&self) -> usize {
        self.name.len() + self.cards.len()
    }

    fn last_of_name(&self) -> &Word<'a> {
        &self.name[self.name.len() - 1]
    }

    fn outer_group(&self) -> usize {
        self.name[0].group
    }

    fn is_one(&self) -> bool {
        self.cards.iter().all(|card| card.group == self.cards[0].group)
    }

    /// Two hands are written alike, which a title and a mistyped card, or a deal and its answer, are not.
    fn is_like(&self, other: &Self) -> bool {
        let bracketed = |list: &Self| list.cards[0].group > list.outer_group();
        let closed = |list: &Self| list.last_of_name().is_name || list.last_of_name().label.is_some();
        let beside_name = |list: &Self| list.cards[0].line == list.last_of_name().line;
        let same_lines = lines(self.cards).count() == lines(other.cards).count();
        // In `Player 1 2 4` over `Player 2 3 1`, the numbers may be all that tells the names apart.
        let distinct = quote(self.name) != quote(other.name);
        let both_bare = !closed(self) && !closed(other) && beside_name(self) == beside_name(other) && distinct;
        let same_names = closed(self) && closed(other) || both_bare;
        bracketed(self) && bracketed(other) || same_lines && same_names
    }

    fn player(&self) -> Option<Player> {
        let named = |word: &Word<'_>| Some(tails(word.text).find_map(lexicon::split_name)?.0);
        // A line that leads up to the name may mention either player.
        lines(self.name).last()?.iter().find_map(|word| word.label.or_else(|| named(word)))
    }
}

fn is_naming(word: &Word<'_>) -> bool {
    // `小明2` may hold a card.
    let plain_prose = is_prose(word) && !is_misspelt_cards(word) && !word.has_digit();
    word.is_name || word.label.is_some() || plain_prose
}
