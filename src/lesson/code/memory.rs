//! The listings' variables after each line of a turn, under the classic rules.

use super::{CodeStep, Line};
use crate::game::{Book, Both, History, Pile, Player, Rank};

/// What an earlier turn than this left behind in the arrays is forgotten.
const REMEMBERED: u32 = 1000;

/// A hand's array as the plain listing has it, where `head` and `tail` only grow.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Queue {
    pub head: usize,
    pub tail: usize,
    /// The index of the first of `cells`.
    first: usize,
    cells: Vec<Rank>,
}

impl Queue {
    /// None if the cell is unwritten, or so far behind `head` as to be forgotten.
    pub fn get(&self, index: usize) -> Option<Rank> {
        self.cells.get(index.checked_sub(self.first)?).copied()
    }

    /// The index last written to a slot, if the array were a ring of `slots`.
    pub fn index_in_ring(&self, slot: usize, slots: usize) -> usize {
        slot + (self.first + self.cells.len()).saturating_sub(slot + 1) / slots * slots
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Memory {
    pub queues: Both<Queue>,
    pub stack: Vec<Rank>,
    pub top: i32,
    pub book: Book,
    pub mover: Player,
    pub card: Option<Rank>,
    pub taken: Option<Rank>,
    /// `w` and `i`, once the result is being printed.
    pub winner: Option<Player>,
    pub index: Option<i32>,
    pub output: String,
}

/// What a line changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Nothing,
    Queue(Player, usize),
    Head(Player),
    Tail(Player),
    Stack(usize),
    Top,
    Book(Rank),
    Card,
    Taken,
    Mover,
    Winner,
    Index,
}

impl Memory {
    pub fn after(history: &History, turns: u32) -> Self {
        let position = history.position(turns);
        let remembered = turns.min(REMEMBERED);
        let recent = history.turns_after(turns - remembered, remembered);
        let queues = Both::from_fn(|player| {
            // A plays the odd turns and B the even ones.
            let head = (turns as usize + 1 - player as usize) / 2;
            let mut cells: Vec<Rank> =
                recent.iter().filter(|turn| turn.player == player).map(|turn| turn.card.rank()).collect();
            let first = head - cells.len();
            cells.extend(position.ranks(player.into()));
            Queue { head, tail: first + cells.len(), first, cells }
        });
        let stack: Vec<Rank> = history.position(turns - remembered).ranks(Pile::Table).collect();
        let mut memory = Self {
            queues,
            top: stack.len() as i32 - 1,
            stack,
            book: position.book(),
            mover: position.mover,
            card: None,
            taken: None,
            winner: None,
            index: None,
            output: String::new(),
        };
        // A pop only lowers `top`, so cells and variables still hold what recent turns left in them.
        for turn in &recent {
            memory.card = Some(turn.card.rank());
            if turn.captures() {
                memory.top -= turn.captured.len() as i32 - 1;
                memory.taken = memory.card;
            } else {
                memory.top += 1;
                memory.write_top(turn.card.rank());
            }
        }
        memory
    }

    pub fn run(&mut self, CodeStep { line, rank, .. }: CodeStep) -> Cell {
        let player = self.winner.unwrap_or(self.mover);
        let queue = &mut self.queues[player];
        match line {
            Line::Read => self.card = Some(rank),
            Line::Advance | Line::NextHead => queue.head += 1,
            Line::Raise => self.top += 1,
            Line::Push => self.write_top(rank),
            Line::Flag => self.book.set(rank, true),
            Line::Unflag => self.book.set(rank, false),
            Line::Keep | Line::Store => queue.cells.push(rank),
            Line::GrowKept | Line::GrowStored => queue.tail += 1,
            Line::Pop => self.taken = Some(rank),
            Line::Lower => self.top -= 1,
            Line::Pass => self.mover = player.other(),
            Line::Winner => self.winner = Some(player.other()),
            Line::NextIndex => self.index = Some(self.index.map_or(0, |index| index + 1)),
            Line::PrintUndecided => self.output += "未分胜负\n",
            Line::PrintWinner => self.output += &format!("{player}胜利\n{player}的手牌："),
            Line::PrintCaption => self.output += "\n桌上的牌：",
            Line::PrintHead | Line::PrintCell => self.output += &format!("{} ", rank.value()),
            Line::PrintEnd => self.output.push('\n'),
            Line::Test | Line::Until | Line::Empty | Line::Ended | Line::AnyLeft => {}
        }
        match line {
            Line::Read => Cell::Card,
            Line::Advance | Line::NextHead => Cell::Head(player),
            Line::Raise | Line::Lower => Cell::Top,
            Line::Push => Cell::Stack(self.top as usize),
            Line::Flag | Line::Unflag => Cell::Book(rank),
            Line::Keep | Line::Store => Cell::Queue(player, self.queues[player].tail),
            Line::GrowKept | Line::GrowStored => Cell::Tail(player),
            Line::Pop => Cell::Taken,
            Line::Pass => Cell::Mover,
            Line::Winner => Cell::Winner,
            Line::NextIndex => Cell::Index,
            Line::PrintUndecided | Line::PrintWinner | Line::PrintCaption | Line::PrintHead | Line::PrintCell => {
                Cell::Nothing
            }
            Line::Test | Line::Until | Line::Empty | Line::Ended | Line::AnyLeft | Line::PrintEnd => Cell::Nothing,
        }
    }

    fn write_top(&mut self, rank: Rank) {
        match self.stack.get_mut(self.top as usize) {
            Some(cell) => *cell = rank,
            None => self.stack.push(rank),
        }
    }
}
