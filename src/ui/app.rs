//! The root: it owns the state, connects it to the browser, and gives each view its part.

use yew::prelude::*;

use super::browser;
use super::context::Dispatcher;
use super::explore::ExploreView;
use super::hooks::{use_address, use_announcer, use_cue, use_keys, use_playback, use_recorder, use_title};
use super::learn::LearnView;
use super::play::{Embed, PlayView};
use super::shell::{Footer, Header, KeysSheet, LinkNotice, ShareSheet};
use super::state::{Anchor, Sheet, State};
use crate::language::Lang;
use crate::notation::View;

#[component]
pub fn App() -> Html {
    let state = use_reducer(|| State::new(&browser::query(), browser::lang()));
    let send = Dispatcher(state.dispatcher().to_callback());
    let screen = &state.screen;
    let lang = screen.lang();

    use_recorder(&state.game, &send);
    use_playback(&state.game, &send);
    use_keys(screen, &send);
    use_address(state.address(), state.entries, &send);
    use_announcer(&state.game, lang);
    use_title(lang);
    use_cue(state.cue);

    let view = match screen.view {
        _ if screen.embed => html! { <Embed game={&state.game} /> },
        View::Play => html! { <PlayView game={&state.game} draft={&state.draft} comparing={screen.comparing} /> },
        View::Learn => html! {
            <LearnView lesson={screen.lesson} game={&state.game} draft={&state.draft}
                check={&state.check} code={state.code} predict={&state.predict} comparing={screen.comparing} />
        },
        View::Explore => Html::default(),
    };
    let sheet = screen.sheet.map(|sheet| match sheet {
        Sheet::Share => html! { <ShareSheet link={state.link()} /> },
        Sheet::Keys => html! { <KeysSheet shortcut={screen.shortcut} /> },
    });
    html! {
        <ContextProvider<Lang> context={lang}>
            <ContextProvider<Dispatcher> context={send}>
                <div id={Anchor::Top} class={classes!("page", screen.embed.then_some("embed"))}>
                    <Header view={screen.view} sheet={screen.sheet} embed={screen.embed} />
                    <main>
                        if let Some(damage) = &screen.damage {
                            <LinkNotice {damage} />
                        }
                        { sheet }
                        { view }
                        // Always mounted, so that its work goes on while one of its deals is watched.
                        <ExploreView open={screen.shows(View::Explore)} settings={&state.explore} rules={state.game.rules} />
                    </main>
                    if !screen.embed {
                        <Footer sheet={screen.sheet} />
                    }
                </div>
            </ContextProvider<Dispatcher>>
        </ContextProvider<Lang>>
    }
}
