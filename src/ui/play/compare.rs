//! This deal under each preset, and where each game parts from the one on the board.

use yew::prelude::*;

use crate::game::Outcome;
use crate::language::{Grouped, outcome_labels, say};
use crate::ui::markup::{all, disclosure, note, table};
use crate::ui::page::Page;
use crate::ui::rules::preset_name;
use crate::ui::state::{Compared, Comparison, Verb};

pub fn view(page: &Page) -> Html {
    let label = say!(page.lang, "书上的答案不一样？对比各种规则", "Does the book disagree? Compare the rules");
    let button = disclosure("compare", "disclosure", label, page.comparison.is_some(), page.click(Verb::Compare));
    all(vec![button, page.comparison.as_ref().map(|games| results(page, games)).unwrap_or_default()])
}

fn results(page: &Page, games: &Comparison) -> Html {
    let (lang, rules) = (page.lang, page.link.rules);
    let mut rows = vec![
        [say!(lang, "规则", "Rules"), say!(lang, "结果", "Result"), say!(lang, "从哪一手起不同", "First differs at")]
            .map(Html::from)
            .into(),
    ];
    for &Compared { preset, outcome, turns, parting } in games.iter() {
        let label = outcome_labels(lang)[outcome.index()];
        let result = match outcome {
            Outcome::Endless { .. } => label.into(),
            _ => say!(lang, "{0}，{1} 手", "{0}, {1} turn(s)", label, Grouped(turns)),
        };
        let differs = match parting {
            Some(turn) => page.button(
                "pill",
                &say!(lang, "第 {0} 手", "Turn {0}", Grouped(turn)),
                Verb::Jump(turn, preset.rules()),
            ),
            None if preset.rules() == rules => say!(lang, "当前规则", "On the board").into(),
            None if outcome == Outcome::Undecided => say!(lang, "到上限都相同", "Same to the limit").into(),
            None => say!(lang, "完全相同", "Same game").into(),
        };
        rows.push(vec![preset_name(lang, preset).into(), result.into(), differs]);
    }
    let limit = say!(
        lang,
        "点击手数，就换成那种规则并跳到那一手。这里每局最多算 20,000 手。",
        "A turn’s button switches to those rules and goes there. Each game here is played for at most 20,000 turns."
    );
    html! { <div data-testid="comparison">{ table(rows) }{ note(limit) }</div> }
}
