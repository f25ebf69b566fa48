//! Cuts text into tokens, each judged by its spelling alone.

use super::error::DealError;
use super::token::{Gap, Kind, Token, is_one_of, tails};
use crate::game::{Both, Player};
use crate::notation::Faces;
use crate::notation::lexicon::{self, Words};

const AND: Words = &["and", "vs", "against", "/", "和", "与", "对"];
const SUITS: Words = &["红桃", "红心", "黑桃", "方块", "方片", "梅花", "草花"];
const NUMBERS: Words = &["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
pub(super) const COURT_CARDS: Words =
    &["ace", "aces", "jack", "jacks", "queen", "queens", "king", "kings", "joker", "大王"];
/// With a 1 or a 2 these name a player: `cards2 =`.
pub(super) const HANDS: Words = &["hands", "hand", "cards", "deck", "queue", "手牌", "队列"];

/// The tokens of `text`, which must be [`plain`](crate::notation::plain).
pub(super) fn tokens(text: &str) -> Result<Vec<Token<'_>>, DealError> {
    let mut scanner = Scanner { is_code: text.contains('='), ..Scanner::default() };
    // A single dash might be a minus sign, and a single star a slip.
    let is_bullet = |mark: &&str| text.lines().filter(|line| line.trim_start().starts_with(mark)).count() > 1;
    let bullet = ["- ", "* "].into_iter().find(is_bullet).unwrap_or_default();
    for line in text.split('\n') {
        let line = line.trim_start_matches([' ', '>', '•']).trim_end();
        let line = line.strip_prefix(bullet).unwrap_or(line);
        // A table's frame. A bar at the start alone follows an empty cell.
        let line = line.strip_prefix('|').and_then(|line| line.strip_suffix('|')).unwrap_or(line);
        let is_rule = line.len() >= 3 && line.chars().all(|symbol| "-+=|: ".contains(symbol));
        scanner.line(if is_rule { "" } else { line })?;
    }
    let is_cut_off = |token: &&Token<'_>| token.holds_cards() && scanner.open.binary_search(&token.group).is_ok();
    let mut openers = scanner.tokens.chunk_by(|one, next| next.group <= one.group).map(|part| &part[0]);
    match openers.find(is_cut_off) {
        Some(token) => Err(DealError::Bracket { line: token.line }),
        None => Ok(scanner.tokens),
    }
}

#[derive(Default)]
struct Scanner<'a> {
    tokens: Vec<Token<'a>>,
    /// The next token, as far as it is known.
    next: Token<'a>,
    /// The group of each open bracket.
    open: Vec<usize>,
    groups: usize,
    is_code: bool,
    in_comment: bool,
}

impl<'a> Scanner<'a> {
    fn line(&mut self, line: &'a str) -> Result<(), DealError> {
        self.separate(Gap::Line);
        self.next.line += 1;
        self.next.cell = 0;
        self.in_comment = false;
        let mut start = 0;
        while let Some(symbol) = line[start..].chars().next() {
            let Some((gap, length)) = separator(line, start) else {
                let text = &line[start..token_end(line, start)];
                self.push(text, &line[start..]);
                start += text.len();
                continue;
            };
            match gap {
                Gap::Quotes => self.quote(),
                Gap::Bracket => self.bracket(symbol)?,
                _ => self.separate(gap),
            }
            start += length;
        }
        Ok(())
    }

    fn separate(&mut self, gap: Gap) {
        let ends_cell = matches!(gap, Gap::Tab | Gap::Comma | Gap::Semicolon | Gap::Bar | Gap::Line);
        self.next.after_blank |= ends_cell && gap == self.next.gap;
        self.next.cell += usize::from(ends_cell);
        self.next.gap = self.next.gap.max(gap);
    }

    /// A closing quote and an opening one set two lists apart; a single quote does not.
    fn quote(&mut self) {
        self.next.quotes += 1;
        self.separate(if self.next.quotes > 1 { Gap::Quotes } else { Gap::Space });
    }

    fn bracket(&mut self, symbol: char) -> Result<(), DealError> {
        self.separate(Gap::Bracket);
        // `1)` and `:)` need no partner.
        let ends_list = matches!(&self.tokens[..], [.., one, last] if one.joins(last));
        if "([{".contains(symbol) {
            self.groups += 1;
            self.open.push(self.groups);
        } else if self.open.pop().is_none() && ends_list {
            return Err(DealError::Bracket { line: self.next.line });
        }
        Ok(())
    }

    /// `onward` is the line from the start of `text`.
    fn push(&mut self, text: &'a str, onward: &str) {
        if is_one_of(text, AND) {
            return self.separate(Gap::And);
        }
        self.in_comment |=
            self.is_code && self.next.gap >= Gap::Bracket && lexicon::starts_with(text, &["#", "//", "/*"]);
        let player = tails(text).find_map(|tail| Some(name_at(&onward[text.len() - tail.len()..])?.0));
        // In `Player 1 2 4` the 1 might be a card.
        let runs_on = (text.ends_with(" 1") || text.ends_with(" 2"))
            && matches!(onward.as_bytes()[text.len()..], [b' ', b'0'..=b'9', ..]);
        // A spreadsheet may write a whole number as `2.0`.
        let whole = text.trim_end_matches('0').strip_suffix('.');
        let text = whole.filter(|whole| Faces::read(whole).is_some()).unwrap_or(text);
        let kind = match kind(text) {
            _ if self.in_comment => Kind::Word,
            _ if runs_on => Kind::BadCard,
            kind => kind,
        };
        // `A663` is no name, though `q1` may be.
        let player = player.filter(|_| kind != Kind::Packed || text.len() == 2 && !text.starts_with(['a', 'A']));
        let player = player.filter(|_| kind != Kind::BadCard || !text.starts_with('#'));
        let group = self.open.last().copied().unwrap_or(0);
        self.tokens.push(Token { text, kind, player, group, ..self.next });
        self.next = Token { line: self.next.line, cell: self.next.cell, ..Token::default() };
        self.in_comment &= !text.ends_with("*/");
    }
}

/// The separator at `index`, and its length.
fn separator(line: &str, index: usize) -> Option<(Gap, usize)> {
    let (before, rest) = line.split_at(index);
    let symbol = rest.chars().next()?;
    let after = &rest[symbol.len_utf8()..];
    let is_between = |test: fn(char) -> bool| before.ends_with(test) && after.starts_with(test);
    let gap = match symbol {
        '-' | '=' if after.starts_with('>') => return Some((Gap::Arrow, 2)),
        '*' if after.starts_with('*') => return Some((Gap::Space, 2)),
        '\\' if after.starts_with('n') => return Some((Gap::Bar, 2)),
        '\'' | '’' if is_between(|side| side.is_ascii_alphabetic()) => return None,
        // `2。5` is how a Chinese keyboard types 2.5.
        '。' if is_between(|side| side.is_ascii_digit()) && !line.ends_with('。') => return None,
        // `2, ?, 1`, `2, 4...` and `2~6` have lost cards.
        '~' if is_between(|side| side.is_ascii_digit()) => return None,
        '.' if after.is_empty() && before.ends_with(' ') => Gap::Stop,
        '.' | '?' if before.is_empty() || before.ends_with(|last| " \t,、:.([{".contains(last)) => return None,
        '?' if after.starts_with(|next: char| next.is_ascii_graphic()) || before.ends_with('"') => return None,
        '.' if after.starts_with(|next: char| next.is_ascii_digit() || "./".contains(next)) => return None,
        '.' | '!' | '?' | '~' | '。' => Gap::Stop,
        ' ' | '\\' | '♠'..='♧' => Gap::Space,
        '"' | '\'' | '`' | '$' | '‘' | '’' | '“' | '”' | '「'..='』' => Gap::Quotes,
        '(' | ')' | '[' | ']' | '{' | '}' => Gap::Bracket,
        '\t' => Gap::Tab,
        ',' => Gap::Comma,
        '、' => Gap::Pause,
        '→' => Gap::Arrow,
        ';' => Gap::Semicolon,
        '|' => Gap::Bar,
        _ => return None,
    };
    Some((gap, symbol.len_utf8()))
}

/// Chinese has no spaces, so a token also ends where the script changes or a player's name starts.
fn token_end(line: &str, start: usize) -> usize {
    let text = &line[start..];
    if text.starts_with([':', '=']) {
        return start + 1;
    }
    if let Some((_, name)) = name_at(text).filter(|(_, name)| name.contains(' ') || !name.is_ascii()) {
        return start + name.len();
    }
    let ends_token = |&(index, symbol): &(usize, char)| {
        let (token, rest) = text.split_at(index);
        let is_time = symbol == ':' && is_time(token, rest);
        let changes_script = is_wide(symbol) != text.starts_with(is_wide) && !lexicon::starts_with(text, SUITS);
        let starts_name = is_wide(symbol) && name_at(rest).is_some();
        ":=".contains(symbol) && !is_time || changes_script || starts_name || separator(line, start + index).is_some()
    };
    text.char_indices().skip(1).find(ends_token).map_or(line.len(), |(index, _)| start + index)
}

fn is_wide(symbol: char) -> bool {
    symbol >= '\u{2000}' && !"−’。".contains(symbol)
}

/// Whether a colon stands inside `10:32`. In `Team 1:10 4` it follows a name.
fn is_time(before: &str, colon: &str) -> bool {
    let is_number = |text: &str| text.len() <= 5 && text.starts_with(char::is_numeric);
    let minutes = colon[1..].split(|symbol: char| !symbol.is_ascii_alphanumeric()).next().unwrap_or_default();
    is_number(before) && !matches!(before, "1" | "2") && minutes.len() == 2 && is_number(minutes)
}

/// The player whose name `text` starts with, and that name.
fn name_at(text: &str) -> Option<(Player, &str)> {
    let numbered = |player| {
        let number = lexicon::strip(text, HANDS)?.trim_start_matches([' ', '_']);
        let rest = number.strip_prefix(Both(['1', '2'])[player])?;
        rest.trim_start()
            .starts_with([':', '=', '[', '"', '的', '中'])
            .then(|| (player, &text[..text.len() - rest.len()]))
    };
    let listed = lexicon::split_name(text).map(|(player, name, _)| (player, name));
    listed.or_else(|| Player::BOTH.into_iter().find_map(numbered))
}

fn kind(text: &str) -> Kind {
    let count = |test: fn(char) -> bool| text.chars().filter(|&symbol| test(symbol)).count();
    let has_vowel = text.contains(|symbol| "aeiouy_'’".contains(symbol));
    let is_alphabetic_word = match count(char::is_alphabetic) {
        _ if text.starts_with(char::is_numeric) => false,
        0 | 1 => false,
        2 => has_vowel,
        _ => has_vowel || text.contains(['A', 'E', 'I', 'O', 'U', 'Y']) || !text.is_ascii(),
    };
    let is_language =
        is_alphabetic_word || text.contains(|symbol| is_wide(symbol) && !"…一二三四五六七八九十".contains(symbol));
    // A, T and X are too common in words to count for much.
    let is_mostly_cards = 2 * count(|symbol| Faces::read_char(symbol).is_some()) > text.len()
        && count(|symbol| symbol.is_ascii_digit() || "jqkJQK".contains(symbol)) > 1;
    let is_spoken = lexicon::starts_with(text, SUITS) || is_one_of(text, NUMBERS) || is_one_of(text, COURT_CARDS);
    let is_date_or_time = text.contains(':') || text.starts_with("20") && count(|symbol| "-/.".contains(symbol)) == 2;
    // `#N/A` is a spreadsheet's lost cell, and no comment.
    let is_mark = !matches!(text.as_bytes(), [b'#'] | [b'#', b'A'..=b'Z', ..])
        && lexicon::starts_with(text, &["#", "//", "/*", "*/", "<-", "<<", "--", "-e", "./"]);
    match text {
        ":" | "=" => Kind::Sign,
        _ if Faces::read(text).is_some() => Kind::Card,
        _ if Faces::is_packed(text) => Kind::Packed,
        _ if is_date_or_time || is_mark || is_language && !is_mostly_cards && !is_spoken => Kind::Word,
        _ => Kind::BadCard,
    }
}
