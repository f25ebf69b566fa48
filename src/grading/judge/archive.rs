//! All that an online judge needs for one problem, in a zip.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::statement::statement;
use super::{Exercise, File};
use crate::game::Rules;
use crate::language::Lang;
use crate::notation::Answer;

/// The size that the textbook's exercise has.
const CARDS: usize = 6;

/// The cases of `cases --ladder`, and their statement.
pub(crate) fn judge_zip(rules: Rules, lang: Lang) -> Vec<u8> {
    let exercise = Exercise::on_ladder(rules, Answer::usual_for(rules.preset()), CARDS);
    let deals = exercise.cases(Exercise::USUAL_COUNT).deals;
    let mut files = exercise.files(&deals);
    files.push(File { name: "problem.md".into(), text: statement(&exercise, &deals, lang) });
    zipped(&files).expect("writing to memory does not fail")
}

/// Uncompressed, since it comes to a few kilobytes.
fn zipped(files: &[File]) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        archive.start_file(&file.name, SimpleFileOptions::default())?;
        archive.write_all(file.text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
