//! Cuts a program's output into tokens.

use super::cards::Pack;
use super::token::Token;
use super::words::{self, DOUBTFUL_NAMES, HOLES, NOISE, PLAYER_ZERO, RANGES, TURNS, UNITS, WINS};
use crate::game::Player;
use crate::notation::{Faces, lexicon, plain};

/// The text made plain and put in lower case, with `tableCards` and `player-2` as two words.
pub(super) fn prepared(text: &str) -> String {
    let mut prepared = String::with_capacity(text.len());
    let mut last = ' ';
    for symbol in plain(text).chars() {
        if last.is_ascii_lowercase() && symbol.is_ascii_uppercase() {
            prepared.push(' ');
        }
        prepared.push(if symbol == '\t' { ' ' } else { symbol.to_ascii_lowercase() });
        last = symbol;
    }
    prepared.replace("player-", "player ").replace("player #", "player ").replace("玩家-", "玩家")
}

/// `text` has been [`prepared`]. Every line ends in [`Token::Line`].
pub(super) fn tokens<'a>(text: &'a str, pack: &Pack) -> Vec<Token<'a>> {
    let counts_from_zero = PLAYER_ZERO.iter().any(|name| text.contains(name));
    let mut tokens = Vec::new();
    for line in text.split('\n').map(own_part) {
        let mut rest = line;
        while let Some(symbol) = rest.chars().next().filter(|_| !lexicon::starts_with(rest, NOISE)) {
            let (token, length) = next(rest, symbol, &tokens, pack);
            match token {
                Some(Token::Name(_)) if counts_from_zero => tokens.push(Token::Text),
                // A run of unknown words says no more than one.
                Some(Token::Text) if tokens.last() == Some(&Token::Text) => {}
                _ => tokens.extend(token),
            }
            rest = &rest[length..];
        }
        tokens.push(Token::Line);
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
fn next<'a>(text: &'a str, symbol: char, before: &[Token<'a>], pack: &Pack) -> (Option<Token<'a>>, usize) {
    if symbol == ' ' {
        return (None, 1);
    }
    let in_list = matches!(before.last(), Some(Token::Card(_) | Token::Comma | Token::Open));
    if let Some(rest) = lexicon::strip(text, HOLES).filter(|_| in_list) {
        return (None, text.len() - rest.len());
    }
    // `1-9` in a prompt, but not in `5-1-9` or `1-9-5`.
    let range = lexicon::strip(text, RANGES).filter(|rest| !rest.starts_with('-'));
    let range = range.filter(|_| !matches!(before.last(), Some(Token::Card(_))));
    if let Some(rest) = range.or_else(|| strip_numbering(text)) {
        return (Some(Token::Amount), text.len() - rest.len());
    }
    if let Some((token, rest)) = name(text, before).or_else(|| words::split(text)) {
        return (Some(token), text.len() - rest.len());
    }
    if symbol.is_ascii_alphanumeric() || is_negative(text, before) {
        let (token, length) = other_word(text, before, pack);
        return (Some(token), length);
    }
    (punctuation(symbol), symbol.len_utf8())
}

/// The name that `text` starts with, and what follows it. Short ones are left to [`other_word`].
fn name<'a>(text: &'a str, before: &[Token<'_>]) -> Option<(Token<'a>, &'a str)> {
    let (player, name, rest) = lexicon::split_name(text)?;
    let after = rest.trim_start_matches(' ');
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

/// What follows `round 7` or `player 0`, whose number is no card.
fn strip_numbering(text: &str) -> Option<&str> {
    let Some(rest) = lexicon::strip(text, TURNS) else { return lexicon::strip(text, PLAYER_ZERO) };
    let number = rest.trim_start_matches([' ', '#']);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < number.len()).then_some(rest)
}

fn punctuation(symbol: char) -> Option<Token<'static>> {
    match symbol {
        ':' | '=' => Some(Token::Colon),
        ',' | '、' => Some(Token::Comma),
        ';' | '|' | '/' | '。' | '!' | '.' => Some(Token::Stop),
        '[' | '(' | '{' => Some(Token::Open),
        ']' | ')' | '}' => Some(Token::Close),
        // The second range and U+FFFD are what GBK turns into when it is shown as UTF-8.
        '\u{3400}'..='\u{9fff}' | '\u{c0}'..='\u{7ff}' | '\u{fffd}' => Some(Token::Text),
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
fn other_word<'a>(text: &'a str, before: &[Token<'a>], pack: &Pack) -> (Token<'a>, usize) {
    let length = 1 + leading_word(&text[1..]).len();
    let (word, rest) = text.split_at(length);
    let after = rest.trim_start_matches(' ');
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    // `4press any key`.
    if digits > 0 && lexicon::starts_with(&text[digits..], NOISE) {
        return (Token::Card(&word[..digits]), digits);
    }
    if let Some(length) = decimal(text, digits).filter(|_| before.last() != Some(&Token::Stop)) {
        return (Token::Amount, length);
    }
    // `T=3 4`, and the textbook's stack `s`.
    if matches!(word, "t" | "s") && after.starts_with([':', '=']) {
        return (Token::Table, length);
    }
    // `bwins`.
    if lexicon::starts_with(&text[1..], WINS)
        && let Some(player) = short_name(&text[..1])
    {
        return (Token::Name(player), 1);
    }

    let aces = pack.aces;
    let after_card = matches!(before, [.., Token::Card(_)] | [.., Token::Card(_), Token::Comma]);
    let after_label = matches!(before, [.., Token::Hand | Token::Cards | Token::Table, Token::Colon]);
    // The `a` of `5, a`, or of `hand: a` where the deal has aces.
    let in_list = after_card || aces && digits == 0 && after_label;
    let before_words = starts_with_prose(after);
    let player = match word {
        "a" => {
            let could_be_ace = aces || in_list && pack.letters;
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
    if digits == word.len() && !in_list {
        // `3 cards`, but not the `3` of `桌面:3 手牌:1 6`.
        let names_hand = lexicon::starts_with(after, &["手牌", "手中", "手里", "手上"]);
        let unit = lexicon::strip(after, UNITS).filter(|_| !names_hand);
        if let Some(rest) = unit.or_else(|| lexicon::strip(after, TURNS)) {
            let no_cards = word == "0" && unit.is_some();
            return (if no_cards { Token::Nothing } else { Token::Amount }, text.len() - rest.len());
        }
        if is_part_of_label(before, after) {
            return (Token::Amount, length);
        }
    }
    // The `at` of `at last` is no ace and ten.
    let in_sentence = digits == 0 && before_words && !in_list;
    let is_lettered = pack.letters && is_cards(word) && !in_sentence;
    let is_card = word.starts_with('-') || digits == word.len() || is_lettered;
    (if is_card { Token::Card(word) } else { Token::Text }, length)
}

/// After `winner:` or `the winner is`.
fn awaits_winner(before: &[Token<'_>]) -> bool {
    before.iter().rev().take(4).find(|token| !matches!(token, Token::Colon | Token::Text)) == Some(&Token::Winner)
}

/// Whether the lone number between `before` and `after` is as in `7: A=`, `hand (7):` or a browser's `(2) [3, 4]`.
fn is_part_of_label(before: &[Token<'_>], after: &str) -> bool {
    let is_followed_by = |close: char, signs: &[char]| {
        after.strip_prefix(close).is_some_and(|rest| rest.trim_start_matches(' ').starts_with(signs))
    };
    let is_size = is_followed_by(')', &[':', '=', '[']) || is_followed_by(']', &[':', '=']);
    // `1 6 5 (3)`.
    let is_tally = matches!(before, [.., Token::Card(_), Token::Open]) && after.starts_with(')');
    after.starts_with(':') || is_tally || is_size && before.last() == Some(&Token::Open)
}

/// `'s hand`, `的手牌` or `plays`, as against more cards or the end of the line.
fn starts_with_prose(text: &str) -> bool {
    let word = leading_word(text);
    let is_sign = |c: char| matches!(c, ':' | '=' | '\'' | '’' | '_' | '\u{3400}'..='\u{9fff}' | '\u{fffd}');
    text.starts_with(is_sign) || !word.is_empty() && !is_cards(word)
}

fn leading_word(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len())]
}

fn is_cards(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| Faces::read_char(c).is_some())
}

/// The part of a line that the program printed, and not a shell or an IDE.
/// With no last line end, a prompt follows the last card at once.
fn own_part(line: &str) -> &str {
    if let Some(mark) = line.find('@').or_else(|| line.find(":\\").and_then(|colon| colon.checked_sub(1))) {
        let before = line.get(..mark).unwrap_or_default();
        let name = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '['));
        let digits = before[name.len()..].bytes().take_while(u8::is_ascii_digit).count();
        return line[..name.len() + digits].trim_end_matches("ps ");
    }
    let command = ["\\", "./", "/bin/", ".exe", ".py", ".java"].iter().any(|mark| line.contains(mark));
    if command || line.starts_with(['$', '%']) || line.starts_with("[done]") { "" } else { line }
}
