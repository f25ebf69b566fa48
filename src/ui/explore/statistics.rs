use std::rc::Rc;

use yew::prelude::*;

use super::deal_card::DealCard;
use super::finds::Finds;
use super::histogram::Histogram;
use super::shares::Shares;
use crate::explore::{Job, Run, Sample, Status};
use crate::language::{Grouped, plural, say};
use crate::notation::{Faces, Named, WrittenDeal};
use crate::ui::context::use_lang;
use crate::ui::widgets::Prose;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub run: Rc<Run>,
    /// False once another run has started. A script must not take these figures for that run's.
    pub is_latest: bool,
}

/// What a run found.
#[component]
pub fn Statistics(&Props { ref run, is_latest }: &Props) -> Html {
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
                "{cards} 张牌，随机洗了 *{deals}* 次（种子 {seed}，{rules}）：",
                "In *{deals}* shuffles of {cards} cards (seed {seed}, {rules}):"
            );
            (if *status == Status::Done { "sample-result" } else { "sample-so-far" }, Faces::Letters, caption)
        }
        Job::Find(search) => return html! { <Finds {run} {search} /> },
    };
    html! {
        <div class="flow" data-testid={is_latest.then_some(id)} data-json={tally.json()}>
            <Prose text={caption} />
            <Shares tally={tally.clone()} exact={matches!(task.job, Job::Census(_))} />
            if tally.lengths.iter().any(|&games| games > 0) {
                <Histogram tally={tally.clone()} />
            }
            <div class="records">
                for (title, deal) in task.records(tally, lang) {
                    <DealCard {title} written={WrittenDeal { deal, faces }} rules={task.rules} />
                }
            </div>
        </div>
    }
}
