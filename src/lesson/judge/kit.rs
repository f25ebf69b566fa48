//! All that an online judge needs for one problem, in a zip.

use std::error::Error;
use std::io::Write;

use rawzip::ZipArchiveWriter;

use super::statement::statement;
use super::{Exercise, File};
use crate::game::Rules;
use crate::language::Lang;
use crate::notation::Answer;

/// The size that the textbook's exercise has.
const CARDS: usize = 6;

/// The cases of `cases --ladder`, and their statement.
pub(crate) fn kit(rules: Rules, lang: Lang) -> Vec<u8> {
    let exercise = Exercise::on_ladder(rules, Answer::usual_for(rules.preset()), CARDS);
    let deals = exercise.cases(Exercise::USUAL_COUNT).deals;
    let mut files = exercise.files(&deals);
    files.push(File { name: "problem.md".into(), text: statement(&exercise, &deals, lang) });
    zip(&files).expect("writing to memory does not fail")
}

/// Uncompressed, since it comes to a few kilobytes.
fn zip(files: &[File]) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for file in files {
        let (mut entry, config) = archive.new_file(&file.name).start()?;
        let mut writer = config.wrap(&mut entry);
        writer.write_all(file.text.as_bytes())?;
        let (_, descriptor) = writer.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(archive.finish()?)
}
