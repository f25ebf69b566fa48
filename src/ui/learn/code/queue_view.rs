use std::ops::Range;

use yew::prelude::*;

use super::cell_view::{CellView, Use, variable};
use crate::game::Player;
use crate::lesson::{Cell, Queue};

/// The most slots that fit around a drawn ring.
pub const ROUND: usize = 15;
/// A longer run of cells shows only its ends.
const ENDS: usize = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub player: Player,
    pub queue: Queue,
    pub changed: Cell,
    /// The slots of a ring buffer; none for a plain array.
    pub ring: Option<usize>,
}

pub fn name_of(player: Player) -> &'static str {
    if player == Player::A { "q1" } else { "q2" }
}

/// A hand's array, with its `head` and `tail`.
#[component]
pub fn QueueView(&Props { player, ref queue, changed, ring }: &Props) -> Html {
    let wrap = |index: usize| ring.map_or(index, |slots| index % slots);
    let head = wrap(queue.head);
    let tail = wrap(queue.tail);
    let round = ring.filter(|&slots| slots <= ROUND);
    let cell = |slot: usize| {
        let index = ring.map_or(slot, |slots| queue.index_in_ring(slot, slots));
        let value = queue.get(index).map(|rank| i32::from(rank.value()));
        let usage = match value {
            _ if index < queue.head && ring.is_none() => Use::Dead,
            Some(_) if index >= queue.head => Use::Live,
            _ => Use::Free,
        };
        let pointer = match (slot == head, slot == tail) {
            (true, true) => "h = t",
            (true, false) => "head",
            (false, true) => "tail",
            (false, false) => "",
        };
        html! {
            <CellView index={slot} {value} {usage} {pointer} changed={changed == Cell::Queue(player, index)}
                degrees={round.map(|slots| 360 * slot / slots)} />
        }
    };
    let run = |slots: Range<usize>| {
        html! {
            if slots.len() > 2 * ENDS + 2 {
                { for slots.clone().take(ENDS / 2).map(cell) }
                <span class="gap">{ "…" }</span>
                { for (slots.end - ENDS..slots.end).map(cell) }
            } else {
                { for slots.map(cell) }
            }
        }
    };
    let low = head.min(tail);
    let high = head.max(tail);
    html! {
        <div class={player.key()}>
            <div class="row">
                <span class="array-name">{ format!("{} ({player})", name_of(player)) }</span>
                { variable("head", Some(head), changed == Cell::Head(player)) }
                { variable("tail", Some(tail), changed == Cell::Tail(player)) }
            </div>
            <div class={if round.is_some() { "ring" } else { "cells" }}>
                { for [0..low, low..high, high..ring.unwrap_or(high + 2)].map(run) }
            </div>
        </div>
    }
}
