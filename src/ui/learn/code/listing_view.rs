use yew::prelude::*;

use crate::keyed::Keyed;
use crate::lesson::{Syntax, tokens};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: AttrValue,
    /// The line that has just run.
    pub lit: Option<usize>,
    pub frame: NodeRef,
}

/// The line numbers come from the styles, so they are never copied.
#[component]
pub fn ListingView(&Props { ref text, lit, ref frame }: &Props) -> Html {
    let lines = use_memo(text.clone(), |text| Vec::from_iter(text.lines().map(coloured)));
    html! {
        <pre id="listing" ref={frame} class="code" tabindex="0" data-testid="listing">
            for (index, text) in lines.iter().enumerate() {
                <span aria-current={(lit == Some(index)).then_some("step")}>{ text.clone() }{ "\n" }</span>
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
