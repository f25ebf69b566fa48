//! The listings' variables after each line of a turn, under the classic rules.

use super::{CodeStep, Line};
use crate::game::{Book, Both, History, Pile, Player, Rank};
use crate::lesson::picture::{Array, Location};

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
    /// The variables of the functions that are running. `player` is whose queue `q` is.
    pub player: Option<Player>,
    pub card: Option<Rank>,
    pub taken: Option<Rank>,
    pub x: Option<Rank>,
    pub index: Option<usize>,
    pub output: String,
}

/// What a line changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Nothing,
    /// With a hand's index as the plain listing has it.
    Global(Location),
    Card,
    Taken,
    X,
    Q,
    Output,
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
            player: None,
            card: None,
            taken: None,
            x: None,
            index: None,
            output: String::new(),
        };
        // A pop only lowers `top`, so cells still hold what recent turns left in them.
        for turn in &recent {
            if turn.captures() {
                memory.top -= turn.captured.len() as i32 - 1;
            } else {
                memory.top += 1;
                memory.write_top(turn.card.rank());
            }
        }
        memory
    }

    /// Runs a line, and says what it changed.
    pub fn run(&mut self, CodeStep { line, rank, .. }: CodeStep) -> Change {
        if let Line::CallPlay(player) | Line::CallShow(player) = line {
            self.player = Some(player);
        }
        let Some(player) = self.player else { return Change::Nothing };
        let queue = &mut self.queues[player];
        match line {
            Line::CallPlay(_) | Line::CallShow(_) => Change::Q,
            Line::ReadHead | Line::ReadTop | Line::CallPush | Line::EnqueueCard | Line::EnqueueTaken => {
                self.x = Some(rank);
                Change::X
            }
            Line::MoveHead => {
                queue.head += 1;
                Change::Global(Location::Head(player))
            }
            Line::WriteTail => {
                queue.cells.push(rank);
                Change::Global(Location::Slot(Array::Hand(player), queue.tail as i32))
            }
            Line::MoveTail => {
                queue.tail += 1;
                Change::Global(Location::Tail(player))
            }
            Line::RaiseTop | Line::LowerTop => {
                self.top += if line == Line::RaiseTop { 1 } else { -1 };
                Change::Global(Location::Top)
            }
            Line::WriteTop => {
                self.write_top(rank);
                Change::Global(Location::Slot(Array::Stack, self.top))
            }
            Line::SetCard => {
                self.card = self.x.take();
                Change::Card
            }
            Line::SetTaken => {
                self.taken = self.x.take();
                Change::Taken
            }
            Line::Flag | Line::Unflag => {
                self.x = None;
                self.book.set(rank, line == Line::Flag);
                Change::Global(Location::Slot(Array::Book, rank.value().into()))
            }
            Line::CallDequeue | Line::CallPop | Line::TestBook | Line::TestTaken => {
                self.x = None;
                Change::Nothing
            }
            Line::TestEmpty(_) => {
                self.player = None;
                self.card = None;
                self.taken = None;
                Change::Nothing
            }
            Line::PrintWinner => self.print(&format!("{player}胜利\n")),
            Line::PrintHandCaption => self.print(&format!("{player}的手牌：")),
            Line::PrintHead => {
                queue.head += 1;
                self.print(&format!("{} ", rank.value()))
            }
            Line::PrintTableCaption => self.print("\n桌上的牌："),
            Line::PrintCell => {
                self.index = Some(self.index.map_or(0, |index| index + 1));
                self.print(&format!("{} ", rank.value()))
            }
            Line::PrintEnd => self.print("\n"),
        }
    }

    fn print(&mut self, text: &str) -> Change {
        self.output += text;
        Change::Output
    }

    fn write_top(&mut self, rank: Rank) {
        match self.stack.get_mut(self.top as usize) {
            Some(cell) => *cell = rank,
            None => self.stack.push(rank),
        }
    }
}
