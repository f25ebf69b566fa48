//! The deal form: a field for each hand, the rules, Shuffle and the examples.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::markup::{all, button, div, error, flag, labelled, menu, named_button, note, number, panel, rank_chips};
use super::page::Page;
use super::state::{Draft, Verb};
use super::{browser, rules};
use crate::game::{Both, Deal, Dealer, Deck, MAX_HAND, Player, Rules};
use crate::language::say;
use crate::notation::{Faces, TypedDeal};

pub fn view(page: &Page) -> Html {
    let lang = page.lang;
    let fields = Player::BOTH.map(|player| field(page, player));
    panel(
        "form",
        say!(lang, "发牌", "Deal"),
        vec![all(fields.into()), offer(page), buttons(page), examples(page), rules::chooser(page)],
    )
}

/// A text area, because a one-line input would drop the line break between two pasted hands.
fn field(page: &Page, player: Player) -> Html {
    let (lang, draft, id) = (page.lang, &page.draft, Draft::FIELDS[player]);
    let send = page.send.clone();
    let oninput = Callback::from(move |event: InputEvent| {
        send.emit(Verb::Type(player, browser::value(&event)));
        if event.input_type().starts_with("insertFrom") {
            send.emit(Verb::Pasted(player));
        } else if !event.is_composing() && event.data().is_some_and(|data| data.chars().count() > 3) {
            // A phone's keyboard inserts its clipboard as typing, with an event for each line. Wait for the last.
            let send = send.clone();
            Timeout::new(0, move || send.emit(Verb::Pasted(player))).forget();
        }
    });
    let moves_on = player == Player::A
        && draft.texts[Player::B].trim().is_empty()
        && draft.hands[Player::B].is_err()
        && draft.link().is_none();
    let send = page.send.clone();
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        // Safari ends a composition before its Enter arrives, and marks it only by this code.
        let composing = event.is_composing() || event.key_code() == 229;
        if event.key() == "Enter" && !composing && !event.shift_key() {
            event.prevent_default();
            if moves_on { browser::focus(Draft::FIELDS[Player::B]) } else { send.emit(Verb::Submit) }
        }
    });
    let refused = draft.refused && draft.first_error().is_some_and(|(first, _)| first == player);
    let rows = if draft.texts[player].contains('\n') || draft.texts[player].len() > 22 { "3" } else { "1" };
    let below = Both(["about-a", "about-b"])[player];
    let reading = match &draft.hands[player] {
        _ if player == Player::A && draft.link().is_some() => {
            note(say!(lang, "这是一个链接：点“发牌”打开它。", "That is a link: Deal opens it."))
        }
        Ok(ranks) => rank_chips(draft.faces, ranks),
        Err(problem) if refused => error("form-error", &problem.message(lang)),
        Err(_) if draft.texts[player].trim().is_empty() => Html::default(),
        Err(problem) => html! { <p class="note">{ problem.message(lang) }</p> },
    };
    html! {
        <div class={Both(["field a", "field b"])[player]}>
            <label for={id}>{ player.name() }</label>
            <textarea {id} data-testid={id} {rows}
                value={draft.texts[player].clone()} placeholder={say!(lang, "队首的牌写在最前面", "Front card first")}
                aria-describedby={below} aria-invalid={flag(refused)} enterkeyhint="go"
                autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" {oninput} {onkeydown} />
            <div id={below} class="reading">{ reading }</div>
        </div>
    }
}

fn offer(page: &Page) -> Html {
    let Some(typed) = &page.draft.offer else { return Html::default() };
    let [a, b] = Player::BOTH.map(|player| typed.deal.hand(player).len());
    let label = say!(page.lang, "拆成两手牌：A {0} 张，B {1} 张", "Split into two hands: {0} for A, {1} for B", a, b);
    named_button("split", "offer", &label, page.click(Verb::Split))
}

fn buttons(page: &Page) -> Html {
    let (lang, draft) = (page.lang, &page.draft);
    let sizes = [
        ("5", "5 + 5"),
        ("6", "6 + 6"),
        ("deck", say!(lang, "52 张", "52 cards")),
        ("chosen", say!(lang, "自定…", "Choose…")),
    ];
    let size = menu("shuffle-size", &sizes, draft.shuffle_size, page.send.reform(Verb::ShuffleSize));
    let deal = named_button("deal", "primary", say!(lang, "发牌", "Deal"), page.click(Verb::Submit));
    let go = button("", say!(lang, "随机", "Shuffle"), page.send.reform(|_| Verb::Shuffle(browser::random())));
    let mut parts =
        vec![div("dealing", vec![deal, go, labelled(say!(lang, "随机发牌的张数", "Size to shuffle"), size)])];
    if draft.shuffle_size == Draft::CHOSEN_SIZE {
        let cards =
            number("shuffle-cards", &draft.shuffle_cards, (1, MAX_HAND as u32), page.typing(Verb::ShuffleCards));
        parts.push(labelled(say!(lang, "每人几张", "Cards each"), cards));
        if draft.chosen_cards().is_none() {
            parts.push(error(
                "shuffle-error",
                say!(lang, "每手牌要有 1 到 1,000 张。", "A hand holds 1 to 1,000 cards."),
            ));
        }
    }
    all(parts)
}

fn examples(page: &Page) -> Html {
    let (lang, chosen) = (page.lang, page.link.rules);
    let deal = |a: &[u8], b: &[u8]| Deal::from_values(a, b).expect("a valid deal").into();
    let full_deck = TypedDeal { deal: Dealer::new(1, 0).shuffle(Deck::FULL), faces: Faces::Letters };
    // Two of these names are true under the classic rules alone.
    let examples = [
        (say!(lang, "课本例题", "Textbook"), Deal::textbook().into(), chosen),
        (say!(lang, "最长的 6 + 6", "Longest 6 + 6"), deal(&[1, 2, 2, 3, 3, 2], &[1, 2, 4, 4, 4, 3]), Rules::default()),
        (say!(lang, "永不结束", "Never ends"), deal(&[4, 8, 5, 6, 3, 5], &[5, 3, 2, 6, 6, 3]), Rules::default()),
        (say!(lang, "整副牌", "Full deck"), full_deck, chosen),
    ];
    div("row examples", examples.map(|(name, typed, rules)| page.button("pill", name, Verb::Deal(typed, rules))).into())
}
