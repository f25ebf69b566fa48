//! Which view is open, in which language, and what lies over it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Anchor, Effect, Lesson, Route, View};
use crate::language::Lang;
use crate::notation::LinkError;

#[derive(Clone)]
pub struct Screen {
    pub view: View,
    pub lesson: Lesson,
    pub embed: bool,
    pub dialog: Option<Dialog>,
    /// Whether the comparison of rules is unfolded.
    pub comparing: bool,
    /// Whether `?` opens the list of keys. Speech input needs a way to turn a one-letter shortcut off.
    pub shortcut: bool,
    pub link_errors: Option<Rc<LinkErrors>>,
    /// Whether the browser has refused to store what the learner has done.
    pub is_unsaved: bool,
    /// Chosen on the page or by a link.
    pub chosen_lang: Option<Lang>,
    browser_lang: Lang,
}

/// What may lie over the page, until Back or Esc closes it. This is stored, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dialog {
    Share,
    Keys,
    /// The board has the whole screen.
    FullScreen,
    /// So has the QR code of the link.
    QrCode,
}

/// What was wrong with the link that the page opened.
#[derive(PartialEq, Eq)]
pub struct LinkErrors {
    pub errors: Vec<LinkError>,
    /// The link as it came, and as much of it as was understood.
    pub query: String,
    pub understood: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScreenAction {
    Lang(Lang),
    OpenDialog(Dialog),
    CloseDialog,
    ToggleComparison,
    ToggleShortcut,
    DismissLinkErrors,
    /// Whether a write to the browser's storage worked.
    Saved(bool),
}

impl Screen {
    pub(super) fn new(browser_lang: Lang, lesson: Lesson) -> Self {
        Self {
            view: View::default(),
            lesson,
            embed: false,
            dialog: None,
            comparing: false,
            shortcut: true,
            link_errors: None,
            is_unsaved: false,
            chosen_lang: None,
            browser_lang,
        }
    }

    pub fn lang(&self) -> Lang {
        self.chosen_lang.unwrap_or(self.browser_lang)
    }

    pub fn is_presenting(&self) -> bool {
        self.dialog == Some(Dialog::FullScreen)
    }

    pub fn shows(&self, view: View) -> bool {
        self.view == view && !self.embed
    }

    pub fn shows_lesson(&self, lesson: Lesson) -> bool {
        self.shows(View::Learn) && self.lesson == lesson
    }

    /// Whether the user's own game is in sight.
    pub fn has_board(&self) -> bool {
        !self.shows(View::Explore) && !self.shows_lesson(Lesson::Intro) && !self.shows_lesson(Lesson::Write)
    }

    /// Whether the user moves through that game at will. In the quiz, the questions do.
    pub fn has_transport(&self) -> bool {
        self.has_board() && !self.shows_lesson(Lesson::Quiz)
    }

    pub(super) fn follow(&mut self, route: &Route) {
        self.view = route.view;
        // Elsewhere, the lesson is the one that the Learn tab goes back to.
        if route.view == View::Learn {
            self.lesson = route.lesson;
        }
        self.embed = route.embed;
        // A language chosen on the page outlasts Back and Forward.
        self.chosen_lang = self.chosen_lang.or(route.lang);
    }

    pub(super) fn apply(&mut self, action: ScreenAction) -> Option<Effect> {
        match action {
            ScreenAction::Lang(lang) => self.chosen_lang = Some(lang),
            ScreenAction::OpenDialog(dialog) => {
                self.dialog = Some(dialog);
                return Some(Effect::Focus(if self.is_presenting() { Anchor::Board } else { Anchor::Dialog }));
            }
            ScreenAction::CloseDialog => self.dialog = None,
            ScreenAction::ToggleComparison => self.comparing = !self.comparing,
            ScreenAction::ToggleShortcut => self.shortcut = !self.shortcut,
            ScreenAction::Saved(is_saved) => self.is_unsaved = !is_saved,
            ScreenAction::DismissLinkErrors => self.link_errors = None,
        }
        None
    }
}
