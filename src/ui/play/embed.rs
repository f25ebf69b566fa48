use std::rc::Rc;

use yew::prelude::*;

use super::OutcomePanel;
use crate::game::Rules;
use crate::language::{Lang, say};
use crate::notation::Named;
use crate::ui::board::Stage;
use crate::ui::context::use_lang;
use crate::ui::state::Game;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
}

/// What another site's frame shows.
#[component]
pub fn Embed(Props { game }: &Props) -> Html {
    let lang = use_lang();
    html! {
        <div class="wide">
            <p class="note">{ say!(lang, "小猫钓鱼 · {}", "Cat Fishing · {}", rules_name(game.rules, lang)) }</p>
            <Stage {game} />
            if let Some(history) = game.finished() {
                <OutcomePanel {history} written={&game.written} brief=true />
            }
        </div>
    }
}

/// An embed has no menu to look at, so rules that are no preset are spelt out.
fn rules_name(rules: Rules, lang: Lang) -> String {
    if rules.preset().is_some() {
        return rules.name(lang);
    }
    let changes = rules
        .unlike(Rules::default())
        .map(|setting| format!("{}: {}", setting.switch().name(lang), setting.name(lang)));
    changes.collect::<Vec<_>>().join(" · ")
}
