//! Builds C and C++ as the learner's own tools would: an old compiler, Visual Studio, or an online judge.

use std::env::consts::EXE_EXTENSION;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use tempfile::TempDir;

use super::compiler::{compile, save};
use super::not_built::NotBuilt;
use super::source::{INCLUDE, Language, Source, base_name, extension};
use super::submission::Submission;
use super::tool::{Tool, Toolbox};
use crate::cli::sandbox::{Access, Launch};

/// Nothing is optimised at link time, and the plugin for that slows each link.
const FLAGS: &[&str] = &["-DONLINE_JUDGE", "-fno-use-linker-plugin", "-w", "-Wno-return-mismatch", "-Wno-return-type"];

struct Dialect {
    tool: Tool,
    flags: &'static [&'static str],
}

#[rustfmt::skip]
const C: Dialect = Dialect { tool: Tool::C, flags: &[
    "-x", "c", "-std=gnu11", "-fgnu89-inline", "-fcommon",
    "-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-int-conversion", "-Wno-incompatible-pointer-types",
] };
/// In later standards, `std::data` and `std::size` clash with a learner's own names.
const CPP_14: Dialect = Dialect {
    tool: Tool::Cpp,
    flags: &["-x", "c++", "-std=gnu++14", "-fpermissive", "-Wno-narrowing", "-Wno-register"],
};
const CPP_20: Dialect = Dialect {
    tool: Tool::Cpp,
    flags: &["-x", "c++", "-std=gnu++2a", "-fpermissive", "-Wno-narrowing", "-Wno-register"],
};

/// A header here is used only where the system has none of its name, except in `first/`.
const STAND_INS: &[(&str, &str)] = &[
    ("prelude.h", include_str!("stand_ins/prelude.h")),
    ("support.c", include_str!("stand_ins/support.c")),
    ("bits/stdc++.h", include_str!("stand_ins/stdc++.h")),
    ("windows.h", include_str!("stand_ins/windows.h")),
    ("first/conio.h", include_str!("stand_ins/conio.h")),
    ("tchar.h", "#define _tmain main\n#define _TCHAR char\n"),
    ("stdafx.h", "#include <stdio.h>\n#include <tchar.h>\n"),
    ("malloc.h", "#include <stdlib.h>\n"),
    ("process.h", "#include <stdlib.h>\n"),
    ("pch.h", ""),
    ("sdkddkver.h", ""),
];

#[derive(Default)]
pub struct Native {
    /// `support.c`, compiled once for the whole class, beside the headers.
    stand_ins: OnceLock<Result<TempDir, NotBuilt>>,
}

impl Native {
    /// Tries two dialects. If both refuse the program, the first says why.
    pub fn build(&self, submission: &Submission, tools: &Toolbox, here: &Path) -> Result<Launch, NotBuilt> {
        let is_cpp = submission.sources.iter().any(|source| source.language == Language::Cpp);
        let [first, second] = if is_cpp { [CPP_14, CPP_20] } else { [C, CPP_14] };
        let build = |dialect| self.build_as(&dialect, submission, tools, here);
        build(first).or_else(|why| match why {
            NotBuilt::Refused(error) => {
                build(second).map_err(|_| NotBuilt::Refused(with_own_names(error, &submission.sources)))
            }
            _ => Err(why),
        })
    }

    pub fn stand_ins(&self, tool: Tool, tools: &Toolbox) -> Result<&Path, NotBuilt> {
        let compiler = tools.get(tool)?;
        let folder = self.stand_ins.get_or_init(|| prepare_stand_ins(&compiler, tools));
        folder.as_ref().map(TempDir::path).map_err(NotBuilt::clone)
    }

    fn build_as(
        &self,
        dialect: &Dialect,
        submission: &Submission,
        tools: &Toolbox,
        here: &Path,
    ) -> Result<Launch, NotBuilt> {
        let Submission { folder, sources } = submission;
        let mut compiler = tools.get(dialect.tool)?;
        let stand_ins = self.stand_ins(dialect.tool, tools)?;
        // A relative path, since MinGW trips over a user's name in Chinese.
        let beside = Path::new("..").join(stand_ins.file_name().unwrap_or_default());
        compiler = compiler.reading(stand_ins).with(FLAGS).with(dialect.flags);
        for (flag, name) in [("-I", "first"), ("-idirafter", "."), ("-include", "prelude.h")] {
            compiler = compiler.with([flag]).with([beside.join(name)]);
        }
        if let Some(folder) = folder {
            compiler = compiler.reading(folder).with(["-iquote"]).with([folder]);
        }
        for (index, source) in sources.iter().enumerate() {
            let mut bytes = with_plain_includes(source, submission);
            if dialect.tool == Tool::Cpp {
                return_int_from_main(&mut bytes);
            }
            let name = plain_name(index, sources);
            save(here, name.as_ref(), &bytes)?;
            if index == 0 || source.language != Language::Header && !sources.iter().any(|other| other.uses(source)) {
                compiler = compiler.with([name]);
            }
        }
        let program = Path::new("program").with_extension(EXE_EXTENSION);
        let compiler =
            compiler.with(["-x", "none"]).with([beside.join("support.o")]).with(["-lm", "-o"]).with([&program]);
        compile(tools.sandbox, &compiler, here)?;
        Ok(Launch::new(made_executable(here.join(program))?, Access::Only(Vec::new())))
    }
}

fn prepare_stand_ins(compiler: &Launch, tools: &Toolbox) -> Result<TempDir, NotBuilt> {
    let folder = tools.sandbox.new_folder()?;
    for (name, text) in STAND_INS {
        save(folder.path(), name.as_ref(), text.as_bytes())?;
    }
    let compiled = compile(tools.sandbox, &compiler.clone().with(["-x", "c", "-c", "support.c"]), folder.path());
    // This file is ours, so a refusal says nothing about the student's.
    compiled.map(|()| folder).map_err(|why| match why {
        NotBuilt::Refused(error) => NotBuilt::OurFailure(error),
        why => why,
    })
}

/// A confined linker may not change a file's mode.
fn made_executable(program: PathBuf) -> io::Result<PathBuf> {
    #[cfg(unix)]
    std::fs::set_permissions(&program, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    Ok(program)
}

/// All sources are copied into one folder, under names that no tool trips over: none has a space, a dash or Chinese.
fn plain_name(index: usize, sources: &[Source]) -> String {
    let path = &sources[index].path;
    let name = base_name(&path.to_string_lossy());
    let is_plain = name.chars().all(|symbol| symbol.is_ascii_alphanumeric() || matches!(symbol, '.' | '_'));
    let is_taken = sources[..index].iter().any(|earlier| earlier.is_called(&name));
    if is_plain && !is_taken { name } else { format!("source-{index}.{}", extension(path)) }
}

/// A compiler's error, with the files called as their author called them.
fn with_own_names(error: String, sources: &[Source]) -> String {
    sources.iter().enumerate().fold(error, |error, (index, source)| {
        error.replace(&plain_name(index, sources), &source.path.file_name().unwrap_or_default().to_string_lossy())
    })
}

/// The rest of a GBK source stays as it is, since the learner's arrays are sized for it. No compiler reads UTF-16.
fn with_plain_includes(source: &Source, submission: &Submission) -> Vec<u8> {
    let bytes = if source.bytes.contains(&0) { source.text.as_bytes() } else { &source.bytes };
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').zip(source.text.split_inclusive('\n'));
    lines.flat_map(|(bytes, text)| plain_include(text, submission).map_or(bytes.into(), Vec::from)).collect()
}

/// Windows finds a header whatever the case of its name, and a project may keep it in any folder.
fn plain_include(line: &str, Submission { folder, sources }: &Submission) -> Option<String> {
    let (include, [opening, name]) = INCLUDE.captures(line)?.extract();
    let own = sources.iter().position(|source| source.is_called(&base_name(name)));
    let plain = match own {
        Some(index) => format!("#include \"{}\"", plain_name(index, sources)),
        None if opening == "\"" && folder.as_ref().is_some_and(|folder| folder.join(name).exists()) => return None,
        None => format!("#include <{}>", name.to_lowercase().replace('\\', "/")),
    };
    Some(line.replacen(include, &plain, 1))
}

/// Visual C++ takes `void main`, and no flag makes g++ do so. The length stays, and with it the columns of errors.
fn return_int_from_main(source: &mut [u8]) {
    const VOID: &[u8] = b"void main";
    for start in 0..source.len() {
        if source[start..].strip_prefix(VOID).is_some_and(|rest| rest.trim_ascii_start().starts_with(b"(")) {
            source[start..][..VOID.len()].copy_from_slice(b"int  main");
        }
    }
}
