use std::rc::Rc;

use gloo_events::EventListener;
use gloo_utils::window;
use web_sys::MediaQueryList;
use yew::prelude::*;

use super::printed_part::{Part, PrintedPart};
use crate::game::History;
use crate::language::say;
use crate::notation::WrittenDeal;
use crate::ui::context::use_lang;
use crate::ui::state::{Paper, PaperKind};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub paper: Rc<Paper>,
    pub written: Rc<WrittenDeal>,
    /// None while the game is being worked out.
    pub history: Option<Rc<History>>,
    /// Whether results must be kept back.
    pub hiding: bool,
}

/// Takes the place of the page in print.
#[component]
pub fn Printout(&Props { ref paper, ref written, ref history, hiding }: &Props) -> Html {
    // Yew cannot draw during our own call to `print`, so the sheets are ready for as long as its button shows.
    let is_wanted = use_printing() || paper.open;
    let lang = use_lang();
    let Some(history) = history else {
        let text = say!(
            lang,
            "这一局还在推演，请稍后再打印。",
            "The game is still being worked out. Print again in a moment."
        );
        return html! { <div class="printout"><p class="paper">{ text }</p></div> };
    };
    let blanks = paper.worksheet_turns().unwrap_or(Paper::USUAL_TURNS);
    let turns = blanks.min(history.turns());
    let parts = match paper.kind {
        _ if !is_wanted => vec![],
        // The number of rows must not tell when the game ends.
        _ if hiding => vec![(Part::Worksheet, blanks)],
        PaperKind::Handout => vec![(Part::Handout, Paper::MOST_TURNS.min(history.turns()))],
        PaperKind::Worksheet => vec![(Part::Worksheet, turns), (Part::Key, turns)],
    };
    html! {
        <div class="printout">
            for (part, turns) in parts {
                <PrintedPart {part} {turns} {written} {history} />
            }
        </div>
    }
}

/// Whether the browser is about to print. It stays true afterwards, since a print dialog may lay the pages out again.
#[hook]
fn use_printing() -> bool {
    let printing = use_state_eq(|| false);
    let setter = printing.setter();
    use_effect_with((), move |()| {
        let media = window().match_media("print").ok().flatten();
        setter.set(media.as_ref().is_some_and(MediaQueryList::matches));
        let notice = move |_: &Event| setter.set(true);
        let on_media = media.map(|media| EventListener::new(&media, "change", notice.clone()));
        let on_print = EventListener::new(&window(), "beforeprint", notice);
        move || drop((on_media, on_print))
    });
    *printing
}
