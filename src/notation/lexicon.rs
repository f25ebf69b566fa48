//! A list of words that is quick to rule out, since nearly all of a long text is cards.

pub(crate) struct Vocabulary {
    /// Separated by spaces, in lower case.
    entries: &'static str,
    /// The [`initial`] of every entry.
    initials: u128,
}

impl Vocabulary {
    pub const fn new(entries: &'static str) -> Self {
        let (bytes, mut initials, mut at) = (entries.as_bytes(), 0, 0);
        while at < bytes.len() {
            if at == 0 || bytes[at - 1] == b' ' {
                initials |= initial(bytes.split_at(at).1);
            }
            at += 1;
        }
        Self { entries, initials }
    }

    /// What follows the first entry that `text` starts with, in either case.
    pub fn strip<'a>(&self, text: &'a str) -> Option<&'a str> {
        let starts = |entry: &str| text.get(..entry.len())?.eq_ignore_ascii_case(entry).then_some(entry.len());
        self.find(text, &starts).map(|length| &text[length..])
    }

    /// Asks `test` about the entries that `text` might start with, in order, until it has an answer.
    pub fn find(&self, text: &str, test: &dyn Fn(&str) -> Option<usize>) -> Option<usize> {
        let first = text.as_bytes().first().filter(|_| self.initials & initial(text.as_bytes()) != 0)?;
        let (bytes, first, mut start) = (self.entries.as_bytes(), first.to_ascii_lowercase(), 0);
        // By index: in the page, which is optimised for size, searching with `split` took half the time of parsing.
        while start < bytes.len() {
            let mut end = start;
            while end < bytes.len() && bytes[end] != b' ' {
                end += 1;
            }
            if bytes[start] == first
                && let Some(answer) = test(&self.entries[start..end])
            {
                return Some(answer);
            }
            start = end + 1;
        }
        None
    }
}

/// A bit for the first character. Those beyond ASCII share the bits of the control codes.
const fn initial(text: &[u8]) -> u128 {
    1 << match text {
        [first @ 0..=0x7f, ..] => first.to_ascii_lowercase(),
        [0xe0..=0xff, _, last, ..] => *last % 32,
        _ => 0,
    }
}
