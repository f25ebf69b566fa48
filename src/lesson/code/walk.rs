//! The lines that the listings run for each turn, under the classic rules.

use super::Line;
use crate::game::{Card, History, Operation, Position, Rank};

#[derive(Clone, Copy)]
pub(crate) struct CodeStep {
    pub line: Line,
    /// The card that the line is about.
    pub rank: Rank,
    /// How many of the turn's operations the board should show.
    pub operations: u32,
}

/// The lines of turn `number`, and after the last turn those that print the result. None if there is no such turn.
pub(crate) fn walk(history: &History, number: u32) -> Vec<CodeStep> {
    let Some(turn) = number.checked_sub(1).and_then(|before| history.turns_after(before, 1).pop()) else {
        return Vec::new();
    };
    let mut steps = Vec::new();
    let mut done = 0;
    let mut run = |lines: &[Line], card: Card, operations: u32| {
        for &line in lines {
            // The board follows an operation once its pointer has moved or its card has landed.
            if matches!(line, Line::Advance | Line::Push | Line::GrowKept | Line::Lower | Line::GrowStored) {
                done = operations;
            }
            steps.push(CodeStep { line, rank: card.rank(), operations: done });
        }
    };
    for (operations, operation) in (1..).zip(turn.operations()) {
        match operation {
            Operation::Dequeue(card) => run(&[Line::Read, Line::Advance, Line::Test], card, operations),
            Operation::Push(card) if !turn.captures() => run(&[Line::Raise, Line::Push, Line::Flag], card, operations),
            // Like the textbook's program, the listings send a capturing card straight to the tail.
            Operation::Enqueue(card) if card == turn.card => run(&[Line::Keep, Line::GrowKept], card, operations),
            Operation::Pop(card) if card != turn.card => run(&[Line::Pop, Line::Lower, Line::Unflag], card, operations),
            Operation::Enqueue(card) => run(&[Line::Store, Line::GrowStored, Line::Until], card, operations),
            Operation::Push(_) | Operation::Match | Operation::Pop(_) => {}
        }
    }
    let Some(winner) = history.ending.outcome.winner().filter(|_| number == history.turns()) else {
        run(&[Line::Empty, Line::Pass], turn.card, turn.steps());
        return steps;
    };
    let Position { hands, table, .. } = &history.ending.last;
    let mut run = |lines: &[Line], card: Card| run(lines, card, turn.steps());
    run(&[Line::Empty, Line::Ended, Line::Winner, Line::PrintWinner, Line::AnyLeft], turn.card);
    for &card in &hands[winner] {
        run(&[Line::PrintHead, Line::NextHead, Line::AnyLeft], card);
    }
    run(&[Line::PrintCaption, Line::NextIndex], turn.card);
    for &card in table {
        run(&[Line::PrintCell, Line::NextIndex], card);
    }
    run(&[Line::PrintEnd], turn.card);
    steps
}
