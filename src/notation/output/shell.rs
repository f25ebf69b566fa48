//! Tells a program's output from what a shell or an IDE says around it.

/// The part of a line that the program printed. With no last line end, a prompt follows the last card at once.
pub(super) fn own_part(line: &str) -> &str {
    if let Some(mark) = line.find('@').or_else(|| line.find(":\\").and_then(|colon| colon.checked_sub(1))) {
        let before = line.get(..mark).unwrap_or_default();
        let name = before.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '['));
        let digits = before[name.len()..].bytes().take_while(u8::is_ascii_digit).count();
        return line[..name.len() + digits].trim_end_matches("ps ");
    }
    let command = ["\\", "./", "/bin/", ".exe", ".py", ".java"].iter().any(|mark| line.contains(mark));
    if command || line.starts_with(['$', '%']) || line.starts_with("[done]") { "" } else { line }
}
