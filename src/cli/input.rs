//! Gets a deal or an output from a file or from standard input, in whatever encoding it was saved.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{Failure, tell};
use crate::game::Player;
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
        Some(path) => File::open(path).and_then(|file| bounded(file, MAX_TEXT)),
        None if io::stdin().is_terminal() => ask(lang),
        None => bounded(io::stdin(), MAX_TEXT),
    };
    let name = file.map_or("stdin".into(), |path| path.display().to_string());
    let bytes = bytes.map_err(|error| cannot_read(&name, &error, lang))?;
    if bytes.len() > MAX_TEXT {
        return Err(Failure::BadInput(DealError::TooLong.message(lang)));
    }
    let text = decode(&bytes);
    if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err(Failure::BadInput(say!(
            lang,
            "{name} 不是 UTF-8、GBK 或带 BOM 的 UTF-16 文本。",
            "{name} is not text in UTF-8, GBK, or UTF-16 with a byte order mark."
        )));
    }
    match WrittenDeal::parse_with_doubt(&text).map_err(|error| Failure::BadInput(error.message(lang)))? {
        (written, None) => Ok(written),
        (written, Some(doubt)) => {
            let [a, b] = Player::BOTH.map(|player| written.hand(player, " "));
            Err(Failure::BadInput(say!(
                lang,
                "不能确定这副牌该怎么读。{}\n如果是下面这副，请照这样写：\nA: {a}\nB: {b}",
                "It is not certain how to read this deal. {}\nIf you mean this one, write it like this:\nA: {a}\nB: {b}",
                doubt.message(lang)
            )))
        }
    }
}

/// What a learner's program printed.
pub fn output(file: &Path, lang: Lang) -> Result<String, Failure> {
    let bytes = match is_stdin(file) {
        true => bounded(io::stdin(), MAX_OUTPUT),
        false => File::open(file).and_then(|file| bounded(file, MAX_OUTPUT)),
    };
    let bytes = bytes.map_err(|error| cannot_read(&file.display().to_string(), &error, lang))?;
    if bytes.len() > MAX_OUTPUT {
        return Err(Failure::BadInput(say!(
            lang,
            "输出超过了 1 MiB 的上限。要检查记录，请只留开头的几百行；要检查结果，请只留最后几行。",
            "The output is over the limit of 1 MiB. Keep its first few hundred lines to check its log, or its last few to check its result."
        )));
    }
    Ok(decode(&bytes))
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
fn bounded(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn ask(lang: Lang) -> io::Result<Vec<u8>> {
    tell(&say!(
        lang,
        "请输入两人的手牌，每人一行，最后输入一个空行。例如：\n  2 4 1 2 5 6\n  3 1 3 5 6 4\n更多用法见 cat-fishing --help。",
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

/// A byte order mark decides the encoding, and otherwise `chardetng` does, told that the text comes from China.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Not the last bytes, since a program's output may have been cut inside a character.
    detector.feed(bytes, false);
    detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes).0.into()
}
