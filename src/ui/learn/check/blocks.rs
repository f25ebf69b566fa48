use yew::prelude::*;

use super::sides::Sides;
use crate::grading::{Block, Offer};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::lesson::CodeLanguage;
use crate::notation::Faces;
use crate::ui::context::{Dispatcher, use_lang, use_send};
use crate::ui::learn::language_tabs::LanguageTabs;
use crate::ui::state::Action;
use crate::ui::widgets::{Prose, rich};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub blocks: Vec<Block>,
    pub faces: Faces,
    pub language: CodeLanguage,
}

/// The body of a report.
#[component]
pub fn Blocks(props: &Props) -> Html {
    let lang = use_lang();
    let send = use_send();
    html! { <div class="flow">{ for props.blocks.iter().map(|block| view(block, props, &send, lang)) }</div> }
}

fn view(block: &Block, &Props { faces, language, .. }: &Props, send: &Dispatcher, lang: Lang) -> Html {
    match block.clone() {
        Block::Heading(text) => html! { <h3>{ text }</h3> },
        Block::Prose(text) => html! { <Prose {text} /> },
        Block::Note(text) => html! { <Prose note=true {text} /> },
        Block::Bullets(items) => html! {
            <ul class="bullets">{ for items.iter().map(|item| html! { <li>{ rich(item) }</li> }) }</ul>
        },
        Block::Sides { right, yours } => html! { <Sides {right} {yours} {faces} /> },
        Block::Texts { wanted, yours } => html! {
            <div class="sides">
                for (name, text) in [(say!(lang, "OJ 要的文字", "A judge wants"), wanted), (say!(lang, "你的文字", "Your text"), yours)] {
                    <div class="side"><span class="side-name">{ name }</span><pre tabindex="0">{ text }</pre></div>
                }
            </div>
        },
        Block::Fix(code) => html! {
            <>
                <LanguageTabs {language} />
                <pre class="code" tabindex="0">{ code }</pre>
            </>
        },
        Block::Mistake { id, blocks } => html! {
            <div class="mistake" data-mistake={id.map(Keyed::key)}><Blocks {blocks} {faces} {language} /></div>
        },
        Block::Folded { summary, blocks } => html! {
            <details><summary>{ summary }</summary><Blocks {blocks} {faces} {language} /></details>
        },
        Block::Offer { label, offer } => {
            let action = match offer {
                Offer::ShowTurn(turn) => Action::Jump(turn, None),
                Offer::UseRules(rules) => Action::Rules(rules),
                Offer::Deal(deal) => Action::Rejudge(deal),
            };
            html! { <div class="row"><button class="pill" onclick={send.click(action)}>{ label }</button></div> }
        }
    }
}
