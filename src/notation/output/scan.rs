//! Cuts a program's output into tokens.

use super::remark;
use super::token::Token;
use crate::game::Player;
use crate::notation::Faces;
use crate::notation::lexicon::{self, Words};

/// The first entry that fits wins, so "输入" comes before "输".
#[rustfmt::skip]
const WORDS: &[(Token<'static>, Words)] = &[
    (Token::Text, &[
        "输出", "胜负已分", "比赛结束", "游戏结束", "game over", "牌局", "出牌", "打牌", "空格", "手动", "栈底",
        "栈顶", "队首", "队尾",
    ]),
    (Token::Undecided, &[
        "未分胜负", "不分胜负", "分不出胜负", "无人获胜", "undecided", "no winner", "nobody wins", "no one wins",
    ]),
    (Token::NeverEnds, &[
        "永不结束", "不会结束", "无法结束", "不能结束", "死循环", "无限", "never", "endless", "infinite", "forever",
    ]),
    (Token::Text, &["无法"]),
    (Token::Draw, &["平局", "平手", "和局", "draw", "tie"]),
    (Token::Aside, &[
        "输入", "初始", "发牌", "回合", "轮数", "步数", "次数", "张数", "数量", "总共", "一共", "耗时", "用时",
        "enter", "input", "initial", "dealt", "turns", "turn", "rounds", "round", "steps", "moves", "count", "size",
        "maxlen", "length", "total", "time",
    ]),
    (Token::Winner, &["获胜者", "胜利者", "获胜方", "胜利方", "获胜的是", "赢的是", "胜者", "胜方", "赢家", "winner"]),
    (Token::Win, &["获胜", "胜利", "胜", "赢", "wins", "win", "won", "beats", "victory", "victorious"]),
    (Token::Lose, &["输", "失败", "败", "loses", "lose", "lost", "loser", "out of cards"]),
    (Token::Table, &["桌", "地上", "台面", "牌堆", "栈", "table", "desktop", "desk", "stack", "pile", "board"]),
    (Token::Hand, &["手", "队列", "hand", "queue", "holds"]),
    (Token::Nothing, &["没有", "没", "空", "无", "empty", "none", "nothing", "no cards", "null"]),
    (Token::Cards, &["牌", "cards", "card"]),
    (Token::Text, &["'s", "’s"]),
];

/// Names that an output also uses otherwise: `took 1 second`, or `hand1 6 5` with its space forgotten.
const DOUBTFUL_NAMES: Words = &["first", "second", "hand1", "hand2", "handa", "queue1", "queue2", "queuea"];
/// After a lone number these make it a count, not a card.
const UNITS: Words =
    &["张", "个", "轮", "回合", "次", "步", "局", "cards", "card", "turns", "rounds", "moves", "steps"];
/// Before these, `a` is an article.
const DRAWS: Words = &["draw", "tie"];
/// After a lone 1 or 2 these make it a player.
const WINS: Words = &["wins", "win", "won", "胜", "获胜", "赢"];
/// An IDE or a shell says these around a program's own output.
#[rustfmt::skip]
const NOISE: Words = &[
    "process exited", "process returned", "process finished", "program finished", "program ended", "finished in",
    "exit code", "exited with", "execution time", "press any", "press enter", "按任意键", "进程", "退出代码",
    "已退出", "程序已结束", "请按",
];

/// `text` is plain and in lower case. `aces` says whether the deal was typed with letters.
pub(super) fn tokens(text: &str, aces: bool) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for line in text.split('\n').map(remark::own_part) {
        let mut rest = line;
        while let Some(symbol) = rest.chars().next() {
            let (token, length) = next(rest, symbol, &tokens, aces);
            if token == Some(Token::Line) {
                // The start of an IDE's remark, on the program's last line.
                break;
            }
            tokens.extend(token);
            rest = &rest[length..];
        }
        if tokens.last().is_some_and(|last| *last != Token::Line) {
            tokens.push(Token::Line);
        }
    }
    tokens
}

/// The length of a number such as `0.25`, which is no card. `1.6.5` is three cards.
fn decimal(text: &str, digits: usize) -> Option<usize> {
    let fraction = text[digits..].strip_prefix('.').filter(|_| digits > 0)?;
    let rest = fraction.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < fraction.len() && !rest.starts_with('.')).then_some(text.len() - rest.len())
}

/// The token that `text` starts with, if it matters, and its length. `symbol` is the first character.
fn next<'a>(text: &'a str, symbol: char, before: &[Token<'a>], aces: bool) -> (Option<Token<'a>>, usize) {
    if symbol == ' ' {
        return (None, 1);
    }
    if lexicon::starts_with(text, NOISE) {
        return (Some(Token::Line), 0);
    }
    if let Some((token, rest)) = name(text, before).or_else(|| known_word(text)) {
        return (Some(token), text.len() - rest.len());
    }
    if symbol.is_ascii_alphanumeric() || is_negative(text, before) {
        let (token, length) = other_word(text, before, aces);
        return (Some(token), length);
    }
    (punctuation(symbol), symbol.len_utf8())
}

/// The name that `text` starts with, and what follows it. Short ones are left to [`other_word`].
fn name<'a>(text: &'a str, before: &[Token<'_>]) -> Option<(Token<'a>, &'a str)> {
    let (player, name, rest) = lexicon::split_name(text)?;
    let after = rest.trim_start_matches([' ', '\t']);
    // `first: 1 6 5`, but not `bottom first: 3 4`.
    let is_label = after.starts_with([':', '=']) && before.last() != Some(&Token::Text);
    // `first wins`, `winner: first`.
    let used_as_name = is_label || lexicon::starts_with(after, WINS) || awaits_winner(before);
    let doubtful = DOUBTFUL_NAMES.contains(&name) && !used_as_name;
    (!is_short(name) && !doubtful).then_some((Token::Name(player), rest))
}

/// `a`, `b` and `q1` may be cards, or the start of a longer word such as `q1a5`.
fn is_short(name: &str) -> bool {
    name.len() == 1 || is_cards(name)
}

fn short_name(word: &str) -> Option<Player> {
    let (player, name, rest) = lexicon::split_name(word)?;
    (rest.is_empty() && is_short(name)).then_some(player)
}

fn known_word(text: &str) -> Option<(Token<'_>, &str)> {
    WORDS.iter().find_map(|&(token, words)| Some((token, lexicon::strip(text, words)?)))
}

fn punctuation(symbol: char) -> Option<Token<'static>> {
    match symbol {
        ':' | '=' => Some(Token::Colon),
        ',' | '、' => Some(Token::Comma),
        ';' | '|' | '/' | '。' | '!' | '.' => Some(Token::Stop),
        '[' | '(' | '{' => Some(Token::Open),
        ']' | ')' | '}' => Some(Token::Close),
        '\u{3400}'..='\u{9fff}' => Some(Token::Text),
        _ => None,
    }
}

/// `-1`, or the garbage in `1 -858993460`, but not the dashes of `1-6-5`.
fn is_negative(text: &str, before: &[Token<'_>]) -> bool {
    let after_card = matches!(before, [.., Token::Card(_)]);
    match text.as_bytes() {
        [b'-', b'0'..=b'9', b'0'..=b'9', ..] => true,
        [b'-', b'0'..=b'9', ..] => !after_card,
        _ => false,
    }
}

/// Reads a number, or a run of letters and digits that only its neighbours can explain.
fn other_word<'a>(text: &'a str, before: &[Token<'a>], aces: bool) -> (Token<'a>, usize) {
    let length = 1 + leading_word(&text[1..]).len();
    let (word, rest) = text.split_at(length);
    let after = rest.trim_start_matches([' ', '\t']);
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    // `4press any key`.
    if digits > 0 && lexicon::starts_with(&text[digits..], NOISE) {
        return (Token::Card(&word[..digits]), digits);
    }
    if let Some(length) = decimal(text, digits).filter(|_| before.last() != Some(&Token::Stop)) {
        return (Token::Text, length);
    }
    // `bwins`.
    if lexicon::starts_with(&text[1..], WINS)
        && let Some(player) = short_name(&text[..1])
    {
        return (Token::Name(player), 1);
    }

    let after_card = matches!(before, [.., Token::Card(_)] | [.., Token::Card(_), Token::Comma]);
    let after_label = matches!(before, [.., Token::Hand | Token::Cards | Token::Table, Token::Colon]);
    // The `a` of `5, a`, or of `hand: a` where the deal has aces.
    let in_list = after_card || aces && digits == 0 && after_label;
    let before_words = starts_with_prose(after);
    let player = match word {
        // `it is a draw`.
        "a" if lexicon::starts_with(after, DRAWS) => return (Token::Text, length),
        "a" => {
            let could_be_ace = aces || in_list;
            // `hand: 5 a table: 3`, as against `hand: 5 a's cards`.
            let ends_list = aces && in_list && rest.starts_with(' ');
            let starts_sentence = before_words && !ends_list;
            (awaits_winner(before) || !could_be_ace || starts_sentence).then_some(Player::A)
        }
        "1" | "2" => {
            // `winner: 2`, but not `winner: 2 6 5`.
            let is_winner = awaits_winner(before) && !is_cards(leading_word(after));
            // `2 wins`.
            let wins = !in_list && lexicon::starts_with(after, WINS);
            (is_winner || wins).then_some(if word == "1" { Player::A } else { Player::B })
        }
        // The textbook calls its queues `q1` and `q2`, which could also be a queen and a card.
        _ if aces && is_cards(word) => None,
        _ if digits > 0 => None,
        _ => short_name(word),
    };
    if let Some(player) = player {
        return (Token::Name(player), length);
    }
    // A count, as in `3 cards`.
    if !in_list
        && digits > 0
        && let Some(rest) = lexicon::strip(after, UNITS)
    {
        return (Token::Text, text.len() - rest.len());
    }
    // The `at` of `at last` is no ace and ten.
    let in_sentence = digits == 0 && before_words && !in_list;
    let is_card = word.starts_with('-') || is_cards(word) && !in_sentence;
    (if is_card && !is_size(before, after) { Token::Card(word) } else { Token::Text }, length)
}

/// After `winner:` or `the winner is`.
fn awaits_winner(before: &[Token<'_>]) -> bool {
    before.iter().rev().take(4).find(|token| !matches!(token, Token::Colon | Token::Text)) == Some(&Token::Winner)
}

/// Whether the word between `before` and `after` is a size, as in `hand (7):`.
fn is_size(before: &[Token<'_>], after: &str) -> bool {
    let closes_label = |rest: &str| rest.trim_start_matches(' ').starts_with([':', '=']);
    before.last() == Some(&Token::Open) && after.strip_prefix([')', ']']).is_some_and(closes_label)
}

/// `'s hand`, `的手牌` or `plays`, as against more cards or the end of the line.
fn starts_with_prose(text: &str) -> bool {
    let word = leading_word(text);
    let is_sign = |c: char| matches!(c, ':' | '=' | '\'' | '’' | '_' | '\u{3400}'..='\u{9fff}');
    text.starts_with(is_sign) || !word.is_empty() && !is_cards(word)
}

fn leading_word(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len())]
}

fn is_cards(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| Faces::read_char(c).is_some())
}
