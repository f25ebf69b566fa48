use std::rc::Rc;

use yew::prelude::*;

use crate::game::{Both, History, Outcome, Player};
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

const POINTS: u32 = 300;

#[derive(Properties, PartialEq)]
struct ChartProps {
    history: Rc<History>,
    /// The last turn to draw.
    horizon: u32,
}

/// The game as a picture: A's cards from the top, B's from the bottom, the table between. It is measured in turns across
/// and in cards down.
#[component]
fn SizeChart(&ChartProps { ref history, horizon }: &ChartProps) -> Html {
    let lang = use_lang();
    let sizes = history.sizes(horizon, POINTS);
    let cards: usize = history.position(0).sizes().0.iter().sum();
    let width = horizon.max(1);
    let outline = |player: Player| {
        let edge = if player == Player::A { 0 } else { cards };
        let points: String =
            sizes.iter().map(|(turn, size)| format!("L{turn} {}", edge.abs_diff(size[player]))).collect();
        format!("M0 {edge}{points}H{width}V{edge}z")
    };
    let Both([most_a, most_b]) = Both::from_fn(|player| sizes.iter().map(|(_, size)| size[player]).max().unwrap_or(0));
    let description = say!(
        lang,
        "各手之后两人的牌数。图中 A 最多 {most_a} 张，B 最多 {most_b} 张。",
        "The hands’ sizes, turn by turn. In the picture A peaks at {most_a} and B at {most_b}."
    );
    html! {
        <svg role="img" aria-label={description} preserveAspectRatio="none" viewBox={format!("0 0 {width} {cards}")}>
            for player in Player::BOTH {
                <path class={player.key()} d={outline(player)} />
            }
        </svg>
    }
}
