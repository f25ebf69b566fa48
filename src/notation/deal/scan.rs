//! Cuts typed text into words, each with what stood before it.

use super::error::DealError;
use super::word::{Gap, Word};
use super::{label, name};
use crate::notation::Faces;

/// The words of `text`, which must be [`plain`](crate::notation::plain).
pub(super) fn words(text: &str) -> Result<Vec<Word<'_>>, DealError> {
    let mut scanner = Scanner::default();
    let is_code = text.contains('=');
    for line in text.split('\n') {
        let is_comment = is_code && ["//", "/*", "#"].iter().any(|mark| line.trim_start().starts_with(mark));
        scanner.line(if is_comment { "" } else { line })?;
    }
    match scanner.open.last() {
        Some(&(_, line)) => Err(DealError::Bracket { line }),
        None => Ok(scanner.words),
    }
}

#[derive(Default)]
struct Scanner<'a> {
    words: Vec<Word<'a>>,
    /// The next word, as far as it is known.
    next: Word<'a>,
    /// Quotation marks since the word before.
    quotes: usize,
    /// The group and line of each open bracket.
    open: Vec<(usize, usize)>,
    groups: usize,
}

impl<'a> Scanner<'a> {
    fn line(&mut self, line: &'a str) -> Result<(), DealError> {
        self.separate(Gap::Line);
        self.next.line += 1;
        self.next.cell = 0;
        let line = without_comment(line).trim_end_matches([' ', '\t']);
        // Code fences and the rules of a table.
        if line.starts_with("```") && !line.contains(|c: char| c.is_ascii_digit()) || is_rule(line) {
            return Ok(());
        }
        // Markdown's bullet or bold before a label. Before a card, it might be a minus sign.
        let line = Some(line.trim_start_matches(['-', '*', '•', ' ']))
            .filter(|bare| label::at_start(bare).is_some())
            .unwrap_or(line);
        let in_sentences = line.ends_with('。');
        let mut rest = line.strip_suffix('.').unwrap_or(line);
        while let Some(symbol) = rest.chars().next() {
            let mut length = symbol.len_utf8();
            match separator(symbol) {
                Some(Gap::Bracket) => self.bracket(symbol)?,
                Some(Gap::Quotes) => self.quotes += 1,
                Some(gap) => self.separate(gap),
                None => length = self.label_or_word(rest, in_sentences)?,
            }
            rest = &rest[length..];
        }
        Ok(())
    }

    /// Takes the longest label or name that `text` starts with, or else one word, and returns its length.
    fn label_or_word(&mut self, text: &'a str, in_sentences: bool) -> Result<usize, DealError> {
        let label = label::at_start(text);
        // `甲2 乙：3` is no name.
        let is_beyond_label = |length: &usize| {
            label.as_ref().is_none_or(|label| {
                let more = text.get(label.length..*length).unwrap_or_default().trim();
                !more.is_empty() && !more.starts_with(|symbol: char| symbol.is_ascii_digit())
            })
        };
        if let Some(length) = name::at_start(text, self.next.gap != Gap::Space).filter(is_beyond_label) {
            self.push(Word { text: &text[..length], is_name: true, ..self.next });
            for bracket in text[..length].chars().filter(|&symbol| separator(symbol) == Some(Gap::Bracket)) {
                self.bracket(bracket)?;
            }
            return Ok(length);
        }
        if let Some(label) = label {
            self.push(Word { text: &text[..label.length], label: Some(label.player), ..self.next });
            return Ok(label.length);
        }
        let length = word_length(text, in_sentences);
        self.word(&text[..length]);
        Ok(length)
    }

    fn separate(&mut self, gap: Gap) {
        self.next.after_blank |=
            gap == self.next.gap && matches!(gap, Gap::Tab | Gap::Comma | Gap::Semicolon | Gap::Bar | Gap::Line);
        self.next.cell += usize::from(matches!(gap, Gap::Tab | Gap::Comma | Gap::Semicolon | Gap::Bar));
        self.next.gap = self.next.gap.max(gap);
    }

    fn bracket(&mut self, symbol: char) -> Result<(), DealError> {
        self.separate(Gap::Bracket);
        if matches!(symbol, '(' | '[' | '{') {
            self.groups += 1;
            self.open.push((self.groups, self.next.line));
        } else if self.open.pop().is_none() {
            return Err(DealError::Bracket { line: self.next.line });
        }
        Ok(())
    }

    fn word(&mut self, text: &'a str) {
        if ["/", "vs", "vs.", "against", "对", "和"].iter().any(|versus| text.eq_ignore_ascii_case(versus)) {
            return self.separate(Gap::Bar);
        }
        // A spreadsheet or pandas may write a whole number as `2.0`.
        let whole = text.split_once('.').filter(|(card, zeros)| {
            Faces::read(card).is_some() && !zeros.is_empty() && zeros.bytes().all(|byte| byte == b'0')
        });
        self.push(Word { text: whole.map_or(text, |(card, _)| card), ..self.next });
    }

    fn push(&mut self, word: Word<'a>) {
        let group = self.open.last().map_or(0, |&(group, _)| group);
        // A closing quote and an opening one set two lists apart; a single quote does not.
        let gap = self.next.gap.max(if self.quotes > 1 { Gap::Quotes } else { Gap::Space });
        self.words.push(Word { group, gap, opens_quote: self.quotes == 1, ..word });
        self.next.gap = Gap::Space;
        self.next.after_blank = false;
        self.quotes = 0;
    }
}

fn separator(symbol: char) -> Option<Gap> {
    Some(match symbol {
        ' ' | '♠'..='♧' => Gap::Space,
        '"' | '\'' | '`' | '‘' | '’' | '“' | '”' | '「'..='』' => Gap::Quotes,
        '\t' => Gap::Tab,
        ',' => Gap::Comma,
        '、' => Gap::Pause,
        '(' | ')' | '[' | ']' | '{' | '}' => Gap::Bracket,
        ';' | '。' => Gap::Semicolon,
        '|' => Gap::Bar,
        _ => return None,
    })
}

/// A word runs to the next separator, or through a colon.
fn word_length(text: &str, in_sentences: bool) -> usize {
    for (index, symbol) in text.char_indices() {
        let before = &text[..index];
        let after = &text[index + symbol.len_utf8()..];
        let between_digits =
            before.ends_with(|c: char| c.is_ascii_digit()) && after.starts_with(|c: char| c.is_ascii_digit());
        // `2。5` is how a Chinese keyboard types 2.5.
        if separator(symbol).is_some() && !(symbol == '。' && between_digits && !in_sentences) {
            return index;
        }
        if symbol == ':' && (!between_digits || before.starts_with(|c: char| !c.is_ascii_digit())) {
            return index + 1;
        }
    }
    text.len()
}

fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.chars().all(|symbol| matches!(symbol, '-' | '=' | '|' | ':' | ' '))
}

/// Drops a comment that follows source code, where a label has already said whose hand it is.
fn without_comment(line: &str) -> &str {
    let start = (0..line.len()).find(|&at| matches!(line.as_bytes()[at..], [b'#', ..] | [b'/', b'/' | b'*', ..]));
    match start.map(|start| line.split_at(start)) {
        Some((code, comment))
            if code.contains('=')
                && !comment.contains('=')
                && code.trim_end_matches(' ').ends_with([';', ']', ')', '}']) =>
        {
            code
        }
        _ => line,
    }
}
