use web_sys::Element;
use yew::prelude::*;

use crate::keyed::Keyed;
use crate::lesson::{Syntax, tokens};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: AttrValue,
    /// The line to keep in sight, and whether it has just run.
    pub line: usize,
    pub lit: bool,
    pub frame: NodeRef,
}

/// The line numbers come from the styles, so they are never copied.
#[component]
pub fn ListingView(&Props { ref text, line, lit, ref frame }: &Props) -> Html {
    use_effect_with((frame.clone(), line, text.clone()), |(frame, line, _)| follow(frame, *line));
    let lines = use_memo(text.clone(), |text| Vec::from_iter(text.lines().map(coloured)));
    html! {
        <pre id="listing" ref={frame} class="code" tabindex="0" data-testid="listing">
            for (index, text) in lines.iter().enumerate() {
                <span aria-current={(lit && index == line).then_some("step")}>{ text.clone() }{ "\n" }</span>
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

/// Scrolls the listing, and nothing else, until the line is in sight.
fn follow(listing: &NodeRef, line: usize) {
    let Some(listing) = listing.cast::<Element>() else { return };
    let Some(line) = listing.children().item(line as u32) else { return };
    let frame = listing.get_bounding_client_rect();
    let line = line.get_bounding_client_rect();
    if line.top() < frame.top() + line.height() || line.bottom() > frame.bottom() - line.height() {
        listing.set_scroll_top(listing.scroll_top() + (line.top() - frame.top() - frame.height() / 3.0) as i32);
    }
}
