//! `cat-fishing census`.

use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, args, tell};
use crate::explore::{Census, Job, Kernel, Record, Size, Tally};
use crate::game::{Player, Rules};
use crate::language::{Grouped, Lang, duration, outcome_labels, percent, say};
use crate::notation::TypedDeal;

/// The run is timed for this long, and announced if it will take several times that.
const TRIAL: Duration = Duration::from_millis(500);
const LONG: Duration = Duration::from_secs(3);

pub fn run(arguments: &args::Census, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let size = Size::new(arguments.cards, arguments.ranks).expect("clap has checked the limits");
    let rules = arguments.rules.rules();
    let threads = rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.map_or(0, usize::from));
    let tally = count(size, rules, &threads.build().map_err(io::Error::other)?, lang);
    if arguments.json {
        writeln!(out, "{}", tally.json())?
    } else {
        report(size, rules, &tally, lang, out)?
    }
    Ok(())
}

fn count(size: Size, rules: Rules, threads: &rayon::ThreadPool, lang: Lang) -> Tally {
    let (census, slices, started) = (Census::new(size, rules, Kernel::fastest()), size.slices(rules), Instant::now());
    // Draws on a terminal alone.
    let style = ProgressStyle::with_template("{wide_bar} {percent}% {eta}").expect("a valid template");
    let bar = ProgressBar::new(slices.into()).with_style(style);
    let (next, total, estimate) = (AtomicU32::new(0), Mutex::new(Tally::default()), std::sync::Once::new());
    // Slices are taken in order, since the first few are a fair sample of the rest.
    threads.broadcast(|_| {
        while let Some(slice) = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&slice| slice < slices) {
            let tally = census.slice(slice);
            total.lock().expect("no thread panics").merge(&tally);
            bar.inc(1);
            if started.elapsed() > TRIAL && bar.position() >= 4 {
                estimate.call_once(|| {
                    let whole = started.elapsed() * slices / bar.position() as u32;
                    if whole > LONG {
                        let time = duration(lang, whole.as_secs() as u32);
                        bar.suspend(|| tell(&say!(lang, "预计需要约 {0}。", "This will take about {0}.", time)));
                    }
                });
            }
        }
    });
    bar.finish_and_clear();
    total.into_inner().expect("no thread panics")
}

fn report(size: Size, rules: Rules, tally: &Tally, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    let deals = Grouped(tally.deals());
    writeln!(
        out,
        "{}",
        say!(
            lang,
            "每人 {0} 张，{1} 种点数，共 {2} 种牌局",
            "{0} card(s) each, {1} rank(s): {2} deal(s)",
            size.cards(),
            size.ranks(),
            deals
        )
    )?;
    let width = deals.to_string().len();
    for (label, count) in outcome_labels(lang).into_iter().zip(tally.counts) {
        writeln!(
            out,
            "{:>9}  {:>width$}  {label}",
            percent(count as f64 / tally.deals() as f64, 3),
            Grouped(count).to_string()
        )?;
    }
    let mut record = |name: &str, record: Record| {
        let Some(deal) = Job::Census(size).deal(rules, record.deal).filter(|_| record.score > 0) else { return Ok(()) };
        let [a, b] = Player::BOTH.map(|player| TypedDeal::from(deal.clone()).hand(player, " "));
        writeln!(
            out,
            "{}",
            say!(
                lang,
                "{0}：{1} 手，A: {2}  B: {3}",
                "{0}: {1} turn(s), A: {2}  B: {3}",
                name,
                Grouped(record.score),
                a,
                b
            )
        )
    };
    record(say!(lang, "最长的一局", "Longest game"), tally.longest)?;
    record(say!(lang, "最长的循环", "Longest cycle"), tally.longest_cycle)
}
