//! Cuts a program's output into tokens.

use super::cards::Pack;
use super::token::Token;
use super::words::{self, CRASHES, DOUBTFUL_NAMES, HOLES, NOISE, PLAYER_ZERO, RANGES, TURNS, UNITS, WINS};
use crate::game::Player;
use crate::notation::{Faces, lexicon, plain};

pub(super) struct Scan<'a> {
    /// Every line ends in [`Token::Line`].
    pub tokens: Vec<Token<'a>>,
    /// Whether a pile has something that is no card: an empty slot, or digits inside a word, as in `hand is91741`.
    pub has_non_card: bool,
    pub has_crashed: bool,
}

/// The text without a terminal's colour codes, and without the body of an exception's report, which quotes the source.
pub(super) fn own_lines(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    let mut lines = text.split_inclusive('\n');
    let mut own = String::new();
    while let Some(line) = lines.next() {
        match line.split_once("Traceback (") {
            None => own += line,
            Some((before, _)) => {
                own += before;
                own += "\nTraceback (\n";
                // The calls are indented, and the line after them names the exception.
                lines.find(|line| !line.starts_with(' '));
            }
        }
    }
    own
}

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

/// `text` has been [`prepared`].
pub(super) fn tokens<'a>(text: &'a str, pack: &Pack) -> Scan<'a> {
    let counts_from_zero = PLAYER_ZERO.iter().any(|name| text.contains(name));
    let mut tokens = Vec::new();
    let mut has_non_card = false;
    let mut has_crashed = false;
    for line in text.split('\n').map(own_part) {
        let mut rest = line;
        let mut names_pile = false;
        while let Some(symbol) = rest.chars().next().filter(|_| !is_foreign(rest)) {
            has_non_card |= is_empty_slot(&line[..line.len() - rest.len()], rest, &tokens);
            let (token, length) = next(rest, symbol, &tokens, pack);
            names_pile |= matches!(token, Some(Token::Hand | Token::Table));
            has_non_card |= names_pile && token == Some(Token::Text) && rest[..length].ends_with(char::is_numeric);
            match token {
                Some(Token::Name(_)) if counts_from_zero => tokens.push(Token::Text),
                // A run of unknown words says no more than one.
                Some(Token::Text) if tokens.last() == Some(&Token::Text) => {}
                _ => tokens.extend(token),
            }
            rest = &rest[length..];
        }
        has_crashed |= lexicon::starts_with(rest, CRASHES);
        tokens.push(Token::Line);
    }
    Scan { tokens: unwrapped(tokens), has_non_card, has_crashed }
}

/// Whether `rest` starts with a `null` among cards. One after an arrow is the end of a linked list.
fn is_empty_slot(before: &str, rest: &str, tokens: &[Token<'_>]) -> bool {
    let Some(after) = lexicon::strip(rest, HOLES) else { return false };
    let follows_card = matches!(tokens, [.., Token::Card(_)] | [.., Token::Card(_), Token::Comma]);
    follows_card && before.trim_end().ends_with(|last: char| last == ',' || last.is_alphanumeric())
        || after.trim_start_matches([' ', ',']).starts_with(|next: char| next.is_ascii_digit())
}

/// Whether the rest of the line is not the program's own.
fn is_foreign(rest: &str) -> bool {
    lexicon::starts_with(rest, NOISE) || lexicon::starts_with(rest, CRASHES)
}

/// A list in brackets is one list, however many lines it takes.
fn unwrapped(tokens: Vec<Token<'_>>) -> Vec<Token<'_>> {
    let mut joined = Vec::with_capacity(tokens.len());
    let mut opened_at = None;
    for token in tokens {
        match (token, opened_at) {
            (Token::Open, _) => opened_at = Some(joined.len()),
            (Token::Card(_) | Token::Comma | Token::Line, _) => {}
            (Token::Close, Some(start)) => {
                let inside = joined.split_off(start);
                joined.extend(inside.into_iter().filter(|token| *token != Token::Line));
                opened_at = None;
            }
            _ => opened_at = None,
        }
        joined.push(token);
    }
    joined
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
    let (word, rest) = text.split_at(1 + leading_word(&text[1..]).len());
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    // `4press any key`.
    if digits > 0 && is_foreign(&text[digits..]) {
        return (Token::Card(&word[..digits]), digits);
    }
    if let Some(length) = decimal(text, digits).filter(|_| before.last() != Some(&Token::Stop)) {
        return (Token::Amount, length);
    }
    // `bwins`.
    if let Some(player) = short_name(&text[..1]).filter(|_| lexicon::starts_with(&text[1..], WINS)) {
        return (Token::Name(player), 1);
    }
    let word = Word { text: word, rest, before };
    if digits == word.text.len() { word.as_number() } else { (word.as_letters(pack), word.text.len()) }
}

/// A word between its neighbours.
#[derive(Clone, Copy)]
struct Word<'a, 'b> {
    text: &'a str,
    rest: &'a str,
    before: &'b [Token<'a>],
}

impl<'a> Word<'a, '_> {
    fn after(self) -> &'a str {
        self.rest.trim_start_matches(' ')
    }

    fn follows_card(self) -> bool {
        matches!(self.before, [.., Token::Card(_)] | [.., Token::Card(_), Token::Comma])
    }

    /// A number is a card, unless it names the winner, has a unit or is part of a label.
    fn as_number(self) -> (Token<'a>, usize) {
        let after = self.after();
        let length = self.text.len();
        // `winner: 2` and `2 wins`, but not `winner: 2 6 5`.
        let wins = awaits_winner(self.before) && !is_cards(leading_word(after)) || lexicon::starts_with(after, WINS);
        // `3 cards`, but not the `3` of `桌面:3 手牌:1 6`.
        let unit =
            lexicon::strip(after, UNITS).filter(|_| !lexicon::starts_with(after, &["手牌", "手中", "手里", "手上"]));
        let with_unit = |rest: &str| length + self.rest.len() - rest.len();
        match (self.text, unit, lexicon::strip(after, TURNS)) {
            _ if self.follows_card() => (Token::Card(self.text), length),
            ("1", ..) if wins => (Token::Name(Player::A), length),
            ("2", ..) if wins => (Token::Name(Player::B), length),
            ("0", Some(rest), _) => (Token::Nothing, with_unit(rest)),
            (_, Some(rest), _) | (_, _, Some(rest)) => (Token::Amount, with_unit(rest)),
            _ if is_part_of_label(self.before, after) => (Token::Amount, length),
            _ => (Token::Card(self.text), length),
        }
    }

    /// Letters are cards only if the deal has such cards, and they stand in a list or before no other word.
    fn as_letters(self, pack: &Pack) -> Token<'a> {
        let starts_with_digit = self.text.starts_with(|first: char| first.is_ascii_digit());
        let after_label = matches!(self.before, [.., Token::Hand | Token::Cards | Token::Table, Token::Colon]);
        let in_list = self.follows_card() || pack.aces && after_label;
        let before_words = starts_with_prose(self.after());
        // `hand: 5 a table: 3`, as against `hand: 5 a's cards`.
        let ends_list = pack.aces && in_list && self.rest.starts_with(' ');
        let is_ace =
            (pack.aces || in_list && pack.letters) && (!before_words || ends_list) && !awaits_winner(self.before);
        match (self.text, short_name(self.text)) {
            // `T=3 4`, and the textbook's stack `s`.
            ("t" | "s", _) if self.after().starts_with([':', '=']) => Token::Table,
            ("a", _) if !is_ace => Token::Name(Player::A),
            ("a", _) => Token::Card(self.text),
            // The textbook calls its queues `q1` and `q2`, which could also be a queen and a card.
            (word, Some(player)) if !pack.aces || !is_cards(word) => Token::Name(player),
            (word, _) if word.starts_with('-') => Token::Card(word),
            (word, _) if pack.letters && is_cards(word) && (in_list || starts_with_digit || !before_words) => {
                Token::Card(word)
            }
            _ => Token::Text,
        }
    }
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
