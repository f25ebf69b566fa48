//! A program that asks "play again?" at the end of its input asks for ever.

/// No prompt, menu or result is longer than this.
const LONGEST_REFRAIN: usize = 4096;

/// If the output ends by repeating itself: what comes before the refrain, in whole lines, and that with the refrain once.
pub fn cut_off(output: &[u8]) -> Option<[&[u8]; 2]> {
    let end = &output[output.len().checked_sub(4 * LONGEST_REFRAIN)?..];
    let length = (1..=LONGEST_REFRAIN).find(|&length| end[length..] == end[..end.len() - length])?;
    let start =
        output.iter().zip(&output[length..]).rposition(|(byte, later)| byte != later).map_or(0, |last| last + 1);
    let rest_of_line = output[start..][..length].iter().position(|&byte| byte == b'\n').unwrap_or(0);
    Some([&output[..start + rest_of_line], &output[..start + length]])
}
