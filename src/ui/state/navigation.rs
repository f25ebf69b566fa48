//! Every change of deal, rules or view is a link that the page follows.

use std::rc::Rc;

use super::{
    Anchor, CheckAction, Dialog, Effect, Game, Lesson, LinkErrors, Location, Phase, Route, Settings, State, View,
};
use crate::game::{Cursor, Rules};
use crate::notation::{LinkError, WrittenDeal};

/// Why the page follows a link. That decides what becomes of the user's texts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    /// The hands stay, and so does the form.
    Move,
    /// The form shows the hands that are dealt.
    Deal,
    /// Back, Forward or a reload: the texts are those that were left with this game.
    Return,
}

impl State {
    pub fn route(&self) -> Route {
        Route {
            written: WrittenDeal::clone(&self.game.written),
            rules: self.game.rules,
            cursor: self.game.cursor,
            small_steps: self.game.small_steps,
            view: self.screen.view,
            lesson: self.screen.lesson,
            lang: self.screen.chosen_lang,
            hide: self.game.spoilers.unwanted,
            embed: self.screen.embed,
            parameters: self.explore.linked(),
            goal: self.explore.goal,
        }
    }

    pub fn location(&self) -> Location {
        let query = self.route().query();
        let address = match &self.screen.link_errors {
            // A damaged link stays as it came until the user moves on, so that a reload still explains it.
            Some(link_errors) if link_errors.understood == query => {
                format!("?{}", link_errors.query.trim_start_matches('?'))
            }
            _ => query,
        };
        Location { address, dialog: self.screen.dialog, visit: self.visit }
    }

    /// Whether the form holds other hands than the board.
    pub fn is_undealt(&self) -> bool {
        self.draft.differs_from(&self.game.written)
    }

    /// The one way by which another game or view comes to the screen.
    fn go_to(&mut self, route: &Route, arrival: Arrival) {
        let is_other_deal = route.written != *self.game.written;
        if arrival != Arrival::Return && !self.is_at(route) {
            self.start_visit();
        }
        if is_other_deal || route.rules != self.game.rules {
            self.keep_notes(&route.written);
            self.game = Rc::new(Game { pace: self.game.pace, ..Game::opened(route) });
            self.code.leave_turn();
            self.recall_score();
        }
        if route.view != self.screen.view || route.view == View::Learn && route.lesson != self.screen.lesson {
            self.screen.dialog = None;
        }
        Rc::make_mut(&mut self.quiz).phase = Phase::default();
        self.game_mut().follow(route);
        self.screen.follow(route);
        if route.view != View::Explore && self.explore.awaited.is_some() {
            Rc::make_mut(&mut self.explore).awaited = None;
        }
        Rc::make_mut(&mut self.check).stop_waiting();
        match arrival {
            Arrival::Deal => {
                self.screen.link_errors = None;
                Rc::make_mut(&mut self.draft).show(&route.written);
            }
            Arrival::Return if is_other_deal => {
                Rc::make_mut(&mut self.draft).show(&route.written);
                self.recall_texts();
            }
            Arrival::Return | Arrival::Move => {}
        }
    }

    /// Whether a link names this deal and this view. Moving within them adds nothing to the browser's history.
    fn is_at(&self, route: &Route) -> bool {
        let is_same_lesson = route.view != View::Learn || route.lesson == self.screen.lesson;
        route.written == *self.game.written && route.view == self.screen.view && is_same_lesson
    }

    fn start_visit(&mut self) {
        self.visit.advance();
        // A new deal does not end a presentation.
        self.screen.dialog.take_if(|&mut dialog| dialog != Dialog::FullScreen);
    }

    /// Follows a link that came as text, and so may be damaged.
    pub(super) fn open(&mut self, query: &str, arrival: Arrival) {
        let (route, errors) = Route::read(query);
        self.go_to(&route, arrival);
        // Only a link to Explore speaks of its fields.
        if route.view == View::Explore {
            let settings = Settings { choices: self.explore.choices, ..Settings::of(&route) };
            // Back and Forward restore their own place on the page.
            self.explore =
                Rc::new(Settings { awaited: settings.awaited.filter(|_| arrival == Arrival::Deal), ..settings });
        }
        if let Some(LinkError::Deal(_, texts)) = errors.first() {
            Rc::make_mut(&mut self.draft).replace(texts.clone());
        }
        let understood = self.route().query();
        self.screen.link_errors =
            (!errors.is_empty()).then(|| Rc::new(LinkErrors { errors, query: query.into(), understood }));
    }

    /// A step of the browser's history that opens or closes a dialog does nothing else.
    pub(super) fn traverse(&mut self, query: &str, dialog: Option<Dialog>) {
        let (route, _) = Route::read(query);
        if dialog == self.screen.dialog || !self.is_at(&route) {
            self.open(query, Arrival::Return);
        }
        self.screen.dialog = dialog;
    }

    pub(super) fn deal(&mut self, written: WrittenDeal, rules: Rules, view: View) -> Effect {
        // "No spoilers" was asked for one game.
        let hide = self.game.spoilers.unwanted && written == *self.game.written;
        self.go_to(&Route { written, rules, view, hide, cursor: Cursor::default(), ..self.route() }, Arrival::Deal);
        // Beside Check, the next thing to do with a new deal is to paste its output.
        Effect::Arrive(if self.screen.shows_lesson(Lesson::Check) { Anchor::CheckPanel } else { Anchor::Board })
    }

    pub(super) fn submit(&mut self) -> Effect {
        if let Some((_, query)) = self.draft.parsed.link.clone() {
            self.open(&query, Arrival::Deal);
            return Effect::Arrive(Anchor::Board);
        }
        match Rc::make_mut(&mut self.draft).submit() {
            Ok(written) => self.deal(written, self.game.rules, self.screen.view),
            Err(player) => Effect::Focus(Anchor::field_of(player)),
        }
    }

    pub(super) fn set_rules(&mut self, rules: Rules) {
        // Someone who is looking at the answer wants the new one.
        let stays_at_end = self.game.result().is_some() && self.game.spoilers.horizon.is_none();
        let cursor = Cursor::after(if stays_at_end { u32::MAX } else { self.game.cursor.turn });
        self.go_to(&Route { rules, cursor, ..self.route() }, Arrival::Move);
    }

    /// Back returns to the comparison or the verdict that this came from.
    pub(super) fn jump(&mut self, turn: u32, rules: Rules) -> Effect {
        self.start_visit();
        self.go_to(&Route { rules, cursor: Cursor::after(turn), ..self.route() }, Arrival::Move);
        Effect::Reveal(Anchor::Board)
    }

    pub(super) fn show_view(&mut self, view: View, lesson: Lesson) -> Option<Effect> {
        let mut route = Route { view, lesson, embed: false, ..self.route() };
        let moves = !self.is_at(&route);
        route.cursor = match (view, lesson) {
            // After the last turn it has nothing left to show.
            (View::Learn, Lesson::Code) if self.game.result().is_some() => Cursor::default(),
            (View::Learn, Lesson::Quiz) => self.quiz.resume_at(&self.game),
            // It was the quiz that played on, and not the learner.
            (View::Learn, _) if self.screen.shows_lesson(Lesson::Quiz) => Cursor::default(),
            _ => route.cursor,
        };
        self.go_to(&route, Arrival::Move);
        moves.then_some(match (view, lesson) {
            (View::Learn, Lesson::Write) => Effect::RevealWhole(Anchor::Write),
            (View::Learn, Lesson::Code) if self.game.rules == Rules::default() => Effect::RevealWhole(Anchor::Machine),
            _ => Effect::Reveal(Anchor::Top),
        })
    }

    /// A verdict is about the hands that were typed, so they are dealt first.
    pub(super) fn change_check(&mut self, action: CheckAction) -> Option<Effect> {
        if matches!(action, CheckAction::Judge | CheckAction::ToggleHangs) && self.is_undealt() {
            // The pasted output goes with the typed hands, and the deal that leaves keeps its own.
            let pasted = Rc::clone(&self.check);
            Rc::make_mut(&mut self.check).turn_to(&self.game.written);
            let effect = self.submit();
            self.check = pasted;
            // A link in the form may name another view.
            self.show_view(View::Learn, Lesson::Check);
            if self.is_undealt() {
                return Some(effect);
            }
        }
        Rc::make_mut(&mut self.check).apply(action, &self.game.written);
        None
    }
}
