//! The lines that the listings run for each turn, under the classic rules.

use super::Line::{self, *};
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
    let Some(turn) = history.turn(number) else {
        return Vec::new();
    };
    let mut steps = Vec::new();
    let mut done = 0;
    let mut run = |lines: &[Line], card: Card, operations: u32| {
        for &line in lines {
            // The board follows an operation once its pointer has moved or its card has landed.
            if matches!(line, MoveHead | WriteTop | MoveTail | LowerTop) {
                done = operations;
            }
            steps.push(CodeStep { line, rank: card.rank(), operations: done });
        }
    };
    run(&[CallPlay(turn.player)], turn.card, 0);
    for (operations, operation) in (1..).zip(turn.operations()) {
        let (lines, card): (&[Line], _) = match operation {
            Operation::Dequeue(card) => (&[CallDequeue, ReadHead, MoveHead, SetCard, TestBook], card),
            Operation::Push(card) if !turn.captures() => (&[CallPush, RaiseTop, WriteTop, Flag], card),
            // Like the textbook's program, the listings send a capturing card straight to the tail.
            Operation::Enqueue(card) if card == turn.card => (&[EnqueueCard, WriteTail, MoveTail], card),
            Operation::Pop(card) if card != turn.card => (&[CallPop, ReadTop, LowerTop, SetTaken, Unflag], card),
            Operation::Enqueue(card) => (&[EnqueueTaken, WriteTail, MoveTail, TestTaken], card),
            Operation::Push(_) | Operation::Match | Operation::Pop(_) => continue,
        };
        run(lines, card, operations);
    }
    let mut run = |lines: &[Line], card: Card| run(lines, card, turn.steps());
    run(&[TestEmpty(turn.player)], turn.card);
    if let Some(winner) = history.ending.outcome.winner().filter(|_| number == history.turns()) {
        let Position { hands, table, .. } = &history.ending.last;
        run(&[CallShow(winner), PrintWinner, PrintHandCaption], turn.card);
        hands[winner].iter().for_each(|&card| run(&[PrintHead], card));
        run(&[PrintTableCaption], turn.card);
        table.iter().for_each(|&card| run(&[PrintCell], card));
        run(&[PrintEnd], turn.card);
    }
    steps
}

/// The next time that a `wanted` line runs after `lines_run` of turn `number`, as a turn and the lines run of it. It is
/// looked for in the turns up to the next capture, and in the last if `may_end`.
pub(crate) fn next_run(
    history: &History,
    number: u32,
    lines_run: usize,
    may_end: bool,
    wanted: impl Fn(Line) -> bool,
) -> Option<(u32, usize)> {
    let near = number..=number + u32::from(Rank::COUNT) + 1;
    near.chain(may_end.then(|| history.turns())).find_map(|turn| {
        let skipped = if turn == number { lines_run } else { 0 };
        let later = walk(history, turn).iter().skip(skipped).position(|step| wanted(step.line))?;
        Some((turn, skipped + later + 1))
    })
}
