//! `cat-fishing cases`.

mod folder;

use std::io::{self, Write};

use itertools::Itertools;

use super::{Failure, args, tell};
use crate::exercise::{Cases, Mistake, Mistakes, Plan};
use crate::keyed::Keyed;
use crate::language::{Lang, plural, say};

pub fn run(arguments: &args::Cases, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let exercise = arguments.exercise.exercise(lang)?;
    let place = arguments.out.display();
    let unwritable = |error: io::Error| {
        Failure::BadInput(say!(lang, "无法写入 {place}：{error}", "Cannot write to {place}: {error}"))
    };
    let old = folder::existing(&arguments.out).map_err(unwritable)?;
    allow_replacing(&old, arguments, lang)?;

    let count = arguments.count.into();
    let cases = Cases::choose(exercise, Plan { count, seed: arguments.seed, starts_with_ladder: arguments.ladder });
    if cases.deals.len() < count {
        let s = plural(cases.deals.len());
        return Err(Failure::BadInput(say!(
            lang,
            "只找到 {0} 个能结束又放得进 1,000 格数组的不同牌局。请减小 --count，或者改变 --cards、--low、--high。",
            "Found only {0} different deal{s} with a game that ends and fits 1,000-slot arrays. Lower --count, or change --cards, --low or --high.",
            cases.deals.len()
        )));
    }
    let files = cases.files();
    folder::replace(&arguments.out, &old, &files).map_err(unwritable)?;

    let s = plural(count);
    writeln!(out, "{}", say!(lang, "已在 {place} 写入 {count} 组数据。", "Wrote {count} case{s} to {place}."))?;
    let removed = old.iter().filter(|&name| files.iter().all(|file| file.name != *name)).count();
    if removed > 0 {
        let s = plural(removed);
        tell(&say!(lang, "删除了上一套数据多出的 {removed} 个文件。", "Removed {removed} file{s} of the earlier set."));
    }
    if count < cases.ladder_size {
        tell(&say!(
            lang,
            "--count 太小：全部关卡需要 {} 组数据。",
            "--count is too small for the whole ladder, which has {} deals.",
            cases.ladder_size
        ));
    }
    report_mistakes(&cases, lang, out)
}

/// Any case that stayed would mix with the new ones.
fn allow_replacing(old: &[String], arguments: &args::Cases, lang: Lang) -> Result<(), Failure> {
    let paths = old.iter().map(|name| arguments.out.join(name)).collect_vec();
    let message = match (paths.iter().find(|path| path.is_dir()), paths.first()) {
        (Some(folder), _) => say!(
            lang,
            "{0} 是一个文件夹。请把它移走，或者换一个 --out。",
            "{0} is a folder. Move it away, or choose another --out.",
            folder.display()
        ),
        (None, Some(taken)) if !arguments.force => say!(
            lang,
            "{0} 已经存在。请换一个 --out，或者加上 --force 替换整套数据。",
            "{0} exists. Choose another --out, or add --force to replace the whole set.",
            taken.display()
        ),
        (None, _) => return Ok(()),
    };
    Err(Failure::BadInput(message))
}

fn report_mistakes(&Cases { missed, invisible, .. }: &Cases, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let ids = |mistakes: Mistakes| mistakes.iter().map(Mistake::key).join(", ");
    if !missed.is_empty() {
        tell(&say!(
            lang,
            "--count 太小，查不出这些错误：{0}",
            "--count is too small to expose these mistakes: {0}",
            ids(missed)
        ));
    }
    if !invisible.is_empty() {
        tell(&say!(
            lang,
            "在这种规则、大小和格式下，试过的牌局都查不出这些错误：{0}",
            "With these rules, sizes and format, no deal that was tried exposes these mistakes: {0}",
            ids(invisible)
        ));
    }
    if missed.is_empty() && invisible.is_empty() {
        let all = Mistakes::all().len();
        let said =
            say!(lang, "它们合起来能查出全部 {all} 种常见错误。", "Between them they expose all {all} usual mistakes.");
        writeln!(out, "{said}")?;
    }
    Ok(())
}
