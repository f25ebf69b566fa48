//! From a learner's text to its functions, or to the reason why it cannot be read.

use peg::error::ParseError;
use peg::str::LineCol;

use super::grammar::{Nesting, functions};
use super::problem::{MAX_SOURCE, Problem, Refusal};
use super::syntax::{Function, line_at};

/// Words of C that the machine does not run.
const OTHER_WORDS: &str = "auto case char const default double enum extern float goto inline long register \
    restrict short signed sizeof static struct switch typedef union unsigned volatile asm typeof nullptr constexpr";

/// A paste from a web page or a chat has spaces that nobody can see and that no compiler accepts.
pub(crate) fn with_plain_spaces(text: &str) -> String {
    let visible = text.chars().filter(|symbol| !matches!(symbol, '\r' | '\u{200b}' | '\u{feff}'));
    visible.map(|symbol| if symbol.is_whitespace() && !matches!(symbol, '\n' | '\t') { ' ' } else { symbol }).collect()
}

/// The text without its comments, and the functions whose spans point into it.
pub(super) fn parse(text: &str) -> Result<(String, Vec<Function>), Refusal> {
    if text.len() > MAX_SOURCE {
        return Err(Refusal { line: None, problem: Problem::TooLong });
    }
    let code = without_comments(&with_plain_spaces(text))?;
    if let Some((position, problem)) = first_foreign_part(&code) {
        return Err(Refusal::at(&code, position, problem));
    }
    let nesting = Nesting::default();
    let parsed = functions(&code, &nesting);
    if let Some(position) = nesting.exceeded_at.get() {
        return Err(Refusal::at(&code, position, Problem::TooDeep));
    }
    match parsed {
        Ok(functions) => Ok((code, functions)),
        Err(error) => Err(explain(&code, &error)),
    }
}

/// Each comment becomes a space and its line breaks.
fn without_comments(text: &str) -> Result<String, Refusal> {
    // It would join the next line to this one, even in a comment.
    if let Some(index) = text.lines().position(|line| line.trim_end().ends_with('\\')) {
        return Err(Refusal { line: Some(index + 1), problem: Problem::OtherC("\\".into()) });
    }
    let mut code = String::new();
    let mut rest = text;
    while let Some(start) = ["//", "/*"].iter().filter_map(|opening| rest.find(opening)).min() {
        code += &rest[..start];
        rest = &rest[start..];
        let length = if rest.starts_with("//") {
            rest.find('\n').unwrap_or(rest.len())
        } else {
            rest[2..].find("*/").ok_or_else(|| Refusal::at(&code, code.len(), Problem::Missing("*/")))? + 4
        };
        code.push(' ');
        code.extend(rest[..length].matches('\n'));
        rest = &rest[length..];
    }
    Ok(code + rest)
}

fn is_letter(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_'
}

/// The word or the symbol that the text begins with.
fn first_token(text: &str) -> &str {
    let word = text.find(|symbol| !is_letter(symbol)).unwrap_or(text.len());
    &text[..word.max(text.chars().next().map_or(0, char::len_utf8))]
}

/// With the spaces after it. It is empty at the start of a line.
fn last_word(text: &str) -> &str {
    let word_start = text.trim_end_matches(' ').trim_end_matches(|symbol: char| !symbol.is_whitespace());
    text[word_start.len()..].trim_start()
}

/// The first word or symbol that has no place anywhere in the grammar.
fn first_foreign_part(code: &str) -> Option<(usize, Problem)> {
    let mut position = 0;
    while let Some(symbol) = code[position..].chars().next() {
        let token = first_token(&code[position..]);
        let problem = match symbol {
            '"' | '\'' => Some(Problem::Text),
            '#' => Some(Problem::Directive(format!("#{}", first_token(&code[position + 1..]).trim()))),
            _ if ["bool", "true", "false"].contains(&token) => Some(Problem::Bool),
            _ if token == "struct" => Some(Problem::Struct),
            _ if OTHER_WORDS.split(' ').any(|word| word == token) => Some(Problem::OtherC(token.into())),
            _ if symbol.is_ascii() => None,
            _ => Some(ascii_for(symbol).map_or(Problem::NotAscii(symbol), |ascii| Problem::Wide(symbol, ascii))),
        };
        if let Some(problem) = problem {
            return Some((position, problem));
        }
        position += token.len();
    }
    None
}

/// The character on the same key, when a Chinese input method is off.
fn ascii_for(symbol: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match symbol {
        '！'..='～' => char::from_u32(symbol as u32 - FULL_WIDTH_OFFSET),
        _ => {
            "。【】「」《》、".chars().zip(".[]{}<>/".chars()).find(|&(wide, _)| wide == symbol).map(|(_, ascii)| ascii)
        }
    }
}

fn explain(code: &str, error: &ParseError<LineCol>) -> Refusal {
    let (before, after) = code.split_at(error.location.offset);
    let found = first_token(after);
    let read = before.trim_end();
    let expects = |token: &str| error.expected.tokens().any(|expected| expected.trim_matches('"') == token);
    let is_open = |opening, closing| read.matches(opening).count() > read.matches(closing).count();
    let is_in_function = is_open('{', '}');
    let ends_line = line_at(code, read.len()) < error.location.line || matches!(found, "" | "}");
    let is_missing = |token: &&str| match *token {
        "}" => found.is_empty(),
        ")" | "]" => ends_line || matches!(found, ";" | "{" | ")" | "]" | "="),
        ";" => ends_line && !read.ends_with([';', '{', '}']),
        "while" => !expects(";"),
        "(" => ["if", "while", "for"].iter().any(|keyword| read.ends_with(keyword)) && !expects(";"),
        _ => !is_in_function && found != ";",
    };
    let missing = [")", "]", ";", "}", "while", "(", "{"].into_iter().filter(|token| expects(token)).find(is_missing);
    let problem = match (missing, found) {
        // What is missing belongs after the last thing that was read.
        (Some(token), _) => return Refusal::at(code, read.len(), Problem::Missing(token)),
        (_, "") => return Refusal::at(code, read.len(), Problem::Unfinished),
        (_, "&") if read.ends_with("Queue") || read.ends_with("Stack") => Problem::Reference,
        (_, "else") => Problem::LoneElse,
        (_, ";") if !is_in_function && read.ends_with(')') => Problem::Prototype,
        (_, ";" | "=" | ",") if !is_in_function && expects("(") => Problem::Global,
        _ if !is_in_function && !is_open('(', ')') => Problem::OutsideFunction(found.into()),
        // The slip is often in the word before, as in `retrun x`.
        _ => Problem::Unexpected(format!("{}{found}", last_word(before))),
    };
    Refusal::at(code, before.len(), problem)
}
