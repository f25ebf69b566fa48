//! Editing by whole lines, as the tray does. The first line is number 1.

const INDENT: &str = "  ";

/// The chosen line if the text has it, and otherwise the last line inside the braces.
pub fn nearest(text: &str, chosen: Option<usize>) -> usize {
    let count = text.split('\n').count();
    chosen.filter(|&line| line <= count).unwrap_or(text.trim_end().split('\n').count() - 1).max(1)
}

/// Puts `code` after a line, or in its place if it is blank. Returns the text and the new line's number.
pub fn insert(text: &str, line: usize, code: &str) -> (String, usize) {
    let mut lines: Vec<&str> = text.split('\n').collect();
    let last_written = lines[..line].iter().rposition(|line| !line.trim().is_empty());
    // Nothing is put after the end of a function.
    let mut index = last_written.filter(|&index| ends_function(lines[index])).unwrap_or(line);
    if index > 0 && lines[index - 1].trim().is_empty() {
        index -= 1;
        lines.remove(index);
    }
    let depth = depth_after(&lines[..index]).saturating_sub(code.starts_with('}').into());
    let added = INDENT.repeat(depth.max(1)) + code;
    lines.insert(index, &added);
    (lines.join("\n"), index + 1)
}

/// Takes a line out, unless the tray could not put it back. Returns the text and the number of the line before.
pub fn remove(text: &str, line: usize) -> (String, usize) {
    let mut lines: Vec<&str> = text.split('\n').collect();
    let index = line - 1;
    let is_signature =
        ["void ", "int "].iter().any(|word| lines[index].starts_with(word)) && !lines[index].contains(';');
    if is_signature || ends_function(lines[index]) {
        return (text.into(), line);
    }
    lines.remove(index);
    (lines.join("\n"), index.max(1))
}

fn ends_function(line: &str) -> bool {
    line.trim_end() == "}"
}

fn depth_after(lines: &[&str]) -> usize {
    let count = |brace: char| lines.iter().map(|line| line.matches(brace).count()).sum::<usize>();
    count('{').saturating_sub(count('}'))
}
