use yew::prelude::*;

use super::cell_view::{CellView, Use, variable};
use super::queue_view::{QueueView, ROUND, name_of};
use crate::game::{Player, Rank};
use crate::lesson::{Cell, Memory};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub memory: Memory,
    pub changed: Cell,
    /// The slots of each ring buffer; none for plain arrays.
    pub ring: Option<usize>,
    /// Whether the deal has ranks above 9.
    pub high: bool,
}

/// The listing's arrays and variables, drawn as cells.
#[component]
pub fn MemoryView(&Props { ref memory, changed, ring, high }: &Props) -> Html {
    let ranks = if high { 14 } else { 10 };
    let stack_cell = |index: usize| {
        let value = memory.stack.get(index).map(|rank| i32::from(rank.value()));
        let usage = match value {
            None => Use::Free,
            Some(_) if index as i32 > memory.top => Use::Dead,
            Some(_) => Use::Live,
        };
        let pointer = if index as i32 == memory.top { "top" } else { "" };
        html! { <CellView {index} {value} {usage} {pointer} changed={changed == Cell::Stack(index)} /> }
    };
    let book_cell = |rank: Rank| {
        let set = memory.book.has(rank);
        html! {
            <CellView index={usize::from(rank.value())} value={i32::from(set)} usage={if set { Use::Live } else { Use::Free }}
                changed={changed == Cell::Book(rank)} />
        }
    };
    html! {
        <div class="memory" tabindex="0">
            <div class="row">
                { variable("q", memory.player.map(name_of), changed == Cell::Q) }
                if memory.output.is_empty() {
                    { variable("card", memory.card.map(Rank::value), changed == Cell::Card) }
                    { variable("taken", memory.taken.map(Rank::value), changed == Cell::Taken) }
                    { variable("x", memory.x.map(Rank::value), changed == Cell::X) }
                } else {
                    { variable("i", memory.index, false) }
                }
            </div>
            if !memory.output.is_empty() {
                <pre data-testid="printed" class={(changed == Cell::Output).then_some("changed")}>{ &memory.output }</pre>
            }
            <div class={classes!("queues", ring.is_some_and(|slots| slots <= ROUND).then_some("round"))}>
                for player in Player::BOTH {
                    <QueueView {player} queue={memory.queues[player].clone()} {changed} {ring} />
                }
            </div>
            <div>
                <div class="row">
                    <span class="array-name">{ "s" }</span>
                    { variable("top", Some(memory.top), changed == Cell::Top) }
                </div>
                <div class="cells">{ for (0..ranks).map(stack_cell) }</div>
            </div>
            <div>
                <span class="array-name">{ "book" }</span>
                <div class="cells unpointed">{ for Rank::all().take(ranks).map(book_cell) }</div>
            </div>
        </div>
    }
}
