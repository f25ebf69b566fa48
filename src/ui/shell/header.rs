use yew::prelude::*;

use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::ui::context::{use_lang, use_send};
use crate::ui::state::{Action, Dialog, ScreenAction, View};
use crate::ui::widgets::{Glyph, Icon, Tabs, choices};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    pub dialog: Option<Dialog>,
    pub embed: bool,
}

#[component]
pub fn Header(&Props { view, dialog, embed }: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    let name = say!(lang, "小猫钓鱼", "Cat Fishing");
    if embed {
        return html! { <header class="unseen"><h1>{ name }</h1></header> };
    }
    let choices = choices(|view| match view {
        View::Play => say!(lang, "对局", "Play"),
        View::Learn => say!(lang, "学习", "Learn"),
        View::Explore => say!(lang, "探索", "Explore"),
    });
    let other = if lang == Lang::Zh { Lang::En } else { Lang::Zh };
    html! {
        <header>
            <h1><Icon glyph={Glyph::Cat} /><span>{ name }</span></h1>
            <nav><Tabs<View> name="view" {choices} chosen={view} onchoose={send.with(Action::View)} /></nav>
            <button data-testid="lang" lang={other.key()} onclick={send.click(ScreenAction::Lang(other))}>
                { say!(other, "中文", "EN") }
            </button>
            // A second press leaves the link in sight, which is what was asked for.
            <button class="soft" data-testid="share" aria-expanded={(dialog == Some(Dialog::Share)).to_string()}
                onclick={send.click(ScreenAction::OpenDialog(Dialog::Share))}>
                { say!(lang, "分享", "Share") }
            </button>
        </header>
    }
}
