//! What the user typed or earned with each game, kept for a reload and for Back.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{CheckVerb, Score, Sheet, State};
use crate::game::Both;
use crate::lesson::Attempt;
use crate::notation::{Link, TypedDeal};

/// The oldest games are forgotten.
const MOST_GAMES: usize = 20;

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
    pub seen: u32,
}

impl Notebook {
    pub fn keep(&mut self, notes: Notes) {
        self.games.retain(|old| old.game != notes.game);
        if self.games.len() == MOST_GAMES {
            self.games.remove(0);
        }
        self.games.push(notes);
    }
}

impl State {
    /// For a page that has been here before: takes up all that was typed and earned.
    pub fn resume(&mut self, sheet: Option<Sheet>) {
        self.screen.sheet = sheet;
        Rc::make_mut(&mut self.check).attempts.clone_from(&self.notebook.attempts);
        self.resume_game();
    }

    pub(super) fn resume_game(&mut self) {
        let notes = self.recall();
        Rc::make_mut(&mut self.check).apply(CheckVerb::Output(notes.output), &self.game.typed);
        if let Some(texts) = notes.undealt {
            Rc::make_mut(&mut self.draft).replace(Both(texts));
        }
    }

    /// All that is worth keeping, this game's notes included.
    pub fn notebook(&self) -> Notebook {
        let mut notebook = Notebook::clone(&self.notebook);
        notebook.keep(self.notes());
        notebook.attempts.clone_from(&self.check.attempts);
        notebook
    }

    pub(super) fn notes(&self) -> Notes {
        Notes {
            game: self.deal_code(),
            undealt: self.is_undealt().then(|| self.draft.texts.0.clone()),
            output: self.check.output.to_string(),
            score: self.predict.score,
            seen: self.game.seen,
        }
    }

    /// Takes up what was earned in the game on the board, and returns all its notes.
    pub(super) fn recall(&mut self) -> Notes {
        let code = self.deal_code();
        let notes = self.notebook.games.iter().find(|notes| notes.game == code).cloned().unwrap_or_default();
        Rc::make_mut(&mut self.predict).score = notes.score;
        let game = self.game_mut();
        game.seen = game.seen.max(notes.seen);
        if notes.score.asked > 0 {
            game.revealed = game.seen;
        }
        notes
    }

    fn deal_code(&self) -> String {
        Link::new(TypedDeal::clone(&self.game.typed), self.game.rules).query()
    }
}
