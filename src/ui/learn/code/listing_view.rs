use web_sys::Element;
use yew::prelude::*;

use crate::keyed::Keyed;
use crate::lesson::{Syntax, tokens};
use crate::ui::browser;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: AttrValue,
    /// The index of the line that has just run, and of the one to show before any has.
    pub lit: Option<usize>,
    pub start: usize,
    pub frame: NodeRef,
    pub ontap: Callback<usize>,
}

/// The line numbers come from the styles, so they are never copied.
#[component]
pub fn ListingView(&Props { ref text, lit, start, ref frame, ref ontap }: &Props) -> Html {
    let lines = use_memo(text.clone(), |text| Vec::from_iter(text.lines().map(coloured)));
    use_effect_with((frame.clone(), lit.unwrap_or(start)), |(frame, index)| {
        let Some(pane) = frame.cast::<Element>() else { return };
        if let Ok(Some(line)) = pane.query_selector(&format!("#listing > :nth-child({})", index + 1)) {
            browser::follow(&pane, &line);
        }
    });
    // A drag that selects text ends in a click too.
    let onclick = |index: usize| {
        let ontap = ontap.clone();
        move |_| {
            if !browser::has_selection() {
                ontap.emit(index);
            }
        }
    };
    html! {
        <pre id="listing" ref={frame} class="code" tabindex="0" data-testid="listing">
            for (index, text) in lines.iter().enumerate() {
                <span aria-current={(lit == Some(index)).then_some("step")} onclick={onclick(index)}>
                    { text.clone() }{ "\n" }
                </span>
            }
        </pre>
    }
}

fn coloured(line: &str) -> Html {
    let run = |tokens: &[(Syntax, &str)]| {
        let text: String = tokens.iter().map(|&(_, text)| text).collect();
        match tokens[0].0 {
            Syntax::Plain => text.into(),
            syntax => html! { <span class={syntax.key()}>{ text }</span> },
        }
    };
    tokens(line).chunk_by(|(one, _), (other, _)| one == other).map(run).collect()
}
