use std::rc::Rc;

use yew::prelude::*;

use super::printed_part::{Part, PrintedPart};
use crate::game::History;
use crate::notation::TypedDeal;
use crate::ui::hooks::use_printing;
use crate::ui::state::{Paper, PaperKind};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub paper: Rc<Paper>,
    pub typed: Rc<TypedDeal>,
    pub history: Rc<History>,
    /// Whether results must be kept back.
    pub hiding: bool,
}

/// Takes the place of the page in print.
#[component]
pub fn Printout(&Props { ref paper, ref typed, ref history, hiding }: &Props) -> Html {
    // Yew cannot draw during our own call to `print`, so the sheets are ready for as long as its button shows.
    let is_wanted = use_printing() || paper.open;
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
        for (part, turns) in parts {
            <PrintedPart {part} {turns} {typed} {history} />
        }
    }
}
