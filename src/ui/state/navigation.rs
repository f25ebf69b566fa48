//! The state as a link, a link as the state, and the verbs that Back can undo.

use std::rc::Rc;

use super::{Anchor, Damage, Effect, Motion, ScreenVerb, Serial, Settings, Sheet, State};
use crate::game::Cursor;
use crate::notation::{Lesson, Link, LinkError, TypedDeal, View};

/// What the browser's history should say.
#[derive(Clone, PartialEq, Eq)]
pub struct Location {
    pub address: String,
    pub sheet: Option<Sheet>,
    /// Each has an entry of its own.
    pub visit: Serial,
}

impl State {
    pub fn location(&self) -> Location {
        Location { address: self.address(), sheet: self.screen.sheet, visit: self.visit }
    }

    pub fn link(&self) -> Link {
        Link {
            typed: TypedDeal::clone(&self.game.typed),
            rules: self.game.rules,
            cursor: self.game.cursor,
            view: self.screen.view,
            lesson: self.screen.lesson,
            lang: self.screen.chosen_lang,
            hide: self.game.hide,
            embed: self.screen.embed,
            parameters: self.explore.linked(),
            goal: self.explore.goal,
        }
    }

    /// A damaged link stays in the address as it came until the user moves on, so that a reload still explains it.
    fn address(&self) -> String {
        let query = self.link().query();
        match &self.screen.damage {
            Some(damage) if damage.understood == query => damage.query.clone(),
            _ => query,
        }
    }

    pub(super) fn open(&mut self, query: &str, sheet: Option<Sheet>) {
        let (link, errors) = Link::read(query);
        self.screen.sheet = sheet;
        if link.typed == *self.game.typed {
            self.set_rules(link.rules);
            self.game_mut().jump(link.cursor, Motion::Jump);
            self.follow(query, &link, errors);
        } else {
            self.change_game(self.notes(), link.typed.clone(), link.rules, link.cursor);
            self.follow(query, &link, errors);
            self.fill_form();
            self.resume_game();
        }
    }

    /// Takes all but the game from a link.
    pub(super) fn follow(&mut self, query: &str, link: &Link, errors: Vec<LinkError>) {
        self.screen.follow(link);
        // Only a link to Explore speaks of its fields.
        if link.view == View::Explore {
            self.explore = Rc::new(Settings::of(link));
        }
        let predicting = self.screen.shows_lesson(Lesson::Predict);
        let game = self.game_mut();
        game.keep_back(link.hide, predicting);
        game.small_steps |= link.cursor.step > 0;
        let understood = self.link().query();
        self.screen.damage = (!errors.is_empty()).then(|| Rc::new(Damage { errors, query: query.into(), understood }));
    }

    /// With the hands on the board, or with those of a damaged link, to be mended.
    pub(super) fn fill_form(&mut self) {
        let draft = Rc::make_mut(&mut self.draft);
        match self.screen.damage.as_ref().and_then(|damage| damage.errors.first()) {
            Some(LinkError::Deal(_, texts)) => draft.replace(texts.clone()),
            _ => draft.fill(&self.game.typed),
        }
    }

    pub(super) fn go_to(&mut self, view: View, lesson: Lesson) -> Option<Effect> {
        let moves = (view, lesson) != (self.screen.view, self.screen.lesson);
        if moves {
            self.visit.advance();
            self.screen.sheet = None;
        }
        self.screen.view = view;
        self.screen.lesson = lesson;
        let predicting = self.screen.shows_lesson(Lesson::Predict);
        let game = self.game_mut();
        game.playing = false;
        game.keep_back(game.hide, predicting);
        if predicting {
            game.leave_result();
            game.jump(Cursor::after(game.cursor.turn), Motion::Jump);
        }
        moves.then_some(Effect::Reveal(Anchor::Top))
    }

    pub(super) fn change_screen(&mut self, verb: ScreenVerb) -> Option<Effect> {
        if let ScreenVerb::OpenSheet(sheet) = verb {
            if self.screen.sheet.is_none() {
                self.visit.advance();
            }
            // A link that moves on cannot be copied or scanned.
            self.game_mut().playing &= sheet != Sheet::Share;
        }
        self.screen.apply(verb)
    }
}
