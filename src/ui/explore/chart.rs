//! What a run found: shares, a histogram of lengths, and deals to open.

use std::fmt::Write;

use yew::prelude::*;

use super::run::{Run, Status};
use crate::explore::{Job, Record, Tally, Wish, comeback};
use crate::game::{BATCH_LIMIT, Deal, Ending, Outcome, Player};
use crate::language::{Grouped, Lang, outcome_labels, percent, say};
use crate::notation::{Faces, TypedDeal};
use crate::ui::markup::{all, details, div, heading, note, paragraph, rank_chips, span, table};
use crate::ui::page::Page;
use crate::ui::rules;
use crate::ui::state::Verb;

const MOST_BARS: usize = 48;

pub fn view(page: &Page, run: &Run) -> Html {
    let (lang, tally, done) = (page.lang, &run.total, run.status == Status::Done);
    let (deals, rules) = (Grouped(tally.deals()), rules::name(lang, run.rules));
    let (id, caption) = match run.job {
        _ if matches!(run.status, Status::Failed(_)) => return Html::default(),
        Job::Census(size) if done => (
            "census-result",
            say!(
                lang,
                "每人 {0} 张、{1} 种点数的全部 *{2}* 种发牌（{3}）",
                "All *{2}* deal(s) of {0} card(s) each and {1} rank(s) ({3})",
                size.cards(),
                size.ranks(),
                deals,
                rules
            ),
        ),
        // Part of a sample is a smaller sample. Part of a census is nothing.
        Job::Sample { deck, seed, .. } if tally.deals() > 0 => (
            if done { "sample-result" } else { "sample-so-far" },
            say!(
                lang,
                "{0} 张牌，随机洗了 *{1}* 次（种子 {2}，{3}）",
                "*{1}* shuffles of {0} cards (seed {2}, {3})",
                deck.ranks() * deck.copies(),
                deals,
                seed,
                rules
            ),
        ),
        Job::Find(search) if done || !tally.found.is_empty() => return finds(page, run, search.wish, search.tries()),
        _ => return Html::default(),
    };
    let record = |name: &str, record: Record| match (record.score, run.job.deal(run.rules, record.deal)) {
        (turns @ 1.., Some(deal)) => {
            deal_card(page, run, deal, &say!(lang, "{0}：{1} 手", "{0}: {1} turn(s)", name, Grouped(turns)))
        }
        _ => Html::default(),
    };
    let records = vec![
        record(say!(lang, "最长的一局", "Longest game"), tally.longest),
        record(say!(lang, "最长的循环", "Longest cycle"), tally.longest_cycle),
    ];
    html! {
        <div class="stack" data-testid={id} data-json={tally.json()}>
            { paragraph(&caption) }{ shares(lang, tally, matches!(run.job, Job::Census(_))) }{ histogram(lang, tally) }{ div("records", records) }
        </div>
    }
}

fn shares(lang: Lang, tally: &Tally, exact: bool) -> Html {
    let last = if exact { say!(lang, "发牌数", "Deals") } else { say!(lang, "95% 置信区间", "95% interval") };
    let mut rows = vec![[say!(lang, "结果", "Outcome"), say!(lang, "比例", "Share"), last].map(Html::from).into()];
    let mut bar = Vec::new();
    // Draws and undecided games are listed only where there are any.
    for (index, &count) in
        tally.counts.iter().enumerate().filter(|&(index, &count)| count > 0 || !matches!(index, 2 | 4))
    {
        let (share, (low, high)) = (count as f64 / tally.deals() as f64, tally.interval(index));

        let detail =
            if exact { Grouped(count).to_string() } else { format!("{} – {}", percent(low, 3), percent(high, 3)) };
        let name = all(vec![span(Outcome::KEYS[index], ""), outcome_labels(lang)[index].into()]);
        rows.push(vec![name, percent(share, 3).into(), detail.into()]);
        bar.push(html! { <span class={Outcome::KEYS[index]} style={format!("width:{}", percent(share, 2))} /> });
    }
    div("shares", vec![div("bar", bar), table(rows)])
}

fn histogram(lang: Lang, tally: &Tally) -> Html {
    let ended: u64 = tally.lengths.iter().sum();
    if ended == 0 {
        return Html::default();
    }
    // The last 1% would stretch the axis far to the right. An even width keeps A's and B's wins together in a bar.
    let (median, reach) = (tally.quantile(500), tally.quantile(990));
    let width = if reach <= MOST_BARS / 2 { 1 } else { reach.div_ceil(MOST_BARS).next_multiple_of(2) };
    let bars: Vec<u64> =
        tally.lengths[1..].chunks(width).take(reach.div_ceil(width)).map(|lengths| lengths.iter().sum()).collect();
    let (tallest, end) = (bars.iter().copied().max().unwrap_or(1), bars.len() * width);
    let (mut path, mut rows) = (
        String::new(),
        vec![vec![say!(lang, "手数", "Turns").into(), say!(lang, "占结束的牌局", "Of games that end").into()]],
    );
    let mut row =
        |range: String, count: u64| rows.push(vec![range.into(), percent(count as f64 / ended as f64, 3).into()]);
    for (index, &count) in bars.iter().enumerate() {
        let height = (100.0 * count as f64 / tallest as f64) as u32 + u32::from(count > 0);
        let _ = write!(path, "M{} 101v-{height}h9v{height}z", 10 * index);
        row(
            if width == 1 {
                (index + 1).to_string()
            } else {
                format!("{}–{}", index * width + 1, (index + 1) * width)
            },
            count,
        );
    }
    row(format!("> {end}"), ended - bars.iter().sum::<u64>());
    let summary = say!(
        lang,
        "能结束的牌局里，一半在 {0} 手以内结束，99% 在 {1} 手以内。",
        "Of the games that end, half are over within {0} turn(s), and 99% within {1}.",
        Grouped(median as u32),
        Grouped(reach as u32)
    );
    let ticks = [0, end / 2, end].map(|turns| span("", &Grouped(turns as u32).to_string()));
    let picture = html! {
        <svg role="img" aria-label={summary.clone()} preserveAspectRatio="none" viewBox={format!("0 0 {} 101", 10 * bars.len())}><path d={path} /></svg>
    };
    all(vec![
        heading(say!(lang, "一局有多少手", "How many turns a game takes")),
        div("histogram", vec![picture, div("row spread note", ticks.into())]),
        note(&summary),
        details(say!(lang, "用表格看这张图", "This chart as a table"), vec![table(rows)]),
    ])
}

fn finds(page: &Page, run: &Run, wish: Wish, tries: u32) -> Html {
    let (lang, mut cards, mut seen) = (page.lang, Vec::new(), Vec::new());
    for &record in &run.total.found {
        let Some(deal) = run.job.deal(run.rules, record.deal).filter(|deal| !seen.contains(deal)) else { continue };
        let ending = Ending::of(&deal, run.rules.into(), BATCH_LIMIT);
        let (outcome, turns) = (outcome_labels(lang)[ending.outcome.index()], Grouped(ending.turns));
        let mut title = match ending.outcome.is_over() {
            true => say!(lang, "{0}，{1} 手", "{0}, {1} turn(s)", outcome, turns),
            false => say!(lang, "{0}，第 {1} 手出现重复", "{0}, repeats at turn {1}", outcome, turns),
        };
        if wish == Wish::Comeback {
            title += &say!(lang, "，曾落后 {0} 张", ", from {0} card(s) behind", comeback(&deal, run.rules, &ending));
        }
        cards.push(deal_card(page, run, deal.clone(), &title));
        seen.push(deal);
    }
    if run.status == Status::Done && !run.job.is_satisfied(&run.total) {
        cards.push(note(&match cards.is_empty() {
            true => say!(
                lang,
                "试了 {0} 副随机的牌，没有符合条件的。请放宽手数，或者换个大小。",
                "None of {0} random deals fits. Widen the turns, or try another size.",
                Grouped(tries)
            ),
            false => say!(
                lang,
                "这是从 {0} 副随机的牌里挑出来的。",
                "These are the pick of {0} random deals.",
                Grouped(tries)
            ),
        }));
    }
    html! { <div class="stack" data-testid="find-result">{ all(cards) }</div> }
}

fn deal_card(page: &Page, run: &Run, deal: Deal, title: &str) -> Html {
    let faces = if matches!(run.job, Job::Sample { .. }) { Faces::Letters } else { Faces::Numbers };
    let hands = Player::BOTH.map(|player| div(player.key(), vec![rank_chips(faces, deal.hand(player))]));
    html! {
        <button type="button" class="deal-card" onclick={page.click(Verb::Watch(TypedDeal { deal, faces }, run.rules))}>
            { span("deal-title", &say!(page.lang, "{0} ▸ 打开", "{0} ▸ Open", title)) }{ all(hands.into()) }
        </button>
    }
}
