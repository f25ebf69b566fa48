use std::rc::Rc;

use yew::prelude::*;

use super::deal_card::DealCard;
use super::finds::Finds;
use super::folded::Folded;
use super::histogram::Histogram;
use super::shares::Shares;
use crate::explore::{Job, JobKind, Run, Sample, Status, Tally};
use crate::game::OutcomeKind;
use crate::keyed::Keyed;
use crate::language::{Grouped, Lang, plural, say};
use crate::notation::{Faces, Named, WrittenDeal};
use crate::ui::context::use_lang;
use crate::ui::state::{Choices, Fold};
use crate::ui::widgets::{Prose, rich};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub run: Rc<Run>,
    pub choices: Choices,
}

/// What a run found.
#[component]
pub fn Statistics(&Props { ref run, choices }: &Props) -> Html {
    let lang = use_lang();
    let Run { task, status, total: tally, .. } = &**run;
    let deals = Grouped(tally.deals());
    let rules = task.rules.name(lang);
    let (id, faces, caption) = match task.job {
        Job::Census(size) => {
            let cards = lang.cards(size.cards() as usize);
            let ranks = size.ranks();
            let rank_s = plural(ranks);
            let deal_s = plural(tally.deals());
            let caption = say!(
                lang,
                "每人 {cards}、{ranks} 种点数，在全部 *{deals}* 种发牌里（{rules}）：",
                "In all *{deals}* deal{deal_s} of {cards} each and {ranks} rank{rank_s} ({rules}):"
            );
            ("census-result", Faces::Numbers, caption)
        }
        Job::Sample(Sample { deck, seed, .. }) => {
            let cards = deck.size();
            let caption = say!(
                lang,
                "{cards} 张牌，随机洗了 *{deals}* 次（编号 {seed}，{rules}）：",
                "In *{deals}* shuffles of {cards} cards (seed {seed}, {rules}):"
            );
            (if *status == Status::Done { "sample-result" } else { "sample-so-far" }, Faces::Letters, caption)
        }
        Job::Find(search) => return html! { <Finds {run} {search} /> },
    };
    html! {
        <div class="flow" data-testid={id} data-json={tally.json()}>
            if task.kind() == JobKind::Census {
                <p class="in-words" data-testid="fairness">{ rich(&fairness(tally, lang)) }</p>
            }
            <Prose note=true text={caption} />
            <Shares tally={tally.clone()} exact={task.kind() == JobKind::Census} />
            <Folded fold={if task.kind() == JobKind::Census { Fold::CensusLengths } else { Fold::SampleLengths }} {choices}
                summary={say!(lang, "一局要打多久？", "How long does a game last?")}>
                if tally.lengths.iter().any(|&games| games > 0) {
                    <Histogram tally={tally.clone()} />
                }
                <div class="records">
                    for (index, (title, deal)) in task.records(tally, lang).into_iter().enumerate() {
                        <DealCard id={format!("{}-record-{index}", task.kind().key())} {title} written={WrittenDeal { deal, faces }} rules={task.rules} />
                    }
                </div>
            </Folded>
        </div>
    }
}

/// A lead of fewer wins than this in 1,000 games would hardly be noticed.
const SLIGHT_LEAD: f64 = 20.0;

fn fairness(tally: &Tally, lang: Lang) -> String {
    let [a, b] = [OutcomeKind::AWins, OutcomeKind::BWins].map(|kind| tally.counts[kind]);
    let leader = if a > b {
        say!(lang, "先出牌的 A", "A, who goes first,")
    } else {
        say!(lang, "后出牌的 B", "B, who goes second,")
    };
    let lead = 1000.0 * a.abs_diff(b) as f64 / tally.deals() as f64;
    let wins = lead.round() as u32;
    let verdict = match lead {
        0.0 => say!(lang, "*完全公平。*两人赢的局数一样多。", "*Perfectly fair.* Both win equally often."),
        ..1.5 => say!(
            lang,
            "*几乎完全公平。*每 1,000 局，两人赢的局数相差不到两局。",
            "*All but fair.* In 1,000 games, their wins differ by less than two."
        ),
        ..SLIGHT_LEAD => say!(
            lang,
            "*基本公平。*每 1,000 局，{leader} 只多赢 {wins} 局左右。",
            "*Nearly fair.* In 1,000 games, {leader} wins only about {wins} more."
        ),
        1000.0 => say!(lang, "*不公平。*{leader} 每局都赢。", "*Not fair.* {leader} wins every game."),
        _ => say!(
            lang,
            "*不公平。*每 1,000 局，{leader} 要多赢 {wins} 局左右。",
            "*Not fair.* In 1,000 games, {leader} wins about {wins} more."
        ),
    };
    let are_mostly_endless = 2 * tally.counts[OutcomeKind::Endless] > tally.deals();
    let endless = are_mostly_endless.then(|| say!(lang, "不过，大多数牌局永不结束。", "Most games never end, though."));
    lang.sentences([verdict].into_iter().chain(endless))
}
