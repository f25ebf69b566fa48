use yew::prelude::*;

use crate::keyed::Keyed;
use crate::lesson::CodeLanguage;
use crate::ui::state::CodeAction;
use crate::ui::widgets::{Choice, Tabs};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub language: CodeLanguage,
}

/// Chooses the programming language of every piece of code on the page.
#[component]
pub fn LanguageTabs(Props { language }: &Props) -> Html {
    let choices =
        Vec::from_iter(CodeLanguage::all().map(|each| Choice::new(each.key(), each.key(), CodeAction::Language(each))));
    html! { <Tabs name="language" {choices} chosen={language.key()} /> }
}
