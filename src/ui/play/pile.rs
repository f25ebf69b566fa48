//! A hand as a lane open at both ends; the table as a tray closed at one.

use yew::prelude::*;

use crate::game::{Both, Card, Player, Rank};
use crate::language::say;
use crate::ui::icon::icon;
use crate::ui::markup::{all, div, span};
use crate::ui::page::Page;

/// Rows, columns and style of each layout. A lane keeps its height, so a longer pile gets smaller cards.
const GRIDS: [(usize, usize, &str); 7] = [
    (1, 7, "lane"),
    (1, 10, "lane snug"),
    (1, 14, "lane tight"),
    (2, 12, "lane rows-2"),
    (2, 17, "lane rows-2"),
    (3, 16, "lane rows-3"),
    (3, 21, "lane rows-3"),
];
/// A longer hand shows only its ends. The tail end has room for the largest capture.
const LONGEST_WHOLE: usize = 60;
const FOLDED_HEAD: usize = 14;
const FOLDED_TAIL: usize = 16;
const FOLD_CELLS: usize = 3;

pub fn hand(page: &Page, player: Player) -> Html {
    let (lang, position) = (page.lang, &page.scene.frame.position);
    let cards: Vec<Card> = position.hands[player].iter().copied().collect();
    let badge = match page.result().filter(|outcome| outcome.is_over()) {
        Some(outcome) if outcome.winner() == Some(player) => span("badge", say!(lang, "★ 获胜", "★ wins")),
        None if position.mover == player && page.scene.step > 0 => span("badge", say!(lang, "正在出牌", "playing")),
        None if position.mover == player => span("badge", say!(lang, "轮到我", "plays next")),
        _ => Html::default(),
    };
    let name = name("cat", player.name(), &say!(lang, "队列 · {0}", "queue · {0}", cards.len()), badge);
    let ends =
        [say!(lang, "← 队首", "← head"), say!(lang, "队尾 ←", "tail ←"), say!(lang, "← 队首 = 队尾", "← head = tail")];
    let label = say!(lang, "{0} 的队列，从队首到队尾：", "{0}’s queue, head to tail: ", player);
    div(Both(["pile a", "pile b"])[player], vec![name, lane(page, player.key(), &cards, ends, label)])
}

pub fn table(page: &Page) -> Html {
    let (lang, cards) = (page.lang, &page.scene.frame.position.table);
    let name =
        name("fish", say!(lang, "桌面", "Table"), &say!(lang, "栈 · {0}", "stack · {0}", cards.len()), Html::default());
    let ends =
        [say!(lang, "栈底", "bottom"), say!(lang, "栈顶 ⇄", "top ⇄"), say!(lang, "栈底 = 栈顶 ⇄", "bottom = top ⇄")];
    let label = say!(lang, "桌面的栈，从栈底到栈顶：", "The stack, bottom to top: ").to_owned();
    div("pile table", vec![name, book(page), lane(page, "table", cards, ends, label)])
}

fn name(drawing: &'static str, title: &str, kind: &str, badge: Html) -> Html {
    div("name", vec![icon(drawing), div("titles", vec![span("title", title), span("kind", kind), badge])])
}

fn book(page: &Page) -> Html {
    let (deal, book) = (&page.link.typed.deal, page.scene.frame.position.book());
    let high = deal.has_high_cards();
    let shown = |rank: &Rank| if high { rank.value() > 0 || deal.holds(0) } else { rank.value() <= 9 };
    let lit = |rank: &Rank| book & rank.flag() != 0;
    let lamp = |rank: Rank| span(if lit(&rank) { "lamp lit" } else { "lamp" }, page.faces().of(rank));
    let label = say!(
        page.lang,
        "book 数组中为 1 的：{0}",
        "Set in the book array: {0}",
        page.faces().join(Rank::all().filter(lit), " ")
    );
    html! {
        <div class={if high { "book high" } else { "book" }} role="img" aria-label={label}>
            { span("book-name", "book[]") }{ div("lamps", Rank::all().filter(shown).map(lamp).collect()) }
        </div>
    }
}

/// `ends` names the first card, the last, and a card that is both.
fn lane(page: &Page, pile: &'static str, cards: &[Card], ends: [&str; 3], mut label: String) -> Html {
    let on_table = pile == "table";
    let hidden = if cards.len() > LONGEST_WHOLE { FOLDED_HEAD..cards.len() - FOLDED_TAIL } else { 0..0 };
    let cells = if hidden.is_empty() { cards.len() } else { FOLDED_HEAD + FOLD_CELLS + FOLDED_TAIL };
    // One more cell for the dashed slot, and on the table another for a card on its way.
    let (rows, columns, class) = match GRIDS.into_iter().find(|grid| grid.0 * grid.1 > cells + usize::from(on_table)) {
        Some(grid) if grid.0 == 1 || !on_table => grid,
        _ => (1, 17, "lane tight"),
    };

    let mut items = Vec::new();
    for (index, &card) in cards.iter().enumerate() {
        if !hidden.contains(&index) {
            label = label + page.faces().of(card.rank()) + " ";
            items.push(card_view(page, card, Some((pile, index))));
        } else if index == hidden.start {
            label += "… ";
            items.push(fixture(pile, "fold", 0, &format!("⋯{}⋯", hidden.len())));
        }
    }
    items.push(fixture(pile, "slot", 0, ""));
    match cards.len() {
        0 => label += say!(page.lang, "空", "empty"),
        1 => items.push(fixture(pile, "end first", 1, ends[2])),
        _ => {
            items.push(fixture(pile, "end first", 1, ends[0]));
            let column = (cells - 1) % columns + 1;
            items.push(fixture(
                pile,
                if column + 2 > columns { "end last flush" } else { "end last" },
                column,
                ends[1],
            ));
        }
    }
    items.extend(page.scene.frame.held.filter(|_| on_table).map(|card| card_view(page, card, None)));
    html! { <div {class} role="img" aria-label={label} style={format!("--rows:{rows};--columns:{columns}")}>{ all(items) }</div> }
}

/// A card in a pile, or one that is held between two. Elements have no keys, so that a seek reuses them; an animation
/// finds a card by its `data-id`.
fn card_view(page: &Page, card: Card, place: Option<(&'static str, usize)>) -> Html {
    let scene = &page.scene;
    // The pair lights up with the match, which is the third operation.
    let turn = scene.turn.as_ref().filter(|turn| turn.captures() && (scene.step == 0 || scene.step >= 3));
    let class = match turn {
        _ if place.is_none() => "card held",
        Some(turn) if card == turn.card || Some(card) == turn.equal => "card pair",
        Some(turn) if turn.captured.contains(&card) && place.is_some_and(|place| place.0 != "table") => "card caught",
        _ => "card",
    };
    html! {
        <div {class} data-id={card.id().to_string()} data-pile={place.map(|place| place.0)}
            data-index={place.map(|place| place.1.to_string())} data-rank={place.map(|_| card.rank().value().to_string())}>
            { page.faces().of(card.rank()) }
        </div>
    }
}

/// Anything in a lane that is not a card. Its id names its pile, so that it can move with that pile.
fn fixture(pile: &str, class: &'static str, column: usize, text: &str) -> Html {
    let id = format!("{pile} {}", class.trim_end_matches(" flush"));
    html! { <div {class} data-id={id} style={(column > 0).then(|| format!("grid-column:{column}/span 1"))}>{ text }</div> }
}
