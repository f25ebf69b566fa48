//! `cat-fishing census`.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, Once};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, args, tell};
use crate::explore::{Census, Job, Kernel, Size, Tally, Task};
use crate::game::{Player, Rules};
use crate::language::{Grouped, Lang, percent, plural, say};
use crate::notation::{Named, WrittenDeal};

/// The run is timed for this long, and announced if it will take several times that.
const TRIAL: Duration = Duration::from_millis(500);
const LONG: Duration = Duration::from_secs(3);

pub fn run(arguments: &args::Census, lang: Lang, out: &mut impl Write) -> Result<(), Failure> {
    let size = Size::new(arguments.cards, arguments.ranks).expect("clap has checked the limits");
    let rules = arguments.rules.rules();
    let threads = rayon::ThreadPoolBuilder::new().num_threads(thread_count(arguments.threads));
    let tally = count(size, rules, &threads.build().map_err(io::Error::other)?, lang);
    if arguments.json {
        writeln!(out, "{}", tally.json())?
    } else {
        report(size, rules, &tally, lang, out)?
    }
    Ok(())
}

/// More threads than cores only get in each other's way. Rayon takes 0 for one a core.
fn thread_count(asked: Option<u16>) -> usize {
    let cores = thread::available_parallelism().map_or(usize::MAX, usize::from);
    asked.map_or(0, usize::from).min(cores)
}

fn count(size: Size, rules: Rules, threads: &rayon::ThreadPool, lang: Lang) -> Tally {
    let census = Census::new(size, rules, Kernel::fastest());
    let slices = size.slices(rules);
    let started = Instant::now();
    // Draws on a terminal alone.
    let style = ProgressStyle::with_template("{wide_bar} {percent}% {eta}").expect("a valid template");
    let bar = ProgressBar::new(slices.into()).with_style(style);
    let next = AtomicU32::new(0);
    let total = Mutex::new(Tally::default());
    let estimate = Once::new();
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
                        let time = lang.duration(whole);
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
    let cards = lang.cards(size.cards() as usize);
    let ranks = size.ranks();
    let deals = Grouped(tally.deals()).to_string();
    let rank_s = plural(ranks);
    let deal_s = plural(tally.deals());
    let title = say!(
        lang,
        "每人 {cards}，{ranks} 种点数，共 {deals} 种牌局",
        "{cards} each, {ranks} rank{rank_s}: {deals} deal{deal_s}"
    );
    writeln!(out, "{title}")?;
    let width = deals.len();
    for (outcome, count) in tally.counts {
        let share = percent(count as f64 / tally.deals() as f64, 3);
        writeln!(out, "{share:>9}  {:>width$}  {}", Grouped(count).to_string(), outcome.name(lang))?;
    }
    for (title, deal) in (Task { job: Job::Census(size), rules }).records(tally, lang) {
        let written = WrittenDeal::from(deal);
        let [a, b] = Player::BOTH.map(|player| written.hand(player, " "));
        writeln!(out, "{}", say!(lang, "{title}，A: {a}  B: {b}", "{title}, A: {a}  B: {b}"))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_do_not_outnumber_cores() {
        assert_eq!(thread_count(Some(1)), 1);
        assert_eq!(thread_count(Some(u16::MAX)), thread::available_parallelism().unwrap().get());
    }
}
