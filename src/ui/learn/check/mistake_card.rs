use std::rc::Rc;

use yew::prelude::*;

use super::jump_button::JumpButton;
use super::sides::{Column, Sides};
use crate::game::{History, Parting, Preset, Side};
use crate::keyed::Keyed;
use crate::language::{Grouped, Lang, say};
use crate::lesson::{Language, Mistake, fix};
use crate::notation::numbers::piles_of;
use crate::notation::{Faces, Named};
use crate::ui::context::use_lang;
use crate::ui::widgets::Prose;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub mistake: Mistake,
    /// Where this mistake alone first leaves the right game.
    pub parting: Option<Parting>,
    /// Whether it belongs to the first explanation.
    pub first: bool,
    pub history: Rc<History>,
    pub faces: Faces,
    pub language: Language,
}

/// What the program does, what it should do, and how to mend it.
#[component]
pub fn MistakeCard(&Props { mistake, ref parting, first, ref history, faces, language }: &Props) -> Html {
    let lang = use_lang();
    let rules = history.rules;
    let other_reading =
        mistake.setting(rules).and_then(|setting| Preset::all().find(|preset| preset.rules().has(setting)));
    let names = say!(
        lang,
        "正确的写法（`p` 是出牌的人，`w` 是赢家，`enqueue` 是入队）：",
        "The fix (`p` is the mover, `w` the winner, and `enqueue` adds to the tail):"
    );
    html! {
        <div class="mistake flow" data-mistake={first.then(|| mistake.key())}>
            <h3>{ say!(lang, "可能的错误：{}", "Your program seems to {}", mistake.does(rules, lang)) }</h3>
            <Prose text={say!(lang, "应该：*{}*。", "It should *{}*.", mistake.should(rules, lang))} />
            if let Some(preset) = other_reading {
                <Prose note=true text={say!(lang, "这也可能只是对题目的另一种理解：“{}”就是这样规定的。", "This may be just another reading of the exercise: “{}” has that rule.", preset.name(lang))} />
            }
            <Prose note=true text={names} />
            <pre class="code" tabindex="0">{ fix(mistake, rules, language) }</pre>
            if let Some(Parting { turn, ours, theirs }) = parting {
                <Prose text={say!(lang, "只有这一个错误时，从*第 {} 手*开始出错。这一手出完后：", "With this mistake alone, the two games part at *turn {}*. After it:", Grouped(turn))} />
                <Sides right={column(ours, lang)} yours={column(theirs, lang)} {faces} />
                <JumpButton {history} turn={*turn} />
            } else if Mistake::in_play().contains(mistake) {
                <Prose note=true text={say!(lang, "在这副牌上，它只有和别的错误一起才会显现。", "On this deal it shows only together with the other mistakes.")} />
            }
        </div>
    }
}

fn column(side: &Side, lang: Lang) -> Column {
    let status = match side.outcome {
        Some(outcome) => outcome.kind().name(lang),
        None => say!(lang, "轮到 {}", "{} plays next", side.position.mover),
    };
    Column { status: Some(status), ..Column::of_piles(piles_of(&side.position), lang) }
}
