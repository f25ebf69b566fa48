use std::rc::Rc;

use yew::prelude::*;

use super::card_view::small_card;
use super::moment::Phase;
use super::narration::{Sentence, of_ending, of_play, of_step};
use super::venue::Venue;
use crate::game::{Book, Card};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::notation::WrittenDeal;
use crate::ui::browser;
use crate::ui::context::use_lang;
use crate::ui::state::{Anchor, Scene};
use crate::ui::widgets::rich;

/// A longer run of cards would not fit a phone's caption, so only its ends are drawn.
const LONGEST_RUN: usize = 6;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub written: Rc<WrittenDeal>,
    pub phase: Phase,
    pub book: Book,
    pub venue: Venue,
}

/// What has just happened, or how the game came out.
#[component]
pub fn Caption(&Props { ref scene, ref written, phase, book, venue }: &Props) -> Html {
    let lang = use_lang();
    let ending = of_ending(scene, lang).filter(|_| phase == Phase::Still);
    let has_answer = ending.is_some() && venue == Venue::Play;
    let has_book = ending.is_none() && (scene.small_steps || venue == Venue::Code);
    let sentence = match (ending, &scene.turn) {
        (Some(ending), _) => ending,
        (None, Some(turn)) if phase == Phase::Playing => of_play(turn, lang),
        (None, _) => of_step(scene, lang),
    };
    html! {
        <div class={classes!("caption", has_book.then_some("with-book"))} data-testid={scene.outcome.map(|_| "result")}
            data-outcome={scene.outcome.map(|outcome| outcome.kind().key())}>
            <p data-testid="narration">{ view(&sentence, scene) }</p>
            if has_book {
                { book_lamps(book, written, lang) }
            }
            if has_answer {
                <button class="to-answer" onclick={|_| browser::arrive(Anchor::Outcome.key())}>
                    { say!(lang, "正确输出", "The answer") }
                </button>
            }
        </div>
    }
}

fn view(sentence: &Sentence, scene: &Scene) -> Html {
    let (before, after) = sentence.around_cards();
    let small = |cards: &[Card]| -> Html {
        cards.iter().map(|&card| html! { <>{ " " }{ small_card(card, scene) }</> }).collect()
    };
    let cards = &sentence.cards;
    html! {
        <>
            { rich(before.trim_end()) }
            if cards.len() > LONGEST_RUN {
                { small(&cards[..LONGEST_RUN - 2]) }{ " …" }{ small(&cards[cards.len() - 1..]) }
            } else {
                { small(cards) }
            }
            { rich(after) }
        </>
    }
}

/// The textbook's `book[]`: a lamp for each rank in the deal, lit while the table has it.
fn book_lamps(book: Book, WrittenDeal { deal, faces }: &WrittenDeal, lang: Lang) -> Html {
    let dealt: Book = deal.ranks().collect();
    let lit = faces.join(book.ranks(), " ");
    html! {
        <div class="book" role="img" aria-label={say!(lang, "桌上已有的点数：{lit}", "Ranks on the table: {lit}")}>
            <span class="book-name">{ "book[]" }</span>
            for rank in dealt.ranks() {
                <span class={if book.has(rank) { "lamp lit" } else { "lamp" }}>{ faces.of(rank) }</span>
            }
        </div>
    }
}
