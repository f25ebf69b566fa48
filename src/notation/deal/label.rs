//! Recognises the label of a hand: `A:`, `甲`, `小哼的手牌：`, `int a[6] =` and their like.

use crate::game::{Both, Player};
use crate::notation::lexicon::{self, Words};

#[rustfmt::skip]
const BEFORE: Words = &[
    "player", "hands", "hand", "cards", "queue<int>", "queue", "deck", "of", "请输入", "玩家", "选手", "队列",
    "手牌", "const", "static", "unsigned", "integer", "int[]", "int", "short", "long", "char[]", "char*", "char",
    "string", "let", "mut", "var", "val", "auto", "std::", "vector<int>", "deque<int>", "list<integer>",
];
#[rustfmt::skip]
const AFTER: Words = &[
    "'s", "’s", "的", "方", "同学", "玩家", "初始", "手牌", "手中", "手里", "手上", "队列", "牌", "顺序", ",顺序",
    "拿到", "也", "是", "为", "有", "player", "hand", "cards", "queue", "deck", "list", ".data",
];
const CONSTRUCTORS: Words = &["collections.", "deque", "list", "new", "int[]", "vec!", "arrays.aslist", "**"];
/// Bounds the work at each word, which keeps parsing linear.
const MOST_FILLERS: usize = 6;

pub(super) struct Label {
    pub player: Player,
    /// In bytes.
    pub length: usize,
}

/// The label that `text` starts with. A bare `A` or `B` is none: only the whole deal can tell.
pub(super) fn at_start(text: &str) -> Option<Label> {
    let mut rest = text;
    for _ in 0..MOST_FILLERS {
        if let Some((player, after_name)) = name(rest, rest.len() < text.len()) {
            let (after, closed) = closing(after_name);
            let length = text.len() - after.len();
            let runs_on = text[..length].ends_with(is_ascii_word) && after.starts_with(is_ascii_word);
            // Without a colon, `Q1` is a queen and an ace.
            let named = length > 2 && !runs_on;
            if closed || named {
                return Some(Label { player, length });
            }
        }
        rest = lexicon::strip(rest, BEFORE)?.trim_start_matches([' ', '_']);
    }
    None
}

/// `introduced` says whether a word such as `hand` stands before `text`, after which a number alone is a name.
fn name(text: &str, introduced: bool) -> Option<(Player, &str)> {
    // "Player 1:" needs its colon, or the 1 might be a card.
    let is_closed = |after: &str| closing(after).1;
    if let Some((player, name, after)) = lexicon::split_name(text) {
        let number_apart = name.ends_with(" 1") || name.ends_with(" 2");
        return (!number_apart || is_closed(after)).then_some((player, after));
    }
    Player::BOTH.into_iter().find_map(|player| {
        let after = text.strip_prefix(Both(['1', '2'])[player])?;
        (introduced && is_closed(after)).then_some((player, after))
    })
}

/// Skips what may follow a name, and says whether that ended in `:` or `=`.
fn closing(after_name: &str) -> (&str, bool) {
    let rest = skip_fillers(after_name, AFTER);
    // "A有6张牌".
    let counted = rest.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('张');
    let rest = counted.map_or(rest, |after| skip_fillers(after, AFTER));
    let sized = skip_size(rest).trim_start_matches([' ', '"', '\'', '*']);
    match sized.strip_prefix(":=").or_else(|| sized.strip_prefix([':', '='])) {
        Some(value) => (skip_fillers(value, CONSTRUCTORS), true),
        None => (rest, false),
    }
}

fn skip_fillers(mut text: &str, fillers: Words) -> &str {
    for _ in 0..MOST_FILLERS {
        match lexicon::strip(text.trim_start_matches([' ', '_']), fillers) {
            Some(rest) => text = rest,
            None => break,
        }
    }
    text
}

/// Skips `[6]`, `[N]` or `(6张)`.
fn skip_size(text: &str) -> &str {
    let inside = text.strip_prefix(['[', '(']).map(|rest| rest.trim_start_matches(|c| is_ascii_word(c) || c == '张'));
    inside.and_then(|rest| rest.strip_prefix([']', ')'])).unwrap_or(text)
}

fn is_ascii_word(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_'
}
