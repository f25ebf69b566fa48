//! Watch the code: a listing, line by line, beside its memory.

use yew::prelude::*;

use super::{language_tabs, memory};
use crate::game::Rules;
use crate::language::say;
use crate::lesson::{Cell, CodeStep, Line, Listing, Memory};
use crate::ui::markup::{all, div, named_button, note, panel, paragraph, rich, toggle};
use crate::ui::page::Page;
use crate::ui::state::{Study, Verb};
use crate::ui::{browser, copy};

pub fn view(page: &Page) -> Html {
    let (lang, learning) = (page.lang, &page.learning);
    let title = say!(lang, "代码和内存", "The code and its memory");
    if page.link.rules != Rules::default() {
        let why = say!(
            lang,
            "这里的代码只实现了经典规则，而牌桌上现在是别的规则。",
            "The listings play the classic rules alone, and the board has others."
        );
        let switch = page.button(
            "primary",
            say!(lang, "换成经典规则", "Switch to the classic rules"),
            Verb::Rules(Rules::default()),
        );
        return panel("code", title, vec![paragraph(why), div("row", vec![switch])]);
    }
    let Some(history) = &page.history else { return Html::default() };
    // With spoilers hidden, the listing's turn limit must not tell the game's length.
    let turns = if page.hiding() { 0 } else { history.turns() };
    let listing = Listing::new(learning.language, &page.link.typed.deal, turns, learning.ring);
    let (number, mut steps) = page.lines_run();
    let step = steps.pop();
    let lit = listing.place(step.as_ref().map_or(Line::Read, |step| step.line));
    let line = |(index, text): (usize, &str)| html! { <span aria-current={(index == lit && step.is_some()).then_some("step")}>{ text }{ "\n" }</span> };
    let code = html! {
        <pre id="listing" class="code" tabindex="0" data-testid="listing" data-line={lit.to_string()}>{ all(listing.text.split_terminator('\n').enumerate().map(line).collect()) }</pre>
    };
    let (memory, changed) = step
        .as_ref()
        .map_or_else(|| (Memory::after(history, 0), Cell::Nothing), |step| (step.memory.clone(), step.changed));
    let said = match &step {
        Some(step) => say!(lang, "*第 {0} 手*：{1}", "*Turn {0}*: {1}", number, explain(page, step)),
        None => {
            say!(lang, "牌已经读进数组。点“下一行”开始。", "The deal has been read into the arrays. Press Next line.")
                .into()
        }
    };
    let stepping = vec![
        html! { <p class="said" role={(!page.playing).then_some("status")} data-testid="line-says">{ rich(&said) }</p> },
        named_button("line-back", "", say!(lang, "上一行", "Line back"), page.study(Study::LineBack)),
        named_button("line-forward", "primary", say!(lang, "下一行", "Next line"), page.study(Study::LineForward)),
    ];
    let ring = toggle("switch", say!(lang, "循环队列", "Ring buffer"), learning.ring, page.study(Study::Ring));
    let about = match learning.ring {
        true => say!(
            lang,
            "下标走到末尾就用 `% SIZE` 绕回 0，`head` 后面的格子可以再用。数组只要比总牌数多一格，就永远不会满。",
            "With `% SIZE` an index wraps round to 0, so the slots behind `head` are used again. One slot more than there are cards is always enough."
        ),
        false => say!(
            lang,
            "`head` 和 `tail` 只增不减，`head` 左边带斜纹的格子再也用不上。牌不多，数组却会用完，这就是*假溢出*。打开“循环队列”看看怎么解决。",
            "`head` and `tail` only grow, so the hatched slots behind `head` are dead, and a few cards can use up any array (*假溢出*). Turn on the ring buffer to see the cure."
        ),
    };
    let tools = div("row spread", vec![language_tabs(page), ring, copy::copy_button(lang, "listing")]);
    panel(
        "code",
        title,
        vec![
            tools,
            div("machine", vec![code, div("stepping", stepping), memory::view(page, &memory, changed)]),
            note(about),
        ],
    )
}

/// Scrolls the listing, and nothing else, until its lit line is in sight.
pub fn follow_line() {
    let Some(listing) = browser::element("listing") else { return };
    let index = listing.get_attribute("data-line").and_then(|line| line.parse().ok()).unwrap_or(0);
    let Some(line) = listing.children().item(index) else { return };
    let (frame, line) = (listing.get_bounding_client_rect(), line.get_bounding_client_rect());
    if line.top() < frame.top() + line.height() || line.bottom() > frame.bottom() - line.height() {
        listing.set_scroll_top(listing.scroll_top() + (line.top() - frame.top() - frame.height() / 3.0) as i32);
    }
}

fn explain(page: &Page, step: &CodeStep) -> String {
    let (lang, memory) = (page.lang, &step.memory);
    let [card, taken] = [memory.card, memory.taken].map(|rank| rank.map_or(0, |rank| rank.value()));
    let (player, queue) = (memory.mover, &memory.queues[memory.mover]);
    let plain = match step.line {
        Line::Read => {
            return say!(
                lang,
                "读出 {0} 队首的牌：{1}。",
                "read the card at the head of {0}’s queue: {1}.",
                player,
                card
            );
        }
        Line::Advance => {
            say!(lang, "`head` 后移一格，这张牌就*出队*了。", "`head` moves on, which *dequeues* the card.")
        }
        Line::Test if memory.book >> card & 1 == 0 => {
            return say!(
                lang,
                "`book[{0}]` 是 0：桌上没有 {0}。",
                "`book[{0}]` is 0: there is no {0} on the table.",
                card
            );
        }
        Line::Test => {
            return say!(
                lang,
                "`book[{0}]` 是 1：桌上有 {0}，要收牌。",
                "`book[{0}]` is 1: the table has a {0}, so this captures.",
                card
            );
        }
        Line::Raise => say!(lang, "`top` 加一，指向新的栈顶。", "`top` rises to the next free slot."),
        Line::Push => return say!(lang, "{0} *入栈*。", "*push* the {0}.", card),
        Line::Flag => return say!(lang, "记下桌上有 {0}。", "note that a {0} is on the table.", card),
        Line::Keep => {
            return say!(
                lang,
                "打出的 {0} 不必入栈，直接写到队尾。",
                "the played {0} skips the stack and is written at the tail.",
                card
            );
        }
        Line::GrowKept | Line::GrowStored => {
            say!(lang, "`tail` 后移一格，这张牌就*入队*了。", "`tail` moves on, which *enqueues* the card.")
        }
        Line::Pop => return say!(lang, "读出栈顶的牌：{0}。", "read the top of the stack: {0}.", taken),
        Line::Lower => say!(lang, "`top` 减一，这张牌就*出栈*了。", "`top` falls, which *pops* the card."),
        Line::Unflag => return say!(lang, "记下桌上没有 {0} 了。", "note that the {0} has left the table.", taken),
        Line::Store => return say!(lang, "把 {0} 写到队尾。", "write the {0} at the tail.", taken),
        Line::Until if card == taken => {
            say!(lang, "收到了那张相同的牌，循环结束。", "that was the equal card, so the loop ends.")
        }
        Line::Until => say!(lang, "还不是那张相同的牌，继续收。", "that was not the equal card, so go round again."),
        Line::Empty if queue.head == queue.tail => {
            return say!(
                lang,
                "`head` 等于 `tail`：{0} 的队列空了，{0} 输。",
                "`head` equals `tail`: {0}’s queue is empty, so {0} loses.",
                player
            );
        }
        Line::Empty => {
            say!(lang, "`head` 不等于 `tail`：队列里还有牌。", "`head` is not `tail`: the queue still has cards.")
        }
        Line::Pass => return say!(lang, "结束，换 {0} 出牌。", "the turn passes to {0}.", player),
    };
    plain.into()
}
