//! A report as plain data, which the page and the command line each show in their own way.

use serde::{Deserialize, Serialize};

use crate::exercise::Mistake;
use crate::game::{Deal, Pile, Rules};

/// Sentences are our own, with `*strong*` and `` `code` `` marks. Only [`Block::Texts`] holds a user's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Block {
    Heading(String),
    Prose(String),
    Note(String),
    Sides {
        right: Column,
        yours: Column,
    },
    /// Outputs side by side, each under its title.
    Texts(Vec<(String, String)>),
    /// Code in the learner's programming language.
    Fix(String),
    /// Only the mistakes of the first explanation have their ids.
    Mistake {
        id: Option<Mistake>,
        blocks: Vec<Block>,
    },
    /// Shown only when it is asked for.
    Folded {
        summary: String,
        blocks: Vec<Block>,
    },
    Offer {
        label: String,
        offer: Offer,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Offer {
    ShowTurn(u32),
    UseRules(Rules),
    Deal(Deal),
}

/// A position or a result, with as much as is known of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Column {
    /// Who has won, or who moves next.
    pub status: Option<String>,
    pub status_differs: bool,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Row {
    pub name: String,
    pub pile: Pile,
    pub cards: Vec<i32>,
    /// Where the other column's row first differs, which may be just past this one's end.
    pub parts_at: Option<usize>,
}

impl Row {
    pub fn new(name: String, pile: Pile, cards: Vec<i32>) -> Self {
        Self { name, pile, cards, parts_at: None }
    }
}

impl Block {
    /// Two columns, with the first difference in each row marked.
    pub fn sides(mut right: Column, mut yours: Column) -> Self {
        right.status_differs = right.status.is_some() && yours.status.is_some() && right.status != yours.status;
        yours.status_differs = right.status_differs;
        for ours in &mut right.rows {
            if let Some(theirs) =
                yours.rows.iter_mut().find(|theirs| theirs.name == ours.name && theirs.cards != ours.cards)
            {
                ours.parts_at =
                    Some(ours.cards.iter().zip(&theirs.cards).take_while(|(our, their)| our == their).count());
                theirs.parts_at = ours.parts_at;
            }
        }
        Self::Sides { right, yours }
    }
}
