use std::rc::Rc;

use yew::prelude::*;

use crate::language::say;
use crate::notation::LinkError;
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{LinkErrors, ScreenAction};
use crate::ui::widgets::Alert;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link_errors: Rc<LinkErrors>,
}

/// Says what was wrong with the link.
#[component]
pub fn LinkNotice(Props { link_errors }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let mut sentences = vec![say!(lang, "这个链接有问题。", "This link is damaged.")];
    sentences.extend(link_errors.errors.iter().map(|error| error.message(lang)));
    if matches!(link_errors.errors.first(), Some(LinkError::Deal(..))) {
        sentences.push(say!(
            lang,
            "现在显示的是示例牌局；链接里的手牌留在发牌栏里，可以修改。",
            "The board shows the example deal; the link’s hands are in the form, to be mended."
        ));
    }
    html! {
        <div class="notice">
            <Alert text={lang.sentences(sentences)} />
            <button class="quiet" onclick={send.click(ScreenAction::DismissLinkErrors)}>{ say!(lang, "知道了", "Dismiss") }</button>
        </div>
    }
}
