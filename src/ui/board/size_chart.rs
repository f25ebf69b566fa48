use std::rc::Rc;

use yew::prelude::*;

use crate::game::{Both, History, Player};
use crate::language::say;
use crate::ui::context::use_lang;

const POINTS: u32 = 300;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub history: Rc<History>,
    /// The last turn to draw.
    pub horizon: u32,
}

/// The game as a picture: A's cards from the top, B's from the bottom, the table between. It is measured in turns across
/// and in cards down.
#[component]
pub fn SizeChart(&Props { ref history, horizon }: &Props) -> Html {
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
