use yew::prelude::*;

use crate::exercise::CodeLanguage;
use crate::grading::{Block, Column, Offer, Row};
use crate::keyed::Keyed;
use crate::language::{Lang, say};
use crate::notation::Faces;
use crate::ui::board::Chips;
use crate::ui::context::{Dispatcher, use_lang, use_send};
use crate::ui::learn::language_tabs::LanguageTabs;
use crate::ui::state::Action;
use crate::ui::widgets::Prose;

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
        Block::Sides { right, yours } => sides(&right, &yours, faces, lang),
        Block::Texts(texts) => html! {
            <div class="sides">
                for (name, text) in texts {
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

/// What should be, beside what the learner's program has.
fn sides(right: &Column, yours: &Column, faces: Faces, lang: Lang) -> Html {
    let columns = [
        ("side right", say!(lang, "✓ 应该是", "✓ It should be"), right, ""),
        ("side", say!(lang, "你的程序", "Your program"), yours, " ✗"),
    ];
    let marked = |text: &str, mark: Option<&str>| format!("{text}{}", mark.unwrap_or_default());
    html! {
        <div class="sides">
            for (class, title, column, mark) in columns {
                <div {class}>
                    <span class="side-name">{ title }</span>
                    <span class={column.status_differs.then_some("differs")}>
                        { marked(column.status.as_deref().unwrap_or_default(), column.status_differs.then_some(mark)) }
                    </span>
                    for Row { name, pile, cards, parts_at } in &column.rows {
                        <div class={classes!("pile-line", pile.key())}>
                            <span class="pile-name">{ marked(name, parts_at.and(Some(mark))) }</span>
                            <Chips cards={cards.clone()} marked={Vec::from_iter(*parts_at)} {faces} />
                        </div>
                    }
                </div>
            }
        </div>
    }
}
