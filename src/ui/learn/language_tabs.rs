use yew::prelude::*;

use crate::exercise::CodeLanguage;
use crate::keyed::Keyed;
use crate::ui::context::use_send;
use crate::ui::state::CodeAction;
use crate::ui::widgets::{Tabs, choices};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub language: CodeLanguage,
}

/// Chooses the programming language of every piece of code on the page.
#[component]
pub fn LanguageTabs(Props { language }: &Props) -> Html {
    let choices = choices(|language: CodeLanguage| language.key().into());
    let onchoose = use_send().with(CodeAction::Language);
    html! { <Tabs<CodeLanguage> name="language" {choices} chosen={*language} {onchoose} /> }
}
