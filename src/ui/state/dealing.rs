//! The verbs that put another game on the board.

use std::rc::Rc;

use super::notebook::Notes;
use super::{Anchor, CheckVerb, Effect, State};
use crate::game::{Cursor, Rules};
use crate::notation::{Lesson, TypedDeal, View};

impl State {
    /// Whether the form holds other hands than the board.
    pub fn is_undealt(&self) -> bool {
        self.draft.differs_from(&self.game.typed)
    }

    pub(super) fn submit(&mut self) -> Option<Effect> {
        self.screen.damage = None;
        if let Some((_, query)) = self.draft.reading.link.clone() {
            Rc::make_mut(&mut self.draft).fill(&self.game.typed);
            self.visit.advance();
            self.open(&query, None);
            self.fill_form();
            return Some(Effect::Arrive(Anchor::Board));
        }
        Some(match Rc::make_mut(&mut self.draft).submit() {
            // The form's text is now the new deal's, so it is no note on the old one.
            Ok(typed) => self.put_on_board(Notes { undealt: None, ..self.notes() }, typed, self.game.rules),
            Err(player) => Effect::Focus(Anchor::field_of(player)),
        })
    }

    pub(super) fn deal(&mut self, typed: TypedDeal, rules: Rules) -> Effect {
        let leaving = self.notes();
        Rc::make_mut(&mut self.draft).fill(&typed);
        self.put_on_board(leaving, typed, rules)
    }

    pub(super) fn set_rules(&mut self, rules: Rules) {
        if rules != self.game.rules {
            // Someone who is looking at the answer wants the new one.
            let stays_at_end = self.game.result().is_some() && !self.game.avoids_spoilers();
            let cursor = Cursor::after(if stays_at_end { u32::MAX } else { self.game.cursor.turn });
            self.change_game(self.notes(), TypedDeal::clone(&self.game.typed), rules, cursor);
            self.recall();
        }
    }

    /// A verdict is about the hands that were typed, so they are dealt first.
    pub(super) fn change_check(&mut self, verb: CheckVerb) -> Option<Effect> {
        if matches!(verb, CheckVerb::Judge | CheckVerb::ToggleHangs) && self.is_undealt() {
            // The pasted output goes with the typed hands, and the deal that leaves keeps its own.
            let pasted = Rc::clone(&self.check);
            Rc::make_mut(&mut self.check).turn_to(&self.game.typed);
            let effect = self.submit();
            self.check = pasted;
            // A link in the form may name another view.
            self.screen.view = View::Learn;
            self.screen.lesson = Lesson::Check;
            if self.is_undealt() {
                return effect;
            }
        }
        Rc::make_mut(&mut self.check).apply(verb, &self.game.typed);
        None
    }

    /// Leaves the form's text alone.
    fn put_on_board(&mut self, leaving: Notes, typed: TypedDeal, rules: Rules) -> Effect {
        if typed != *self.game.typed {
            self.visit.advance();
        }
        self.screen.damage = None;
        self.change_game(leaving, typed, rules, Cursor::default());
        self.recall();
        // Beside Check, the next thing to do with a new deal is to paste its output.
        Effect::Arrive(if self.screen.shows_lesson(Lesson::Check) { Anchor::CheckPanel } else { Anchor::Board })
    }

    /// `leaving` are the notes on the game that goes.
    pub(super) fn change_game(&mut self, leaving: Notes, typed: TypedDeal, rules: Rules, cursor: Cursor) {
        Rc::make_mut(&mut self.notebook).keep(leaving);
        self.game_mut().restart(typed, rules, cursor);
        self.predict = Rc::default();
        self.code.leave_turn();
    }
}
