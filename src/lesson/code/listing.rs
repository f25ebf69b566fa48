//! The programs in `listings/`, fitted to a deal, and which of their lines does what.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::game::{Deal, Player};
use crate::language::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
pub(crate) enum CodeLanguage {
    #[default]
    C,
    Python,
}

/// The statements of a turn and of the result, in the order in which both listings have them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Line {
    Read,
    Advance,
    Test,
    Raise,
    Push,
    Flag,
    Keep,
    GrowKept,
    Pop,
    Lower,
    Unflag,
    Store,
    GrowStored,
    Until,
    Empty,
    Pass,
    Ended,
    /// Only a game that reaches the turn limit runs this, so the page never does.
    PrintUndecided,
    Winner,
    PrintWinner,
    AnyLeft,
    PrintHead,
    NextHead,
    PrintCaption,
    NextIndex,
    PrintCell,
    PrintEnd,
}

/// The turn limit as the files have it.
const TURNS: u32 = 100_000;

/// The files' comments, and what they become on a Chinese page.
const COMMENTS: [(&str, &str); 8] = [
    ("some deals never end", "有的牌局永不结束"),
    ("Player 0 is A, player 1 is B.", "0 号玩家是 A，1 号是 B"),
    ("1 if on the table", "桌上有这个点数就是 1"),
    ("dequeue", "出队"),
    ("enqueue", "入队"),
    ("push", "入栈"),
    ("pop", "出栈"),
    ("the winner", "赢家"),
];

pub(crate) struct Listing {
    pub text: String,
}

impl Listing {
    /// A program that reads this deal's sizes and plays at least `turns` turns, with plain arrays or with rings.
    pub fn new(language: CodeLanguage, deal: &Deal, turns: u32, ring: bool) -> Self {
        let file = match language {
            CodeLanguage::C => include_str!("listings/cat_fishing.c"),
            CodeLanguage::Python => include_str!("listings/cat_fishing.py"),
        };
        let sizes = format!("{}, {}", deal.hand(Player::A).len(), deal.hand(Player::B).len());
        let mut text = file.replace("6, 6", &sizes).replace(&*TURNS.to_string(), &turns.max(TURNS).to_string());
        if ring {
            let slots = Self::ring_slots(deal).to_string();
            text = text.replace("(TURNS + 2000)", &slots).replace("TURNS + 2000", &slots);
            for index in ["head[p]", "tail[p]", "head[w]"] {
                text = text.replace(&*format!("{index} + 1"), &format!("({index} + 1) % SIZE"));
            }
        }
        Self { text }
    }

    pub fn commented_in(mut self, lang: Lang) -> Self {
        if lang == Lang::Zh {
            for (english, chinese) in COMMENTS {
                self.text = self.text.replace(&*format!(" {english}\n"), &format!(" {chinese}\n"));
            }
        }
        self
    }

    /// One slot stays free, so that a full ring differs from an empty one.
    pub fn ring_slots(deal: &Deal) -> usize {
        deal.size() + 1
    }

    /// The index of a statement among the text's lines.
    pub fn place(&self, line: Line) -> usize {
        let lines = self.text.split('\n').map(|text| text.trim_start_matches(' ')).enumerate();
        let body = lines.skip_while(|(_, text)| !text.starts_with("card = "));
        let mut statements =
            body.filter(|(_, text)| !["", "} else {", "do {", "}", "else:", "while True:", "break"].contains(text));
        statements.nth(line as usize).map_or(0, |(index, _)| index)
    }
}
