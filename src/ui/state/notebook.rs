//! What the user typed or earned with each game, kept for a reload and for Back.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{CheckAction, Dialog, Quiz, Score, State};
use crate::game::Both;
use crate::grading::{Attempt, Output};
use crate::notation::{Link, MAX_TEXT, WrittenDeal};

/// The oldest games are forgotten.
const MOST_GAMES: usize = 20;
const MOST_BYTES: usize = 256 << 10;

/// This is stored: see [`super::stored`] before you change it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notebook {
    games: Vec<Notes>,
    attempts: Vec<Attempt>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    /// The deal code of the deal and its rules.
    pub game: String,
    /// The form's texts, if they had not been dealt.
    pub undealt: Option<[String; 2]>,
    pub output: String,
    pub score: Score,
    /// Means nothing, but has its place in the stored form.
    pub spare: u32,
}

impl Notes {
    fn size(&self) -> usize {
        self.output.len() + self.undealt.iter().flatten().map(String::len).sum::<usize>()
    }
}

impl Notebook {
    pub fn keep(&mut self, notes: Notes) {
        self.games.retain(|old| old.game != notes.game);
        while self.games.len() >= MOST_GAMES || self.games.iter().map(Notes::size).sum::<usize>() > MOST_BYTES {
            self.games.remove(0);
        }
        self.games.push(notes);
    }
}

impl State {
    /// For a page that has been here before: takes up all that was typed and earned.
    pub fn resume(&mut self, dialog: Option<Dialog>) {
        self.screen.dialog = dialog;
        Rc::make_mut(&mut self.check).recall(self.notebook.attempts.clone());
        self.recall_score();
        self.recall_texts();
        self.reveal_played_turns();
    }

    /// All that is worth keeping, this game's notes included.
    pub fn notebook(&self) -> Notebook {
        let mut notebook = Notebook::clone(&self.notebook);
        notebook.keep(self.notes());
        notebook.attempts.clone_from(&self.check.attempts);
        notebook
    }

    /// Before the game makes way for `next`.
    pub(super) fn keep_notes(&mut self, next: &WrittenDeal) {
        let mut notes = self.notes();
        // Texts that are being dealt belong to the next game.
        notes.undealt.take_if(|_| !self.draft.differs_from(next) || self.draft.parsed.link.is_some());
        Rc::make_mut(&mut self.notebook).keep(notes);
    }

    pub(super) fn recall_score(&mut self) {
        self.quiz = Rc::new(Quiz::scored(self.kept_notes().score));
    }

    pub(super) fn recall_texts(&mut self) {
        let Notes { output, undealt, .. } = self.kept_notes();
        Rc::make_mut(&mut self.check).apply(CheckAction::Output(output), &self.game.written);
        if let Some(texts) = undealt {
            Rc::make_mut(&mut self.draft).replace(Both(texts));
        }
    }

    fn notes(&self) -> Notes {
        Notes {
            game: self.deal_code(),
            undealt: self.is_undealt().then(|| self.draft.texts.0.each_ref().map(|text| start_of(text))),
            output: Output::shortened(&self.check.output).into_owned(),
            score: self.quiz.score,
            spare: 0,
        }
    }

    fn kept_notes(&self) -> Notes {
        let code = self.deal_code();
        self.notebook.games.iter().find(|notes| notes.game == code).cloned().unwrap_or_default()
    }

    fn deal_code(&self) -> String {
        Link::new(WrittenDeal::clone(&self.game.written), self.game.rules).query()
    }
}

/// Enough of a field's text for it to be refused again if it is too long.
fn start_of(text: &str) -> String {
    text.chars().take(MAX_TEXT + 1).collect()
}
