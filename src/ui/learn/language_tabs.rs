use yew::prelude::*;

use crate::keyed::Keyed;
use crate::lesson::Language;
use crate::ui::state::CodeVerb;
use crate::ui::widgets::{Choice, Tabs};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub language: Language,
}

/// Chooses the programming language of every piece of code on the page.
#[component]
pub fn LanguageTabs(Props { language }: &Props) -> Html {
    let choices =
        Vec::from_iter(Language::all().map(|each| Choice::new(each.key(), each.key(), CodeVerb::Language(each))));
    html! { <Tabs name="language" {choices} chosen={language.key()} /> }
}
