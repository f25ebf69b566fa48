//! The root: it owns the state, connects it to the browser, and gives each view its part.

use yew::prelude::*;

use super::board::use_announcer;
use super::context::{Dispatcher, Presenting};
use super::explore::ExploreView;
use super::form::UndealtNotice;
use super::hooks::{
    opening_state, use_address, use_focus_keeper, use_full_screen, use_keys, use_pending_effect, use_playback,
    use_recorder, use_storage, use_title, use_tutor, use_wake_lock,
};
use super::learn::LearnView;
use super::paper::Printout;
use super::play::{Embed, PlayView};
use super::shell::{Footer, Header, KeysDialog, LinkNotice, ShareDialog};
use super::state::{Action, Anchor, Dialog, Lesson, Route, View, WriteAction};
use crate::language::Lang;

#[component]
pub fn App() -> Html {
    let state = use_reducer(opening_state);
    let send = Dispatcher(state.dispatcher().to_callback());
    let screen = &state.screen;
    let lang = screen.lang();

    use_recorder(&state.game, &send);
    use_playback(&state.game, &send);
    use_full_screen(screen.is_presenting(), &send);
    use_wake_lock(state.game.playing || matches!(screen.dialog, Some(Dialog::FullScreen | Dialog::QrCode)));
    use_keys(screen, &send);
    use_announcer(&state.game, screen);
    use_title(lang);
    use_pending_effect(state.pending);
    use_tutor(state.question(), state.check.asked, false, send.with(Action::Advised));
    use_tutor(
        state.write.submission(lang),
        state.write.asked,
        screen.shows_lesson(Lesson::Write),
        send.with(WriteAction::Judged),
    );
    use_address(state.location(), state.is_waiting(), &send);
    use_storage(&state);
    use_focus_keeper();

    let undealt = state.is_undealt();
    let view = match screen.view {
        _ if screen.embed => {
            html! { <Embed game={&state.game} whole_page={Route { embed: false, ..state.route() }.query()} /> }
        }
        View::Play => {
            html! { <PlayView game={&state.game} draft={&state.draft} comparing={screen.comparing} paper={&state.paper} /> }
        }
        View::Learn => html! {
            <LearnView lesson={screen.lesson} intro={&state.intro} game={&state.game} draft={&state.draft} {undealt}
                check={&state.check} code={state.code} write={&state.write} quiz={&state.quiz} comparing={screen.comparing} is_unsaved={screen.is_unsaved} />
        },
        View::Explore => Html::default(),
    };
    let dialog = screen.dialog.map(|dialog| match dialog {
        Dialog::Share | Dialog::QrCode => html! {
            <ShareDialog route={state.route()} finished={state.game.result().is_some()} is_enlarged={dialog == Dialog::QrCode} />
        },
        Dialog::FullScreen => Html::default(),
        Dialog::Keys => html! { <KeysDialog shortcut={screen.shortcut} /> },
    });
    html! {
        <ContextProvider<Lang> context={lang}>
            <ContextProvider<Dispatcher> context={send}>
                // Before the page, since `paper.css` hides what follows it.
                if screen.shows(View::Play) {
                    <Printout paper={&state.paper} written={&state.game.written} history={state.game.history().cloned()} hiding={state.game.hiding()} />
                }
                <div id={Anchor::Top} class={classes!("page", screen.embed.then_some("embed"))} tabindex="-1">
                    <Header view={screen.view} dialog={screen.dialog} embed={screen.embed} />
                    <main>
                        if let Some(link_errors) = &screen.link_errors {
                            <LinkNotice {link_errors} />
                        }
                        <div class="overlay">{ dialog }</div>
                        // Always mounted, so that its work goes on while one of its deals is watched.
                        <ExploreView open={screen.shows(View::Explore)} settings={&state.explore} rules={state.game.rules} />
                        <ContextProvider<Presenting> context={Presenting(screen.is_presenting())}>{ view }</ContextProvider<Presenting>>
                    </main>
                    if !screen.embed {
                        <Footer dialog={screen.dialog} />
                    }
                    if undealt && (screen.has_board() || screen.dialog == Some(Dialog::Share)) && !screen.embed {
                        <UndealtNotice />
                    }
                </div>
            </ContextProvider<Dispatcher>>
        </ContextProvider<Lang>>
    }
}
