//! Where the learner left off. Both types are stored: see [`super::stored`] before you change them.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::code::Stop;
use super::{Lesson, Motion, State, View};
use crate::exercise::CodeLanguage;
use crate::game::Cursor;

/// What outlasts the browser's tab.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    lesson: Lesson,
    language: CodeLanguage,
    ring: bool,
}

/// What only a reload brings back, since the address does not say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    intro: Cursor,
    stop: Option<Stop>,
}

impl State {
    pub fn bookmark(&self) -> Bookmark {
        Bookmark { lesson: self.screen.lesson, language: self.code.language, ring: self.code.ring }
    }

    pub fn open_at(&mut self, bookmark: Bookmark) {
        // A link to Learn names its own lesson.
        if self.screen.view != View::Learn {
            self.screen.lesson = bookmark.lesson;
        }
        self.code.language = bookmark.language;
        self.code.ring = bookmark.ring;
    }

    pub fn place(&self) -> Place {
        Place { intro: self.intro.game.cursor, stop: self.code.stop }
    }

    pub fn return_to(&mut self, place: Place) {
        Rc::make_mut(&mut Rc::make_mut(&mut self.intro).game).jump(place.intro, Motion::Jump);
        self.code.stop = place.stop;
    }
}
