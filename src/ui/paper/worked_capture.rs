use std::rc::Rc;

use yew::prelude::*;

use super::turn_table::TurnTable;
use crate::game::{History, Rules, TURN_LIMIT};
use crate::language::say;
use crate::notation::{Faces, WrittenDeal};
use crate::ui::context::use_lang;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub faces: Faces,
}

/// A capture of four cards. It is from another deal, so that it gives no answer away.
#[component]
pub fn WorkedCapture(&Props { rules, faces }: &Props) -> Html {
    let lang = use_lang();
    let written = WrittenDeal::parse("2 4 6\n3 2 5").expect("a plain deal");
    let history = Rc::new(History::of(&written.deal, rules, TURN_LIMIT));
    let caption = say!(
        lang,
        "例（另一副牌）：收走的牌按入队的顺序写。",
        "An example from another deal. Write captured cards in the order that they join the hand."
    );
    html! { <TurnTable {caption} {history} turns={3..=4} {faces} /> }
}
