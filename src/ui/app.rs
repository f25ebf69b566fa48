//! The root: it owns the state, connects it to the browser, and gives each view its part.

use yew::prelude::*;

use super::browser;
use super::context::Dispatcher;
use super::explore::ExploreView;
use super::hooks::{
    Entry, stored_notebook, stored_program, use_address, use_announcer, use_cue, use_double_tap_guard, use_keys,
    use_playback, use_recorder, use_storage, use_title, use_tutor,
};
use super::learn::LearnView;
use super::paper::Printout;
use super::play::{Embed, PlayView};
use super::shell::{Footer, Header, KeysSheet, LinkNotice, ShareSheet};
use super::state::{Anchor, Sheet, State};
use crate::language::Lang;
use crate::notation::View;

#[component]
pub fn App() -> Html {
    let state = use_reducer(opening_state);
    let send = Dispatcher(state.dispatcher().to_callback());
    let screen = &state.screen;
    let lang = screen.lang();

    use_recorder(&state.game, &send);
    use_playback(&state.game, &send);
    use_keys(screen, &send);
    use_announcer(&state.game, screen.has_board(), lang);
    use_title(lang);
    use_cue(state.cue);
    let question = state.question();
    let consultation = use_tutor(question.clone(), state.check.asked);
    let is_complete = question.is_none() || question.as_ref() == consultation.as_ref().map(|last| &*last.question);
    use_address(state.location(), is_complete, &send);
    use_storage(&state);
    use_double_tap_guard();

    let undealt = state.is_undealt();
    let view = match screen.view {
        _ if screen.embed => html! { <Embed game={&state.game} /> },
        View::Play => {
            html! { <PlayView game={&state.game} draft={&state.draft} {undealt} comparing={screen.comparing} paper={&state.paper} /> }
        }
        View::Learn => html! {
            <LearnView lesson={screen.lesson} intro={&state.intro} game={&state.game} draft={&state.draft} {undealt}
                check={&state.check} {consultation} code={state.code} predict={&state.predict} comparing={screen.comparing} />
        },
        View::Explore => Html::default(),
    };
    let sheet = screen.sheet.map(|sheet| match sheet {
        Sheet::Share => html! { <ShareSheet link={state.link()} finished={state.game.result().is_some()} /> },
        Sheet::Keys => html! { <KeysSheet shortcut={screen.shortcut} /> },
    });
    html! {
        <ContextProvider<Lang> context={lang}>
            <ContextProvider<Dispatcher> context={send}>
                // Before the page, since `paper.css` hides what follows a printed part.
                if let Some(history) = state.game.history().filter(|_| screen.shows(View::Play)) {
                    <Printout paper={&state.paper} typed={&state.game.typed} {history} hiding={state.game.hiding()} />
                }
                <div id={Anchor::Top} class={classes!("page", screen.embed.then_some("embed"))}>
                    <Header view={screen.view} sheet={screen.sheet} embed={screen.embed} />
                    <main>
                        if let Some(damage) = &screen.damage {
                            <LinkNotice {damage} />
                        }
                        { sheet }
                        // Always mounted, so that its work goes on while one of its deals is watched.
                        <ExploreView open={screen.shows(View::Explore)} settings={&state.explore} rules={state.game.rules} />
                        { view }
                    </main>
                    if !screen.embed {
                        <Footer sheet={screen.sheet} />
                    }
                </div>
            </ContextProvider<Dispatcher>>
        </ContextProvider<Lang>>
    }
}

fn opening_state() -> State {
    let mut state = State::new(&browser::query(), browser::lang(), stored_notebook(), stored_program());
    // A link that is opened afresh starts clean.
    if let Some(entry) = Entry::current() {
        state.resume(entry.sheet);
    }
    state
}
