//! Cuts a line of our own listings into the parts that get a colour.

use strum::{IntoStaticStr, VariantArray};

const KEYWORDS: &str =
    "#define #include True break char class def do else for if in int not return struct typedef void while";

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Syntax {
    Plain,
    Keyword,
    Literal,
    Comment,
}

/// The parts, joined, are the line.
pub(crate) fn tokens(mut line: &str) -> Vec<(Syntax, &str)> {
    let is_word = |symbol: char| symbol.is_ascii_alphanumeric() || matches!(symbol, '#' | '_');
    let mut tokens = Vec::new();
    while let Some(first) = line.chars().next() {
        let (syntax, length) = if line.starts_with("/*") || line.starts_with("# ") {
            (Syntax::Comment, line.len())
        } else if first == '"' {
            (Syntax::Literal, line[1..].find('"').map_or(line.len(), |inside| inside + 2))
        } else if is_word(first) {
            let length = line.find(|symbol| !is_word(symbol)).unwrap_or(line.len());
            match first {
                '0'..='9' => (Syntax::Literal, length),
                _ if KEYWORDS.split(' ').any(|keyword| keyword == &line[..length]) => (Syntax::Keyword, length),
                _ => (Syntax::Plain, length),
            }
        } else {
            (Syntax::Plain, first.len_utf8())
        };
        let (token, rest) = line.split_at(length);
        tokens.push((syntax, token));
        line = rest;
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::Syntax::*;
    use super::*;

    #[test]
    fn a_line_is_coloured_and_loses_nothing() {
        let line = r#"if (x1) printf("if 胜 /*", 14); /* int */"#;
        let tokens = tokens(line);
        assert_eq!(tokens.iter().map(|(_, text)| *text).collect::<String>(), line);
        let coloured: Vec<_> = tokens.into_iter().filter(|(syntax, _)| *syntax != Plain).collect();
        assert_eq!(coloured, [(Keyword, "if"), (Literal, r#""if 胜 /*""#), (Literal, "14"), (Comment, "/* int */")]);
    }
}
