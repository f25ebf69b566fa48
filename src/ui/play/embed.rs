use std::rc::Rc;

use yew::prelude::*;

use crate::game::Rules;
use crate::language::{Lang, say};
use crate::notation::Named;
use crate::ui::board::{Stage, Venue};
use crate::ui::context::use_lang;
use crate::ui::state::Game;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Rc<Game>,
    /// The query string of the whole page, at the same turn.
    pub whole_page: AttrValue,
}

/// What another site's frame shows.
#[component]
pub fn Embed(Props { game, whole_page }: &Props) -> Html {
    let lang = use_lang();
    html! {
        <div class="wide">
            <Stage {game} venue={Venue::Embed}>
                <p class="credit">
                    <span>{ rules_name(game.rules, lang) }</span>
                    <a href={whole_page} target="_blank" data-testid="whole-page">{ say!(lang, "打开小猫钓鱼 ↗", "Open Cat Fishing ↗") }</a>
                </p>
            </Stage>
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
