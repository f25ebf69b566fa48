//! Users' text, before any grammar sees it.

pub(crate) const MAX_TEXT: usize = 64 * 1024;

/// Gives each kind of character one form: half width, one space, one line end, one pair of square brackets.
pub(crate) fn plain(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let mut last = ' ';
    for symbol in text.chars() {
        if std::mem::replace(&mut last, symbol) == '\r' && symbol == '\n' {
            continue;
        }
        out.push(match symbol {
            '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
            '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            '\x1a' | '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{202a}'..='\u{202f}' | '\u{2060}' => ' ',
            '\u{3000}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => ' ',
            '【' | '〔' => '[',
            '】' | '〕' => ']',
            '｡' => '。',
            '､' => '、',
            _ => symbol,
        });
    }
    out
}

/// Users' text, cut short and made safe to quote in a message on a page or a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    let visible = |symbol: char| if symbol.is_control() { '\u{fffd}' } else { symbol };
    let mut short: String = text.chars().take(24).map(visible).collect();
    short.extend(text.chars().nth(24).map(|_| '…'));
    short
}
