//! Finds the tokens that are spelt like cards but used as words: a player `A`, the 6 of `6 cards`, a variable `x`.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::token::{Gap, Kind, Token, Tokens, ends_in_sign, ends_oddly, is_one_of};
use crate::game::Player::{A, B};
use crate::notation::lexicon::{self, Words};

/// A number after one of these is no card.
#[rustfmt::skip]
pub(super) const NUMBERED: Words = &[
    "第", "例", "题", "题号", "测试", "练习", "作业", "张数", "牌数", "每人", "sample", "example", "test", "case",
    "exercise", "problem", "question", "round", "game", "n", "m", "len", "length", "size", "count",
];
/// Nor is a number before one of these.
#[rustfmt::skip]
pub(super) const UNITS: Words = &[
    "张", "个", "人", "位", "轮", "次", "步", "局", "组", "分", "点", "年", "月", "日", "回合", "cards", "card", "each",
    "players", "turns", "rounds", "moves", "points", "times", "am", "pm",
];
/// These introduce a whole deal, not one hand.
pub(super) const CAPTIONS: Words = &["输入", "数据", "input", "data", "deal"];

/// In tokens. The bound keeps reading linear.
const LONGEST_LABEL: usize = 6;

pub(super) fn mark(tokens: &mut [Token<'_>]) {
    for index in bare_labels(tokens).into_iter().flatten() {
        tokens[index].kind = Kind::Word;
    }
    let after_b: FxHashSet<&str> =
        tokens.windows(2).filter(|pair| pair[0].is_bare(B)).map(|pair| pair[1].text).collect();
    // Backwards, since what follows a token says most about it.
    for index in (0..tokens.len()).rev() {
        let (before, [token, after @ ..]) = tokens.split_at_mut(index) else { continue };
        let next = after.first().filter(|next| next.gap != Gap::Line);
        let word = next.filter(|next| next.kind == Kind::Word && next.gap <= Gap::Space && next.player.is_none());
        // `B has 3 1 A has 2 4`.
        let mirrors_b = token.is_bare(A) && word.is_some_and(|word| after_b.contains(word.text));
        let is_article = token.text == "a" && word.is_some_and(|word| word.text.is_ascii()) && !mirrors_b;
        if !token.is_prose() && (mirrors_b || is_count(before, token, next) || is_name(before, token, after)) {
            token.kind = Kind::Word;
        }
        token.player.take_if(|_| is_article);
    }
    mark_lengths(tokens);
}

/// Whether `token` follows no card, or follows a list without its separator.
fn is_apart(before: Tokens<'_>, token: &Token<'_>) -> bool {
    let follows_card = before.last().is_some_and(|previous| previous.holds_cards() && previous.joins(token));
    !follows_card || ends_oddly(before, token)
}

/// `6 cards`, `Sample 1`, `n = 6`, `a[6] =`
fn is_count(before: Tokens<'_>, token: &Token<'_>, next: Option<&Token<'_>>) -> bool {
    let mut lead = before.iter().rev().take_while(|word| word.line == token.line && word.group == token.group);
    let word = lead.find(|word| word.kind != Kind::Sign);
    let is_numbered = word
        .is_some_and(|word| word.ends_with(NUMBERED) || word.ends_with(CAPTIONS) && !ends_in_sign(before))
        && token.text.len() <= 2
        && token.gap <= Gap::Space
        && next.is_none_or(|next| !token.joins(next));
    let is_counted = next.is_some_and(|next| next.kind == Kind::Sign || lexicon::starts_with(next.text, UNITS));
    token.number().is_some() && (is_numbered || is_counted && is_apart(before, token))
}

/// `x =`, `A has`, `v{2, 4}`, or a word too short to have passed for one.
fn is_name(before: Tokens<'_>, token: &Token<'_>, after: Tokens<'_>) -> bool {
    let next = after.first().filter(|next| next.gap != Gap::Line);
    let Some(next) = next.filter(|_| !token.text.starts_with(char::is_numeric)) else { return false };
    let previous = before.last().copied().unwrap_or_default();
    let is_apart = is_apart(before, token);
    let is_letter = token.text.len() == 1 && token.text.starts_with(char::is_alphabetic);
    match next.kind {
        Kind::Sign => is_apart || !token.is_card() || token.is_bare(A),
        _ if token.text == "-" => next.gap == Gap::Space && token.gap == Gap::Space && !ends_list(before),
        _ if token.text == "#" => token.group == 0 && (next.is_prose() || next.player.is_some()),
        _ if is_letter && next.gap == Gap::Bracket && next.group >= token.group => {
            is_apart && token.group == previous.group
        }
        Kind::Word if token.is_bare(A) && (next.gap <= Gap::Space || next.is_bare(B)) => {
            !is_whole_hand(&previous, after) && (is_apart || token.text == "a" && token.gap == Gap::And)
        }
        Kind::Word if token.player.is_some() && !token.is_card() => next.gap <= Gap::Comma,
        Kind::Word => token.text == "I",
        _ => is_apart && is_one_of(token.text, &["at", "p1", "p2"]),
    }
}

/// Whether what follows an `A` is a label like the one before it: `Tom: A Amy: 3`, `甲 A 乙 3`.
fn is_whole_hand(previous: &Token<'_>, after: Tokens<'_>) -> bool {
    let label = after.iter().take(LONGEST_LABEL).take_while(|word| word.is_prose()).last();
    label.is_some_and(|label| label.text == previous.text || previous.player.is_some() && label.player.is_some())
}

fn ends_list(tokens: Tokens<'_>) -> bool {
    tokens.last().is_some_and(|last| last.holds_cards() && last.player.is_none())
}

/// The places of the labels in `A 2 4 B 3 1`. Without the other, `A` is an ace and `B` a slip.
fn bare_labels(tokens: Tokens<'_>) -> Option<[usize; 2]> {
    let kind_after = |index: usize| tokens.get(index + 1).map_or(Kind::Word, |next| next.kind);
    // The end of `A goes first` labels nothing below it.
    let ends_title =
        |index: usize| tokens[index].is_prose() && tokens[index].gap != Gap::Line && tokens[index + 1].gap == Gap::Line;
    let labels = |player| {
        let named = tokens.iter().positions(move |token| token.player == Some(player));
        named.filter(|&index| kind_after(index) != Kind::Word && !ends_title(index))
    };
    let is_bare = |index: usize| !tokens[index].is_prose() && kind_after(index) != Kind::Sign;
    let opens_list = |index: usize| index == 0 || !tokens[index - 1].joins(&tokens[index]);
    let Some(b) = labels(B).rfind(|&b| tokens[b].is_bare(B) && is_bare(b)) else {
        // `A 2 4` over `乙: 3 1`.
        let b = labels(B).find(|&b| !is_bare(b) && tokens[b].gap == Gap::Line)?;
        return (tokens[0].is_bare(A) && labels(A).all(is_bare)).then_some([0, b]);
    };
    let a = labels(A)
        .find(|&a| !is_bare(a))
        .or_else(|| labels(A).find(|&a| tokens[a].is_bare(A) && opens_list(a) && tokens[a].group == tokens[b].group))
        .or_else(|| labels(A).filter(|&a| a > b).exactly_one().ok())?;
    (opens_list(b) || tokens[b].gap >= Gap::Semicolon || tokens[a].line == tokens[b].line).then_some([a, b])
}

/// Lines of lengths that agree with the labelled hands below them.
fn mark_lengths(tokens: &mut [Token<'_>]) {
    let mut rows = tokens.chunk_by_mut(|one, next| one.line == next.line).collect_vec();
    let counts = |length: &Token<'_>, row: Tokens<'_>| {
        let cards = match row.iter().filter(|token| token.holds_cards()).collect_vec()[..] {
            [packed] if !packed.is_card() => packed.text.len(),
            ref cards => cards.len(),
        };
        row[0].is_prose() && length.number() == Some(cards)
    };
    let Some(top) = rows.iter().position(|row| row[0].holds_cards()) else { return };
    if let [[n, m], a, b, ..] | [[n], a, [m], b, ..] = &mut rows[top..]
        && counts(n, a)
        && counts(m, b)
    {
        n.kind = Kind::Word;
        m.kind = Kind::Word;
    }
}
