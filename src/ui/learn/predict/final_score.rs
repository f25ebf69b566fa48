use yew::prelude::*;

use crate::language::say;
use crate::ui::board::CheeringCat;
use crate::ui::context::use_lang;
use crate::ui::state::{Anchor, Score};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub score: Score,
}

#[component]
pub fn FinalScore(&Props { score: Score { right, asked } }: &Props) -> Html {
    let lang = use_lang();
    let remark = match asked - right {
        _ if asked == 0 => say!(lang, "这局你都看过，所以没有计分。", "You had seen this game, so it was not scored."),
        0 => say!(lang, "全对，真棒！", "Full marks!"),
        missed if missed <= asked / 4 => {
            say!(lang, "很不错，只错了 {missed} 手。", "Well done: you missed only {missed}.")
        }
        _ => say!(lang, "猜完了！换副牌再练一局吧。", "You saw it through. Try another deal."),
    };
    html! {
        <h2 id={Anchor::Question} class="final-score" tabindex="-1">
            <CheeringCat crowned={asked > 0 && right == asked} />
            <span>
                if asked > 0 {
                    <b data-testid="score">{ say!(lang, "答对 {right} / {asked}", "Score {right} / {asked}") }</b>
                }
                { remark }
            </span>
        </h2>
    }
}
