use yew::prelude::*;

use crate::explore::Tally;
use crate::language::{Grouped, percent, say};
use crate::ui::context::use_lang;

const MOST_BARS: usize = 48;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tally: Tally,
}

/// The lengths of the games that end, of which there must be some.
#[component]
pub fn Histogram(Props { tally }: &Props) -> Html {
    let lang = use_lang();
    let ended: u64 = tally.lengths.iter().sum();
    // The last 1% would stretch the axis far to the right. An even width keeps A's and B's wins together in a bar.
    let reach = tally.quantile(0.99);
    let width = if reach <= MOST_BARS / 2 { 1 } else { reach.div_ceil(MOST_BARS).next_multiple_of(2) };
    let bars: Vec<u64> =
        tally.lengths[1..].chunks(width).take(reach.div_ceil(width)).map(|bar| bar.iter().sum()).collect();
    let tallest = bars.iter().copied().max().unwrap_or(1);
    let end = bars.len() * width;

    let bar = |(index, &count): (usize, &u64)| {
        let height = (100.0 * count as f64 / tallest as f64).ceil();
        format!("M{} 100v-{height}h9v{height}z", 10 * index)
    };
    let path: String = bars.iter().enumerate().map(bar).collect();
    let range = |index: usize| match width {
        1 => (index + 1).to_string(),
        _ => format!("{}–{}", index * width + 1, (index + 1) * width),
    };
    let mut rows: Vec<(String, u64)> = bars.iter().enumerate().map(|(index, &count)| (range(index), count)).collect();
    rows.push((format!("> {end}"), ended - bars.iter().sum::<u64>()));
    let summary = say!(
        lang,
        "能结束的牌局里，一半在 {}以内结束，99% 在 {} 手以内。",
        "Of the games that end, half are over within {}, and 99% within {}.",
        lang.turns(tally.quantile(0.5) as u32),
        Grouped(reach)
    );
    html! {
        <>
            <h3>{ say!(lang, "一局有多少手", "How many turns a game takes") }</h3>
            <div class="histogram">
                <svg role="img" aria-label={summary.clone()} preserveAspectRatio="none" viewBox={format!("0 0 {} 100", 10 * bars.len())}>
                    <path d={path} />
                </svg>
                <div class="row spread note">
                    for turns in [0, end / 2, end] {
                        <span>{ Grouped(turns).to_string() }</span>
                    }
                </div>
            </div>
            <p class="note">{ summary }</p>
            <details>
                <summary>{ say!(lang, "用表格看这张图", "This chart as a table") }</summary>
                <table>
                    <tr>
                        <th scope="col">{ say!(lang, "手数", "Turns") }</th>
                        <th scope="col">{ say!(lang, "占结束的牌局", "Of games that end") }</th>
                    </tr>
                    for (turns, count) in rows {
                        <tr><th scope="row">{ turns }</th><td>{ percent(count as f64 / ended as f64, 3) }</td></tr>
                    }
                </table>
            </details>
        </>
    }
}
