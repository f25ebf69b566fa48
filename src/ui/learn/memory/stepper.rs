use yew::prelude::*;

use crate::language::say;
use crate::ui::context::use_lang;
use crate::ui::hooks::use_hold;
use crate::ui::widgets::rich;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What the line has just done.
    pub says: AttrValue,
    /// A screen reader is not told of each line while they play.
    pub is_playing: bool,
    /// Whether going on is the thing to do.
    #[prop_or_default]
    pub leads: bool,
    pub onback: Callback<()>,
    pub onforward: Callback<()>,
    /// Stands at the end of the sentence.
    #[prop_or_default]
    pub aside: Html,
    /// Stand between the two buttons, and after them.
    #[prop_or_default]
    pub between: Html,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Stepper(props: &Props) -> Html {
    let lang = use_lang();
    let back = use_hold(props.onback.clone(), true);
    let forward = use_hold(props.onforward.clone(), true);
    let back_label = say!(lang, "上一行", "Line back");
    let forward_label = say!(lang, "下一行", "Next line");
    html! {
        <div class="stepper">
            <div class="said">
                <p role={(!props.is_playing).then_some("status")} data-testid="line-says">{ rich(&props.says) }</p>
                { props.aside.clone() }
            </div>
            <div class="step-bar">
                <button class="soft" data-testid="line-back" aria-label={back_label.clone()} onclick={back.click} onpointerdown={back.press}>
                    { "‹ " }<span>{ back_label }</span>
                </button>
                { props.between.clone() }
                <button class={if props.leads { "primary" } else { "soft" }} data-testid="line-forward" aria-label={forward_label.clone()}
                    onclick={forward.click} onpointerdown={forward.press}>
                    <span>{ forward_label }</span>{ " ›" }
                </button>
                { props.children.clone() }
            </div>
        </div>
    }
}
