use yew::prelude::*;

use crate::explore::Tally;
use crate::language::{Grouped, percent, say};
use crate::ui::context::use_lang;
use crate::ui::widgets::Prose;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tally: Tally,
}

/// The lengths of the games that end, of which there must be some.
#[component]
pub fn Histogram(Props { tally }: &Props) -> Html {
    let lang = use_lang();
    let ended: u64 = tally.lengths.iter().sum();
    // The last 1% would stretch the axis far to the right.
    let reach = tally.quantile(0.99);
    let across = Axis::reaching(reach, 5);
    let end = across.end();
    // A wins on even turns and B on odd ones, so an even width keeps the bars from zigzagging.
    let width = [across.step / 10, across.step / 5].into_iter().find(|&width| width > 0 && width % 2 == 0).unwrap_or(1);
    let bars: Vec<u64> = tally.lengths[1..].chunks(width).take(end / width).map(|bar| bar.iter().sum()).collect();
    let in_percent = |count: u64| 100.0 * count as f64 / ended as f64;
    let up = Axis::reaching(in_percent(bars.iter().copied().max().unwrap_or(0)).ceil() as usize, 3);

    let bar = |(index, &count): (usize, &u64)| {
        let height = 100.0 * in_percent(count) / up.end() as f64;
        format!("M{} 100v-{height:.1}h9v{height:.1}z", 10 * index)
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
        "能结束的牌局里，一半在 *{}*以内结束，99% 在 {} 手以内。",
        "Of the games that end, half are over within *{}*, and 99% within {}.",
        lang.turns(tally.quantile(0.5) as u32),
        Grouped(reach)
    );
    html! {
        <>
            <Prose text={summary.clone()} />
            <div class="histogram">
                <div class="scale">
                    for share in up.ticks() {
                        <span>{ format!("{share}%") }</span>
                    }
                </div>
                <svg role="img" aria-label={summary.replace('*', "")} preserveAspectRatio="none" viewBox={format!("0 0 {} 100", 10 * end / width)}>
                    <path d={path} />
                </svg>
                <div class="ticks">
                    for turns in across.ticks() {
                        <span>{ Grouped(turns).to_string() }</span>
                    }
                </div>
                <p>{ say!(lang, "一局的手数（每根柱子 {}）", "Turns in a game ({} to a bar)", lang.turns(width as u32)) }</p>
            </div>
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

/// From 0, in round steps.
struct Axis {
    step: usize,
    steps: usize,
}

impl Axis {
    /// With the smallest of 1, 2, 5, 10, 20… that reaches `value` in at most this many steps.
    fn reaching(value: usize, most_steps: usize) -> Self {
        let mut round = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let step = round.find(|step| step * most_steps >= value).expect("the steps have no end");
        Self { step, steps: value.div_ceil(step).max(1) }
    }

    fn end(&self) -> usize {
        self.step * self.steps
    }

    fn ticks(&self) -> impl Iterator<Item = usize> {
        (0..=self.end()).step_by(self.step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ticks_are_round_and_reach_the_value() {
        let ticks = |value| Axis::reaching(value, 5).ticks().collect::<Vec<_>>();
        assert_eq!(ticks(0), [0, 1]);
        assert_eq!(ticks(100), [0, 20, 40, 60, 80, 100]);
        assert_eq!(ticks(101), [0, 50, 100, 150]);
    }
}
