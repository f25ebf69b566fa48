use yew::prelude::*;

use super::cat::Cat;
use super::layout::Layout;
use super::moment::Mood;
use super::spot::{Spot, folded};
use crate::game::{Outcome, Player};
use crate::language::{Grouped, say};
use crate::notation::Named;
use crate::ui::context::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub player: Player,
    pub layout: Layout,
    pub count: usize,
    pub tail: Option<Spot>,
    pub mood: Mood,
    pub moves: bool,
    pub outcome: Option<Outcome>,
    /// Set until the first lesson has given the queue its name.
    pub unnamed: bool,
}

/// A cat, and its hand as a lane that is open at both ends.
#[component]
pub fn Queue(&Props { player, layout, count, tail, mood, moves, outcome, unnamed }: &Props) -> Html {
    let lang = use_lang();
    let seat = layout.seats[player];
    let kind = if unnamed { lang.cards(count) } else { say!(lang, "队列 · {} 张", "queue · {}", Grouped(count)) };
    let badge = match outcome {
        Some(outcome) if outcome.winner() != Some(player.other()) => Some(("verdict", outcome.kind().name(lang))),
        _ => moves.then(|| ("badge", say!(lang, "该 {player} 出", "to play"))),
    };
    let (first, last) = match tail {
        _ if unnamed => (say!(lang, "先来的", "earliest"), say!(lang, "后来的", "latest")),
        Some(Spot::In { count, .. }) if layout.wraps(count) => {
            (say!(lang, "↖ 队首", "↖ head"), say!(lang, "队尾 ←", "tail ←"))
        }
        _ => (say!(lang, "← 队首", "← head"), say!(lang, "队尾 ←", "tail ←")),
    };
    let inside = match folded(count).len() {
        _ if count == 0 && !unnamed => say!(lang, "队列空了", "The queue is empty"),
        0 => String::new(),
        hidden => say!(lang, "⋯ 中间还有 {} 张 ⋯", "⋯ {} more ⋯", Grouped(hidden)),
    };
    html! {
        <div class={classes!("queue", player.key(), (moves || mood == Mood::Crowned).then_some("active"))}>
            <Cat place={seat.cat} {mood} />
            <div class="name" style={seat.name.style()}>
                <span><b>{ player.name() }</b>{ " " }<span class="kind">{ kind }</span></span>
                if let Some((class, text)) = badge {
                    <span {class}>{ text }</span>
                }
            </div>
            <div class="lane" style={seat.lane.style()}>{ inside }</div>
            if let Some(tail) = tail {
                <div class="ends" style={layout.under_queue(player, layout.place(tail)).style()}>
                    <span>{ first }</span><span>{ last }</span>
                </div>
            }
        </div>
    }
}
