//! Gets a deal or an output from a file or from standard input, in whatever encoding it was saved.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use super::{Failure, tell};
use crate::language::{Lang, say};
use crate::notation::{DealError, MAX_TEXT, WrittenDeal};

/// No more is read of what a program prints. A log of the longest rung fits several times over.
pub const MAX_OUTPUT: usize = 1024 * 1024;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn deal(file: Option<&Path>, lang: Lang) -> Result<WrittenDeal, Failure> {
    let file = file.filter(|path| !is_stdin(path));
    let bytes = match file {
        Some(path) => File::open(path).and_then(bounded),
        None if io::stdin().is_terminal() => ask(lang),
        None => bounded(io::stdin()),
    };
    let name = file.map_or("stdin".into(), |path| path.display().to_string());
    let bytes = bytes.map_err(|error| cannot_read(&name, &error, lang))?;
    if bytes.len() > MAX_TEXT {
        return Err(Failure::BadInput(DealError::TooLong.message(lang)));
    }
    let text = decode(&bytes).ok_or_else(|| {
        Failure::BadInput(say!(
            lang,
            "{0} 不是 UTF-8、UTF-16 或 GBK 文本。",
            "{0} is not text in UTF-8, UTF-16 or GBK.",
            name
        ))
    })?;
    let (written, doubt) =
        WrittenDeal::parse_with_doubt(&text).map_err(|error| Failure::BadInput(error.message(lang)))?;
    if let Some(doubt) = doubt {
        tell(&format!("cat-fishing: {}", doubt.message(lang)));
    }
    Ok(written)
}

/// What a learner's program printed.
pub fn output(file: &Path, lang: Lang) -> Result<String, Failure> {
    let refuse = |error| cannot_read(&file.display().to_string(), &error, lang);
    let source: Box<dyn Read> =
        if is_stdin(file) { Box::new(io::stdin()) } else { Box::new(File::open(file).map_err(refuse)?) };
    let mut bytes = Vec::new();
    source.take(MAX_OUTPUT as u64).read_to_end(&mut bytes).map_err(refuse)?;
    Ok(decode_lossy(&bytes))
}

/// The value of `--base`, ready to stand before a query.
pub fn base(flag: Option<&str>, lang: Lang) -> Result<&str, Failure> {
    let base = flag.map_or("", |base| base.strip_suffix('?').unwrap_or(base));
    if base.contains(['?', '#']) {
        return Err(Failure::BadInput(say!(
            lang,
            "--base 里不能有 ? 或 #。",
            "--base takes an address without ? or #."
        )));
    }
    Ok(base)
}

pub fn cannot_read(name: &str, error: &io::Error, lang: Lang) -> Failure {
    Failure::BadInput(say!(lang, "无法读取 {name}：{error}", "Cannot read {name}: {error}"))
}

/// One byte past the limit is enough to refuse by.
fn bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_TEXT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn ask(lang: Lang) -> io::Result<Vec<u8>> {
    tell(&say!(
        lang,
        "请输入两手牌，每行一手，最后输入一个空行。例如：\n  2 4 1 2 5 6\n  3 1 3 5 6 4\n更多用法见 cat-fishing --help。",
        "Type two hands, one to a line, then an empty line. For example:\n  2 4 1 2 5 6\n  3 1 3 5 6 4\nSee cat-fishing --help for more."
    ));
    let mut terminal = io::stdin().lock().take(MAX_TEXT as u64 + 1);
    let mut bytes = Vec::new();
    loop {
        let start = bytes.len();
        terminal.read_until(b'\n', &mut bytes)?;
        if bytes[start..].trim_ascii().is_empty() {
            return Ok(bytes);
        }
    }
}

/// Text in UTF-8, GBK or UTF-16, with or without a byte order mark.
pub(super) fn decode(bytes: &[u8]) -> Option<String> {
    let read = |encoding: &'static Encoding| {
        let (text, _, malformed) = encoding.decode(bytes);
        // Almost any bytes pass for UTF-16, but only real UTF-16 has digits and line ends in it.
        let plausible = encoding.is_ascii_compatible() || text.contains(|symbol: char| symbol.is_ascii());
        (!malformed && !text.contains('\0') && plausible).then_some(text)
    };
    let readings = [UTF_8, GBK, UTF_16LE, UTF_16BE].into_iter().filter_map(read);
    readings.min_by_key(|text| Reverse(text.bytes().filter(u8::is_ascii).count())).map(String::from)
}

/// The best reading of any bytes, since a faulty program may print any.
pub fn decode_lossy(bytes: &[u8]) -> String {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding.decode(bytes).0.into();
    }
    let is_utf_16 = bytes.iter().filter(|&&byte| byte == 0).count() * 5 > bytes.len();
    let text = is_utf_16.then(|| decode(bytes)).flatten();
    // Line by line, since `system("pause")` adds GBK to the output of a program that prints UTF-8.
    text.unwrap_or_else(|| bytes.split_inclusive(|&byte| byte == b'\n').map(decode_line).collect())
}

/// GBK often passes for UTF-8's two-byte characters (胜 and 赢 do), but seldom for its longer ones.
fn decode_line(line: &[u8]) -> Cow<'_, str> {
    let long = line.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|symbol| symbol.len_utf8() > 2);
    let enough = if str::from_utf8(line).is_ok() { 1 } else { 3 };
    let encoding = if long.count() >= enough { UTF_8 } else { GBK };
    encoding.decode_without_bom_handling(line).0
}
