use yew::prelude::*;

use crate::explore::Tally;
use crate::game::OutcomeKind;
use crate::keyed::Keyed;
use crate::language::{Grouped, percent, say};
use crate::notation::Named;
use crate::ui::context::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub tally: Tally,
    /// Whether these are all the games that there are, and not a sample.
    pub exact: bool,
}

/// How often each outcome comes up, as a bar, a sentence and a table.
#[component]
pub fn Shares(&Props { ref tally, exact }: &Props) -> Html {
    let lang = use_lang();
    let counts = tally.counts;
    let is_usual = |kind: OutcomeKind| !matches!(kind, OutcomeKind::Draw | OutcomeKind::Undecided);
    let listed = || OutcomeKind::all().filter(|&kind| counts[kind] > 0 || is_usual(kind));
    let share = |kind: OutcomeKind, decimals| percent(counts[kind] as f64 / tally.deals() as f64, decimals);
    let rounded = |kind: OutcomeKind| match share(kind, 1) {
        rounded if rounded == "0.0%" && counts[kind] > 0 => "<0.1%".into(),
        rounded => rounded,
    };
    let detail = |kind: OutcomeKind| {
        let (low, high) = tally.interval(kind);
        if exact { Grouped(counts[kind]).to_string() } else { format!("{} – {}", percent(low, 3), percent(high, 3)) }
    };
    html! {
        <div class="shares">
            <div class="bar">
                for kind in listed() {
                    <span class={kind.key()} style={format!("width:{}", share(kind, 3))} />
                }
            </div>
            <p class="headline">
                for kind in listed() {
                    <span><b>{ rounded(kind) }</b>{ " " }<i class={kind.key()} />{ kind.name(lang) }{ " " }</span>
                }
            </p>
            <details>
                <summary>{ if exact { say!(lang, "精确的数字", "The exact counts") } else { say!(lang, "误差有多大", "How sure these are") } }</summary>
                <table>
                    <tr>
                        <th scope="col">{ say!(lang, "结果", "Outcome") }</th>
                        <th scope="col">{ say!(lang, "比例", "Share") }</th>
                        <th scope="col">{ if exact { say!(lang, "发牌数", "Deals") } else { say!(lang, "95% 置信区间", "95% interval") } }</th>
                    </tr>
                    for kind in listed() {
                        <tr>
                            <th scope="row">{ kind.name(lang) }</th>
                            <td>{ share(kind, 3) }</td>
                            <td class={exact.then_some("exact")}>{ detail(kind) }</td>
                        </tr>
                    }
                </table>
            </details>
        </div>
    }
}
