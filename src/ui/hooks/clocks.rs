//! Work that is spread over time: playback, and long calculations that must not block the page.

use std::rc::Rc;
use std::time::Duration;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use gloo_utils::document;
use yew::prelude::*;

use super::timer::use_timer;
use crate::game::{Recorder, TURN_LIMIT};
use crate::ui::browser;
use crate::ui::context::Dispatcher;
use crate::ui::state::{Game, GameAction, Motion, Recording};

/// About one frame.
const SLICE: Duration = Duration::from_millis(14);

/// Works out a game that is too long for the reducer to do at once.
#[hook]
pub fn use_recorder(game: &Game, send: &Dispatcher) {
    let send = send.clone();
    let wanted = game.history().is_none().then(|| (Rc::clone(&game.written), game.rules));
    use_effect_with(wanted, move |wanted| {
        let work = wanted.clone().map(|(written, rules)| {
            let mut recorder = Some(Recorder::new(&written.deal, rules, TURN_LIMIT));
            Interval::new(0, move || {
                let Some(record) = recorder.as_mut().map(record_for_a_frame) else { return };
                recorder.take_if(|_| matches!(record, Recording::Ready(_)));
                send.emit(GameAction::Recorded(Rc::clone(&written), rules, record));
            })
        });
        move || drop(work)
    });
}

fn record_for_a_frame(recorder: &mut Recorder) -> Recording {
    let deadline = browser::now() + SLICE;
    while browser::now() < deadline {
        if let Some(history) = recorder.advance() {
            return Recording::Ready(history.into());
        }
    }
    Recording::Working(recorder.work())
}

/// Sends a tick once the cards of the last one have come to rest, and pauses when nobody is watching.
#[hook]
pub fn use_playback(game: &Rc<Game>, send: &Dispatcher) {
    use_effect_with(send.clone(), |send| {
        let send = send.clone();
        let listener = EventListener::new(&document(), "visibilitychange", move |_| {
            if document().hidden() {
                send.emit(GameAction::Pause);
            }
        });
        move || drop(listener)
    });
    let wait = game.playing.then(|| {
        let played_whole_turn = game.motion == Motion::Step && !game.small_steps;
        let turn = played_whole_turn.then(|| game.turn(game.cursor.turn)).flatten();
        game.pace.wait_after(turn.as_ref())
    });
    let send = send.clone();
    use_timer(game.playing.then(|| Rc::clone(game)), wait, move || send.emit(GameAction::Tick));
}
