//! All that an online judge needs for one problem, in a zip.

use std::io::{Cursor, Write};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::cases::{Cases, File, Plan};
use super::statement::{statement, title};
use crate::exercise::Exercise;
use crate::language::{Lang, say};

/// What the zip holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Package {
    /// The cases and the statement, side by side.
    #[default]
    Files,
    /// A whole problem, as Hydro and HUSTOJ import it.
    Hydro,
    /// The cases alone.
    Luogu,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct KitOrder {
    pub exercise: Exercise,
    pub package: Package,
    pub lang: Lang,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Kit {
    pub zip: Vec<u8>,
    pub statement: String,
}

impl Kit {
    /// The cases of `cases --ladder`, and their statement.
    pub fn new(KitOrder { exercise, package, lang }: KitOrder) -> Self {
        let cases = Cases::choose(exercise, Plan::USUAL);
        let statement = statement(exercise, &cases.deals, package == Package::Hydro, lang);
        let cases = cases.files();
        let file = |name: &str, text: &str| File { name: name.into(), text: text.into() };
        let files: Vec<File> = match package {
            Package::Files => cases.into_iter().chain([file("problem.md", &statement)]).collect(),
            Package::Luogu => cases,
            // HUSTOJ needs them in this order, and needs the tags.
            Package::Hydro => {
                let tags = say!(lang, "  - 队列\n  - 栈", "  - queue\n  - stack");
                let yaml = format!("title: \"{}\"\ntag:\n{tags}\n", title(exercise.rules, lang));
                let data = cases.iter().map(|case| file(&format!("cat-fishing/testdata/{}", case.name), &case.text));
                let about = [file("cat-fishing/problem.yaml", &yaml), file("cat-fishing/problem.md", &statement)];
                about.into_iter().chain(data).collect()
            }
        };
        Self { zip: zipped(&files).expect("writing to memory does not fail"), statement }
    }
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
