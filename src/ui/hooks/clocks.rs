//! Work that is spread over time: playback, and long calculations that must not block the page.

use std::rc::Rc;
use std::time::Duration;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use gloo_utils::document;
use yew::prelude::*;

use crate::game::{Recorder, TURN_LIMIT};
use crate::ui::browser;
use crate::ui::context::Dispatcher;
use crate::ui::state::{Game, GameVerb, Motion, Record};

/// About one frame.
const SLICE: Duration = Duration::from_millis(14);

/// Calls `step` a frame's worth at a time until it has an answer, and `report` after each frame's worth.
/// Dropping the result cancels the work.
pub fn in_slices<W: 'static, T>(
    mut work: W,
    step: impl Fn(&mut W) -> Option<T> + 'static,
    report: impl Fn(&W, Option<T>) + 'static,
) -> Option<Interval> {
    let mut finished = false;
    let mut slice = move || {
        let deadline = browser::now() + SLICE;
        if !finished {
            let answer =
                std::iter::repeat_with(|| step(&mut work)).find(|answer| answer.is_some() || browser::now() > deadline);
            let answer = answer.flatten();
            finished = answer.is_some();
            report(&work, answer);
        }
        finished
    };
    (!slice()).then(|| Interval::new(0, move || _ = slice()))
}

/// Works out a game that is too long for the reducer to do at once.
#[hook]
pub fn use_recorder(game: &Game, send: &Dispatcher) {
    let send = send.clone();
    let wanted = game.history().is_none().then(|| (Rc::clone(&game.typed), game.rules));
    use_effect_with(wanted, move |wanted| {
        let work = wanted.as_ref().and_then(|(typed, rules)| {
            in_slices(Recorder::new(&typed.deal, *rules, TURN_LIMIT), Recorder::advance, move |recorder, history| {
                let record = history.map_or(Record::Working(recorder.work()), |history| Record::Ready(history.into()));
                send.emit(GameVerb::Recorded(record));
            })
        });
        move || drop(work)
    });
}

/// Sends a tick once the cards of the last one have come to rest, and pauses when nobody is watching.
#[hook]
pub fn use_playback(game: &Rc<Game>, send: &Dispatcher) {
    use_effect_with(send.clone(), |send| {
        let send = send.clone();
        let listener = EventListener::new(&document(), "visibilitychange", move |_| {
            if document().hidden() {
                send.emit(GameVerb::Pause);
            }
        });
        move || drop(listener)
    });
    let send = send.clone();
    use_effect_with(game.playing.then(|| Rc::clone(game)), move |game| {
        let timer = game.as_ref().map(|game| {
            let played_whole_turn = game.motion == Motion::Step && !game.small_steps;
            let turn = played_whole_turn.then(|| game.turn(game.cursor.turn)).flatten();
            browser::after(game.pace.wait_after(turn.as_ref()), move || send.emit(GameVerb::Tick))
        });
        move || drop(timer)
    });
}
