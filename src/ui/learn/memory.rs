//! The listing's arrays and variables, drawn as cells.

use std::ops::Range;

use yew::prelude::*;

use crate::game::{Both, Player, Rank};
use crate::language::say;
use crate::lesson::{Cell, Listing, Memory};
use crate::ui::markup::{all, div, span};
use crate::ui::page::Page;

/// A longer run of cells shows this many at each end.
const ENDS: usize = 8;
/// The most slots that fit around a drawn ring.
const ROUND: usize = 15;

pub fn view(page: &Page, memory: &Memory, changed: Cell) -> Html {
    let value = |rank: Option<Rank>| rank.map_or(String::new(), |rank| rank.value().to_string());
    let variables = vec![
        variable("p", &(memory.mover as u8).to_string(), changed == Cell::Mover),
        variable("card", &value(memory.card), changed == Cell::Card),
        variable("taken", &value(memory.taken), changed == Cell::Taken),
    ];
    let highest = if page.link.typed.deal.has_high_cards() { 14 } else { 10 };
    let stack = (0..highest).map(|index| {
        let (top, written) = (index as i32 == memory.top, memory.stack.get(index).copied());
        let class = if written.is_none() {
            "cell free"
        } else if index as i32 > memory.top {
            "cell dead"
        } else {
            "cell"
        };
        cell(class, index, &value(written), if top { "top" } else { "" }, changed == Cell::Stack(index), None)
    });
    let book = Rank::all().take(highest).map(|rank| {
        let set = memory.book & rank.flag() != 0;
        cell(
            if set { "cell" } else { "cell free" },
            rank.value().into(),
            if set { "1" } else { "0" },
            "",
            changed == Cell::Book(rank),
            None,
        )
    });
    let top = variable("top", &memory.top.to_string(), changed == Cell::Top);
    div(
        "memory",
        vec![
            div("row variables", variables),
            div(
                if ring_slots(page) <= ROUND { "queues round" } else { "queues" },
                Player::BOTH.map(|player| queue(page, memory, player, changed)).into(),
            ),
            array("array", "stack", vec![top], div("cells", stack.collect())),
            array("array", "book", Vec::new(), div("cells unpointed", book.collect())),
        ],
    )
}

/// A plain array is a ring that never wraps.
fn ring_slots(page: &Page) -> usize {
    if page.learning.ring { Listing::ring_slots(&page.link.typed.deal) } else { usize::MAX }
}

fn queue(page: &Page, memory: &Memory, player: Player, changed: Cell) -> Html {
    let (queue, ring) = (&memory.queues[player], page.learning.ring);
    let slots = ring_slots(page);
    let (head, tail, round) = (queue.head % slots, queue.tail % slots, slots <= ROUND);
    let one = |slot: usize| {
        let index = if ring { queue.index_in_ring(slot, slots) } else { slot };
        let class = match queue.get(index) {
            _ if index < queue.head && !ring => "cell dead",
            Some(_) if index >= queue.head => "cell",
            _ => "cell free",
        };
        let value = queue.get(index).map_or(String::new(), |rank| rank.value().to_string());
        let pointer = [["", "tail"], ["head", "h = t"]][usize::from(slot == head)][usize::from(slot == tail)];
        cell(class, slot, &value, pointer, changed == Cell::Queue(player, index), round.then(|| 360 * slot / slots))
    };
    let (low, high) = (head.min(tail), head.max(tail));
    let runs =
        if round { [0..slots, 0..0, 0..0] } else { [0..low, low..high, high..if ring { slots } else { high + 2 }] };
    let mut cells = Vec::new();
    for Range { start, end } in runs {
        let folded = if end - start > 2 * ENDS + 2 { start + ENDS / 2..end - ENDS } else { end..end };
        cells.extend((start..folded.start).map(one));
        cells.extend((!folded.is_empty()).then(|| span("gap", "…")));
        cells.extend((folded.end..end).map(one));
    }
    let pointers = vec![
        variable("head", &head.to_string(), changed == Cell::Head(player)),
        variable("tail", &tail.to_string(), changed == Cell::Tail(player)),
    ];
    let name = say!(page.lang, "queue[{0}]（{1}）", "queue[{0}] ({1})", player as u8, player);
    array(Both(["array a", "array b"])[player], &name, pointers, div(if round { "ring" } else { "cells" }, cells))
}

fn array(class: &'static str, name: &str, pointers: Vec<Html>, cells: Html) -> Html {
    div(class, vec![div("row", vec![span("array-name", name), all(pointers)]), cells])
}

fn variable(name: &str, value: &str, changed: bool) -> Html {
    span(
        if changed { "variable changed" } else { "variable" },
        &format!("{name} = {}", if value.is_empty() { "?" } else { value }),
    )
}

fn cell(class: &'static str, index: usize, value: &str, pointer: &str, changed: bool, degrees: Option<usize>) -> Html {
    html! {
        <div {class} style={degrees.map(|degrees| format!("--angle:{degrees}deg"))}>
            { span("index", &index.to_string()) }{ span(if changed { "value changed" } else { "value" }, value) }{ span("pointer", pointer) }
        </div>
    }
}
