use std::rc::Rc;

use yew::prelude::*;

use super::size_chart::SizeChart;
use crate::game::{Both, History, Outcome};
use crate::language::{Grouped, percent, say};
use crate::ui::context::{use_lang, use_send};
use crate::ui::hooks::use_scrub;
use crate::ui::state::GameAction;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub history: Rc<History>,
    /// The last turn to draw.
    pub horizon: u32,
    pub turn: u32,
    /// The hands' sizes at the cursor.
    pub sizes: Both<usize>,
}

/// The slider, over a picture of the game.
#[component]
pub fn Timeline(&Props { ref history, horizon, turn, sizes: Both([a, b]) }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let along = |turn: u32| percent(f64::from(turn) / f64::from(horizon.max(1)), 3);
    let outcome = (horizon == history.turns()).then_some(history.ending.outcome);
    let scrub = use_scrub(turn, horizon, send.with(GameAction::Seek));
    html! {
        <div class="timeline">
            <input type="range" data-testid="timeline" min="0" max={horizon.to_string()} value={turn.to_string()}
                aria-label={say!(lang, "时间轴", "Timeline")}
                aria-valuetext={say!(lang, "第 {turn} 手：A {a} 张，B {b} 张", "Turn {turn}: A holds {a}, B holds {b}")}
                oninput={scrub.input} onpointerdown={&scrub.pointer} onpointermove={&scrub.pointer}
                onpointerup={&scrub.pointer} onpointercancel={&scrub.pointer} />
            <SizeChart {history} {horizon} />
            <div class="cursor"><div style={format!("transform:translateX({})", along(turn))} /></div>
            if let Some(Outcome::Endless { start, length }) = outcome {
                <div class="cycle" data-testid="cycle" style={format!("left:{}", along(start))}>
                    <span>{ say!(lang, "↻ {} 手一循环", "↻ every {} turns", Grouped(length)) }</span>
                </div>
            }
        </div>
    }
}
