use std::rc::Rc;

use itertools::Itertools;
use yew::prelude::*;

use super::deal_card::DealCard;
use crate::explore::{Goal, Run, Search, Status, comeback, telling_turn};
use crate::game::{BATCH_LIMIT, Deal, Ending, Match, Pickup, Rules, Turn};
use crate::language::{Grouped, Lang, say};
use crate::notation::{Faces, Named, WrittenDeal};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::Action;
use crate::ui::widgets::{Prose, rich};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub run: Rc<Run>,
    pub search: Search,
}

/// The deals that the finder has found.
#[component]
pub fn Finds(Props { run, search }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let Run { task, status, total: tally, .. } = &**run;
    // With very few cards, two draws may be the same deal.
    let deals = tally.found.iter().filter_map(|record| task.deal(record.deal)).unique();
    let tries = Grouped(search.tries());
    let tried_all = if search.goal.is_for_teaching() && task.rules.matching == Match::Pair && tally.found.is_empty() {
        say!(
            lang,
            "只收一对时，看不出收牌的顺序。请在“想要”里另选一项。",
            "A pair alone shows no order. Choose another goal."
        )
    } else if tally.found.is_empty() {
        say!(
            lang,
            "试了 {tries} 副随机的牌，没有符合条件的。请放宽手数，或者改一改张数、点数或要求。",
            "None of {tries} random deals fits. Widen the turns, or try another size or goal."
        )
    } else {
        say!(lang, "这是从 {tries} 副随机的牌里挑出来的。", "These are the pick of {tries} random deals.")
    };
    let card = |(index, deal): (usize, Deal)| {
        let rules = task.rules;
        let ending = Ending::of(&deal, rules, BATCH_LIMIT);
        let title = title(&deal, rules, &ending, search.goal, lang);
        let telling = telling_turn(&deal, rules, &ending);
        let written = WrittenDeal::from(deal);
        html! {
            <div class="find">
                <DealCard id={format!("found-{index}")} {title} written={written.clone()} {rules}>
                    if let Some((number, turn)) = telling {
                        <span class="note">{ rich(&order_of(number, &turn, rules, lang)) }</span>
                    }
                </DealCard>
                <button id={format!("found-{index}-worksheet")} class="quiet" data-testid="find-worksheet" onclick={send.click(Action::Worksheet(written, rules))}>
                    { say!(lang, "练习单", "Worksheet") }
                </button>
            </div>
        }
    };
    html! {
        <div class="flow" data-testid="find-result">
            <div class="records">{ for deals.enumerate().map(card) }</div>
            if *status == Status::Done && !search.is_satisfied(tally) {
                <Prose note=true text={tried_all} />
            }
        </div>
    }
}

fn title(deal: &Deal, rules: Rules, ending: &Ending, goal: Goal, lang: Lang) -> String {
    let outcome = ending.outcome.kind().name(lang);
    let turns = lang.turns(ending.turns);
    match goal {
        Goal::Endless => {
            say!(lang, "{outcome}，第 {} 手出现重复", "{outcome}, repeats at turn {}", Grouped(ending.turns))
        }
        Goal::Comeback => {
            let cards = lang.cards(comeback(deal, rules, ending) as usize);
            say!(lang, "{outcome}，{turns}，曾落后 {cards}", "{outcome}, {turns}, from {cards} behind")
        }
        Goal::Varied | Goal::Order | Goal::AWins | Goal::BWins | Goal::Ends => {
            say!(lang, "{outcome}，{turns}", "{outcome}, {turns}")
        }
    }
}

fn order_of(number: u32, turn: &Turn, rules: Rules, lang: Lang) -> String {
    let taken = Faces::Numbers.cards(&turn.captured);
    let laid = Faces::Numbers.join(turn.captured.iter().rev().map(|card| card.rank()), " ");
    match rules.pickup {
        Pickup::Top => {
            say!(lang, "第 {number} 手：{laid} 倒过来，收成 *{taken}*", "Turn {number} reverses {laid} to *{taken}*")
        }
        Pickup::Bottom => {
            say!(lang, "第 {number} 手：从下往上收走 *{taken}*", "Turn {number} takes *{taken}*, deepest first")
        }
    }
}
