//! `cat-fishing cases`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::{Failure, args, tell};
use crate::game::{BATCH_LIMIT, Ending};
use crate::keyed::Keyed;
use crate::language::{Lang, plural, say};
use crate::lesson::{Exercise, Mistake, Mistakes};
use crate::notation::InputForm;
use itertools::Itertools;

pub fn run(arguments: &args::Cases, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let &args::Cases { count, low, high, .. } = arguments;
    if low > high {
        return Err(Failure::BadInput(say!(lang, "--low 不能大于 --high。", "--low cannot be above --high.")));
    }
    let path = |number: u32, extension: &str| arguments.out.join(format!("{number}.{extension}"));
    let mut paths = (1..=count).flat_map(|number| [path(number, "in"), path(number, "out")]);
    // Checked before anything is written, so that a refusal leaves no half-made set.
    if let Some(taken) = paths.find(|path| !arguments.force && path.symlink_metadata().is_ok()) {
        let message = say!(
            lang,
            "{0} 已经存在。请换一个 --out，或者加上 --force 覆盖。",
            "{0} exists. Choose another --out, or add --force to overwrite it.",
            taken.display()
        );
        return Err(Failure::BadInput(message));
    }

    let rules = arguments.rules.rules();
    let form = arguments.format.unwrap_or(arguments.rules.answer());
    let seed = (arguments.seed ^ (arguments.seed >> 32).wrapping_mul(0x9e37_79b9)) as u32;
    let cases = Exercise { rules, form, cards: arguments.cards.into(), low, high, seed }.cases(count as usize);
    if cases.deals.len() < count as usize {
        let s = plural(cases.deals.len());
        return Err(Failure::BadInput(say!(
            lang,
            "只找到 {0} 个能结束又放得进 1,000 格数组的不同牌局。请减小 --count，或者改变 --cards、--low、--high。",
            "Only {0} different deal{s} were found that end and fit 1,000-slot arrays. Lower --count, or change --cards, --low or --high.",
            cases.deals.len()
        )));
    }

    let unwritable = |path: &Path, error: io::Error| {
        Failure::BadInput(say!(lang, "无法写入 {0}：{1}", "Cannot write {0}: {1}", path.display(), error))
    };
    fs::create_dir_all(&arguments.out).map_err(|error| unwritable(&arguments.out, error))?;
    for (number, deal) in (1..).zip(&cases.deals) {
        let answer = form.print(deal, rules, &Ending::of(deal, rules.into(), BATCH_LIMIT));
        for (path, text) in
            [(path(number, "in"), InputForm::usual_for(form).write(deal)), (path(number, "out"), answer)]
        {
            let file = if arguments.force { File::create(&path) } else { File::create_new(&path) };
            file.and_then(|mut file| file.write_all(text.as_bytes())).map_err(|error| unwritable(&path, error))?;
        }
    }

    let s = plural(count);
    writeln!(
        out,
        "{}",
        say!(lang, "已在 {1} 写入 {0} 组数据。", "Wrote {0} case{s} to {1}.", count, arguments.out.display())
    )?;
    let ids = |mistakes: Mistakes| mistakes.iter().map(Mistake::key).join(", ");
    if !cases.missed.is_empty() {
        tell(&say!(
            lang,
            "--count 太小，查不出这些错误：{0}",
            "--count is too small to expose these mistakes: {0}",
            ids(cases.missed)
        ));
    }
    if !cases.invisible.is_empty() {
        tell(&say!(
            lang,
            "在这种规则、大小和格式下，试过的牌局都查不出这些错误：{0}",
            "With these rules, sizes and format, no deal that was tried exposes these mistakes: {0}",
            ids(cases.invisible)
        ));
    }
    if cases.missed.is_empty() && cases.invisible.is_empty() {
        writeln!(
            out,
            "{}",
            say!(
                lang,
                "它们合起来能查出全部 {0} 种常见错误。",
                "Between them they expose all {0} usual mistakes.",
                Exercise::mistakes().len()
            )
        )?;
    }
    Ok(())
}
