//! Undo and redo for the form. A browser's own covers one field, and is lost when a paste rewrites both.

use crate::game::{Both, Player};

const MOST_KEPT: usize = 30;

type Texts = Both<String>;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Edits {
    earlier: Vec<Texts>,
    later: Vec<Texts>,
    /// A run of typing in one field is undone as one edit.
    typing_in: Option<Player>,
}

impl Edits {
    /// Notes the texts as they stand before an edit.
    pub fn record(&mut self, texts: &Texts) {
        if self.earlier.len() == MOST_KEPT {
            self.earlier.remove(0);
        }
        self.earlier.push(texts.clone());
        self.later.clear();
        self.end_typing();
    }

    pub fn record_typing(&mut self, player: Player, texts: &Texts) {
        if self.typing_in != Some(player) {
            self.record(texts);
            self.typing_in = Some(player);
        }
    }

    pub fn end_typing(&mut self) {
        self.typing_in = None;
    }

    pub fn undo(&mut self, now: Texts) -> Texts {
        self.end_typing();
        step(&mut self.earlier, &mut self.later, now)
    }

    pub fn redo(&mut self, now: Texts) -> Texts {
        self.end_typing();
        step(&mut self.later, &mut self.earlier, now)
    }
}

fn step(from: &mut Vec<Texts>, to: &mut Vec<Texts>, now: Texts) -> Texts {
    let Some(texts) = from.pop() else { return now };
    to.push(now);
    texts
}
